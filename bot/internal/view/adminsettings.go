package view

import (
	"cmp"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

// ZoneName is a time zone's name, with its time of day.
func ZoneName(zone *time.Location, now time.Time) string {
	return strings.ReplaceAll(zone.String(), "_", " ") + " · " + now.In(zone).Format("15:04")
}

// ServerSettings shows all that moderators have decided. hostWindow is the
// claim window of a server that sets none.
func (v View) ServerSettings(overview admin.Overview, hostWindow time.Duration, now time.Time) discord.Message {
	settings := overview.Settings
	line := func(id, value string) string { return "- " + v.Fill(id, i18n.Args{Word: value}) }
	threads, language, puzzle := v.Text("server.no"), v.Text("server.challengers"), v.Text("server.not_posted")
	if settings.Threads {
		threads = v.Text("server.yes")
	}
	if settings.Language != "" {
		language = i18n.For(settings.Language).Text("language.name")
	}
	if settings.PuzzleChannel != "" {
		puzzle = v.Fill("server.posted", i18n.Args{Word: channelMention(settings.PuzzleChannel)})
	}
	organisers := v.Text("server.managers")
	if settings.Organisers != "" {
		organisers = v.Fill("server.managers_and", i18n.Args{Word: roleMention(overview.ID, settings.Organisers)})
	}
	champion := v.Text("server.no_role")
	if role := overview.Champion.Role; role != "" {
		champion = roleMention(overview.ID, role)
	}
	rules := line("server.rules", strings.Join(v.rulesAndPace(settings.Setup()), " · "))
	if !games.Ratable(settings.Setup().Rules) {
		rules += " · " + v.Text("rules.unrated_traits")
	}
	var hidden []string
	for _, user := range overview.Hidden {
		hidden = append(hidden, userMention(user))
	}
	if overview.MoreHidden {
		hidden = append(hidden, v.Text("server.others"))
	}
	return private(lines(
		v.Text("server.title"),
		line("server.channels", cmp.Or(v.channels(settings.Channels), v.Text("server.everywhere"))),
		line("server.threads", threads),
		line("server.language", language),
		rules,
		"- "+v.Fill("server.window", i18n.Args{Count: int(cmp.Or(settings.ClaimWindow, hostWindow).Seconds())}),
		line("server.puzzle", puzzle),
		line("server.organisers", organisers),
		line("server.champion", champion),
		line("server.zone", ZoneName(settings.Zone(), now)),
		"- "+v.Fill("server.season", i18n.Args{Count: overview.Season() + 1}),
		line("server.hidden", cmp.Or(v.List(hidden), v.Text("server.nobody"))),
		small(v.Text("server.footer"))))
}
