package discord_test

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

const (
	envelope = `"application_id":"8","channel_id":"5","token":"` + interactionToken + `",`
	command  = `{"id":"1",` + envelope + `"type":2,"user":{"id":"2","username":"one"},"data":{"name":"give"}}`
	tap      = `{"id":"2",` + envelope + `"type":3,"user":{"id":"2","username":"one"},"message":{"id":"6","flags":64},"data":{"custom_id":"a1","component_type":2}}`
)

func collectInteractions(t *testing.T) (*connection, <-chan *discord.Interaction) {
	t.Helper()
	interactions := make(chan *discord.Interaction, 16)
	return newScripted(t, nil).connect(discord.Handlers{
		Interaction: func(_ context.Context, i *discord.Interaction) { interactions <- i },
	}), interactions
}

func TestCommandIsDecoded(t *testing.T) {
	t.Parallel()
	c, interactions := collectInteractions(t)
	c.dispatch("INTERACTION_CREATE", `{"id":"3",`+envelope+`"type":2,"guild_id":"4","channel":{"id":"5","type":11},
		"locale":"fr","guild_locale":"en-US","app_permissions":"3072",
		"member":{"nick":"Nick","permissions":"32","user":{"id":"2","username":"one","global_name":"One"}},
		"data":{"name":"quarto","resolved":{"users":{"3":{"id":"3","username":"two","global_name":"Two","bot":true}}},
		"options":[{"name":"start","type":1,"options":[
			{"name":"opponent","type":6,"value":"3"},{"name":"squares","type":5,"value":true},{"name":"pace","type":3,"value":"daily"}]}]}}`)
	i := receive(t, interactions)

	equal(t, i.Type, discordgo.InteractionApplicationCommand)
	equal(t, i.Command, "quarto start")
	equal(t, i.User, discord.User{ID: "2", Name: "Nick", Username: "one"})
	equal(t, [4]string{i.GuildID, i.ChannelID, i.Locale, i.GuildLocale}, [4]string{"4", "5", "fr", "en-US"})
	equal(t, i.InThread, true)
	equal(t, i.AppPermissions, discordgo.PermissionViewChannel|discordgo.PermissionSendMessages)
	equal(t, i.MemberPermissions, discordgo.PermissionManageGuild)
	equal(t, i.Options.String("pace"), "daily")
	equal(t, i.Options.String("level"), "")
	equal(t, i.Options.Bool("squares"), true)
	opponent, _ := i.Options.User("opponent")
	equal(t, opponent, discord.User{ID: "3", Name: "Two", Username: "two", Bot: true})
	_, found := i.Options.User("absent")
	equal(t, found, false)
	equal(t, strings.Contains(fmt.Sprintf("%+v %#v", i, i), interactionToken), false)
}

func TestTapAndAutocompleteAreDecoded(t *testing.T) {
	t.Parallel()
	c, interactions := collectInteractions(t)

	c.dispatch("INTERACTION_CREATE", tap)
	i := receive(t, interactions)
	equal(t, i.Type, discordgo.InteractionMessageComponent)
	equal(t, [3]string{i.CustomID, i.MessageID, i.User.Name}, [3]string{"a1", "6", "one"})
	equal(t, i.MessagePrivate, true)

	c.dispatch("INTERACTION_CREATE", `{"id":"4",`+envelope+`"type":4,"user":{"id":"2"},
		"data":{"name":"give","options":[{"name":"piece","type":3,"value":"da","focused":true}]}}`)
	i = receive(t, interactions)
	equal(t, i.Type, discordgo.InteractionApplicationCommandAutocomplete)
	equal(t, i.Options.String(i.Focused), "da")
}

func TestMalformedEventsAreDropped(t *testing.T) {
	t.Parallel()
	c, interactions := collectInteractions(t)
	for _, event := range []string{"INTERACTION_CREATE", "MESSAGE_REACTION_ADD", "MESSAGE_DELETE", "CHANNEL_DELETE", "THREAD_DELETE", "GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE", "CHANNEL_UPDATE", "THREAD_UPDATE"} {
		for _, data := range []string{`null`, `{}`, `[]`, `{"id":3}`, `{"id":"4","channels":[null],"members":[null]}`} {
			c.dispatch(event, data)
		}
	}
	for _, part := range []string{`"token"`, `"user"`, `"data"`, `"type"`, `"message"`} {
		c.dispatch("INTERACTION_CREATE", strings.Replace(tap, part, `"other"`, 1))
	}
	c.dispatch("READY", `{"user":{"id":"7"},"application":{"id":"8"},"guilds":[null,{"channels":[null]}]}`)
	c.send(`{"op":0,"s":100,"t":"GUILD_CREATE"}`)
	c.dispatch("INTERACTION_CREATE", strings.Replace(command, `"give"`, `"give","options":[null],"resolved":{"users":{"3":null}}`, 1))

	equal(t, receive(t, interactions).Command, "give")
	c.s.stop()
	equal(t, receive(t, c.s.ended), nil)
	equal(t, len(interactions), 0)
}

func TestReactionsAndDeletionsAreReported(t *testing.T) {
	t.Parallel()
	seen := make(chan string, 16)
	c := newScripted(t, nil).connect(discord.Handlers{
		Reaction: func(_ context.Context, r *discordgo.MessageReaction) {
			seen <- fmt.Sprintf("{%s %s %s %s}", r.ChannelID, r.MessageID, r.UserID, r.Emoji.Name)
		},
		MessageDeleted: func(_ context.Context, channel, message string) { seen <- channel + "/" + message },
		ChannelDeleted: func(_ context.Context, _, channel string) { seen <- channel },
	})
	const reaction = `{"channel_id":"5","message_id":"6","user_id":"%s","emoji":{"name":"❗"}}`
	c.dispatch("MESSAGE_REACTION_ADD", fmt.Sprintf(reaction, "7"))
	for _, step := range []struct{ event, data, want string }{
		{"MESSAGE_REACTION_ADD", fmt.Sprintf(reaction, "2"), "{5 6 2 ❗}"},
		{"MESSAGE_REACTION_REMOVE", fmt.Sprintf(reaction, "3"), "{5 6 3 ❗}"},
		{"MESSAGE_DELETE", `{"channel_id":"5","id":"6"}`, "5/6"},
		{"MESSAGE_DELETE_BULK", `{"channel_id":"5","ids":["9"]}`, "5/9"},
		{"THREAD_DELETE", `{"id":"4"}`, "4"},
	} {
		c.dispatch(step.event, step.data)
		equal(t, receive(t, seen), step.want)
	}
}

func TestPanicCostsOneInteraction(t *testing.T) {
	t.Parallel()
	served := make(chan discordgo.InteractionType, 2)
	c := newScripted(t, nil).connect(discord.Handlers{Interaction: func(_ context.Context, i *discord.Interaction) {
		served <- i.Type
		panic("oops " + botToken)
	}})
	c.dispatch("INTERACTION_CREATE", command)
	equal(t, receive(t, served), discordgo.InteractionApplicationCommand)
	c.dispatch("INTERACTION_CREATE", tap)
	equal(t, receive(t, served), discordgo.InteractionMessageComponent)
}

func numbered(id int) string {
	return strings.Replace(command, `"1"`, strconv.Quote(strconv.Itoa(id)), 1)
}

func TestRepeatsAreDroppedAndOnlyRecentOnesRemembered(t *testing.T) {
	t.Parallel()
	var interactions, reactions atomic.Int64
	last, handled := make(chan string, 1), make(chan int64, 4)
	c := newScripted(t, nil).connect(discord.Handlers{
		Interaction:    func(context.Context, *discord.Interaction) { handled <- interactions.Add(1) },
		Reaction:       func(context.Context, *discordgo.MessageReaction) { reactions.Add(1) },
		ChannelDeleted: func(_ context.Context, _, id string) { last <- id },
	})
	const reaction = `{"channel_id":"5","message_id":"6","user_id":"2","emoji":{"name":"❗"}}`
	for range 2 {
		c.sequence = 1 // The second round is a replay.
		for _, event := range []string{"ADD", "ADD", "REMOVE", "REMOVE"} {
			c.dispatch("MESSAGE_REACTION_"+event, reaction)
		}
	}
	const distinct = 2*discord.Remembered + 1
	for id := range distinct {
		c.dispatch("INTERACTION_CREATE", numbered(id))
		receive(t, handled) // Part of a flood would be dropped.
	}
	c.dispatch("INTERACTION_CREATE", numbered(distinct-discord.Remembered))
	c.dispatch("INTERACTION_CREATE", numbered(0))
	c.dispatch("CHANNEL_DELETE", `{"id":"5"}`)
	receive(t, last)
	c.s.stop()
	equal(t, receive(t, c.s.ended), nil)
	equal(t, reactions.Load(), 2)
	equal(t, interactions.Load(), distinct+1)
}

func TestRunningHandlersAreBoundedAndNoEventIsLost(t *testing.T) {
	t.Parallel()
	const events = discord.MaxHandlers + 50
	started, release := make(chan struct{}, events), make(chan struct{})
	var running atomic.Int64
	c := newScripted(t, nil).connect(discord.Handlers{ChannelDeleted: func(context.Context, string, string) {
		if running.Add(1) > discord.MaxHandlers {
			t.Error("too many handlers are running")
		}
		defer running.Add(-1)
		started <- struct{}{}
		<-release
	}})
	for range events {
		c.dispatch("CHANNEL_DELETE", `{"id":"5"}`)
	}
	for index := range events {
		if index >= discord.MaxHandlers {
			release <- struct{}{}
		}
		receive(t, started)
	}
	close(release)
}
