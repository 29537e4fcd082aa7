package delivery

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// Tokens is the part of [discord.Client] that goes through an answered interaction.
type Tokens interface {
	FollowUp(ctx context.Context, i *discord.Interaction, message discord.Message) (string, error)
	EditReply(ctx context.Context, i *discord.Interaction, messageID string, message discord.Message) error
}

var (
	errNoToken   = errors.New("no recent interaction reaches the board")
	errNotPosted = errors.New("a new board could not be posted")
)

// anyNewMessage stands in for a message's id as the key of the interaction that can post a new one.
const anyNewMessage store.MessageID = ""

// tokenRoute reaches a record's messages where the bot isn't a member. An interaction
// can edit only the messages that it posted or rewrote.
type tokenRoute struct {
	*Sender
	record Record
}

func (s *Sender) byTokens(record Record) tokenRoute { return tokenRoute{s, record} }

// keep remembers an interaction once it has been answered.
func (r tokenRoute) keep(interaction *discord.Interaction, answer Answer) Answer {
	// The minute allows for the time that the interaction took to get here.
	token := recentInteraction{interaction, r.Clock.Now().Add(discord.TokenLife - time.Minute)}
	if answer == nil {
		r.hold(anyNewMessage, token)
		return nil
	}
	return func(ctx context.Context, message discord.Message) (store.MessageID, error) {
		id, err := answer(ctx, message)
		if err == nil {
			r.hold(anyNewMessage, token)
			r.hold(id, token)
		}
		return id, err
	}
}

func (r tokenRoute) hold(message store.MessageID, token recentInteraction) {
	r.recent.put(messageKey{r.record.Name(), message}, token, r.Clock.Now())
}

func (r tokenRoute) held(message store.MessageID) (recentInteraction, bool) {
	return r.recent.get(messageKey{r.record.Name(), message}, r.Clock.Now())
}

// show posts a new message if it can't edit the old one, as after a choice in a private menu.
func (r tokenRoute) show(ctx context.Context, message discord.Message) (store.MessageID, bool, error) {
	board := r.record.State().Board
	if token, held := r.held(board.Message); held && !MustPost(board) {
		return board.Message, false, r.Tokens.EditReply(ctx, token.interaction, string(board.Message), message)
	}
	token, held := r.held(anyNewMessage)
	if !held {
		return "", false, errNoToken
	}
	id, err := r.Tokens.FollowUp(ctx, token.interaction, message)
	if err != nil {
		// A follow-up has no nonce, so trying again could post and ping twice.
		r.hold(anyNewMessage, recentInteraction{})
		return "", false, fmt.Errorf("%w: %w", errNotPosted, err)
	}
	r.hold(store.MessageID(id), token)
	return store.MessageID(id), true, nil
}

func (r tokenRoute) failure(err error) Event {
	failed := Failed{Paint: r.record.State().Board, Cause: OutOfReach}
	switch {
	case errors.Is(err, errNoToken), errors.Is(err, errNotPosted):
	case errors.Is(err, discord.ErrMessageGone):
		failed.Cause = MessageGone
	case !discord.Permanent(err):
		failed.Cause = Temporary
	}
	return failed
}

// retire cuts an old message short. If no token reaches it, it stays as it is until it is tapped.
func (r tokenRoute) retire(ctx context.Context, old store.MessageID) error {
	token, held := r.held(old)
	if !held {
		return nil
	}
	if err := r.Tokens.EditReply(ctx, token.interaction, string(old), r.record.DrawRetired()); !discord.Permanent(err) {
		return err
	}
	return nil
}

// maxRecent bounds each generation of [recentInteractions]. A board whose token is
// pushed out early catches up at its next tap.
const maxRecent = 20_000

// messageKey names one message of a record.
type messageKey struct {
	record  string
	message store.MessageID
}

type recentInteraction struct {
	interaction *discord.Interaction
	expires     time.Time
}

// recentInteractions lives in memory alone, since a token lets anyone speak as the bot.
// It forgets a whole generation at a time.
type recentInteractions struct {
	mu           sync.Mutex
	newer, older map[messageKey]recentInteraction
	turnoverAt   time.Time
}

func (r *recentInteractions) put(to messageKey, token recentInteraction, now time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.newer) >= maxRecent || now.After(r.turnoverAt) {
		r.newer, r.older, r.turnoverAt = map[messageKey]recentInteraction{}, r.newer, now.Add(discord.TokenLife)
	}
	r.newer[to] = token
}

func (r *recentInteractions) get(to messageKey, now time.Time) (recentInteraction, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	token, found := r.newer[to]
	if !found {
		token = r.older[to]
	}
	return token, now.Before(token.expires)
}
