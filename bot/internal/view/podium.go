package view

import (
	"cmp"
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/render"
)

// place is one step of a podium. Its name is plain text, not escaped, and is empty
// for someone who is hidden or forgotten.
type place = render.PodiumPlace

// podium is the picture of the first three places, which are given best first. It is nil if there is none.
func (v View) podium(places []place) *discord.Image {
	if len(places) == 0 {
		return nil
	}
	sentences := []string{v.Text("podium.alt")}
	var drawn []place
	for _, p := range places[:min(len(places), len(medals))] {
		name := cmp.Or(shortened(p.Name, maxEcho), v.Text("podium.unnamed"))
		sentences = append(sentences, v.Fill("podium.place", i18n.Args{Count: p.Rank, Player: name, Word: p.Score}))
		p.Name = PictureName(discord.User{Name: p.Name})
		drawn = append(drawn, p)
	}
	return &discord.Image{Name: "podium.png", Alt: strings.Join(sentences, " "), Data: render.Podium(drawn)}
}
