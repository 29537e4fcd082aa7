package discordsim

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
)

// Options configures a simulator. The zero value works.
type Options struct {
	// Clock times interactions and ids. The default is the real one.
	Clock clockwork.Clock
	// SpecPath names Discord's openapi.json. When it is set, every request body
	// must also match the spec.
	SpecPath string
	// BotName is the bot user's name. The default is "Bot".
	BotName string
	// TapPause is the least time between two taps of one person, by the times in their
	// ids. It lets a script tap as a person would, with no waiting.
	TapPause time.Duration
	// AnswerWithin is how long the bot has to answer an interaction. The default is Discord's
	// three seconds, which a test on the real clock could miss on a busy machine.
	AnswerWithin time.Duration
}

// Sim is a running Discord.
type Sim struct {
	taps    tapTimes
	clock   clockwork.Clock
	spec    *spec
	address string
	token   string
	bot     User
	server  *http.Server
	stop    context.CancelFunc
	stopped <-chan struct{}
	running sync.WaitGroup
	// uploadDelay is a [time.Duration].
	uploadDelay  atomic.Int64
	answerWithin time.Duration

	mu              sync.Mutex
	closed          bool
	changed         chan struct{}
	lastID          uint64
	users           []User
	userIndex       map[ID]int
	guilds          map[ID]Guild
	roles           map[ID][]Role // by server, without @everyone
	members         map[memberKey]membership
	channels        map[ID]*channel
	channelsOf      map[ID][]ID // by server, deleted ones included
	messages        map[ID]*Message
	commands        map[ID][]wireCommand // by server, or globalScope
	emojis          []Emoji
	portal          Portal
	installTypes    map[string]installType[Permissions]
	pings           map[ID][]Ping
	interactions    map[string]*interaction // by token
	interactionLog  []*interaction          // the same, oldest first
	sessions        map[string]*session
	lastSequences   map[shard]int64
	sharding        Sharding
	identified      map[uint64]time.Time // by lane
	refusedShards   map[uint64]bool
	hook            Hook
	limiter         limiter
	events          eventFaults
	greetings       []frame // sent in place of the next READY or RESUMED
	startLimit      *wireStartLimit
	bannedUntil     time.Time
	blockedWords    []string
	oldEditsRefused bool
	requests        []Request
	counts          map[Route]int
	violations      []Violation
}

// Start listens on a free loopback port. Call [Sim.Close] to release it.
func Start(options Options) (*Sim, error) {
	s := &Sim{
		taps:          tapTimes{pause: options.TapPause, last: map[ID]time.Time{}},
		clock:         options.Clock,
		answerWithin:  cmp.Or(options.AnswerWithin, answerDeadline),
		token:         rand.Text(),
		changed:       make(chan struct{}),
		userIndex:     map[ID]int{},
		guilds:        map[ID]Guild{},
		roles:         map[ID][]Role{},
		members:       map[memberKey]membership{},
		channels:      map[ID]*channel{},
		channelsOf:    map[ID][]ID{},
		messages:      map[ID]*Message{},
		commands:      map[ID][]wireCommand{},
		installTypes:  newInstallTypes(),
		pings:         map[ID][]Ping{},
		interactions:  map[string]*interaction{},
		sessions:      map[string]*session{},
		lastSequences: map[shard]int64{},
		identified:    map[uint64]time.Time{},
		refusedShards: map[uint64]bool{},
		counts:        map[Route]int{},
	}
	if s.clock == nil {
		s.clock = clockwork.NewRealClock()
	}
	if options.SpecPath != "" {
		var err error
		if s.spec, err = loadSpec(options.SpecPath); err != nil {
			return nil, err
		}
	}
	s.bot = s.AddUser(User{Name: cmp.Or(options.BotName, "Bot"), Bot: true})

	ctx, stop := context.WithCancel(context.Background())
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		stop()
		return nil, fmt.Errorf("start the Discord simulator: %w", err)
	}
	s.address, s.stop, s.stopped = listener.Addr().String(), stop, ctx.Done()
	s.server = &http.Server{
		Handler:           s.tracked(s.router()),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: time.Minute,
	}
	s.running.Go(func() { _ = s.server.Serve(listener) })
	return s, nil
}

// tracked lets Close wait for handlers, which http.Server.Close does not.
func (s *Sim) tracked(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		if s.closed {
			s.mu.Unlock()
			panic(http.ErrAbortHandler)
		}
		s.running.Add(1)
		s.mu.Unlock()
		defer s.running.Done()
		next.ServeHTTP(w, r)
	})
}

// Close cuts every connection and waits for the simulator's goroutines. Its
// state can still be read afterwards, and it may be closed again.
func (s *Sim) Close() {
	s.mu.Lock()
	s.closed = true
	s.unlockAndNotify()
	_ = s.server.Close()
	s.stop()
	s.running.Wait()
}

// URL is the origin that stands in for https://discord.com.
func (s *Sim) URL() string { return "http://" + s.address }

// Token is the only bot token accepted, without the "Bot " prefix.
func (s *Sim) Token() string { return s.token }

// Bot is the bot's user. Its id is also the application's.
func (s *Sim) Bot() User { return s.bot }
