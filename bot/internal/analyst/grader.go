package analyst

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// A player's accuracy covers recentGames, found among the latest searchedGames of their history.
	recentGames   = 20
	searchedGames = 100
	// gradingStint is short, since puzzles and reviews wait for the solver meanwhile.
	gradingStint = 50 * time.Millisecond
	// After maxGradingStints, a game is graded on the turns that were judged.
	maxGradingStints = 600
)

// Grader works out players' accuracy in the computer's spare time. The stored player
// says what is left to do, so a restart loses the work on one game at most.
type Grader struct {
	Store      *store.Store
	Clock      clockwork.Clock
	Background Background
	// AwaitLull returns when no taps are queueing for the cores.
	AwaitLull func(context.Context) error
}

// Workers returns what grades the players who are due.
func (g Grader) Workers() []schedule.Worker {
	return []schedule.Worker{
		{Kind: store.AccuracyTask, Name: "grading a game", Run: g.gradeNext, AtOnce: 1, PerServer: math.MaxInt, Retry: time.Minute},
	}
}

// gradeNext grades one game of the task's player. If more are left, the player goes to the
// back of the queue, so that one long history holds nobody up.
func (g Grader) gradeNext(ctx context.Context, task store.Task) error {
	if err := g.AwaitLull(ctx); err != nil {
		return err
	}
	var next *store.Game
	err := g.Store.View(ctx, func(tx *store.Tx) error {
		player, err := tx.Player(task.Server, task.User())
		if err == nil {
			_, next, err = recentGrades(tx, player, nil)
		}
		return err
	})
	var fresh []store.Grade
	if next != nil {
		fresh = append(fresh, gradeOf(next, g.judged(ctx, review.Of(next.Match)), task.User()))
	}
	if err = errors.Join(err, ctx.Err()); err != nil {
		return err
	}
	return g.Store.Update(ctx, func(tx *store.Tx) error {
		// Someone who was forgotten meanwhile reads as a newcomer, whose accuracy is complete.
		player, err := tx.Player(task.Server, task.User())
		if err != nil || player.Accuracy.Complete {
			return err
		}
		// The games are listed again, since one may have ended or been voided meanwhile.
		grades, ungraded, err := recentGrades(tx, player, fresh)
		if err != nil {
			return err
		}
		player.Accuracy = store.Accuracy{Games: grades, Complete: ungraded == nil}
		if ungraded != nil {
			player.Accuracy.Due = g.Clock.Now()
		}
		return tx.SavePlayer(player)
	})
}

// recentGrades returns the grades of the player's recent games, stored or fresh, and
// the latest of those games that has none. Assisted and voided games don't count.
func recentGrades(tx *store.Tx, player *store.Player, fresh []store.Grade) (grades []store.Grade, ungraded *store.Game, err error) {
	ids, err := tx.History(player.Server, player.User, 0, searchedGames)
	missing := 0
	for _, id := range ids {
		if len(grades)+missing == recentGames {
			break
		}
		isIts := func(grade store.Grade) bool { return grade.Game == id }
		// A stored grade needs no check, since voiding a game removes it.
		if at := slices.IndexFunc(player.Accuracy.Games, isIts); at >= 0 {
			grades = append(grades, player.Accuracy.Games[at])
			continue
		}
		game, err := tx.Peek().Game(id)
		switch at := slices.IndexFunc(fresh, isIts); {
		case errors.Is(err, store.ErrUnreadable):
		case err != nil:
			return nil, nil, err
		case game.Match.Assisted, game.Annulled:
		case at >= 0:
			grades = append(grades, fresh[at])
		default:
			ungraded, missing = cmp.Or(ungraded, game), missing+1
		}
	}
	return grades, ungraded, err
}

func (g Grader) judged(ctx context.Context, r review.Review) review.Review {
	for stints := 0; stints < maxGradingStints && !r.Done() && ctx.Err() == nil; stints++ {
		g.Background.judge(ctx, r, gradingStint, func(further review.Review) { r = further })
	}
	return r
}

func gradeOf(game *store.Game, r review.Review, user store.UserID) store.Grade {
	grade := store.Grade{Game: game.ID}
	seat, _ := game.Seat(user)
	for _, turn := range Turns(r) {
		first, last := r.Moves[turn.First], r.Moves[turn.Last]
		if first.Seat != seat || first.Verdict == nil || first.Verdict.Before == solver.Loss {
			continue
		}
		grade.Turns++
		if last.Verdict.After >= first.Verdict.Before {
			grade.Kept++
		}
		if first.Verdict.Before == solver.Win {
			grade.Wins++
			if last.Verdict.After == solver.Win {
				grade.Found++
			}
		}
	}
	return grade
}
