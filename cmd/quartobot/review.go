package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
)

type reviewCommand struct {
	Game []string `arg:"" help:"The line under a replay, quoted or not."`
}

func (reviewCommand) Help() string {
	return `A game is its rules, each piece with its cell, and its ending:

    quartobot review lines:3 0a1 2b1 4c1 6d1 quarto

Each move gets a line: its turn, its player, what they did, and their result before and after it under perfect play. The first player gives the first piece.`
}

func (c reviewCommand) Run(ctx context.Context) error { return c.review(ctx, os.Stdout) }

func (c reviewCommand) review(ctx context.Context, output io.Writer) error {
	// Backticks come along when the line is copied with its whole message.
	var fields []string
	for _, line := range lineEnd.Split(strings.ReplaceAll(strings.Join(c.Game, " "), "`", " "), -1) {
		fields = append(fields, splitFields(line)...)
	}
	r, err := review.Parse(strings.Join(fields, " "))
	if err != nil {
		return err
	}
	for search := solver.New(solver.Options{}); !r.Done(); {
		if r, err = r.Next(ctx, search); err != nil {
			return errors.New("interrupted")
		}
	}
	deciding, _ := r.Deciding()
	for i, move := range r.Moves {
		player, remarks := "first", remarksOn(move)
		if move.Seat != r.Moves[0].Seat {
			player = "second"
		}
		if i == deciding {
			remarks = append(remarks, "decided the game")
		}
		line := fmt.Sprintf("%2d  %-6s  %-14s  %-4v -> %-4v  %s", move.Turn, player, deed(move), move.Verdict.Before, move.Verdict.After, strings.Join(remarks, "; "))
		if _, err := fmt.Fprintln(output, strings.TrimRight(line, " ")); err != nil {
			return err
		}
	}
	return nil
}

func deed(move review.Move) string {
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
	if quartos := move.To.QuartosThrough(move.Last); len(quartos) > 0 {
		remarks = append(remarks, "Quarto on "+quartos[0].String())
	}
	switch choices := names(move.Verdict.Cells) + names(move.Verdict.Pieces); {
	case move.MissedQuarto():
		remarks = append(remarks, "missed a Quarto on"+choices)
	case choices != "":
		remarks = append(remarks, "better:"+choices)
	}
	return remarks
}

// names puts a space before each member.
func names[T engine.Cell | engine.Piece](set engine.Set[T]) string {
	var text strings.Builder
	for member := range set.All() {
		fmt.Fprint(&text, " ", fmt.Sprint(member))
	}
	return text.String()
}
