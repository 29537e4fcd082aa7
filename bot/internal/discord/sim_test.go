package discord_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
)

// simulated is a client on the strict simulator, with one user in one channel.
type simulated struct {
	sim       *discordsim.Sim
	channelID string
	userID    discordsim.ID
	user      discordsim.Client
	// expected is the error code of the violations that the test provokes, if any.
	expected int

	client *discord.Client
	timers *clockwork.FakeClock
	log    *logBook
	// stop returns once Listen has.
	stop func()
}

type handler func(context.Context, *simulated, *discord.Interaction) error

func simulate(t testing.TB, handle handler) *simulated {
	t.Helper()
	sim := must(discordsim.Start(discordsim.Options{SpecPath: discordsim.SpecForTests(), AnswerWithin: patience}))
	t.Cleanup(sim.Close)
	channel, user := sim.AddChannel(sim.AddGuild(discordsim.Guild{Name: "Club"}), "games"), sim.AddUser(discordsim.User{Name: "One"})
	s := &simulated{sim: sim, channelID: string(channel.ID), userID: user.ID, user: sim.As(user, channel)}
	t.Cleanup(func() {
		for _, violation := range sim.Violations() {
			if s.expected == 0 || violation.Code != s.expected {
				t.Error(violation)
			}
		}
	})
	s.start(t, handle)
	wantError(t, s.client.SetCommands(t.Context(), "", []*discordgo.ApplicationCommand{{
		Name: "show", Description: "Shows a picture",
		Options: []*discordgo.ApplicationCommandOption{{Type: discordgo.ApplicationCommandOptionString, Name: "what", Description: "What", Autocomplete: true}},
	}}), nil)
	return s
}

// start connects a new client.
func (s *simulated) start(t testing.TB, handle handler) {
	t.Helper()
	s.log = &logBook{written: make(chan struct{}, 1)}
	s.client, s.timers = newClient(discord.Config{Token: s.sim.Token(), APIURL: s.sim.URL(), Logger: slog.New(slog.NewTextHandler(s.log, nil))})

	ctx, cancel := context.WithCancel(t.Context())
	connected, ended := make(chan discord.Identity, 2), make(chan error, 1)
	s.stop = sync.OnceFunc(func() {
		cancel()
		equal(t, receive(t, ended), nil)
	})
	t.Cleanup(s.stop)
	go func() {
		ended <- s.client.Listen(ctx, discord.Handlers{
			Connected:   func(_ shard.Shard, identity discord.Identity) { connected <- identity },
			Interaction: func(ctx context.Context, i *discord.Interaction) { wantError(t, handle(ctx, s, i), nil) },
		})
	}()
	equal(t, receive(t, connected).UserID, string(s.sim.Bot().ID))
}

// runDeferred runs the command, whose handler must not answer yet, and has its answer put off.
func (s *simulated) runDeferred(t *testing.T) {
	t.Helper()
	pending := must(s.user.StartRun("/show"))
	wantError(t, s.timers.BlockUntilContext(t.Context(), 1), nil)
	s.timers.Advance(s.client.Timing.DeferAfter)
	equal(t, must(pending.Wait(t.Context())).Type, discordsim.DeferredReply)
}

// logBook keeps what a client has logged.
type logBook struct {
	mu      sync.Mutex
	text    strings.Builder
	written chan struct{}
}

func (l *logBook) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	select {
	case l.written <- struct{}{}:
	default:
	}
	return l.text.Write(line)
}

func (l *logBook) count(text string) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Count(l.text.String(), text)
}

func (l *logBook) await(t *testing.T, text string) {
	t.Helper()
	for l.count(text) == 0 {
		receive(t, l.written)
	}
}

// buttons is a message with so many buttons, each labelled with its number.
func buttons(count int) discord.Message {
	var all []discordgo.Button
	for number := range count {
		all = append(all, discordgo.Button{CustomID: "game:1234:12:place:" + strconv.Itoa(number), Label: strconv.Itoa(number)})
	}
	return discord.Message{Content: "Choose", Rows: slices.Collect(slices.Chunk(all, 4))}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func picture(alt string) *discord.Image {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, 128, 128)))
	return &discord.Image{Name: "picture.png", Alt: alt, Data: data.Bytes()}
}

func TestCommandThenTapOnTheSimulator(t *testing.T) {
	t.Parallel()
	replyIDs := make(chan string, 1)
	s := simulate(t, func(ctx context.Context, s *simulated, i *discord.Interaction) error {
		switch i.Type {
		case discordgo.InteractionApplicationCommandAutocomplete:
			return s.client.Suggest(ctx, i, nil)
		case discordgo.InteractionMessageComponent:
			return s.client.Rewrite(ctx, i, discord.Message{Content: i.CustomID, Image: picture("second")})
		default:
			piece := must(s.client.Emojis(ctx))[0]
			id, err := s.client.Reply(ctx, i, discord.Message{
				Content: "<@" + i.User.ID + ">",
				Rows:    [][]discordgo.Button{{{CustomID: "next", Emoji: &discordgo.ComponentEmoji{ID: piece.ID, Name: piece.Name}, Style: discordgo.SuccessButton}}},
				Image:   picture("first"),
				Ping:    []string{i.User.ID, i.User.ID},
			})
			replyIDs <- id
			return err
		}
	})
	must(s.client.CreateEmoji(t.Context(), "piece", picture("").Data))
	equal(t, must(s.user.Invoke(t.Context(), discordsim.Invocation{Command: "show", Focused: "what"})).Type, discordsim.Suggestions)

	first := must(s.user.Run(t.Context(), "/show")).Message
	equal(t, receive(t, replyIDs), string(first.ID))
	equal(t, first.Rows[0][0].Style, discordsim.Success)
	equal(t, len(s.sim.Pings(s.userID)), 1)

	second := must(s.user.Tap(t.Context(), first.ID, "piece")).Message
	equal(t, second.Content, "next")
	equal(t, len(second.Rows), 0)
	equal(t, len(second.Attachments), 1)
	equal(t, second.Attachments[0].AltText, "second")
	equal(t, s.sim.Count(discordsim.RouteGetOriginal), 0)
}

func TestSlowPrivateReplyStaysPrivate(t *testing.T) {
	t.Parallel()
	release, replied := make(chan struct{}), make(chan error, 1)
	s := simulate(t, func(ctx context.Context, s *simulated, i *discord.Interaction) error {
		<-release
		replied <- s.client.Tell(ctx, i, discord.Message{Content: "for you", Private: true})
		return nil
	})
	s.runDeferred(t)
	close(release)
	wantError(t, receive(t, replied), nil)

	messages := s.user.Messages()
	equal(t, len(messages), 1)
	equal(t, messages[0].OnlyFor, s.userID)
}

func TestChannelMessageLifeOnTheSimulator(t *testing.T) {
	t.Parallel()
	s, ctx := simulate(t, nil), t.Context()
	s.sim.Intercept(func(context.Context, discordsim.Request) discordsim.Verdict {
		s.sim.Intercept(nil)
		return discordsim.LoseReply()
	})
	id := must(s.client.Post(ctx, discord.Channel{ID: s.channelID}, "once", discord.Message{Content: "<@" + string(s.userID) + ">", Image: picture("first")}))
	equal(t, len(s.user.Messages()), 1)
	equal(t, len(s.sim.Pings(s.userID)), 0)

	wantError(t, s.client.React(ctx, discord.Channel{ID: s.channelID}, id, "❗"), nil)
	wantError(t, s.client.Edit(ctx, discord.Channel{ID: s.channelID}, id, hello), nil)
	edited := s.user.Messages()[0]
	equal(t, edited.Reacted(s.sim.Bot().ID, "❗"), true)
	equal(t, len(edited.Attachments), 0)

	wantError(t, s.client.Delete(ctx, discord.Channel{ID: s.channelID}, id), nil)
	wantError(t, s.client.Edit(ctx, discord.Channel{ID: s.channelID}, id, hello), discord.ErrMessageGone)
}
