package tournament

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// postPause is the least time between two paints of the post, however fast the table changes.
const postPause = 3 * time.Second

// message names one of a tournament's public messages: the post, the notice, or the
// challenge of the pairing with that index.
type message int

const (
	post   message = -1
	notice message = -2
)

func messagesOf(t *store.Tournament) []message {
	messages := []message{post, notice}
	for index, p := range t.Pairings {
		if p.Challenge != nil {
			messages = append(messages, message(index))
		}
	}
	return messages
}

func (m message) boardIn(t *store.Tournament) *store.Board {
	switch {
	case m == post:
		return &t.Post
	case m == notice:
		return &t.Notice
	case t.Pairings[m].Challenge == nil:
		return &store.Board{} // The fixture was reopened while its challenge was being painted.
	default:
		return &t.Pairings[m].Challenge.Board
	}
}

// stateIn replaces only the post if someone deletes it, since nobody can play without that.
func (m message) stateIn(t *store.Tournament) delivery.State {
	return delivery.State{Board: *m.boardIn(t), Replace: m == post}
}

func (m message) isChallenge() bool { return m >= 0 }

// isMoot reports whether a message is a challenge that was never shown, and can't be answered any more.
func (m message) isMoot(t *store.Tournament) bool {
	return m.isChallenge() && m.boardIn(t).Message == "" && !Awaited(t, t.Pairings[m])
}

func (c *change) note(m message, event delivery.Event) (work delivery.Work) {
	*m.boardIn(c.Tournament), work = delivery.Next(m.stateIn(c.Tournament), event, c.now)
	return work
}

func (c *change) repaint(m message) { c.note(m, delivery.Outdated{}) }

// postAfresh replaces a message by a new one, which can ping.
func (c *change) postAfresh(m message) {
	c.note(m, delivery.WantFresh{})
	c.repaint(m)
}

// repaintNotice posts no notice where there was none, but follows one that is still on its way.
func (c *change) repaintNotice() {
	if c.Notice.Seq > 0 {
		c.repaint(notice)
	}
}

func (c *change) paintDue(m message) time.Time {
	due := delivery.DueAt(*m.boardIn(c.Tournament))
	if m == post && !due.IsZero() {
		return latest(due, c.Painted.Add(postPause))
	}
	return due
}

// beginPaints returns the messages whose paints it has begun. A slow one is put off.
func (c *change) beginPaints(slow map[message]bool) (begun []message) {
	for _, m := range messagesOf(c.Tournament) {
		if c.passed(c.paintDue(m)) && c.note(m, delivery.Due{MayPaint: !slow[m]}) == delivery.Paint {
			begun = append(begun, m)
		}
	}
	if slices.Contains(begun, post) {
		c.Painted = c.now
	}
	return begun
}

// record is a tournament as the [delivery.Record] of one of its messages.
type record struct {
	service   *Service
	standings Standings
	message   message
}

func (r record) State() delivery.State { return r.message.stateIn(r.standings.Tournament) }

func (r record) Channel() discord.Channel {
	return discord.Channel{ServerID: string(r.standings.Server), ID: string(r.standings.Channel)}
}

func (r record) Name() string {
	return fmt.Sprintf("tournament %d, message %d", r.standings.ID, r.message)
}

// Version stays the same as the table changes, so that a post which is tried again is never
// made twice. Discord then keeps the first try's text, which Note has repainted.
func (r record) Version() string {
	asked := r.standings.Created
	if r.message.isChallenge() && r.standings.Pairings[r.message].Challenge != nil {
		// The challenge for a fixture that was reopened must not pass for a repeat of the first.
		asked = r.standings.Pairings[r.message].Challenge.Latest
	}
	return fmt.Sprint(asked.UnixMilli())
}

func (r record) Draw() discord.Message {
	switch r.message {
	case post:
		return r.service.DrawPost(r.standings)
	case notice:
		return r.service.DrawNotice(r.standings)
	default:
		return r.service.DrawFixture(r.standings.Tournament, r.standings.Pairings[r.message])
	}
}

// DrawRetired is never asked for, since no message of a tournament's is quoted.
func (r record) DrawRetired() discord.Message { return r.Draw() }

func (r record) Note(ctx context.Context, event delivery.Event) (delivery.Record, delivery.Work, error) {
	var work delivery.Work
	t, err := r.service.update(ctx, Ref{r.standings.Server, r.standings.ID}, func(c *change) error {
		if _, gone := event.(delivery.ChannelGone); gone {
			work = delivery.Rest
			return c.closeWithChannel()
		}
		work = c.note(r.message, event)
		if landed, is := event.(delivery.Landed); is && landed.Fresh && isSecondTry(landed.Paint) {
			c.repaint(r.message)
		}
		return nil
	})
	if err == nil && work != delivery.Rest {
		r.standings, err = r.service.withNames(ctx, t)
	}
	return r, work, err
}

// isSecondTry reports whether an earlier paint tried to post the same message. The first try
// is paint 1, or for a message that replaces another, the paint that Repost numbers.
func isSecondTry(paint store.Board) bool { return paint.Seq > max(1, paint.Repost) }
