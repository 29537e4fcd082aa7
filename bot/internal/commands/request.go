package commands

import (
	"cmp"
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/store"
)

// request is one interaction on its way to an answer.
type request struct {
	*Router
	*discord.Interaction
	who games.Person
	// reader writes in the language of whoever is asking.
	reader view.View
}

func (router *Router) newRequest(i *discord.Interaction) request {
	reader := router.View(i.Locale)
	reader.ReaderName = view.PictureName(i.User)
	at, _ := discordgo.SnowflakeTimestamp(i.ID) // It is zero if the id can't be read.
	r := request{router, i, games.Person{
		Server: store.ServerID(i.GuildID), Channel: store.ChannelID(i.ChannelID), Parent: store.ChannelID(i.ParentID),
		User: store.UserID(i.User.ID), Name: i.User.Name, PictureName: reader.ReaderName, Language: reader.Code, At: at,
		InPublicThread: i.InPublicThread,
		// A button is easily tapped by mistake, and a command is not.
		AskFirst: i.Type == discordgo.InteractionMessageComponent,
	}, reader}
	if !r.hasBot() {
		r.who.TokenOnly, r.who.GuestIn, r.who.Server = true, r.who.Server, ""
		// Without the bot, no thread can be opened, whatever permissions the interaction reports.
		r.CanHaveThreads = false
	}
	return r
}

// withPreferences makes private boards follow their reader's preferences.
func (r request) withPreferences(ctx context.Context) request {
	chosen, err := r.Settings.Preferences(ctx, r.who.User)
	r.warn(ctx, "reading preferences", err)
	r.reader = r.reader.For(chosen.Comfort)
	return r
}

// publicLanguage is the code of the server's language, or else of the asker's.
func (r request) publicLanguage(ctx context.Context) string {
	server, err := r.Settings.Server(ctx, r.who.Server)
	if err != nil {
		r.warn(ctx, "reading a server's language", err)
		return r.who.Language
	}
	return cmp.Or(server.Settings.Language, r.who.Language)
}

// refreshNames stores the current names of the asker and of anyone that the command names.
// Discord only reports a change of name to bots with a privileged intent.
func (r request) refreshNames(ctx context.Context, options []option) {
	r.warn(ctx, "refreshing a name", r.Standings.Rename(ctx, r.who.Server, r.who.User, r.who.Name))
	for _, o := range options {
		if user, named := r.Options.User(o.Name); named && o.Type == discordgo.ApplicationCommandOptionUser {
			r.warn(ctx, "refreshing a name", r.Standings.Rename(ctx, r.who.Server, store.UserID(user.ID), user.Name))
		}
	}
}

// answerer is one of the ways to answer below. They return nil even if sending
// fails, since a refusal would only fail too: a handler ends by returning one.
type answerer func(context.Context, discord.Message) error

// reply answers with a new message.
func (r request) reply(ctx context.Context, message discord.Message) error {
	return r.send(ctx, "replying", r.Discord.Tell, message)
}

// rewrite answers by replacing the message that was tapped.
func (r request) rewrite(ctx context.Context, message discord.Message) error {
	return r.send(ctx, "rewriting", r.Discord.Rewrite, message)
}

// privately answers in the private message that was tapped, or in a new one.
func (r request) privately(ctx context.Context, message discord.Message) error {
	message.Private = true
	if r.MessagePrivate {
		return r.rewrite(ctx, message)
	}
	return r.reply(ctx, message)
}

// send tries again without people's own words, if those got the message blocked.
func (r request) send(ctx context.Context, doing string, send func(context.Context, *discord.Interaction, discord.Message) error, message discord.Message) error {
	err := send(ctx, r.Interaction, message)
	if errors.Is(err, discord.ErrAutoMod) && message.Plain != "" {
		message.Content = message.Plain
		err = send(ctx, r.Interaction, message)
	}
	r.warn(ctx, doing, err)
	return nil
}
