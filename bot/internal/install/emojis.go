package install

import (
	"context"
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

// FindEmojis looks the pieces' emojis up, since their ids differ between applications.
func (i *Installer) FindEmojis(ctx context.Context) {
	_, err := i.ownedEmojis(ctx)
	i.warn(ctx, "listing the emojis", err)
}

// ownedEmojis returns the emojis that exist. They come into use only once all
// do, since a grid of both emojis and words would be ragged.
func (i *Installer) ownedEmojis(ctx context.Context) (emojis [16]*discordgo.Emoji, err error) {
	owned, err := i.Discord.Emojis(ctx)
	emojis = pieceEmojis(owned)
	if !slices.Contains(emojis[:], nil) {
		i.emojis.Store(new(emojis))
	}
	return emojis, err
}

// awaitEmojis fails until another process has uploaded them all.
func (i *Installer) awaitEmojis(ctx context.Context) error {
	emojis, err := i.ownedEmojis(ctx)
	if err == nil && slices.Contains(emojis[:], nil) {
		return errors.New("the process with shard 0 has yet to upload them")
	}
	return err
}

func pieceEmojis(owned []*discordgo.Emoji) (emojis [16]*discordgo.Emoji) {
	for piece := range engine.Piece(16) {
		name := view.EmojiName(piece)
		if index := slices.IndexFunc(owned, func(emoji *discordgo.Emoji) bool { return emoji.Name == name }); index >= 0 {
			emojis[piece] = owned[index]
		}
	}
	return emojis
}

func (i *Installer) uploadEmojis(ctx context.Context) error {
	emojis, err := i.ownedEmojis(ctx)
	for piece := engine.Piece(0); piece < 16 && err == nil; piece++ {
		if emojis[piece] == nil {
			emojis[piece], err = i.Discord.CreateEmoji(ctx, view.EmojiName(piece), render.Emoji(piece))
		}
	}
	if err == nil {
		i.emojis.Store(&emojis)
	}
	return err
}
