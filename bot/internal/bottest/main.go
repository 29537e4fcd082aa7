package bottest

import (
	"os"
	"testing"

	"go.uber.org/goleak"
)

// Main is each suite's TestMain. It fails a suite that leaves a goroutine behind.
func Main(m *testing.M) {
	var err error
	if binaryDir, err = os.MkdirTemp("", "quartobot"); err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m,
		goleak.Cleanup(func(code int) {
			_ = os.RemoveAll(binaryDir)
			os.Exit(code)
		}),
		// discordgo sleeps for a second in Close, with a lock that the other two wait for.
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).CloseWithCode"),
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).listen"),
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).heartbeat"))
}
