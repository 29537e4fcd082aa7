package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
)

// person is someone with the club's channel open.
type person struct {
	*club
	user   discordsim.User
	client discordsim.Client
}

func (c *club) person(name string) person { return c.join(discordsim.User{Name: name}) }

func (c *club) join(user discordsim.User) person {
	return person{club: c, user: c.sim.AddUser(user)}.in(c.channel)
}

func (p person) in(channel discordsim.Channel) person {
	p.client = p.sim.As(p.user, channel)
	return p
}

// String is the person's mention.
func (p person) String() string { return "<@" + string(p.user.ID) + ">" }

func (p person) types(line string) message {
	p.Helper()
	return p.answered(p.client.Run(p.ctx, line))
}

// taps a button of the person's board, by its label or its emoji's name.
func (p person) taps(button string) message {
	p.Helper()
	return p.tapsOn(p.board(), button)
}

// tapsOn taps a message as the person saw it, even if it has changed since.
func (p person) tapsOn(seen message, button string) message {
	p.Helper()
	return p.answered(p.client.TapStale(p.ctx, seen.Message, button))
}

// gives taps a piece, named by its hex digit, after a moment's thought.
func (p person) gives(digit string) message {
	p.Helper()
	if p.clock != nil {
		p.wait(time.Second)
	}
	piece, err := engine.ParsePiece(digit)
	p.must(err)
	return p.taps(p.board().Rows[piece/4][piece%4].CustomID)
}

func pieceButton(digit string) string {
	piece, err := engine.ParsePiece(digit)
	if err != nil {
		panic(err)
	}
	return view.EmojiName(piece)
}

func (p person) reacts() {
	p.Helper()
	p.must(p.client.React(p.board().ID, "❗"))
	p.settle()
}

func (p person) suggested(line string) string {
	p.Helper()
	choices, err := p.client.Autocomplete(p.ctx, line)
	p.must(err)
	var names []string
	for _, choice := range choices {
		names = append(names, choice.Name)
	}
	return strings.Join(names, ", ")
}

func (p person) answered(answer discordsim.Answer, err error) message {
	p.Helper()
	p.must(err)
	if p.clock == nil && (answer.Type == discordsim.DeferredReply || answer.Type == discordsim.DeferredUpdate) {
		// On a busy machine, the real program can take long enough to put its answer off.
		answer.Message = p.belated(answer.Message)
	}
	p.settle()
	return message{answer.Message, p.club}
}

// belated waits for an answer that was put off: a change to putOff, or a message after it.
func (p person) belated(putOff discordsim.Message) (answer discordsim.Message) {
	p.Helper()
	p.until(func() bool {
		for _, answer = range p.client.Messages() {
			if answer.ID == putOff.ID && answer.Content != putOff.Content || answer.ID > putOff.ID && answer.Invoker == p.user.ID {
				return true
			}
		}
		return false
	})
	return answer
}

// boards lists the public messages with buttons that mention the person.
func (p person) boards() []discordsim.Message {
	return slices.DeleteFunc(p.client.Messages(), func(m discordsim.Message) bool {
		return m.Ephemeral() || len(m.Rows) == 0 || !strings.Contains(m.Content, p.String())
	})
}

// board is the person's latest challenge, board or result.
func (p person) board() message {
	p.Helper()
	boards := p.boards()
	if len(boards) == 0 {
		p.Fatalf("%s has no board", p.user.Name)
	}
	return message{boards[len(boards)-1], p.club}
}

// latest is the message at the bottom of the person's screen.
func (p person) latest() message {
	messages := p.client.Messages()
	return message{messages[len(messages)-1], p.club}
}

// toMove reports whether the board's first words address the person.
func (p person) toMove() bool { return strings.HasPrefix(p.board().Content, p.String()) }

func (p person) wasPinged(times int) {
	p.Helper()
	equal(p.club, p.user.Name+"'s pings", len(p.sim.Pings(p.user.ID)), times)
}

// message is a snapshot, with assertions.
type message struct {
	discordsim.Message
	club *club
}

func (m message) says(parts ...string) message {
	m.club.Helper()
	for _, part := range parts {
		if !strings.Contains(m.Content, part) {
			m.club.Fatalf("%q is not in:\n%s", part, m.Content)
		}
	}
	return m
}

func (m message) omits(part string) message {
	m.club.Helper()
	if strings.Contains(m.Content, part) {
		m.club.Fatalf("%q is in:\n%s", part, m.Content)
	}
	return m
}

// private asserts that only one person sees the message, and what it says.
func (m message) private(parts ...string) message {
	m.club.Helper()
	if !m.Ephemeral() {
		m.club.Fatalf("everyone sees:\n%s", m.Content)
	}
	return m.says(parts...)
}

// public asserts that everyone sees the message, and what it says.
func (m message) public(parts ...string) message {
	m.club.Helper()
	if m.Ephemeral() {
		m.club.Fatalf("refused: %s", m.Content)
	}
	return m.says(parts...)
}

func (m message) wonBy(winner fmt.Stringer) message {
	m.club.Helper()
	return m.public(winner.String() + " wins")
}

// offers asserts the labels of the buttons that can be tapped.
func (m message) offers(labels ...string) message {
	m.club.Helper()
	var got []string
	for _, button := range m.Buttons() {
		if !button.Disabled && button.Label != "" {
			got = append(got, button.Label)
		}
	}
	equal(m.club, "buttons", strings.Join(got, ", "), strings.Join(labels, ", "))
	return m
}

// countdown is how a message shows a time that is this far ahead.
func (c *club) countdown(left time.Duration) string {
	return fmt.Sprintf("<t:%d:R>", c.clock.Now().Add(left).Unix())
}
