package discord

import (
	"cmp"
	"context"
	"sync"

	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"
)

// The bot subscribes to messages only to hear of their deletion.
const intents = discordgo.IntentGuilds |
	discordgo.IntentGuildMessages | discordgo.IntentGuildMessageReactions |
	discordgo.IntentDirectMessages | discordgo.IntentDirectMessageReactions

// gatewaySession is one identify, and the connections that resume it.
type gatewaySession struct {
	*dispatcher
	identifies *identifyPacer
	discordgo  *discordgo.Session
	// released is closed once discordgo has let go of the last connection.
	released chan struct{}

	identity      Identity
	resumeAddress string
	failures      int
}

func newGatewaySession(events *dispatcher, identifies *identifyPacer) *gatewaySession {
	session := newSession(events.client.token)
	session.Identify.Intents = intents
	session.Identify.Shard = &[2]int{events.feed.shard.Index, events.feed.shard.Count}
	session.Compress = false // The relay must be able to read the frames.
	session.SyncEvents = true
	events.feed.sequence.Store(0)
	return &gatewaySession{dispatcher: events, identifies: identifies, discordgo: session}
}

func (s *gatewaySession) resumable() bool {
	return s.resumeAddress != "" && s.failures < maxResumeFailures
}

// connect runs one connection to its end, and says why it ended. It calls
// dialling once the limits on identifies let it go ahead.
func (s *gatewaySession) connect(ctx context.Context, dialling func()) (wasReady bool, err error) {
	s.failures++
	address, freeLane, err := s.nextAddress(ctx)
	if err != nil {
		return false, err
	}
	// Freeing the lane can take a write to the database, which events shouldn't wait for.
	var freeing sync.WaitGroup
	defer freeing.Wait()
	defer freeLane()
	dialling()
	link, err := s.client.dialRelay(ctx, address)
	if err != nil {
		return false, err
	}

	// discordgo's goroutine may still hold an event when the connection ends. The
	// lock and the flag keep it from reporting Connected after that.
	var announcing sync.Mutex
	var over bool
	s.open(link, func(event *discordgo.Event) {
		if event.Type == "READY" || event.Type == "RESUMED" {
			announcing.Lock()
			if !over && !wasReady {
				wasReady = true
				s.connected(link, address, event)
				freeing.Go(freeLane)
			}
			announcing.Unlock()
		}
		s.dispatch(event)
	})
	err = link.wait(ctx)

	announcing.Lock()
	defer announcing.Unlock()
	over = true
	if wasReady {
		s.feed.link.Store(nil)
		s.handlers.Disconnected(s.feed.shard, link.silence())
	}
	return wasReady, err
}

// open has discordgo identify or resume over the link, and give its events to
// handle until the link ends.
func (s *gatewaySession) open(link *relay, handle func(*discordgo.Event)) {
	link.attach(s.discordgo)
	removeHandler := s.discordgo.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) { handle(event) })
	released := make(chan struct{})
	s.released = released
	go func() {
		defer close(released)
		defer removeHandler()
		if err := s.discordgo.Open(); err != nil {
			link.end(err)
		}
		<-link.ended
		_ = s.discordgo.Close() // The socket is closed already.
	}()
}

// connected handles READY or RESUMED, which ends the handshake.
func (s *gatewaySession) connected(link *relay, address string, event *discordgo.Event) {
	if ready, isNew := event.Struct.(*discordgo.Ready); isNew {
		// discordgo's Ready has no field for the address.
		s.resumeAddress = cmp.Or(gjson.GetBytes(event.RawData, "resume_gateway_url").Str, address)
		s.identity = Identity{ApplicationID: orZero(ready.Application).ID, UserID: orZero(ready.User).ID}
		s.client.identity.Store(new(s.identity))
	}
	s.failures = 0
	s.feed.link.Store(link)
	s.handlers.Connected(s.feed.shard, s.identity)
}

func (s *gatewaySession) nextAddress(ctx context.Context) (address string, freeLane func(), err error) {
	if s.resumeAddress == "" {
		return s.identifies.wait(ctx, s.feed.shard)
	}
	select {
	case <-s.released:
		return s.resumeAddress, func() {}, nil
	case <-ctx.Done():
		return "", nil, ctx.Err()
	}
}
