package install

import (
	"context"
	"errors"
	"fmt"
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

// ownedEmojis returns all the application's emojis. The pieces' come into use only
// once all exist, since a grid of both emojis and words would be ragged.
func (i *Installer) ownedEmojis(ctx context.Context) ([]*discordgo.Emoji, error) {
	owned, err := i.Discord.Emojis(ctx)
	if missingEmojis(owned) == 0 {
		i.emojis.Store(new(pieceEmojis(owned)))
	}
	return owned, err
}

// awaitEmojis fails until another process has uploaded them all.
func (i *Installer) awaitEmojis(ctx context.Context) error {
	owned, err := i.ownedEmojis(ctx)
	if err == nil && missingEmojis(owned) > 0 {
		return errors.New("the process with shard 0 has yet to upload them")
	}
	return err
}

func missingEmojis(owned []*discordgo.Emoji) (missing int) {
	for _, emoji := range pieceEmojis(owned) {
		if emoji == nil {
			missing++
		}
	}
	return missing
}

// checkEmojiRoom fails if an earlier use of the application left too many emojis.
func checkEmojiRoom(owned []*discordgo.Emoji) error {
	const maxEmojis = 2000
	if excess := len(owned) + missingEmojis(owned) - maxEmojis; excess > 0 {
		return fmt.Errorf("there is no room for the pieces' emojis: delete at least %d, on the Emojis page of the Developer Portal", excess)
	}
	return nil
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
	owned, err := i.ownedEmojis(ctx)
	if err == nil {
		err = checkEmojiRoom(owned)
	}
	emojis := pieceEmojis(owned)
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
