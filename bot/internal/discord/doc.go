// Package discord does what discordgo leaves to its users: v10 payloads,
// deadlines, retries, pacing, deferred answers and a connection that heals.
//
// Every call ends within five seconds, waits and retries included, and no
// error or log line holds a token. A [Client] is safe for concurrent use.
package discord
