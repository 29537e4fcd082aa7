// Package discord runs discordgo, and adds what discordgo leaves to its users. The
// gateway_ files receive events, over a connection that heals. The rest_ files make
// requests, with deadlines, retries, pacing and deferred answers. docs/contributors/discord.md
// lists each part of our own beside the defect that forces it.
//
// Every call has a deadline (see [Timing]), and no error or log line holds a
// token. A [Client] is safe for concurrent use.
package discord
