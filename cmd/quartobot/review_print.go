package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
)

func printReview(ctx context.Context, search *solver.Solver, r review.Review, output io.Writer) (err error) {
	for !r.Done() {
		if r, err = r.Next(ctx, search); err != nil {
			return errInterrupted
		}
	}
	deciding, _ := r.Deciding()
	for i, move := range r.Moves {
		player, remarks := "first", remarksOn(move)
		if move.Seat != match.Challenger {
			player = "second"
		}
		if i == deciding {
			remarks = append(remarks, "decided the game")
		}
		line := fmt.Sprintf("%2d  %-6s  %-14s  %-4v -> %-4v  %s", move.Turn, player, describeMove(move), move.Verdict.Before, move.Verdict.After, strings.Join(remarks, "; "))
		if _, err := fmt.Fprintln(output, strings.TrimRight(line, " ")); err != nil {
			return err
		}
	}
	return nil
}

func describeMove(move review.Move) string {
	switch move.Kind {
	case review.MissedCall:
		return "misses a call"
	case review.MissedSteal:
		return "misses a steal"
	case review.Placement:
		return "places on " + move.Last.String()
	default:
		piece, _ := move.To.Hand()
		return "gives " + piece.String()
	}
}

func remarksOn(move review.Move) (remarks []string) {
	if quartos := move.To.QuartosThrough(move.Last); len(quartos) > 0 && move.Kind != review.Gift {
		remarks = append(remarks, "Quarto on "+quartos[0].String())
	}
	switch choices := spaced(move.Verdict.Cells) + spaced(move.Verdict.Pieces); {
	case move.MissedQuarto():
		remarks = append(remarks, "missed a Quarto on"+choices)
	case choices != "":
		remarks = append(remarks, "better:"+choices)
	}
	return remarks
}

// spaced writes the members of a set, each after a space.
func spaced[T engine.Cell | engine.Piece](set engine.Set[T]) string {
	var text strings.Builder
	for member := range set.All() {
		fmt.Fprint(&text, " ", fmt.Sprint(member))
	}
	return text.String()
}
