package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/store"
)

// preference is a setting of the menu. Its value is an index into choices.
type preference struct {
	name, label string
	choices     []string
	get         func(store.Preferences) int
	set         func(*store.Preferences, int)
}

var (
	offOrOn     = []string{"preference.off", "preference.on"}
	challengers = []store.Challengers{store.Anyone, store.PastOpponents, store.Nobody}
)

var preferences = []preference{
	toggle("text", "preference.text", offOrOn, func(p *store.Preferences) *bool { return &p.Comfort.TextBoard }),
	toggle("contrast", "preference.contrast", offOrOn, func(p *store.Preferences) *bool { return &p.Comfort.HighContrast }),
	toggle("quiet", "preference.reminders", []string{"preference.on", "preference.off"}, func(p *store.Preferences) *bool { return &p.Comfort.NoReminders }),
	{
		"challengers", "preference.challengers", []string{"preference.anyone", "preference.opponents", "preference.nobody"},
		func(p store.Preferences) int { return max(0, slices.Index(challengers, p.Challengers)) },
		func(p *store.Preferences, value int) { p.Challengers = challengers[value] },
	},
}

func toggle(name, label string, choices []string, field func(*store.Preferences) *bool) preference {
	get := func(p store.Preferences) int {
		if *field(&p) {
			return 1
		}
		return 0
	}
	return preference{name, label, choices, get, func(p *store.Preferences, value int) { *field(p) = value == 1 }}
}

// PreferenceChange returns the change that a button of the menu makes.
func PreferenceChange(tapped button.Prefer) (func(*store.Preferences), error) {
	for _, p := range preferences {
		if p.name == tapped.Setting && tapped.Choice < len(p.choices) {
			return func(chosen *store.Preferences) { p.set(chosen, tapped.Choice) }, nil
		}
	}
	return nil, button.ErrUnknown
}

// Preferences is the private menu of a person's settings. Each button says how
// its setting stands, and moves it to the next choice.
func (v View) Preferences(chosen store.Preferences) discord.Message {
	message := v.Notice("preference.menu")
	for _, p := range preferences {
		value := p.get(chosen)
		next := discordgo.Button{
			CustomID: button.ID(button.Prefer{Setting: p.name, Choice: (value + 1) % len(p.choices)}),
			Label:    v.Fill(p.label, i18n.Args{Word: v.Text(p.choices[value])}),
		}
		if p.choices[value] == "preference.on" {
			next.Style = discordgo.PrimaryButton
		}
		message.Rows = append(message.Rows, []discordgo.Button{next})
	}
	return message
}
