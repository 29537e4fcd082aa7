package discordsim_test

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestTheGatewayClosesOnABadIdentify(t *testing.T) {
	w := newWorld(t)
	for code, spoil := range map[int]func(*discordgo.Session){
		4004: func(bot *discordgo.Session) { bot.Identify.Token = "Bot wrong" },
		4010: func(bot *discordgo.Session) { bot.Identify.Shard = &[2]int{1, 1} },
		4014: func(bot *discordgo.Session) { bot.Identify.Intents = discordgo.IntentMessageContent },
	} {
		bot := w.session(0)
		spoil(bot)
		closed, found := errors.AsType[*websocket.CloseError](bot.Open())
		equal(t, found, true)
		equal(t, closed.Code, code)
	}
	equal(t, w.Connected(), false)
}

// listen opens a session and returns the names of its events.
func (w *world) listen(bot *discordgo.Session) <-chan string {
	w.t.Helper()
	names := make(chan string, 64)
	bot.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) { names <- event.Type })
	must(w.t, bot.Open())
	return names
}

func (w *world) wantEvents(names <-chan string, want string) {
	w.t.Helper()
	for name := range strings.FieldsSeq(want) {
		equal(w.t, receive(w, names), name)
	}
}

func TestEventsFollowIntents(t *testing.T) {
	w := newWorld(t)
	guildsOnly := w.listen(w.session(discordgo.IntentGuilds))
	bot := w.session(discordgo.IntentGuildMessages | discordgo.IntentGuildMessageReactions)
	reactors := make(chan string, 2)
	bot.AddHandler(func(_ *discordgo.Session, r *discordgo.MessageReactionAdd) { reactors <- r.UserID + r.Emoji.Name })
	messagesOnly := w.listen(bot)
	equal(t, bot.State.User.ID, string(w.Bot().ID))
	equal(t, bot.State.Application.ID, string(w.Bot().ID))

	board := w.post(boardJSON)
	for range 2 {
		must(t, bot.MessageReactionAdd(string(w.channel.ID), string(board.ID), "❗"))
		must(t, w.player.React(board.ID, "❗"))
	}
	equal(t, w.current(board.ID).Reactions, []discordsim.Reaction{{Emoji: "❗", Users: []discordsim.ID{w.Bot().ID}}})
	equal(t, receive(w, reactors), string(w.Bot().ID)+"❗")
	equal(t, receive(w, reactors), string(w.first.ID)+"❗")
	w.request("DELETE", w.message(board.ID), "").want(204, 0)
	must(t, w.DeleteChannel(w.AddThread(w.channel, "thread").ID))
	must(t, w.DeleteChannel(w.channel.ID))

	w.wantEvents(guildsOnly, "READY GUILD_CREATE THREAD_DELETE CHANNEL_DELETE")
	w.wantEvents(messagesOnly, "READY MESSAGE_REACTION_ADD MESSAGE_REACTION_ADD MESSAGE_REACTION_REMOVE MESSAGE_DELETE")
	equal(t, w.Sequence(), 4)
}

func TestAShardHearsOnlyItsOwnServers(t *testing.T) {
	w := newWorld(t)
	w.request("PUT", w.application("/commands"), commandsJSON).want(200, 0)
	bot := w.session(0)
	bot.Identify.Shard = &[2]int{1, 2}
	must(t, bot.Open())
	inShard := func(index int) discordsim.Client {
		guild := w.AddGuild(discordsim.Guild{ID: discordsim.ID(strconv.Itoa((2 + index) << 22))})
		return w.As(w.first, w.AddChannel(guild, "games"))
	}
	_, err := inShard(0).StartRun("/game help")
	wantError(t, err, discordsim.ErrOffline)
	_, i := w.started(inShard(1).StartRun("/game help"))
	equal(t, i.GuildID, strconv.Itoa(3<<22))
}

func TestADroppedSessionResumesWithWhatItMissed(t *testing.T) {
	w := newWorld(t)
	w.request("PUT", w.application("/commands"), commandsJSON).want(200, 0)
	board := w.post(boardJSON)
	bot := w.session(discordgo.IntentGuildMessageReactions)
	disconnected := make(chan bool, 2)
	bot.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { disconnected <- true })
	events := w.listen(bot)
	w.started(w.player.StartRun("/game help"))
	w.wantEvents(events, "READY INTERACTION_CREATE")

	w.DropGateway()
	equal(t, w.Connected(), false)
	must(t, w.player.React(board.ID, "❗"))
	w.clock.Advance(time.Minute)
	receive(w, disconnected)
	must(t, bot.Open())
	w.wantEvents(events, "MESSAGE_REACTION_ADD RESUMED")
	equal(t, w.Connected(), true)
	w.wantViolations()
}

func TestHeartbeatsAreAcknowledgedAndUnknownSessionsRefused(t *testing.T) {
	w := newWorld(t)
	conn, response, err := new(websocket.Dialer).DialContext(w.ctx, strings.Replace(w.URL(), "http", "ws", 1), nil)
	must(t, err)
	must(t, response.Body.Close())
	defer func() { _ = conn.Close() }()
	must(t, conn.WriteMessage(websocket.TextMessage, []byte(`{"op":1,"d":null}`)))
	must(t, conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"op":6,"d":{"token":%q,"session_id":"x"}}`, w.Token())))
	for _, op := range []int{10, 11, 9} {
		var frame struct{ Op int }
		must(t, conn.ReadJSON(&frame))
		equal(t, frame.Op, op)
	}
}
