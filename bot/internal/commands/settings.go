package commands

import (
	"context"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/settings"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/store"
)

func (r request) serverSettings(ctx context.Context) error {
	overview, err := r.Admin.Overview(ctx, r.who.Server)
	if err != nil {
		return err
	}
	return r.reply(ctx, r.reader.ServerSettings(overview, r.Games.ClaimWindow, r.who.At))
}

// configure applies a command's options to the server's settings, and shows the result.
func configure(edit func(request, *store.Settings) error) handler {
	return func(r request, ctx context.Context) error {
		if err := r.Admin.Configure(ctx, r.who, func(chosen *store.Settings) error { return edit(r, chosen) }); err != nil {
			return err
		}
		return r.serverSettings(ctx)
	}
}

var textChannels = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}

func channelsOptions() []option {
	playable := append([]discordgo.ChannelType{discordgo.ChannelTypeGuildForum, discordgo.ChannelTypeGuildVoice}, textChannels...)
	return with(channelOption("option.add", playable), channelOption("option.remove", playable))
}

func (r request) editChannels(chosen *store.Settings) error {
	return settings.EditChannels(chosen, store.ChannelID(r.Options.String("add")), store.ChannelID(r.Options.String("remove")))
}

func (r request) editThreads(chosen *store.Settings) error {
	chosen.Threads = r.Options.Bool("enabled")
	return nil
}

func languageOption() option {
	var languages []*choice
	for _, language := range i18n.All() {
		languages = append(languages, &choice{Name: language.Text("language.name"), Value: language.Code})
	}
	return required(textOption("option.language", languages...))
}

func (r request) editLanguage(chosen *store.Settings) error {
	chosen.Language = r.Options.String("language")
	return nil
}

func windowOption() option {
	return numberOption("option.window", settings.MinClaimWindow.Seconds(), settings.MaxClaimWindow.Seconds())
}

func (r request) editRules(chosen *store.Settings) error {
	if r.Options.Has("window") {
		chosen.ClaimWindow = time.Duration(r.Options.Int("window")) * time.Second
	}
	return r.overrideRules(chosen)
}

func puzzleChannelOption() option { return required(channelOption("option.channel", textChannels)) }

func (r request) editPuzzle(chosen *store.Settings) error {
	chosen.PuzzleChannel = store.ChannelID(r.Options.String("channel"))
	return nil
}

func (r request) editOrganisers(chosen *store.Settings) error {
	chosen.Organisers = store.RoleID(r.Options.String("role"))
	return nil
}

// suggestZones gives each zone with its time of day, by which one's own is recognised.
func (r request) suggestZones(_ context.Context, typed string) (choices []*choice) {
	for _, zone := range settings.SuggestZones(typed, maxSuggestions) {
		choices = append(choices, &choice{Name: view.ZoneName(store.Settings{TimeZone: zone}.Zone(), r.who.At), Value: zone})
	}
	return choices
}

func (r request) setZone(ctx context.Context) error {
	// A client can send the name of a suggestion in place of its value.
	typed, _, _ := strings.Cut(r.Options.String("zone"), "·")
	zone, found := settings.FindZone(typed)
	if !found {
		return refusal("admin.unknown_zone")
	}
	return configure(func(_ request, chosen *store.Settings) error {
		chosen.TimeZone = zone
		return nil
	})(r, ctx)
}

func (r request) setChampion(ctx context.Context) error {
	asked := store.Champion{Server: r.who.Server, Role: store.RoleID(r.Options.String("role")), SetBy: r.who.User}
	obstacles, err := r.Admin.SetChampion(ctx, asked.Server, asked.Role, asked.SetBy)
	if err != nil {
		return err
	} else if len(obstacles) > 0 {
		return r.reply(ctx, r.reader.ChampionRefused(admin.ChampionReport{Champion: asked, Obstacles: obstacles}))
	}
	return r.serverSettings(ctx)
}

// championSetting is reset like the others, but has a record of its own.
const championSetting = "champion"

func settingOption() option {
	return required(textOption("option.setting",
		newChoice("setting.channels", string(settings.Channels)),
		newChoice("setting.threads", string(settings.Threads)),
		newChoice("setting.language", string(settings.Language)),
		newChoice("setting.rules", string(settings.Rules)),
		newChoice("setting.window", string(settings.ClaimWindow)),
		newChoice("setting.puzzle", string(settings.Puzzle)),
		newChoice("setting.organisers", string(settings.Organisers)),
		newChoice("setting.timezone", string(settings.TimeZone)),
		newChoice("setting.champion", championSetting)))
}

func (r request) reset(ctx context.Context) (err error) {
	if setting := r.Options.String("setting"); setting == championSetting {
		err = r.Admin.ResetChampion(ctx, r.who.Server)
	} else {
		err = r.Admin.Configure(ctx, r.who, func(chosen *store.Settings) error {
			settings.Reset(chosen, settings.Setting(setting))
			return nil
		})
	}
	if err != nil {
		return err
	}
	return r.serverSettings(ctx)
}
