package discordsim

import (
	"context"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"
)

// Storm draws faults from a seed. The draws repeat, though which of several
// concurrent requests meets which is up to the scheduler.
type Storm struct {
	sim    *Sim
	world  *rand.Rand
	repair []func()

	mu       sync.Mutex
	requests *rand.Rand
}

// NewStorm returns a storm that is calm. It is for one goroutine.
func (s *Sim) NewStorm(seed uint64) *Storm {
	return &Storm{sim: s, world: rand.New(rand.NewPCG(seed, 1)), requests: rand.New(rand.NewPCG(seed, 2))}
}

// SpoilRequests gives that share of requests one of the faults of a [Verdict],
// or a delay. It replaces the hook.
func (m *Storm) SpoilRequests(share float64) {
	m.sim.Intercept(func(ctx context.Context, request Request) Verdict {
		const pause = 20 * time.Millisecond
		verdicts := []Verdict{
			RateLimit(RouteLimit, pause), RateLimit(GlobalLimit, pause), RateLimit(ProxyLimit, pause),
			Fail(http.StatusInternalServerError, 0), Fail(http.StatusBadGateway, 0), FailAfter(http.StatusGatewayTimeout),
			Swallow(), LoseReply(), Expire(request), Pass(),
		}
		m.mu.Lock()
		spoilt, verdict := m.requests.Float64() < share, pick(m.requests, verdicts)
		delay := time.Duration(m.requests.Int64N(int64(pause)))
		m.mu.Unlock()
		if !spoilt {
			return Pass()
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
		}
		return verdict
	})
}

// StrikeGateway breaks the connection in one of the ways that the bot survives.
func (m *Storm) StrikeGateway() {
	s := m.sim
	pick(m.world, []func(){
		s.DropGateway, s.SilenceGateway, s.AskToReconnect, s.InvalidateSessions,
		func() { s.CloseGateway(pick(m.world, []int{4000, 4007, 4008, 4009})) },
		func() { s.AskToReconnectBeforeReady(); s.DropGateway() },
	})()
}

// StrikeChannel breaks a channel or its server, in a way that [Storm.Calm] or the bot
// can mend.
func (m *Storm) StrikeChannel(guild Guild, c Channel) {
	s := m.sim
	// Setting the permissions fails only if the channel was deleted, which doesn't matter.
	allow := func(permissions Permissions) { _ = s.SetPermissions(c.ID, permissions) }
	set := func(state ThreadState) { _ = s.SetThreadState(c.ID, state) }
	switch luck := m.world.IntN(4); {
	case luck < 2 && c.Kind == Thread:
		set(pick(m.world, []ThreadState{Archived, Locked}))
		m.repair = append(m.repair, func() { set(Active) })
	case luck < 2:
		allow(DefaultPermissions &^ pick(m.world, []Permissions{ViewChannel, SendMessages, AttachFiles, AddReactions}))
		m.repair = append(m.repair, func() { allow(DefaultPermissions) })
	case luck == 2:
		s.MakeUnavailable(guild)
		m.repair = append(m.repair, func() { s.AddGuild(guild) })
	default:
		_ = s.DeleteMessage(s.latestPublic(c.ID))
	}
}

// Destroy deletes the channel, or removes the bot from its server.
func (m *Storm) Destroy(guild Guild, c Channel) {
	if m.world.IntN(2) == 0 {
		m.sim.RemoveBot(guild)
	} else {
		_ = m.sim.DeleteChannel(c.ID)
	}
}

// Calm ends the faults of requests, and mends the channels.
func (m *Storm) Calm() {
	m.sim.Intercept(nil)
	for _, repair := range slices.Backward(m.repair) {
		repair()
	}
	m.repair = nil
}

// latestPublic returns a channel's last public message. It returns none if the bot can't
// see the channel, since it would then never hear of that message's deletion.
func (s *Sim) latestPublic(id ID) ID {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c, known := s.channels[id]; known && s.botMay(c, ViewChannel) {
		for _, m := range slices.Backward(c.messages) {
			if !m.Ephemeral() {
				return m.ID
			}
		}
	}
	return ""
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }
