package bottest

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
)

// AnyToken matches the simulator's tokens, the bot's and the interactions' alike.
var AnyToken = regexp.MustCompile(`[A-Z2-7]{26}`)

// LogBuffer is a log that can be read while it is written.
type LogBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *LogBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(line)
}

func (b *LogBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// Logged asserts that the text is in the log.
func (c *Club) Logged(text string) {
	c.Helper()
	if !strings.Contains(c.Logs.String(), text) {
		c.Fatalf("%q is not in the log", text)
	}
}

// UntilLogged waits until the text is in the log.
func (c *Club) UntilLogged(text string) {
	c.Helper()
	c.Eventually("logging "+text, func() bool { return strings.Contains(c.Logs.String(), text) })
}
