package install

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"
	"github.com/quarto-bot/quartobot/bot/internal/logs"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

// emojiSet is the sixteen pieces in one look.
type emojiSet struct {
	// suffix follows a piece's name in its emoji's.
	suffix string
	draw   func(engine.Piece) []byte
}

var (
	woodenSet       = emojiSet{"", render.Emoji}
	highContrastSet = emojiSet{"_plain", render.HighContrastEmoji}
	emojiSets       = []emojiSet{woodenSet, highContrastSet}
)

func (s emojiSet) name(piece engine.Piece) string { return view.EmojiName(piece) + s.suffix }

// among returns the set's emojis by piece, with nil for each that isn't owned.
func (s emojiSet) among(owned []*discordgo.Emoji) (emojis [16]*discordgo.Emoji) {
	for piece := range engine.Piece(16) {
		name := s.name(piece)
		if index := slices.IndexFunc(owned, func(emoji *discordgo.Emoji) bool { return emoji.Name == name }); index >= 0 {
			emojis[piece] = owned[index]
		}
	}
	return emojis
}

// missingEmojis returns how many emojis of all the sets are still to upload.
func missingEmojis(owned []*discordgo.Emoji) (missing int) {
	for _, set := range emojiSets {
		for _, emoji := range set.among(owned) {
			if emoji == nil {
				missing++
			}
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

// usedEmojis is the emojis that messages use.
type usedEmojis struct{ wooden, highContrast [16]*discordgo.Emoji }

// use has messages show the emojis of each set that is whole. With part of a set, a grid of
// buttons would be ragged. The wooden set stands in for an unfinished high-contrast one.
func (i *Installer) use(owned []*discordgo.Emoji) {
	found := usedEmojis{woodenSet.among(owned), highContrastSet.among(owned)}
	if slices.Contains(found.highContrast[:], nil) {
		found.highContrast = found.wooden
	}
	if !slices.Contains(found.wooden[:], nil) {
		i.emojis.Store(&found)
	}
}

// FindEmojis looks the pieces' emojis up, since their ids differ between applications.
func (i *Installer) FindEmojis(ctx context.Context) {
	_, err := i.ownedEmojis(ctx)
	logs.Failure(ctx, i.Logger, "listing the emojis", err)
}

func (i *Installer) ownedEmojis(ctx context.Context) ([]*discordgo.Emoji, error) {
	owned, err := i.Discord.Emojis(ctx)
	i.use(owned)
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

func (i *Installer) uploadEmojis(ctx context.Context) error {
	owned, err := i.ownedEmojis(ctx)
	if err == nil {
		err = checkEmojiRoom(owned)
	}
	if err != nil {
		return err
	}
	for _, set := range emojiSets {
		for index, emoji := range set.among(owned) {
			if emoji != nil {
				continue
			}
			piece := engine.Piece(index)
			if emoji, err = i.Discord.CreateEmoji(ctx, set.name(piece), set.draw(piece)); err != nil {
				return err
			}
			owned = append(owned, emoji)
		}
		i.use(owned)
	}
	return nil
}
