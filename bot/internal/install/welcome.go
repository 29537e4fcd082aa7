package install

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// welcomeTries bounds the channels that are tried, since Discord bans an address
// that is refused too often.
const welcomeTries = 3

// Welcome greets a server that has added the bot, in the first channel where the bot
// may post and games may start. It is recorded before it is posted, so it never repeats.
func (i *Installer) Welcome(ctx context.Context, joined discord.JoinedServer) error {
	var channels []string
	var language string
	err := i.Settings.ChangeServer(ctx, store.ServerID(joined.ID), func(server *store.Server) error {
		language = cmp.Or(server.Settings.Language, joined.Locale)
		channels = slices.DeleteFunc(slices.Clone(joined.Writable), func(channel string) bool {
			return server.Welcomed || !server.Settings.Allows(store.ChannelID(channel), "")
		})
		server.Welcomed = server.Welcomed || len(channels) > 0
		return nil
	})
	if err != nil {
		return err
	}
	for _, channel := range channels[:min(len(channels), welcomeTries)] {
		nonce := "w" + channel
		_, err := i.Discord.Post(ctx, discord.Channel{ServerID: joined.ID, ID: channel}, nonce, i.View(language).Welcome())
		if !errors.Is(err, discord.ErrForbidden) && !errors.Is(err, discord.ErrChannelGone) {
			return err
		}
	}
	return nil
}
