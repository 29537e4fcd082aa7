package app

import (
	"context"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/store"
)

// adminPrefix begins every command for moderators.
const adminPrefix = "quarto-admin "

// moderates refuses everyone else. Hiding isn't enough: a server can show the
// command to anyone, and a button outlasts a role.
func (r request) moderates(ctx context.Context) bool {
	allowed := r.GuildID != "" && r.MemberPermissions.Has(discord.ManageServer)
	if !allowed {
		r.reply(ctx, r.reader.Notice("admin.forbidden"))
	}
	return allowed
}

func (r request) adminCommand(ctx context.Context) {
	if !r.moderates(ctx) {
		return
	}
	if message, err := r.moderate(ctx, strings.TrimPrefix(r.Command, adminPrefix)); err != nil {
		r.refuse(ctx, nil, err)
	} else {
		r.reply(ctx, message)
	}
}

func (r request) moderate(ctx context.Context, command string) (discord.Message, error) {
	server, player := r.who.Server, store.UserID(r.Options.String("player"))
	switch command {
	case "channels", "threads", "language", "rules", "puzzle", "reset":
		if err := r.office.Configure(ctx, r.who, func(settings *store.Settings) error { return r.edit(command, settings) }); err != nil {
			return discord.Message{}, err
		}
		fallthrough
	case "settings":
		overview, err := r.office.Overview(ctx, server)
		if err != nil {
			return discord.Message{}, err
		}
		return r.reader.ServerSettings(overview, r.arena.ClaimWindow), nil
	case "end":
		games, err := r.office.LiveGames(ctx, r.who, player, view.MaxGamesToEnd+1)
		if err != nil {
			return discord.Message{}, err
		}
		return r.reader.AskEnd(games), nil
	case "void":
		game, err := r.arena.Voidable(ctx, server, store.GameID(r.Options.Int("game")))
		if err != nil {
			return discord.Message{}, err
		}
		return r.reader.AskVoid(game), nil
	case "hide", "unhide":
		return r.reader.Hidden(player, command == "hide"), r.office.Hide(ctx, server, player, command == "hide")
	case "season", "check":
		record, err := r.office.Server(ctx, server)
		if err != nil {
			return discord.Message{}, err
		} else if command == "check" {
			return r.reader.Check(r.Interaction, record.Settings), nil
		}
		return r.reader.AskSeason(record.Season()), nil
	default:
		return r.reader.Notice("refusal.unknown_command"), nil
	}
}

// edit applies a command's options to the settings.
func (r request) edit(command string, settings *store.Settings) error {
	channel := func(option string) store.ChannelID { return store.ChannelID(r.Options.String(option)) }
	switch command {
	case "channels":
		return admin.EditChannels(settings, channel("add"), channel("remove"))
	case "threads":
		settings.Threads = r.Options.Bool("enabled")
	case "language":
		settings.Language = r.Options.String("language")
	case "rules":
		if r.Options.Has("window") {
			settings.ClaimWindow = time.Duration(r.Options.Int("window")) * time.Second
		}
		return r.overrideRules(settings)
	case "puzzle":
		settings.PuzzleChannel = channel("channel")
	case "reset":
		admin.Reset(settings, admin.Setting(r.Options.String("setting")))
	}
	return nil
}

// confirm does what a moderator's red button says, and replaces the question.
func (r request) confirm(ctx context.Context, id view.ButtonID) {
	if !r.moderates(ctx) {
		return
	}
	var err error
	switch view.Deed(id.Name) {
	case view.EndGame:
		_, err = r.arena.End(ctx, r.who.Server, id.Game)
	case view.VoidGame:
		_, err = r.arena.Void(ctx, r.who.Server, id.Game)
	case view.EndSeason:
		err = r.office.EndSeason(ctx, r.who.Server, id.Step)
	case view.BackOut:
	default:
		err = view.ErrUnknownButton
	}
	if err != nil {
		r.refuse(ctx, nil, err)
		return
	}
	r.privately(ctx, r.reader.Done(id))
}
