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

func (v View) guide() []byte {
	if !render.CanWrite(v.Text("piece.light")) {
		v.Language = i18n.For("") // The font has no Japanese, so those pictures are labelled in English.
	}
	legend := render.Legend{Quarto: [2]string{"4 " + v.Text("pieces.dark"), v.Text("button.quarto")}, HighContrast: v.highContrast}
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
