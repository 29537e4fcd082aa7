//go:build unix

package process_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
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
	f := bottest.NewFleet(t)
	var duels []*duel
	var calls []*bottest.Table
	for _, p := range f.Processes {
		for range 6 {
			duels = append(duels, &duel{Table: p.NewTable(), owner: p})
		}
		for range 2 {
			calls = append(calls, p.NewTable())
			calls[len(calls)-1].Play(bottest.Crossroads + " 3d1")
		}
	}
	victim, quiet := f.Processes[1], f.Processes[2].NewTable()
	unanswered, hurried := victim.NewTable(), victim.NewTable()
	hurried.Play(bottest.Crossroads + " 3d1")
	// From each call on, a countdown runs that nobody answers.
	call := func(game *bottest.Table) { game.Mover.Taps("Quarto!").Public() }

	play, pause := context.WithCancel(f.Ctx)
	var playing sync.WaitGroup
	defer playing.Wait()
	defer pause()
	for _, d := range duels {
		playing.Go(func() { d.play(play) })
	}

	call(hurried)
	victim.DieAnswering(unanswered)
	victim.Start()
	victim.AwaitReady()
	for index, p := range f.Processes {
		call(calls[2*index])
		f.Must(p.Running.Process.Signal(syscall.SIGTERM))
		f.Must(p.Running.Wait())
		p.Start()
		p.AwaitReady()
	}
	for index := range f.Processes {
		call(calls[2*index+1])
	}
	f.Database.Crash()
	for _, p := range f.Processes {
		p.UntilLogged("the database can't be written to")
		bottest.Equal(f.Club, "readiness", p.Visit("/readyz"), "503 the database can't be used")
	}
	f.Database.Start()
	for _, p := range f.Processes {
		p.AwaitReady()
		p.NewTable().Play("0a1")
	}
	pause()
	playing.Wait()

	// Nobody taps from here on, so the boards catch up by themselves.
	taps, lost := 0, 0
	for _, d := range duels {
		taps, lost = taps+checkDuel(f, d), lost+d.unanswered
	}
	f.AwaitBoard(unanswered)
	bottest.Equal(f.Club, "gifts stored", count(f.Stored(unanswered), match.Give), 1)
	for _, game := range append(calls, hurried) {
		f.Eventually("a timeout", func() bool { return count(f.Stored(game), match.Timeout) > 0 })
		f.AwaitBoard(game)
		game.Mover.HasOneBoard("Wrong call")
		bottest.Equal(f.Club, "timeouts", count(f.Stored(game), match.Timeout), 1)
	}
	checkWorkForAnother(f, quiet)
	checkRateShares(f, duels)

	bottest.Equal(f.Club, "emojis uploaded", f.Sim.Count(discordsim.RouteCreateEmoji), 32)
	bottest.Equal(f.Club, "commands registered, by the two starts of shard 0", f.Sim.Count(discordsim.RoutePutGlobalCommands), 2)
	for _, violation := range f.Sim.Violations() {
		if violation.Route == discordsim.RouteGatewayBot {
			t.Error(violation)
		}
	}
	f.Sound(f.Database.URL())
	t.Logf("%d taps were stored in %d games, and %d were refused or unanswered", taps, len(duels), lost)
}

// duel is two people who fill a board, and tap again when nothing comes of a tap.
type duel struct {
	*bottest.Table
	owner *bottest.Process
	// done counts the taps that were seen to count.
	done       atomic.Int64
	unanswered int
}

const duelTaps = 30

func (d *duel) play(ctx context.Context) {
	board, people := d.Mover.Board(), [2]bottest.Person{d.Mover, d.Waiter}
	pace := time.NewTicker(time.Second / 3)
	defer pace.Stop()
	for ; ctx.Err() == nil && board.TapsShown() < duelTaps; <-pace.C {
		done := board.TapsShown()
		player, button := board.NextOfDrawnBoard(done)
		waiting, giveUp := context.WithTimeout(ctx, 3*time.Second)
		answer, err := bottest.Prompt(people[player].Client.TapStale(waiting, board.Message, button))
		giveUp()
		if err == nil && !answer.Ephemeral() {
			board = d.Sees(answer)
		} else if d.unanswered++; d.Mover.Board().TapsShown() > done {
			board = d.Mover.Board()
		} else {
			continue
		}
		if board.TapsShown() != done+1 {
			d.Errorf("tap %d led to a board that shows %d", done+1, board.TapsShown())
		}
		d.done.Store(int64(board.TapsShown()))
	}
}

func count(game *store.Game, kind match.Kind) int {
	return len(slices.DeleteFunc(slices.Clone(game.Match.Actions()), func(action match.Action) bool { return action.Kind != kind }))
}

// checkDuel returns how many taps are stored. The last may never have been answered.
func checkDuel(f *bottest.Fleet, d *duel) int {
	f.Helper()
	f.AwaitBoard(d.Table)
	game := f.Stored(d.Table)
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
	if taps < seen || taps > seen+1 || !strings.HasPrefix(bottest.DrawnBoard, moves.String()) {
		f.Errorf("%d taps were seen to count, and the game holds %q", seen, moves.String())
	}
	return taps
}

// checkWorkForAnother has one process make a game due that is another's to paint.
func checkWorkForAnother(f *bottest.Fleet, game *bottest.Table) {
	f.Helper()
	f.AwaitBoard(game)
	game.Mover.In(f.Sim.AddChannel(f.Processes[0].Guild, "elsewhere")).Switches(bottest.HighContrast)
	f.Eventually("the repaint", func() bool { return game.Mover.Board().InHighContrast() })
}

// checkRateShares has every process replace its boards at once. It counts from
// before the first request, so that a slow machine can only lower a rate.
func checkRateShares(f *bottest.Fleet, duels []*duel) {
	f.Helper()
	began := time.Now()
	owners := map[string]*bottest.Process{}
	for _, d := range duels {
		owners[string(f.Stored(d.Table).Channel)] = d.owner
	}
	f.Sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		_, path, _ := strings.Cut(request.Path, "/channels/")
		channel, _, _ := strings.Cut(path, "/")
		if p := owners[channel]; p != nil {
			if sent, took := p.Requests.Add(1), time.Since(began); float64(sent) > p.Share*(10+40*took.Seconds()) {
				f.Errorf("%s sent %d requests in %v", p.Guild.Name, sent, took)
			}
		}
		return discordsim.Pass()
	})
	defer f.Sim.Intercept(nil)
	for _, d := range duels {
		f.Must(f.Sim.DeleteMessage(d.Mover.Board().ID))
	}
	for _, d := range duels {
		f.Until(func() bool {
			boards := d.Mover.Boards()
			return len(boards) > 0 && boards[0].Reacted(f.Sim.Bot().ID, "❗")
		})
	}
}
