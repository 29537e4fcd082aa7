package discord

import (
	"cmp"
	"context"
	"net/http"
	"sync"

	"github.com/bwmarrin/discordgo"
)

// Messages are subscribed to for their deletions only.
const intents = discordgo.IntentGuilds |
	discordgo.IntentGuildMessages | discordgo.IntentGuildMessageReactions |
	discordgo.IntentDirectMessages | discordgo.IntentDirectMessageReactions

// gatewaySession is one identify, and the connections that resume it.
type gatewaySession struct {
	events     *dispatcher
	client     *Client
	feed       *feed
	handlers   Handlers
	identifies *identifyPacer
	discordgo  *discordgo.Session

	identity      Identity
	resumeAddress string
	failures      int
	// released is closed once discordgo has let go of the last connection.
	released chan struct{}
}

func newGatewaySession(client *Client, events *dispatcher, identifies *identifyPacer) *gatewaySession {
	session := newSession(client.token)
	session.Identify.Intents = intents
	session.Identify.Shard = &[2]int{events.feed.shard.Index, events.feed.shard.Count}
	session.Compress = false // The relay reads the frames.
	session.SyncEvents = true
	session.Client = &http.Client{Transport: pipeLocator{}}
	session.AddHandler(events.dispatch)
	events.feed.sequence.Store(0)

	released := make(chan struct{})
	close(released)
	return &gatewaySession{events: events, client: client, feed: events.feed, handlers: events.handlers, identifies: identifies, discordgo: session, released: released}
}

func (s *gatewaySession) resumable() bool {
	return s.resumeAddress != "" && s.failures < maxResumeFailures
}

// connect runs one connection to its end, and says why it ended. It calls
// dialling once its turn has come.
func (s *gatewaySession) connect(ctx context.Context, dialling func()) (wasReady bool, err error) {
	s.failures++
	address, endTurn, err := s.nextAddress(ctx)
	if err != nil {
		return false, err
	}
	// Ending a turn can take a write, which the shard's events shouldn't wait for.
	var ending sync.WaitGroup
	defer ending.Wait()
	defer endTurn()
	dialling()
	link, err := dialRelay(ctx, address, s.client.Timing.Handshake)
	if err != nil {
		return false, err
	}

	link.takeEarly = s.events.takeEarly
	ended, released := make(chan struct{}), make(chan struct{})
	s.released = released
	s.discordgo.Dialer = link.pipe.dialer()
	go func() {
		defer close(released)
		if s.discordgo.Open() != nil {
			link.pipe.close()
			return
		}
		<-ended
		_ = s.discordgo.Close() // The pipe is closed already.
	}()
	defer close(ended)

	err = link.run(ctx, func(ready *readyEvent) {
		if ready != nil {
			s.resumeAddress = cmp.Or(ready.ResumeAddress, address)
			s.identity = Identity{ApplicationID: ready.Application.ID, UserID: ready.User.ID}
			s.client.identity.Store(new(s.identity))
		}
		s.failures = 0
		s.feed.link.Store(link)
		s.handlers.Connected(s.feed.shard, s.identity)
		ending.Go(endTurn)
	})
	if link.ready {
		s.feed.link.Store(nil)
		s.handlers.Disconnected(s.feed.shard, link.lastHeard)
	}
	return link.ready, err
}

func (s *gatewaySession) nextAddress(ctx context.Context) (address string, endTurn func(), err error) {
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
