package discord

import (
	"cmp"
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Messages are subscribed to for their deletions only.
const intents = discordgo.IntentGuilds |
	discordgo.IntentGuildMessages | discordgo.IntentGuildMessageReactions |
	discordgo.IntentDirectMessages | discordgo.IntentDirectMessageReactions

// gatewaySession is one identify, and the connections that resume it.
type gatewaySession struct {
	client     *Client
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
	session.Compress = false // The relay reads the frames.
	session.SyncEvents = true
	session.Client = &http.Client{Transport: pipeLocator{}}
	session.AddHandler(events.dispatch)
	client.activity.sequence.Store(0)

	released := make(chan struct{})
	close(released)
	return &gatewaySession{client: client, handlers: events.handlers, identifies: identifies, discordgo: session, released: released}
}

func (s *gatewaySession) resumable() bool {
	return s.resumeAddress != "" && s.failures < maxResumeFailures
}

// connect runs one connection to its end, and says why it ended.
func (s *gatewaySession) connect(ctx context.Context) (wasReady bool, err error) {
	s.failures++
	address, err := s.nextAddress(ctx)
	if err != nil {
		return false, err
	}
	link, err := dialRelay(ctx, address, s.client.Timing.Handshake)
	if err != nil {
		return false, err
	}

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
		s.client.link.Store(link)
		s.handlers.Connected(s.identity)
	})
	if link.ready {
		s.handlers.Disconnected(link.lastHeard)
	}
	return link.ready, err
}

func (s *gatewaySession) nextAddress(ctx context.Context) (string, error) {
	if s.resumeAddress == "" {
		return s.identifies.wait(ctx)
	}
	select {
	case <-s.released:
		return s.resumeAddress, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
