package discord_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
)

// simulated is a client on the strict simulator, with one user in one channel.
type simulated struct {
	sim       *discordsim.Sim
	client    *discord.Client
	channelID string
	userID    discordsim.ID
	user      discordsim.Client
}

func simulate(t *testing.T, deferAfter time.Duration, handle func(context.Context, *simulated, *discord.Interaction) error) *simulated {
	t.Helper()
	var options discordsim.Options
	if data := os.Getenv("QUARTO_TEST_DATA"); data != "" {
		options.SpecPath = filepath.Join(data, "discord", "openapi.json")
	}
	sim := must(discordsim.Start(options))
	t.Cleanup(sim.Close)
	channel, user := sim.AddChannel(sim.AddGuild(discordsim.Guild{Name: "Club"}), "games"), sim.AddUser(discordsim.User{Name: "One"})
	client := must(discord.New(discord.Config{Token: sim.Token(), APIURL: sim.URL()}))
	client.SetDeferAfter(deferAfter)
	s := &simulated{sim, client, string(channel.ID), user.ID, sim.As(user, channel)}

	connected, ended := make(chan discord.Identity, 2), make(chan error, 1)
	go func() {
		ended <- client.Listen(t.Context(), discord.Handlers{
			Connected:   func(_ shard.Shard, identity discord.Identity) { connected <- identity },
			Interaction: func(ctx context.Context, i *discord.Interaction) { wantError(t, handle(ctx, s, i), nil) },
		})
	}()
	t.Cleanup(func() {
		equal(t, receive(t, ended), nil)
		for _, violation := range sim.Violations() {
			t.Error(violation)
		}
	})
	equal(t, receive(t, connected).UserID, string(sim.Bot().ID))
	wantError(t, client.SetCommands(t.Context(), "", []*discordgo.ApplicationCommand{{
		Name: "show", Description: "Shows a picture",
		Options: []*discordgo.ApplicationCommandOption{{Type: discordgo.ApplicationCommandOptionString, Name: "what", Description: "What", Autocomplete: true}},
	}}), nil)
	return s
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
	s := simulate(t, time.Minute, func(ctx context.Context, s *simulated, i *discord.Interaction) error {
		switch i.Kind {
		case discord.KindAutocomplete:
			return s.client.Suggest(ctx, i, nil)
		case discord.KindButton:
			return s.client.Rewrite(ctx, i, discord.Message{Content: i.CustomID, Image: picture("second")})
		default:
			id, err := s.client.Reply(ctx, i, discord.Message{
				Content: "<@" + i.User.ID + ">",
				Rows:    [][]discord.Button{{{ID: "next", Emoji: must(s.client.Emojis(ctx))[0], Style: discord.Success}}},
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
	s := simulate(t, time.Millisecond, func(ctx context.Context, s *simulated, i *discord.Interaction) error {
		<-release
		replied <- s.client.Tell(ctx, i, discord.Message{Content: "for you", Private: true})
		return nil
	})
	equal(t, must(s.user.Run(t.Context(), "/show")).Type, discordsim.DeferredReply)
	close(release)
	wantError(t, receive(t, replied), nil)

	messages := s.user.Messages()
	equal(t, len(messages), 1)
	equal(t, messages[0].OnlyFor, s.userID)
}

func TestChannelMessageLifeOnTheSimulator(t *testing.T) {
	t.Parallel()
	s, ctx := simulate(t, time.Minute, nil), t.Context()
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
