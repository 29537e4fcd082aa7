package commands

import (
	"context"
	"log/slog"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/analyst"
	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/lobby"
	"github.com/quarto-bot/quartobot/bot/internal/logs"
	"github.com/quarto-bot/quartobot/bot/internal/presence"
	"github.com/quarto-bot/quartobot/bot/internal/privacy"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/bot/internal/settings"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/store"
)

// Services is all that the handlers call.
type Services struct {
	Logger      *slog.Logger
	Discord     *discord.Client
	Games       *games.Service
	Sender      *delivery.Sender
	Standings   standings.Service
	Settings    settings.Service
	Tournaments *tournament.Service
	Admin       admin.Service
	Lobby       *lobby.Service
	Trainer     puzzle.Trainer
	Analyst     *analyst.Analyst
	Explorer    *explore.Explorer
	Guard       explore.Guard
	Eraser      *privacy.Eraser
	Servers     *presence.Servers
	// Invite returns the link that adds the bot to a server.
	Invite func() string
	// View returns the view that speaks a locale's language.
	View func(locale string) view.View
	// Playing is told of each server in which someone is playing a game.
	Playing func(context.Context, store.ServerID)
}

// Router hands each interaction to its entry of the table. It is safe for concurrent use.
type Router struct {
	Services
	// commands is keyed by full name, such as "quarto start", and buttons by verb.
	commands, buttons map[string]route
	taps              recentTaps
	offers            threadOffers
	writers           writers
}

// route is a command of the table, or a button with the command that it belongs to.
type route struct {
	command
	// once says that the second tap of a double tap is refused.
	once bool
}

// NewRouter returns a router for the whole table.
func NewRouter(services Services) *Router {
	router := &Router{Services: services, commands: map[string]route{}, buttons: map[string]route{}}
	router.add("", false, table())
	return router
}

func (router *Router) add(group string, forModerators bool, commands []command) {
	for _, c := range commands {
		name, _ := translations(c.text + ".name")
		name, c.forModerators = strings.TrimSpace(group+" "+name), c.forModerators || forModerators
		if c.run != nil {
			router.commands[name] = route{command: c}
		}
		for _, b := range c.buttons {
			router.buttons[b.verb] = route{command{run: b.run, forModerators: c.forModerators, needsBot: c.needsBot, movesOnly: c.movesOnly}, !b.repeatable}
		}
		router.add(name, c.forModerators, c.subcommands)
	}
}

// Answer answers an interaction, with an apology if the bot is overloaded or its handler panics.
func (router *Router) Answer(ctx context.Context, interaction *discord.Interaction) {
	// The panic isn't recovered here, so that it is logged with its stack.
	panicked := true
	defer func() {
		if panicked {
			router.apologise(ctx, interaction, "refusal.crashed")
		}
	}()
	switch {
	case interaction.Busy:
		if move, err := button.Parse[button.Move](interaction.CustomID); err == nil {
			router.Games.TurnedAway(move.Game)
		}
		router.apologise(ctx, interaction, "limit.busy")
	case interaction.Type == discordgo.InteractionApplicationCommandAutocomplete:
		router.warn(ctx, "suggesting", router.Discord.Suggest(ctx, interaction, router.newRequest(interaction).suggestions(ctx)))
	default:
		router.newRequest(interaction).answer(ctx)
	}
	panicked = false
}

// apologise relies on as little as it can, since something is broken or overloaded.
func (router *Router) apologise(ctx context.Context, interaction *discord.Interaction, text string) {
	if interaction.Type == discordgo.InteractionApplicationCommandAutocomplete {
		router.warn(ctx, "suggesting", router.Discord.Suggest(ctx, interaction, nil))
		return
	}
	apology := view.View{Language: i18n.For(interaction.Locale)}.Notice(text)
	router.warn(ctx, "apologising", router.Discord.Tell(ctx, interaction, apology))
}

// route finds the request's entry of the table.
func (r request) route() (found route, known bool) {
	if r.CustomID == "" {
		found, known = r.commands[r.Command]
	} else {
		found, known = r.buttons[button.Verb(r.CustomID)]
	}
	return found, known
}

func (r request) answer(ctx context.Context) {
	c, known := r.route()
	doubleTapped := r.Type == discordgo.InteractionMessageComponent && r.taps.note(r)
	err := r.Games.Admit(r.who)
	if err == nil && !c.movesOnly {
		r = r.withPreferences(ctx)
		r.refreshNames(ctx, c.options)
	}
	if err == nil && c.forModerators && r.who.GuestIn != "" {
		// A server that installed the commands alone can be set up before the bot joins.
		r.who.Server = r.who.GuestIn
		err = r.Eraser.NoteCommandsOnly(ctx, r.who.Server)
	}
	switch {
	case err != nil:
	case !known && r.Type == discordgo.InteractionMessageComponent:
		err = button.ErrUnknown
	case !known:
		err = refusal("refusal.unknown_command")
	case c.once && doubleTapped:
		err = refusal("refusal.double_tap")
	case c.forModerators && !r.isModerator():
		err = refusal("admin.forbidden")
	case c.needsBot && r.who.TokenOnly:
		err = r.reply(ctx, r.reader.CommandsOnly(r.Invite()))
	default:
		err = c.run(r, ctx)
	}
	if err != nil {
		r.refuse(ctx, err)
	}
}

// isModerator is asked at each command and tap. Hiding the command isn't enough: a
// server can show it to anyone, and a button outlasts a role.
func (r request) isModerator() bool {
	return r.GuildID != "" && discord.Permits(r.MemberPermissions, discordgo.PermissionManageGuild)
}

func (r request) suggestions(ctx context.Context) []*choice {
	for _, o := range r.commands[r.Command].options {
		if o.Name == r.Focused && o.suggest != nil {
			return o.suggest(r, ctx, r.Options.String(r.Focused))
		}
	}
	return nil
}

func (router *Router) warn(ctx context.Context, doing string, err error) {
	logs.Failure(ctx, router.Logger, doing, err)
}
