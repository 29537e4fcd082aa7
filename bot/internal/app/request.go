package app

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/store"
)

// request is one interaction on its way to an answer.
type request struct {
	*App
	*discord.Interaction
	who arena.Person
	// reader writes in the language of whoever is asking.
	reader view.View
}

func (b *App) onInteraction(ctx context.Context, interaction *discord.Interaction) {
	// Not recovering leaves the panic and its stack to be logged.
	panicked := true
	defer func() {
		if panicked {
			b.apologise(ctx, interaction, "refusal.crashed")
		}
	}()
	if interaction.Busy {
		b.apologise(ctx, interaction, "limit.busy")
	} else {
		b.route(ctx, interaction)
	}
	panicked = false
}

// apologise relies on as little as it can, since something is broken or overloaded.
func (b *App) apologise(ctx context.Context, interaction *discord.Interaction, text string) {
	if interaction.Kind == discord.KindAutocomplete {
		b.warn(ctx, "suggesting", b.discord.Suggest(ctx, interaction, nil))
		return
	}
	apology := view.View{Language: i18n.For(interaction.Locale)}.Notice(text)
	b.warn(ctx, "apologising", b.discord.Tell(ctx, interaction, apology))
}

func (b *App) route(ctx context.Context, interaction *discord.Interaction) {
	r := request{App: b, Interaction: interaction, reader: b.view(interaction.Locale)}
	r.who = arena.Person{
		Server: store.ServerID(interaction.GuildID), Channel: store.ChannelID(interaction.ChannelID), Parent: store.ChannelID(interaction.ParentID),
		User: store.UserID(interaction.User.ID), Name: interaction.User.Name, Language: r.reader.Code,
	}
	if interaction.Kind == discord.KindAutocomplete {
		r.warn(ctx, "suggesting", r.discord.Suggest(ctx, r.Interaction, r.suggestions(ctx)))
	} else if err := r.arena.Admit(r.who); err != nil {
		r.refuse(ctx, nil, err)
	} else if interaction.Kind == discord.KindCommand {
		r.suited(ctx).command(ctx)
	} else {
		r.suited(ctx).button(ctx)
	}
}

func (r request) reply(ctx context.Context, message discord.Message) {
	r.warn(ctx, "replying", pastAutoMod(message, func(message discord.Message) error {
		return r.discord.Tell(ctx, r.Interaction, message)
	}))
}

func (r request) rewrite(ctx context.Context, message discord.Message) {
	r.warn(ctx, "rewriting", pastAutoMod(message, func(message discord.Message) error {
		return r.discord.Rewrite(ctx, r.Interaction, message)
	}))
}

// privately answers in the private message that was tapped, or in a new one.
func (r request) privately(ctx context.Context, message discord.Message) {
	message.Private = true
	if r.MessagePrivate {
		r.rewrite(ctx, message)
	} else {
		r.reply(ctx, message)
	}
}

// pastAutoMod sends a message again without people's own words, if they got it blocked.
func pastAutoMod(message discord.Message, send func(discord.Message) error) error {
	err := send(message)
	if errors.Is(err, discord.ErrAutoMod) && message.Plain != "" {
		message.Content = message.Plain
		return send(message)
	}
	return err
}

// refuse gives the private reason for err. game may be nil.
func (r request) refuse(ctx context.Context, game *store.Game, err error) {
	message, expected := r.reader.Refusal(err, game)
	if !expected {
		r.logger.ErrorContext(ctx, "a request failed", "command", r.Command, "button", r.CustomID, "error", err)
	}
	r.reply(ctx, message)
	r.explainBlock(ctx, game)
}

// show answers with the outcome of a use case: its refusal, or its game.
func (r request) show(ctx context.Context, game *store.Game, err error, answer arena.Answer) {
	if err != nil {
		r.refuse(ctx, game, err)
		return
	}
	r.arena.Show(ctx, game, answer)
	r.explainBlock(ctx, game)
	if game.Match.Started() {
		r.installBareCommand(ctx, game.Server)
	}
}

// withFreshBoard answers with a new public message.
func (r request) withFreshBoard(ctx context.Context, game *store.Game) (store.MessageID, error) {
	id, err := r.discord.Reply(ctx, r.Interaction, r.view(game.Language).FreshGame(game))
	return store.MessageID(id), err
}

// inPlace answers by rewriting the board that was tapped.
func (r request) inPlace(ctx context.Context, game *store.Game) (store.MessageID, error) {
	return store.MessageID(r.MessageID), r.discord.Rewrite(ctx, r.Interaction, r.view(game.Language).Game(game))
}

// explainBlock names the missing permission, once after each refusal by the channel.
func (r request) explainBlock(ctx context.Context, game *store.Game) {
	if game == nil || !game.Board.Blocked {
		return
	}
	if message, missing := r.reader.MissingPermissions(r.Interaction); missing && r.GuildID != "" {
		r.warn(ctx, "naming a missing permission", r.discord.Tell(ctx, r.Interaction, message))
	}
	r.arena.Unblock(ctx, game.ID)
}
