package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine/match"
)

// maxSuggestions is as many as Discord takes.
const maxSuggestions = 25

// Each of these lists the asker's legal moves that fit what they have typed.

func (r request) suggestPieces(ctx context.Context, typed string) (choices []*choice) {
	game, err := r.Games.Seated(ctx, r.who)
	if err != nil {
		return nil
	}
	for piece := range words.Pieces(typed, game.Match.Position.Pool()).All() {
		if name := r.reader.PieceName(piece); r.try(game, match.Action{Kind: match.Give, Piece: piece}) == nil {
			choices = append(choices, &choice{Name: name, Value: name})
		}
	}
	return choices
}

func (r request) suggestCells(ctx context.Context, typed string) (choices []*choice) {
	game, err := r.Games.Seated(ctx, r.who)
	if err != nil {
		return nil
	}
	meant, misread := words.Cell(typed)
	for cell := range game.Match.Position.Free().All() {
		fits := words.Suggests(cell.String(), typed) || misread == nil && meant == cell
		if fits && r.try(game, match.Action{Kind: match.Place, Cell: cell}) == nil {
			choices = append(choices, &choice{Name: cell.String(), Value: cell.String()})
		}
	}
	return choices
}

func (r request) suggestLines(ctx context.Context, typed string) (choices []*choice) {
	game, err := r.Games.Seated(ctx, r.who)
	if err != nil {
		return nil
	}
	meant, misread := words.Pattern(typed)
	for _, pattern := range game.Match.Callable() {
		name := r.reader.PatternName(pattern)
		fits := words.Suggests(name, typed) || misread == nil && meant == pattern
		if fits && r.try(game, match.Action{Kind: match.Show, Pattern: pattern}) == nil {
			choices = append(choices, &choice{Name: name, Value: pattern.String()})
		}
	}
	return choices
}
