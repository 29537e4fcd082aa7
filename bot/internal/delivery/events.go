package delivery

import "github.com/quarto-bot/quartobot/store"

// Event is something that happens to a record or to its message.
type Event interface{ apply(*machine) Work }

// What the record's owner reports.
type (
	// Changed begins a paint, which the caller sends once it has committed.
	Changed struct{}
	// Outdated leaves the painting to the schedule, which begins at once.
	Outdated struct{}
	// WantFresh asks for the next paint to be a new message. It is ignored while
	// too many old ones are still to be deleted.
	WantFresh struct{}
	// Quoted says that the next paint replies to Message. Deleting that would leave
	// "Original message was deleted" above the reply, so it is cut short instead.
	Quoted struct{ Message store.MessageID }
	// Moved says that the paint which has begun is to go to another channel.
	Moved struct{}
	// Due says that the record's time has come. A paint that is owed is put off
	// unless MayPaint.
	Due struct{ MayPaint bool }
)

// What people and Discord's gateway report.
type (
	// Tapped says that a message of the record's exists, since someone tapped it.
	Tapped struct{ Message store.MessageID }
	// TappedStale is Tapped for a message that was out of date.
	TappedStale struct{ Message store.MessageID }
	// Seen says that someone has acted on the record, so its message no longer counts as undelivered.
	Seen struct{}
	// Explained says that someone was told why the channel refuses the bot.
	Explained struct{}
	// Unreachable says that nobody can see the message for now.
	Unreachable struct{}
	// Deleted says that someone deleted the message.
	Deleted struct{}
	// ChannelGone says that there is nowhere left to show the record.
	ChannelGone struct{}
)

// What the [Sender] reports. Paint is the board as it was when the paint began.
type (
	// Landed says that Message now shows the record as it was then.
	Landed struct {
		Paint   store.Board
		Message store.MessageID
		// Fresh says that the message is a new one.
		Fresh bool
	}
	// Failed says that a paint may or may not have landed.
	Failed struct {
		Paint store.Board
		Cause Cause
	}
	// Tidied says which old messages are gone, and which message got its reaction.
	Tidied struct {
		Paint   store.Board
		Deleted []store.MessageID
		Reacted store.MessageID
		Failed  bool
	}
)

// Cause is why a paint failed.
type Cause int

// The causes.
const (
	// Temporary is a failure that trying again may cure.
	Temporary Cause = iota
	// Busy is a Temporary failure of a paint that was never sent, since its channel's limit was used up.
	Busy
	// MessageGone also stands for a message that can't be edited any more.
	MessageGone
	// NoAccess is a missing permission, a locked thread or AutoMod.
	NoAccess
	// OutOfReach says that no token can post or edit the message of a token-only board.
	OutOfReach
)
