package discordsim_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestAnUploadedEmojiIsListedAndUsable(t *testing.T) {
	w := newWorldWithSpec(t, discordsim.SpecForTests())
	bot, application := w.session(0), string(w.Bot().ID)
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1))))
	uri := "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture.Bytes())
	created, err := bot.ApplicationEmojiCreate(application, &discordgo.EmojiParams{Name: "piece_0", Image: uri})
	must(t, err)
	listed, err := bot.ApplicationEmojis(application)
	must(t, err)
	equal(t, listed, []*discordgo.Emoji{created})
	equal(t, w.Emojis(), []discordsim.Emoji{{ID: discordsim.ID(created.ID), Name: "piece_0", Image: picture.Bytes()}})

	board := w.post(`{"components":[{"type":1,"components":[
		{"type":2,"style":2,"custom_id":"x","emoji":{"name":"piece_0","id":"` + created.ID + `"}}]}]}`)
	button, _ := board.Button("piece_0")
	equal(t, string(button.Emoji.ID), created.ID)
	w.wantViolations()

	w.request("PUT", w.message(board.ID)+"/reactions/piece_0:1/@me", "").want(400, 10014)
	w.request("POST", w.application("/emojis"), `{"name":"piece_0","image":"`+uri+`"}`).want(400, 50035)
	w.request("POST", w.application("/emojis"), `{"name":"a b","image":"`+uri+`"}`).want(400, 50035)
	w.request("POST", w.application("/emojis"), `{"name":"text","image":"data:image/png;base64,eA=="}`).want(400, 50035)
}
