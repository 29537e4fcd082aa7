package view

import (
	"strings"
	"sync"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

// traitTexts names each trait, and its two sides for one piece and for several.
var traitTexts = []struct {
	trait        engine.Traits
	name         string
	one, several [2]string
}{
	{engine.Colour, "trait.colour", [2]string{"piece.light", "piece.dark"}, [2]string{"pieces.light", "pieces.dark"}},
	{engine.Shape, "trait.shape", [2]string{"piece.round", "piece.square"}, [2]string{"pieces.round", "pieces.square"}},
	{engine.Height, "trait.height", [2]string{"piece.short", "piece.tall"}, [2]string{"pieces.short", "pieces.tall"}},
	{engine.Fill, "trait.fill", [2]string{"piece.solid", "piece.hollow"}, [2]string{"pieces.solid", "pieces.hollow"}},
}

var levelTexts = map[match.Level]string{
	match.Easy:    "level.easy",
	match.Medium:  "level.medium",
	match.Hard:    "level.hard",
	match.Perfect: "level.perfect",
}

var paceTexts = map[match.Pace]struct{ rule, choice, name string }{
	match.Blitz:     {"rules.blitz", "choice.blitz", "pace.blitz"},
	match.Rapid:     {"rules.rapid", "choice.rapid", "pace.rapid"},
	match.Live:      {"rules.live", "choice.live", "pace.live"},
	match.Daily:     {"rules.daily", "choice.daily", "pace.daily"},
	match.ThreeDays: {"rules.three_days", "choice.three_days", "pace.three_days"},
	match.Untimed:   {"rules.untimed", "choice.untimed", "pace.untimed"},
}

// PaceChoiceText returns the id of a pace's name among a command's choices.
func PaceChoiceText(pace match.Pace) string { return paceTexts[pace].choice }

// LevelText returns the id of a level's name.
func LevelText(level match.Level) string { return levelTexts[level] }

// withLevel is the text named id, with a level's name filled in.
func (v View) withLevel(id string, level match.Level) string {
	return v.Fill(id, i18n.Args{Level: v.Text(LevelText(level))})
}

// pieceNames holds each language's names, by its code, since a board's alt text has up to sixteen.
var pieceNames = sync.OnceValue(func() map[string]*[16]string {
	names := map[string]*[16]string{}
	for _, language := range i18n.All() {
		names[language.Code] = new([16]string)
		for piece := range engine.Piece(16) {
			word := func(bit int) string { return language.Text(traitTexts[bit].one[piece>>bit&1]) }
			names[language.Code][piece] = language.Fill("piece.name", i18n.Args{Colour: word(0), Shape: word(1), Height: word(2), Fill: word(3)})
		}
	}
	return names
})

// PieceName returns a piece's four words.
func (v View) PieceName(piece engine.Piece) string { return pieceNames()[v.Code][piece] }

// EmojiName is what a piece's emoji is called. Screen readers say it.
func EmojiName(piece engine.Piece) string {
	return strings.ReplaceAll(pieceNames()["en"][piece], " ", "_")
}

// pieceInText is a piece's emoji, if it has one, and its name.
func (v View) pieceInText(piece engine.Piece) string {
	if emoji := v.Emojis[piece]; emoji != nil {
		return emoji.MessageFormat() + " " + v.PieceName(piece)
	}
	return v.PieceName(piece)
}

// pieceInBrief is a piece's emoji alone, or its name if it has none.
func (v View) pieceInBrief(piece engine.Piece) string {
	if emoji := v.Emojis[piece]; emoji != nil {
		return emoji.MessageFormat()
	}
	return v.PieceName(piece)
}

// PatternName returns a name such as "row a1-d1".
func (v View) PatternName(pattern engine.Pattern) string {
	id, cells := "pattern.diagonal", pattern.Cells()
	switch {
	case pattern.IsSquare():
		id = "pattern.square"
	case cells[0].Row() == cells[3].Row():
		id = "pattern.row"
	case cells[0].Column() == cells[3].Column():
		id = "pattern.column"
	}
	return v.Fill(id, i18n.Args{Pattern: pattern.String()})
}

func (v View) traitNames(traits engine.Traits) string {
	var names []string
	for _, texts := range traitTexts {
		if traits.Has(texts.trait) {
			names = append(names, v.Text(texts.name))
		}
	}
	return v.List(names)
}

// sharedNames says what the pieces of a Quarto have in common: "dark and tall".
func (v View) sharedNames(position engine.Position, pattern engine.Pattern) string {
	piece, _ := position.At(pattern.Cells()[0])
	var names []string
	for bit, texts := range traitTexts {
		if position.Shared(pattern).Has(texts.trait) {
			names = append(names, v.Text(texts.several[piece>>bit&1]))
		}
	}
	return v.List(names)
}

// aboutQuarto fills in the first of the Quartos, if any, and what its pieces share.
func (v View) aboutQuarto(position engine.Position, quartos []engine.Pattern) i18n.Args {
	if len(quartos) == 0 {
		return i18n.Args{}
	}
	return i18n.Args{Pattern: v.PatternName(quartos[0]), Traits: v.sharedNames(position, quartos[0])}
}

// sides returns both sides of each of the traits, such as "short" and "tall".
func (v View) sides(traits engine.Traits) [][]string {
	var pairs [][]string
	for _, texts := range traitTexts {
		if traits.Has(texts.trait) {
			pairs = append(pairs, []string{v.Text(texts.one[0]), v.Text(texts.one[1])})
		}
	}
	return pairs
}
