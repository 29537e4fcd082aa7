package app

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine/match"
)

// suggestions lists the asker's legal choices that fit what they have typed.
func (r request) suggestions(ctx context.Context) []discord.Choice {
	if r.Focused == "game" {
		return r.gameSuggestions(ctx)
	}
	game, err := r.arena.Seated(ctx, r.who)
	if err != nil {
		return nil
	}
	var choices []discord.Choice
	offer := func(action match.Action, name, value string) {
		if r.allows(game, action) == nil {
			choices = append(choices, discord.Choice{Name: name, Value: value})
		}
	}
	typed, position := r.Options.String(r.Focused), game.Match.Position
	switch r.Focused {
	case "piece":
		for piece := range words.Pieces(typed, position.Pool()).All() {
			name := r.reader.PieceName(piece)
			offer(match.Action{Kind: match.Give, Piece: piece}, name, name)
		}
	case "cell":
		meant, misread := words.Cell(typed)
		for cell := range position.Free().All() {
			if words.Suggests(cell.String(), typed) || misread == nil && meant == cell {
				offer(match.Action{Kind: match.Place, Cell: cell}, cell.String(), cell.String())
			}
		}
	case "line":
		meant, misread := words.Pattern(typed)
		for _, pattern := range game.Match.Callable() {
			if name := r.reader.PatternName(pattern); words.Suggests(name, typed) || misread == nil && meant == pattern {
				offer(match.Action{Kind: match.Show, Pattern: pattern}, name, pattern.String())
			}
		}
	}
	return choices
}
