// Package leaks names the goroutines that may outlast a suite.
package leaks

import "go.uber.org/goleak"

// ClosingSessions excuses discordgo's goroutines. It sleeps for a second in Close, while
// it holds a lock that its listener and its heartbeat wait for.
func ClosingSessions() []goleak.Option {
	return []goleak.Option{
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).CloseWithCode"),
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).listen"),
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).heartbeat"),
	}
}
