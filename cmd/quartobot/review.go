package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
)

type reviewCommand struct {
	Game []string `arg:"" optional:"" help:"The line under a replay, quoted or not, or a file of such lines. The default, or -, is standard input."`
}

func (reviewCommand) Help() string {
	return `A game is its rules, each piece with its cell, and its ending:

    quartobot review lines:3 0a1 2b1 4c1 6d1 quarto

A file has one game a line, as Download gives in /quarto history:

    quartobot review quarto-games.txt

Each move gets a line: its turn, its player, what they did, and their result before and after it under perfect play. The first player gives the first piece.`
}

func (c reviewCommand) Run(ctx context.Context) error {
	// A read from a terminal can't be interrupted, so it is left behind.
	done := make(chan error, 1)
	go func() { done <- c.review(ctx, os.Stdin, os.Stdout, os.Stderr) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return errInterrupted
	}
}

func (c reviewCommand) review(ctx context.Context, input io.Reader, output, faults io.Writer) error {
	search, typed := solver.New(solver.Options{}), strings.Join(c.Game, " ")
	if typed == "" || typed == "-" {
		return reviewList(ctx, search, input, output, faults)
	}
	if len(c.Game) == 1 {
		// A game always has a colon in its rules, so a missing name with none was meant as a file.
		if file, err := os.Open(typed); err == nil {
			defer func() { _ = file.Close() }()
			return reviewList(ctx, search, file, output, faults)
		} else if !strings.Contains(gameIn(typed), ":") {
			return fmt.Errorf("%w: name a file of games, or write one, as in lines:f 0a1 1b1", err)
		}
	}
	game, err := review.Parse(gameIn(typed))
	if err != nil {
		return err
	}
	return printReview(ctx, search, game, output)
}

// gameIn undoes what pasting does to a game. Backticks come along when a line is copied with its message.
func gameIn(text string) string {
	var fields []string
	for _, line := range lineEnd.Split(strings.ReplaceAll(text, "`", " "), -1) {
		fields = append(fields, splitFields(line)...)
	}
	return strings.Join(fields, " ")
}

// reviewList prints each game under the comment that precedes it. It reports a bad line, and goes on.
func reviewList(ctx context.Context, search *solver.Solver, input io.Reader, output, faults io.Writer) error {
	var games, bad int
	var comment string
	for line := range readLines(input) {
		if line.err == nil && gameIn(line.text) == "" {
			comment = cmp.Or(commentIn(line.text), comment)
			continue
		}
		game, err := parseListedGame(line)
		games++
		if err != nil {
			bad++
			_, _ = fmt.Fprintf(faults, "line %d: %v\n", line.number, err)
		} else {
			if games-bad > 1 {
				comment = "\n" + comment
			}
			if _, err := fmt.Fprintf(output, "%s%v\n", comment, game); err != nil {
				return err
			}
			if err := printReview(ctx, search, game, output); err != nil {
				return err
			}
		}
		comment = ""
	}
	switch {
	case games == 0:
		return errors.New("there is no game to review: write one a line, as in lines:f 0a1 1b1")
	case bad > 0:
		return fmt.Errorf("%d of %d games could not be read", bad, games)
	default:
		return nil
	}
}

func parseListedGame(line textLine) (review.Review, error) {
	switch {
	case line.err != nil:
		return review.Review{}, line.err
	case strings.ContainsRune(line.text, 0):
		return review.Review{}, errNotText
	default:
		return review.Parse(gameIn(line.text))
	}
}

// commentIn returns a line's comment as a whole line, or nothing. It holds people's
// names, so control characters are kept from the terminal.
func commentIn(line string) string {
	_, comment, found := strings.Cut(line, "#")
	if !found {
		return ""
	}
	return "# " + strings.Join(strings.FieldsFunc(comment, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ") + "\n"
}
