// Package delivery makes a Discord message show its stored record, whatever
// fails on the way. It serves any record that holds a [store.Board].
//
// A paint is one attempt to show the record. A slow paint can land after a newer
// one, and the process can die between a commit and its paint. So the transaction
// that changes a record also notes that a paint has begun, with a time at which to
// paint again. Only the latest paint may clear that time, and only if no earlier
// one could still have been under way when it began.
//
// A message is reached through its channel, or where the bot isn't, only through the
// tokens of recent interactions. With no such token, it waits for the next tap.
//
// [Next] makes every decision, and is pure. [Sender] makes the requests.
package delivery
