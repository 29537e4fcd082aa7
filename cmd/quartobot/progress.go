package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/jonboulle/clockwork"
)

// progress keeps a note on a terminal of the line being solved.
type progress struct {
	terminal io.Writer
	clock    clockwork.Clock
	// since is when the work in hand began, or zero if there is none.
	since time.Time
	note  string
}

// terminalOrNothing returns file if someone is watching it.
func terminalOrNothing(file *os.File) io.Writer {
	if info, err := file.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return io.Discard
	}
	return file
}

// wait returns when done is closed or ctx ends. Once the work has lasted a second, it
// shows the line's number, and the positions searched since the command began.
func (p *progress) wait(ctx context.Context, line int, searched func() uint64, done <-chan struct{}) {
	if p.since.IsZero() {
		p.since = p.clock.Now()
	}
	defer p.show("")
	for {
		elapsed := p.clock.Since(p.since)
		if elapsed >= time.Second {
			p.show(fmt.Sprintf("solving line %d, %v, %d million positions searched", line, elapsed.Truncate(time.Second), searched()/1e6))
		}
		select {
		case <-done:
			return
		case <-ctx.Done():
			return
		case <-p.clock.After(time.Second - elapsed%time.Second):
		}
	}
}

// idle notes that the command is waiting for input, so that the wait isn't timed as work.
func (p *progress) idle() { p.since = time.Time{} }

// show replaces the note. It erases the old one with spaces, since not every terminal
// understands escape codes.
func (p *progress) show(note string) {
	if note != p.note {
		_, _ = fmt.Fprintf(p.terminal, "\r%*s\r%s", len(p.note), "", note)
		p.note = note
	}
}
