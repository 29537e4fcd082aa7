package discordsim_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestDiscordgoAnswersACommandAndATap(t *testing.T) {
	w := newWorldWithSpec(t, discordsim.SpecForTests())
	bot := w.connect()
	pending, i := w.started(w.player.StartRun("/game start opponent:@Player Two squares:true"))
	equal(t, []string{i.Member.User.GlobalName, i.Member.Nick, string(i.Locale), string(*i.GuildLocale)},
		[]string{"Player One", "first", "en-US", "de"})
	equal(t, i.User, nil)
	data := i.ApplicationCommandData()
	equal(t, data.Options[0].GetOption("squares").BoolValue(), true)
	opponent := data.Options[0].GetOption("opponent").UserValue(nil).ID
	equal(t, data.Resolved.Users[opponent].GlobalName, "Player Two")
	equal(t, data.Resolved.Members[opponent].User, nil)
	sent, err := discordgo.SnowflakeTimestamp(i.ID)
	must(t, err)
	equal(t, sent.UnixMilli(), w.clock.Now().UnixMilli())

	must(t, bot.InteractionRespond(i, &discordgo.InteractionResponse{Type: 4, Data: &discordgo.InteractionResponseData{
		Content: "board",
		Files:   []*discordgo.File{{Name: "board.png", Reader: strings.NewReader("pixels")}},
		Components: []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{
			discordgo.Button{Label: "a1", CustomID: "place:a1", Emoji: &discordgo.ComponentEmoji{Name: "❗"}},
		}}},
	}}))
	board := w.answer(pending).Message
	equal(t, []string{board.Content, board.Command, string(board.Attachments[0].Data)}, []string{"board", "game start", "pixels"})
	fetched, err := bot.InteractionResponse(i)
	must(t, err)
	equal(t, fetched.ID, string(board.ID))

	pending, tap := w.started(w.As(w.second, w.channel).StartTap(board.ID, "a1"))
	equal(t, []string{tap.MessageComponentData().CustomID, tap.Message.ID}, []string{"place:a1", string(board.ID)})
	equal(t, tap.ID > i.ID, true)
	must(t, bot.InteractionRespond(tap, &discordgo.InteractionResponse{Type: 7, Data: &discordgo.InteractionResponseData{Content: "placed"}}))
	answer := w.answer(pending)
	equal(t, answer.Type, discordsim.Update)
	equal(t, w.player.Messages(), []discordsim.Message{answer.Message})
	equal(t, []int{len(answer.Message.Rows), len(board.Rows)}, []int{0, 1})
	equal(t, answer.Message.Edited, true)
	equal(t, w.Count(discordsim.RouteCallback), 2)
	w.wantViolations()
}

func TestADirectMessageHasAUserAndNoServer(t *testing.T) {
	w := newWorld(t)
	w.connect()
	dm := w.AddDM(w.second)
	_, i := w.started(w.As(w.second, dm).StartRun("/game help"))
	equal(t, []string{i.User.ID, i.GuildID, string(i.Locale)}, []string{string(w.second.ID), "", "fr"})
	equal(t, i.Member, nil)
	_, err := w.As(w.first, dm).StartInvoke(discordsim.Invocation{Command: "game help"})
	wantError(t, err, discordsim.ErrNoChannel)
}

func TestAnInteractionTakesOneAnswerWithinThreeSeconds(t *testing.T) {
	w := newWorld(t)
	w.connect()
	const reply = `{"type":4,"data":{"content":"hello"}}`
	_, prompt := w.started(w.player.StartRun("/game help"))
	pending, late := w.started(w.player.StartRun("/game help"))
	w.clock.Advance(3 * time.Second)
	contains(t, string(w.request("POST", callback(prompt)+"?with_response=true", reply).want(200, 0).body), `"content":"hello"`)
	w.request("POST", callback(prompt), reply).want(400, 40060)
	w.clock.Advance(time.Millisecond)
	w.request("POST", callback(late), reply).want(404, 10062)
	_, err := pending.Wait(w.ctx)
	wantError(t, err, discordsim.ErrAnswerRefused)
	equal(t, len(w.player.Messages()), 1)
	w.wantViolations(40060, 10062)
}

func TestSilenceIsAViolationOnceOverdueOrClosed(t *testing.T) {
	w := newWorld(t)
	w.connect()
	pending, _ := w.started(w.player.StartRun("/game help"))
	ended, cancel := context.WithCancel(w.ctx)
	cancel()
	_, err := pending.Wait(ended)
	wantError(t, err, context.Canceled)
	w.wantViolations()
	w.clock.Advance(4 * time.Second)
	w.wantViolations(0)
	pending, _ = w.started(w.player.StartRun("/game help"))
	w.Close()
	_, err = pending.Wait(w.ctx)
	wantError(t, err, discordsim.ErrClosed)
	w.wantViolations(0, 0)
}

func TestATokenLastsFromTheAnswerToFifteenMinutes(t *testing.T) {
	w := newWorld(t)
	w.connect()
	pending, i := w.started(w.player.StartRun("/game help"))
	w.request("POST", webhook(i), `{"content":"early"}`).want(404, 10015)
	w.request("POST", callback(i), `{"type":4,"data":{"content":"hello"}}`).want(204, 0)
	w.clock.Advance(15 * time.Minute)
	w.request("PATCH", original(i), `{"content":"edited"}`).want(200, 0)
	w.clock.Advance(time.Second)
	w.request("PATCH", original(i), `{"content":"late"}`).want(401, 50027)
	w.request("PATCH", w.message(w.answer(pending).Message.ID), `{"content":"by channel"}`).want(200, 0)
	w.wantViolations(10015, 50027)
}

func TestAnswersThatDoNotFitACommand(t *testing.T) {
	w := newWorld(t)
	w.connect()
	_, i := w.started(w.player.StartRun("/game help"))
	for _, body := range []string{
		`{"type":6}`, `{"type":7,"data":{"content":"x"}}`, `{"type":8,"data":{"choices":[]}}`,
		`{"type":5,"data":{"content":"x"}}`, `{"type":5,"data":{"flags":4096}}`, `{"type":4,"date":{}}`,
	} {
		w.request("POST", callback(i), body).want(400, 50035)
	}
	equal(t, len(w.player.Messages()), 0)
}

func TestTheFirstAnswerFixesWhoSeesIt(t *testing.T) {
	w := newWorldWithSpec(t, discordsim.SpecForTests())
	w.connect()
	pending, private := w.started(w.player.StartRun("/game help"))
	w.request("POST", callback(private), `{"type":5,"data":{"flags":64}}`).want(204, 0)
	placeholder := w.answer(pending).Message
	equal(t, placeholder.Thinking, true)
	w.request("POST", webhook(private), `{"content":"secret"}`).want(200, 0)
	filled := w.current(placeholder.ID)
	equal(t, []bool{filled.Content == "secret", filled.Thinking, filled.Edited}, []bool{true, false, false})
	equal(t, len(w.As(w.second, w.channel).Messages()), 0)
	w.request("PATCH", w.message(filled.ID), `{"content":"x"}`).want(404, 10008)

	_, public := w.started(w.player.StartRun("/game help"))
	w.request("POST", callback(public), `{"type":5}`).want(204, 0)
	w.request("PATCH", original(public), `{"content":"x","flags":64}`).want(400, 50035)
	w.request("DELETE", original(public), "").want(204, 0)
	w.request("GET", original(public), "").want(404, 10008)
	w.wantViolations(10008, 50035)
}

func TestAfterADeferredTapTheOriginalIsTheTappedMessage(t *testing.T) {
	w := newWorld(t)
	w.connect()
	board := w.post(boardJSON)
	pending, i := w.started(w.player.StartTap(board.ID, "place:a1"))
	w.request("POST", callback(i), `{"type":6}`).want(204, 0)
	equal(t, w.answer(pending), discordsim.Answer{Type: discordsim.DeferredUpdate, Message: board})
	w.request("PATCH", original(i), `{"content":"placed"}`).want(200, 0)
	equal(t, w.current(board.ID).Content, "placed")
	equal(t, w.current(board.ID).Rows, board.Rows)
}

func TestOnlyAStaleClientTapsWhatIsGone(t *testing.T) {
	w := newWorld(t)
	board := w.post(boardJSON)
	_, err := w.player.Tap(w.ctx, board.ID, "a1")
	wantError(t, err, discordsim.ErrOffline)
	w.connect()
	_, err = w.player.Tap(w.ctx, board.ID, "b1")
	wantError(t, err, discordsim.ErrButtonDisabled)
	_, err = w.player.Tap(w.ctx, board.ID, "c1")
	wantError(t, err, discordsim.ErrNoButton)
	must(t, w.DeleteMessage(board.ID))
	_, err = w.player.Tap(w.ctx, board.ID, "a1")
	wantError(t, err, discordsim.ErrNoMessage)

	_, i := w.started(w.player.StartTapStale(board, "a1"))
	equal(t, i.Message.Content, "board")
	w.request("POST", callback(i), `{"type":7,"data":{"content":"x"}}`).want(404, 10008)
	w.wantViolations()
}

func TestAnyCustomIDCanBeSent(t *testing.T) {
	w := newWorld(t)
	w.connect().AddHandler(func(bot *discordgo.Session, i *discordgo.InteractionCreate) {
		echo := &discordgo.InteractionResponseData{Content: i.MessageComponentData().CustomID}
		_ = bot.InteractionRespond(i.Interaction, &discordgo.InteractionResponse{Type: 4, Data: echo})
	})
	answer, err := w.player.TapCustomID(w.ctx, w.post(boardJSON), "forged")
	must(t, err)
	equal(t, answer.Message.Content, "forged")
}
