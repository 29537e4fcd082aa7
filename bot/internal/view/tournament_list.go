package view

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/calendar"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/store"
)

// TournamentsPage is the number of tournaments on a page: one row of buttons.
const TournamentsPage = 5

// Tournaments is a private page of a server's coming, running and past tournaments.
func (v View) Tournaments(list tournament.List) discord.Message {
	if len(list.Tournaments) == 0 {
		return v.Notice("tournament.none")
	}
	content := []string{v.Text("tournament.list")}
	var open []discordgo.Button
	for _, t := range list.Tournaments {
		link := fmt.Sprintf("[#%d](%s)", t.ID, messageLink(t.Server, t.Channel, t.Post.Message))
		content = append(content, strings.Join([]string{link + " " + discord.Escape(shortened(t.Name, maxRankedName)), v.stage(t)}, " · "))
		open = append(open, discordgo.Button{CustomID: button.ID(button.Standings{Tournament: t.ID}), Label: fmt.Sprint("#", t.ID)})
	}
	content = append(content, small(v.Text("tournament.list_hint")))
	return private(lines(content...), open, v.pager(list.Page, list.More, func(page int) string { return button.ID(button.Tournaments{Page: page}) }))
}

func (v View) stage(t *store.Tournament) string {
	switch {
	case tournament.HasTable(t):
		return v.Fill("tournament.stage_over", i18n.Args{Time: countdown(t.Ended)})
	case t.Over():
		return v.Text("tournament.stage_off")
	case t.Running():
		return v.Text("tournament.stage_running")
	case t.Starts.IsZero():
		return v.Text("tournament.stage_open")
	default:
		return v.Fill("tournament.stage_coming", i18n.Args{Time: countdown(t.Starts)})
	}
}

var startTexts = map[error]string{
	calendar.ErrAmbiguous: "tournament.start_ambiguous", calendar.ErrPast: "tournament.start_past", calendar.ErrTooFar: "tournament.start_too_far",
}

// BadStart refuses the start of a new tournament, with examples.
func (v View) BadStart(err error, zone *time.Location) discord.Message {
	reason := cmp.Or(startTexts[err], "tournament.start_unreadable")
	return private(v.Text(reason) + " " + v.Fill("tournament.start_examples", i18n.Args{Word: discord.Escape(zone.String())}))
}
