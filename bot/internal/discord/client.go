package discord

import (
	"cmp"
	"crypto/tls"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"github.com/bwmarrin/discordgo"
	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/bot/internal/wakeup"
)

const (
	discordOrigin = "https://discord.com"
	apiVersion    = "10"
	// silent turns off discordgo's log, whose lines can hold tokens.
	silent = discordgo.LogError - 1
)

// Config says which bot a [Client] is, and where Discord is.
type Config struct {
	Token string
	// APIURL is the origin that gets every request. Empty means Discord's.
	APIURL string
	// Logger may be nil, for silence.
	Logger *slog.Logger
	// Shards are those to listen on. They get their share of the global rate limit.
	Shards shard.Set
	// LaneLock may be nil, if no other process runs the bot.
	LaneLock LaneLock
	// Observer may be nil.
	Observer Observer
}

// Client is one bot's link to Discord.
type Client struct {
	// Timing may be changed until the client is first used.
	Timing Timing

	token     string
	apiRoot   string
	userAgent string
	logger    *slog.Logger
	transport *http.Transport
	// gatewayTLS is nil, for the system's roots, except in tests.
	gatewayTLS *tls.Config
	pacer      *pacer
	identity   atomic.Pointer[Identity]
	admission  admission
	shardSet   shard.Set
	lockLane   LaneLock
	observer   Observer
	feeds      atomic.Pointer[[]*feed]
	// slots holds one value for each handler that runs, on any shard.
	slots chan struct{}
}

// Timing holds the delays that tests change.
type Timing struct {
	Call          time.Duration // one request, with its waits and retries. A reply may take two
	Upload        time.Duration // a late answer with a picture that is not a game's board
	OpenThread    time.Duration // short, since players are waiting, and the channel itself will do
	Reconnect     time.Duration // the first pause after a connection that failed
	Retry         time.Duration // the first pause between a call's attempts
	DeferAfter    time.Duration // of the 3 s that Discord allows for an answer
	Handshake     time.Duration // from dialling the gateway to READY
	Ack           time.Duration // for the heartbeat of [Client.Reachable]
	IdentifyEvery time.Duration
	// Timers runs DeferAfter, Handshake and Ack, and times the gateway's silences.
	Timers clockwork.Clock
}

// SetTimeouts gives every timeout the same length, and leaves the pauses alone.
func (t *Timing) SetTimeouts(length time.Duration) {
	t.Call, t.Upload, t.OpenThread, t.DeferAfter, t.Handshake, t.Ack = length, length, length, length, length, length
}

// New checks the settings and makes no request.
func New(config Config) (*Client, error) {
	if config.Token == "" || strings.ContainsFunc(config.Token, unicode.IsControl) {
		return nil, errors.New("the bot token is empty or holds a control character")
	}
	origin, err := ParseOrigin(cmp.Or(config.APIURL, discordOrigin))
	if err != nil {
		return nil, err
	}
	client := &Client{
		token:     config.Token,
		apiRoot:   origin + "/api/v" + apiVersion + "/",
		userAgent: newSession("").UserAgent,
		logger:    cmp.Or(config.Logger, slog.New(slog.DiscardHandler)),
		Timing: Timing{
			Call:          5 * time.Second,
			Upload:        30 * time.Second,
			OpenThread:    2 * time.Second,
			Reconnect:     500 * time.Millisecond,
			Retry:         200 * time.Millisecond,
			DeferAfter:    2 * time.Second,
			Handshake:     20 * time.Second,
			Ack:           3 * time.Second,
			IdentifyEvery: 5 * time.Second,
			Timers:        clockwork.NewRealClock(),
		},
		transport: newTransport(),
		pacer:     newPacer(config.Shards.Share()),
		shardSet:  config.Shards,
		lockLane:  config.LaneLock,
		observer:  cmp.Or[Observer](config.Observer, unobserved{}),
		slots:     make(chan struct{}, maxHandlers),
		admission: admission{lull: wakeup.New()},
	}
	client.feeds.Store(new([]*feed))
	return client, nil
}

// ParseOrigin reads a scheme and a host, which a slash may follow.
func ParseOrigin(text string) (string, error) {
	origin := strings.TrimSuffix(text, "/")
	parsed, err := url.Parse(origin)
	if err != nil || parsed.Host == "" || (origin != "http://"+parsed.Host && origin != "https://"+parsed.Host) {
		return "", errors.New("the API address must be an origin such as http://127.0.0.1:8080, with no path")
	}
	return origin, nil
}

// newSession turns off discordgo's retries, reconnections and cache, which have no bound.
func newSession(token string) *discordgo.Session {
	session, _ := discordgo.New("Bot " + token) // Its error is always nil.
	session.LogLevel = silent
	session.ShouldRetryOnRateLimit = false
	session.MaxRestRetries = 0
	session.ShouldReconnectOnError = false
	session.StateEnabled = false
	return session
}
