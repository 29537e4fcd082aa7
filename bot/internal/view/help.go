package view

import (
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/lesson"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/render"
)

// Help is the rules in one screen.
func (v View) Help() discord.Message {
	message := v.Notice("help.text")
	message.Image = &discord.Image{Name: "guide.png", Alt: v.Text("picture.guide"), Data: v.guide()}
	message.Rows = [][]discordgo.Button{{v.learnButton(lesson.SpotTheTrait, "lesson.learn"), v.puzzleButton(puzzle.Daily, "puzzle.daily")}}
	return message
}

// guides holds the pictures drawn so far, at most two for each language.
var guides = struct {
	sync.Mutex
	drawn map[render.Legend][]byte
}{drawn: map[render.Legend][]byte{}}

// forLettering is the view whose words go in a picture. The font has no Japanese, so that gives way to English.
func (v View) forLettering() View {
	if !render.CanWrite(v.Text("piece.light")) {
		v.Language = i18n.For("")
	}
	return v
}

func (v View) guide() []byte {
	v = v.forLettering()
	legend := render.Legend{Quarto: [2]string{v.Text("help.example"), v.Text("button.quarto")}, HighContrast: v.highContrast}
	for trait, texts := range traitTexts {
		legend.Traits[trait] = [2]string{v.Text(texts.one[0]), v.Text(texts.one[1])}
	}
	guides.Lock()
	defer guides.Unlock()
	if guides.drawn[legend] == nil {
		guides.drawn[legend] = render.GuideWith(legend)
	}
	return guides.drawn[legend]
}
