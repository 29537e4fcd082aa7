package commands

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/store"
)

func voidedOption() option {
	game := required(newOption("option.voided", discordgo.ApplicationCommandOptionInteger))
	game.MinValue = new(1.0)
	return game
}

func (r request) askEnd(ctx context.Context) error {
	live, more, err := r.Admin.LiveGames(ctx, r.who, store.UserID(r.Options.String("player")), view.MaxGamesToEnd)
	if err != nil {
		return err
	}
	return r.reply(ctx, r.reader.AskEnd(live, more))
}

func (r request) askVoid(ctx context.Context) error {
	game, err := r.Games.Voidable(ctx, r.who.Server, store.GameID(r.Options.Int("game")))
	if err != nil {
		return err
	}
	return r.reply(ctx, r.reader.AskVoid(game))
}

func (r request) askSeason(ctx context.Context) error {
	server, err := r.Settings.Server(ctx, r.who.Server)
	if err != nil {
		return err
	}
	return r.reply(ctx, r.reader.AskSeason(server.Season()))
}

// confirm does what a moderator's red button says, and replaces the question.
func (r request) confirm(ctx context.Context, tapped button.Moderate) (err error) {
	switch tapped.Deed {
	case button.EndGame:
		_, err = r.Games.End(ctx, r.who.Server, tapped.Game)
	case button.VoidGame:
		_, err = r.Games.Void(ctx, r.who.Server, tapped.Game)
	case button.EndSeason:
		return r.endSeason(ctx, tapped)
	case button.BackOut:
	default:
		err = button.ErrUnknown
	}
	if err != nil {
		return err
	}
	return r.privately(ctx, r.reader.Done(tapped))
}

// endSeason answers the moderator, and then posts the final table in the channel. Where the
// bot may not post, the table goes out as a follow-up, which Discord shows as a reply to the
// moderator's private question.
func (r request) endSeason(ctx context.Context, tapped button.Moderate) error {
	final, err := r.Standings.EndSeason(ctx, r.who.Server, tapped.Season)
	if err != nil {
		return err
	}
	// The season can't be ended again, so a shutdown must not cut its announcement short.
	ctx = context.WithoutCancel(ctx)
	_ = r.privately(ctx, r.reader.Done(tapped))
	announcement := r.View(r.publicLanguage(ctx)).SeasonEnd(final)
	if !r.who.TokenOnly {
		if _, err := r.Discord.Post(ctx, r.Channel(), r.ID, announcement); err == nil {
			return nil
		}
	}
	return r.reply(ctx, announcement)
}

func hide(hidden bool) handler {
	return func(r request, ctx context.Context) error {
		player := store.UserID(r.Options.String("player"))
		if err := r.Standings.Hide(ctx, r.who.Server, player, hidden); err != nil {
			return err
		}
		if hidden {
			r.warn(ctx, "hiding a name", r.Games.HideName(ctx, r.who.Server, player))
		}
		r.warn(ctx, "repainting a player's tournaments", r.Tournaments.Repaint(ctx, player))
		return r.reply(ctx, r.reader.Hidden(player, hidden))
	}
}

func (r request) checkPermissions(ctx context.Context) error {
	server, err := r.Settings.Server(ctx, r.who.Server)
	if err != nil {
		return err
	}
	champion, err := r.Admin.CheckChampion(ctx, r.who.Server)
	if err != nil {
		return err
	}
	return r.reply(ctx, r.reader.Check(r.Interaction, server.Settings, champion))
}
