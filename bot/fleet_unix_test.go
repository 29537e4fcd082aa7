//go:build unix

package bot_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// TestThreeProcessesShareOneDatabase plays on every shard while one process is
// killed, all are restarted in turn, and the database crashes.
func TestThreeProcessesShareOneDatabase(t *testing.T) {
	if testing.Short() {
		t.Skip("the race detector can't see into another process")
	}
	f := newFleet(t)
	var duels []*duel
	var calls []*table
	for _, p := range f.processes {
		for range 6 {
			duels = append(duels, &duel{table: p.newTable(), owner: p})
		}
		for range 2 {
			calls = append(calls, p.newTable())
			calls[len(calls)-1].play(crossroads + " 3d1")
		}
	}
	victim, quiet := f.processes[1], f.processes[2].newTable()
	unanswered, hurried := victim.newTable(), victim.newTable()
	hurried.play(crossroads + " 3d1")
	// From each call on, a countdown runs that nobody answers.
	call := func(game *table) { game.mover.taps("Quarto!").says("Show it") }

	play, pause := context.WithCancel(f.ctx)
	var playing sync.WaitGroup
	defer playing.Wait()
	defer pause()
	for _, d := range duels {
		playing.Go(func() { d.play(play) })
	}

	call(hurried)
	victim.dieAnswering(unanswered)
	victim.start()
	victim.awaitReady()
	for index, p := range f.processes {
		call(calls[2*index])
		f.must(p.running.Process.Signal(syscall.SIGTERM))
		f.must(p.running.Wait())
		p.start()
		p.awaitReady()
	}
	for index := range f.processes {
		call(calls[2*index+1])
	}
	f.database.crash()
	for _, p := range f.processes {
		p.untilLogged("running timers failed")
		equal(f.club, "readiness", p.visit("/readyz"), "503 the database can't be used")
	}
	f.database.start()
	for _, p := range f.processes {
		p.awaitReady()
		p.newTable().play("0a1")
	}
	pause()
	playing.Wait()

	// Nobody taps from here on, so the boards catch up by themselves.
	taps, lost := 0, 0
	for _, d := range duels {
		taps, lost = taps+f.checkDuel(d), lost+d.unanswered
	}
	f.awaitBoard(unanswered)
	equal(f.club, "gifts stored", count(f.stored(unanswered), match.Give), 1)
	for _, game := range append(calls, hurried) {
		f.eventually("a timeout", func() bool { return count(f.stored(game), match.Timeout) > 0 })
		f.awaitBoard(game)
		game.mover.hasOneBoard("Wrong call")
		equal(f.club, "timeouts", count(f.stored(game), match.Timeout), 1)
	}
	f.checkWorkForAnother(quiet)
	f.checkRateShares(duels)

	equal(f.club, "emojis uploaded", f.sim.Count(discordsim.RouteCreateEmoji), 16)
	equal(f.club, "commands registered, by the two starts of shard 0", f.sim.Count(discordsim.RoutePutGlobalCommands), 2)
	for _, violation := range f.sim.Violations() {
		if violation.Route == discordsim.RouteGatewayBot {
			t.Error(violation)
		}
	}
	f.sound(f.database.url())
	t.Logf("%d taps were stored in %d games, and %d were refused or unanswered", taps, len(duels), lost)
}

// duel is two people who fill a board, and tap again when nothing comes of a tap.
type duel struct {
	*table
	owner *process
	// done counts the taps that were seen to count.
	done       atomic.Int64
	unanswered int
}

const duelTaps = 30

func (m message) taps() int64 {
	position := m.position()
	return int64(32 - position.Free().Len() - position.Pool().Len())
}

func (d *duel) play(ctx context.Context) {
	board, people := d.mover.board(), [2]person{d.mover, d.waiter}
	pace := time.NewTicker(time.Second / 3)
	defer pace.Stop()
	for ; ctx.Err() == nil && board.taps() < duelTaps; <-pace.C {
		done := board.taps()
		move := strings.Fields(drawnBoard)[done/2]
		button := move[1:]
		if spot := strings.IndexByte("0123456789abcdef", move[0]); done%2 == 0 {
			button = board.Rows[spot/4][spot%4].CustomID
		}
		waiting, giveUp := context.WithTimeout(ctx, 3*time.Second)
		answer, err := prompt(people[(done+1)/2%2].client.TapStale(waiting, board.Message, button))
		giveUp()
		if err == nil && !answer.Ephemeral() {
			board = message{answer, d.club}
		} else if d.unanswered++; d.mover.board().taps() > done {
			board = d.mover.board()
		} else {
			continue
		}
		if board.taps() != done+1 {
			d.Errorf("tap %d led to a board that shows %d", done+1, board.taps())
		}
		d.done.Store(board.taps())
	}
}

func (f *fleet) stored(t *table) (game *store.Game) {
	f.Helper()
	f.must(f.store.View(f.ctx, func(tx *store.Tx) error {
		ids, err := tx.LiveGamesAnywhere(store.UserID(t.waiter.user.ID))
		if len(ids) == 0 {
			return errors.Join(err, store.ErrNotFound)
		}
		game, err = tx.Game(ids[0])
		return err
	}))
	return game
}

func count(game *store.Game, kind match.Kind) int {
	return len(slices.DeleteFunc(slices.Clone(game.Match.Actions()), func(action match.Action) bool { return action.Kind != kind }))
}

// awaitBoard returns once the game is owed no paint, and its one board shows it.
func (f *fleet) awaitBoard(t *table) {
	f.Helper()
	f.eventually("a board's catching up", func() bool {
		game, boards := f.stored(t), t.mover.boards()
		return game.Board.RepaintAt.IsZero() && len(boards) == 1 &&
			message{boards[0], f.club}.position().String() == game.Match.Position.String()
	})
}

// checkDuel returns how many taps are stored. The last may never have been answered.
func (f *fleet) checkDuel(d *duel) int {
	f.Helper()
	f.awaitBoard(d.table)
	game := f.stored(d.table)
	var moves strings.Builder
	for _, action := range game.Match.Actions() {
		switch action.Kind {
		case match.Give:
			moves.WriteString(action.Piece.String())
		case match.Place:
			moves.WriteString(action.Cell.String() + " ")
		default:
		}
	}
	taps, seen := count(game, match.Give)+count(game, match.Place), int(d.done.Load())
	if taps < seen || taps > seen+1 || !strings.HasPrefix(drawnBoard, moves.String()) {
		f.Errorf("%d taps were seen to count, and the game holds %q", seen, moves.String())
	}
	return taps
}

// checkWorkForAnother has one process make a game due that is another's to paint.
func (f *fleet) checkWorkForAnother(game *table) {
	f.Helper()
	f.awaitBoard(game)
	game.mover.in(f.sim.AddChannel(f.processes[0].guild, "elsewhere")).switches(highContrast)
	f.eventually("the repaint", func() bool { return game.mover.board().inHighContrast() })
}

// checkRateShares has every process replace its boards at once. It counts from
// before the first request, so that a slow machine can only lower a rate.
func (f *fleet) checkRateShares(duels []*duel) {
	f.Helper()
	began := time.Now()
	owners := map[string]*process{}
	for _, d := range duels {
		owners[string(f.stored(d.table).Channel)] = d.owner
	}
	f.sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		_, path, _ := strings.Cut(request.Path, "/channels/")
		channel, _, _ := strings.Cut(path, "/")
		if p := owners[channel]; p != nil {
			if sent, took := p.requests.Add(1), time.Since(began); float64(sent) > p.share*(10+40*took.Seconds()) {
				f.Errorf("%s sent %d requests in %v", p.guild.Name, sent, took)
			}
		}
		return discordsim.Pass()
	})
	defer f.sim.Intercept(nil)
	for _, d := range duels {
		f.must(f.sim.DeleteMessage(d.mover.board().ID))
	}
	for _, d := range duels {
		f.until(func() bool {
			boards := d.mover.boards()
			return len(boards) > 0 && boards[0].Reacted(f.sim.Bot().ID, "❗")
		})
	}
}
