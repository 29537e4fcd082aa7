package simulation_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

var errFlaky = errors.New("the request failed")

// faultyScreen is a chat service that fails, loses replies and delays edits.
// A message is what it is about, a colon, and what it shows of that.
type faultyScreen struct {
	seed  uint64
	clock clockwork.Clock
	// keepsNonces has a post that is repeated give the first one's message.
	keepsNonces bool

	mu       sync.Mutex
	calm     bool
	faults   int
	posted   int
	channels map[store.ChannelID]*channel
	late     []func()
	// firstShown holds when each subject first had a message.
	firstShown map[string]time.Time
}

type channel struct {
	dice     *rand.Rand
	messages map[store.MessageID]string
	nonces   map[string]store.MessageID
	parent   *channel
	// refusal, if not nil, answers every request here and in the channel's threads.
	refusal error
}

func newFaultyScreen(seed uint64, clock clockwork.Clock) *faultyScreen {
	return &faultyScreen{seed: seed, clock: clock, channels: map[store.ChannelID]*channel{}, firstShown: map[string]time.Time{}}
}

// channel needs the lock.
func (s *faultyScreen) channel(id store.ChannelID) *channel {
	if s.channels[id] == nil {
		number, _ := strconv.ParseUint(string(id), 10, 64)
		s.channels[id] = &channel{dice: rand.New(rand.NewPCG(s.seed, ^number)), messages: map[store.MessageID]string{}, nonces: map[string]store.MessageID{}}
	}
	return s.channels[id]
}

// request lets effect happen now, late or never, and reports it truly or not.
func (s *faultyScreen) request(where discord.Channel, mayBeLate bool, effect func(*channel) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.channel(store.ChannelID(where.ID))
	if err := cmp.Or(cmp.Or(c.parent, c).refusal, c.refusal); err != nil {
		return err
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
	return discord.Message{Content: fmt.Sprintf("game %d: %d actions", game.ID, shownActions(game))}
}

// shownActions leaves out a bank's credit, for which no board is repainted.
func shownActions(game *store.Game) int {
	return len(slices.DeleteFunc(game.Match.Actions(), func(action match.Action) bool { return action.Kind == match.Delivered }))
}

// drawAccepted shows no game, so the screen counts its message as gone.
func drawAccepted(*store.Game) discord.Message { return discord.Message{} }

func (s *faultyScreen) Post(_ context.Context, where discord.Channel, nonce string, message discord.Message) (id string, err error) {
	err = s.request(where, false, func(c *channel) error {
		if id = string(c.nonces[nonce]); s.keepsNonces && nonce != "" && id != "" {
			return nil
		}
		s.posted++
		id = strconv.Itoa(s.posted)
		c.messages[store.MessageID(id)], c.nonces[nonce] = message.Content, store.MessageID(id)
		if subject, _, _ := strings.Cut(message.Content, ":"); s.firstShown[subject].IsZero() {
			s.firstShown[subject] = s.clock.Now()
		}
		return nil
	})
	return id, err
}

// openThread is refused one time in three, and one thread in ten then refuses the bot.
func (s *faultyScreen) openThread(_ context.Context, game *store.Game) (thread store.ChannelID, opened bool) {
	err := s.request(discord.Channel{ID: string(game.Channel)}, false, func(c *channel) error {
		if c.dice.IntN(3) == 0 {
			return discord.ErrForbidden
		}
		thread = store.ChannelID(strconv.Itoa(1000 + len(s.channels)))
		if s.channel(thread).parent = c; c.dice.IntN(10) == 0 {
			s.channel(thread).refusal = discord.ErrForbidden
		}
		return nil
	})
	return thread, err == nil
}

// refuse has a channel and its threads answer every request with err, until that is nil.
func (s *faultyScreen) refuse(id store.ChannelID, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.channel(id).refusal = err
}

func (s *faultyScreen) shownSince(game *store.Game) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.firstShown[fmt.Sprint("game ", game.ID)]
}

func (s *faultyScreen) Edit(ctx context.Context, where discord.Channel, id string, message discord.Message) error {
	if message.Content == "" {
		return s.Delete(ctx, where, id)
	}
	return s.request(where, true, func(c *channel) error {
		if _, exists := c.messages[store.MessageID(id)]; !exists {
			return discord.ErrMessageGone
		}
		c.messages[store.MessageID(id)] = message.Content
		return nil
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
func (s *faultyScreen) messages(id store.ChannelID) map[store.MessageID]string {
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
