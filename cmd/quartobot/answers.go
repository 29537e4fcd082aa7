package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"github.com/quarto-bot/quartobot/engine/solver"
)

// answer is what became of a line, once done is closed.
type answer struct {
	listedPosition
	solution solver.Solution
	moves    []solver.Move
	done     chan struct{}
}

// valuedMove is a move as it is printed. A part that the move lacks is empty.
type valuedMove struct {
	Result     string `json:"result"`
	Placements int    `json:"placements"`
	Cell       string `json:"cell,omitempty"`
	Piece      string `json:"piece,omitempty"`
}

func (a *answer) bestMove() valuedMove {
	best := valuedMove{Result: a.solution.Result.String(), Placements: a.solution.Placements}
	if a.solution.HasCell {
		best.Cell = a.solution.Cell.String()
	}
	if a.solution.HasPiece {
		best.Piece = a.solution.Piece.String()
	}
	return best
}

func (a *answer) everyMove() (moves []valuedMove) {
	_, placing := a.position.Hand()
	for _, move := range a.moves {
		valued := valuedMove{Result: move.Result.String(), Placements: move.Placements}
		if placing {
			valued.Cell = move.Cell.String()
		} else {
			valued.Piece = move.Piece.String()
		}
		moves = append(moves, valued)
	}
	return moves
}

// writeText writes nothing for a bad line.
func writeText(output io.Writer, a *answer) error {
	if a.err != nil {
		return nil //nolint:nilerr // The line's fault is reported apart, and is no failure to write.
	}
	best := a.bestMove()
	line := fmt.Appendf(nil, "%s %d %s %s", best.Result, best.Placements, cmp.Or(best.Cell, "-"), cmp.Or(best.Piece, "-"))
	for _, move := range a.everyMove() {
		line = fmt.Appendf(line, " %s:%s:%d", cmp.Or(move.Cell, move.Piece), move.Result, move.Placements)
	}
	_, err := output.Write(append(line, '\n'))
	return err
}

// writeJSON answers a bad line too, so that a program that waits for each answer gets one.
func writeJSON(output io.Writer, a *answer) error {
	if a.err != nil {
		return json.NewEncoder(output).Encode(struct {
			Line  int    `json:"line"`
			Error string `json:"error"`
		}{a.line, a.err.Error()})
	}
	return json.NewEncoder(output).Encode(struct {
		Line     int    `json:"line"`
		Position string `json:"position"`
		valuedMove
		Moves []valuedMove `json:"moves,omitempty"`
	}{a.line, a.position.String(), a.bestMove(), a.everyMove()})
}
