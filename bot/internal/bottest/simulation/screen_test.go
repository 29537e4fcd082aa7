package simulation_test

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

var errFlaky = errors.New("the request failed")

// faultyScreen is a chat service that fails, loses replies and delays edits.
// A message shows a game as the number of its actions.
type faultyScreen struct {
	seed uint64

	mu       sync.Mutex
	calm     bool
	faults   int
	posted   int
	channels map[store.ChannelID]*channel
	late     []func()
}

type channel struct {
	dice     *rand.Rand
	messages map[store.MessageID]int
}

func newFaultyScreen(seed uint64) *faultyScreen {
	return &faultyScreen{seed: seed, channels: map[store.ChannelID]*channel{}}
}

// request lets effect happen now, late or never, and reports it truly or not.
func (s *faultyScreen) request(where discord.Channel, mayBeLate bool, effect func(*channel) error) error {
	id := store.ChannelID(where.ID)
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.channels[id]
	if c == nil {
		number, _ := strconv.ParseUint(string(id), 10, 64)
		c = &channel{rand.New(rand.NewPCG(s.seed, ^number)), map[store.MessageID]int{}}
		s.channels[id] = c
	}
	luck := c.dice.IntN(100)
	if s.calm || luck >= 15 {
		return effect(c)
	}
	s.faults++
	switch {
	case luck < 5:
		_ = effect(c)
	case luck < 10 && mayBeLate:
		s.late = append(s.late, func() { _ = effect(c) })
	}
	return errFlaky
}

func draw(game *store.Game) discord.Message {
	return discord.Message{Content: strconv.Itoa(shownActions(game))}
}

// shownActions leaves out a bank's credit, for which no board is repainted.
func shownActions(game *store.Game) int {
	return len(slices.DeleteFunc(game.Match.Actions(), func(action match.Action) bool { return action.Kind == match.Delivered }))
}

// drawAccepted shows no game, so the screen counts its message as gone.
func drawAccepted(*store.Game) discord.Message { return discord.Message{} }

func (s *faultyScreen) Post(_ context.Context, where discord.Channel, _ string, message discord.Message) (id string, err error) {
	err = s.request(where, false, func(c *channel) (err error) {
		s.posted++
		id = strconv.Itoa(s.posted)
		c.messages[store.MessageID(id)], err = strconv.Atoi(message.Content)
		return err
	})
	return id, err
}

func (s *faultyScreen) Edit(ctx context.Context, where discord.Channel, id string, message discord.Message) error {
	if message.Content == "" {
		return s.Delete(ctx, where, id)
	}
	return s.request(where, true, func(c *channel) (err error) {
		if _, exists := c.messages[store.MessageID(id)]; !exists {
			return discord.ErrMessageGone
		}
		c.messages[store.MessageID(id)], err = strconv.Atoi(message.Content)
		return err
	})
}

func (s *faultyScreen) Delete(_ context.Context, where discord.Channel, id string) error {
	return s.request(where, false, func(c *channel) error {
		delete(c.messages, store.MessageID(id))
		return nil
	})
}

func (s *faultyScreen) React(_ context.Context, where discord.Channel, _, _ string) error {
	return s.request(where, false, func(*channel) error { return nil })
}

func (s *faultyScreen) landLateEdits() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, edit := range slices.Backward(s.late) {
		edit()
	}
	s.late = nil
}

func (s *faultyScreen) setCalm(calm bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calm = calm
}

// messages returns what a channel shows.
func (s *faultyScreen) messages(id store.ChannelID) map[store.MessageID]int {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.channels[id]; c != nil {
		return maps.Clone(c.messages)
	}
	return nil
}

// delete removes a message, as a moderator would.
func (s *faultyScreen) delete(channel store.ChannelID, id store.MessageID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.channels[channel]; c != nil {
		delete(c.messages, id)
	}
}
