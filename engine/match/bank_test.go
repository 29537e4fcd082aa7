package match_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
)

var (
	blitz     = live.WithPace(match.Blitz)
	rapid     = live.WithPace(match.Rapid)
	threeDays = live.WithPace(match.ThreeDays)
	untimed   = live.WithPace(match.Untimed)
)

// running has seat 0 looking at its board, with a full bank.
const running = bothPlayed + ", 0 seen"

func TestBanks(t *testing.T) {
	lost := ends(match.OutOfTime, 1)
	run(t, []script{
		{name: "a first move has a minute", setup: blitz, steps: "1 accept, 0 seen, wait 59s, 0 give 0", left: time.Minute},
		{name: "or the match is aborted", setup: blitz, steps: "1 accept, 0 give 0, 0 seen, wait 63s", outcome: ends(match.Aborted, 0)},
		{name: "and costs no bank", setup: blitz, steps: "1 accept, wait 50s, 0 give 0, wait 50s, 1 place a1, 1 give 1", left: 2 * time.Minute},
		{name: "a turn adds its increment", setup: rapid, steps: running + ", wait 30s, 0 place b1, 0 give 2, 1 place c1, 1 give 3", left: 280 * time.Second},
		{name: "an empty bank loses", setup: blitz, steps: running + ", wait 123s", outcome: lost},
		{name: "a tap in time may come late", setup: blitz, steps: running + ", wait 122s"},
		{name: "a late move loses with no tick", setup: blitz, steps: running + ", think 2m, 0 place b1", outcome: lost},
		{name: "a slow board is free", setup: blitz, steps: bothPlayed + ", wait 4s, 0 seen, wait 10s, 0 place b1", left: 110 * time.Second},
		{name: "up to five seconds", setup: blitz, steps: bothPlayed + ", wait 9s, 0 seen, 0 place b1", left: 116 * time.Second},
		{name: "so is the board after a placement", setup: blitz, steps: running + ", 0 place b1, wait 2s, 0 seen, 0 back", left: 2 * time.Minute},
		{name: "once a turn", setup: blitz, steps: running + ", 0 place b1, 0 back, 0 place b1, wait 2s, 0 seen, 0 back", left: 118 * time.Second},
		{name: "it runs while a call is shown", setup: blitz, steps: twoLines + ", 1 call, wait 30s", left: 105 * time.Second},
		{name: "and can end first", setup: blitz, steps: twoLines + ", 0 seen, wait 130s, 1 call, wait 13s", outcome: ends(match.OutOfTime, 0)},
		{name: "an outage leaves it as it was", setup: blitz, steps: running + ", wait 50s, outage 4m", left: 70 * time.Second},
		{name: "with a grace", setup: blitz, steps: running + ", wait 50s, outage 4m, wait 10s, 0 place b1", left: 70 * time.Second},
		{name: "which a call ends", setup: blitz, steps: twoLines + ", 0 seen, wait 125s, outage 4m, 1 call, wait 13s", outcome: ends(match.OutOfTime, 0)},
		{name: "a long one waits for a player", setup: blitz, steps: running + ", wait 50s, outage 1h, wait 4m, 0 place b1", left: 70 * time.Second},
		{name: "and ends unrated without", setup: blitz, steps: running + ", outage 1h, wait 5m", outcome: ends(match.Interrupted, 0)},
		{name: "the computer's never runs", setup: blitz, steps: "1 accept easy, 0 give 0, wait 1h, 1 place a1, 1 give 1", left: 2 * time.Minute},
		{name: "the person's does", setup: blitz, steps: "1 accept easy, 0 give 0, 1 place a1, 1 give 1, wait 128s", outcome: lost},
		{
			name: "but not if they may have left", setup: blitz, steps: "1 accept easy, 0 give 0, outage 1h, 1 place a1, 1 give 1, wait 5m",
			outcome: ends(match.Interrupted, 0),
		},
	})
}

func TestSlowPaces(t *testing.T) {
	run(t, []script{
		{name: "three days a turn", setup: threeDays, steps: bothPlayed + ", wait 71h", left: time.Hour},
		{name: "a steal has them too", setup: threeDays, steps: topRow + ", 0 give f, wait 71h, 1 call", outcome: ends(match.Stolen, 1)},
		{name: "an untimed steal waits", setup: untimed, steps: topRow + ", 0 give f, wait 700h, 1 call", outcome: ends(match.Stolen, 1)},
		{name: "until the placement", setup: untimed, steps: topRow + ", 0 give f, 1 place a2, 1 show a1-d1", refusal: match.ErrDead},
		{name: "showing waits too", setup: untimed, steps: twoLines + ", 1 call, wait 700h, 1 show a1-d1", left: 720 * time.Hour},
		{name: "an outage ends nothing", setup: untimed, steps: bothPlayed + ", outage 1h, wait 719h", left: time.Hour},
		{name: "thirty silent days drop it", setup: untimed, steps: bothPlayed + ", wait 720h", outcome: ends(match.Dropped, 0)},
	})
}

// However a mover stalls within a turn, the flag falls no later than it would have
// with the two credits that a turn has.
func TestStallingGainsNoTime(t *testing.T) {
	stalls := []match.Action{
		{Kind: match.Place, Cell: 5}, {Kind: match.Place, Cell: 3}, {Kind: match.TakeBack}, {Kind: match.OfferDraw}, {Kind: match.Call},
		{Kind: match.DeclineDraw, Seat: match.Opponent}, {Kind: match.Delivered}, {Kind: match.Delivered},
		{Kind: match.AskUndo}, {Kind: match.RefuseUndo, Seat: match.Opponent}, {Kind: match.AllowUndo, Seat: match.Opponent},
	}
	var applied int
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		m, now := match.New(blitz), start
		for _, step := range []string{"1 accept", "0 give 0", "1 place a1", "1 give 1", "0 place b1", "0 give 2", "1 place c1", "1 give f"} {
			m, now, _ = play(m, now, step)
		}
		// With every board delivered at once, nothing at all is credited.
		prompt, limit := seed%2 == 0, m.BankEnds()
		if !prompt {
			limit = limit.Add(2 * match.MaxBoardDelay)
		}
		for m.Phase != match.Over {
			if prompt {
				m, _ = m.Apply(match.Action{Kind: match.Delivered}, now)
			}
			now = now.Add(time.Duration(random.IntN(3000)) * time.Millisecond)
			action := stalls[random.IntN(len(stalls))]
			next, err := m.Apply(action, now)
			if m = next; err != nil || !action.Kind.ByPlayer() || action.Seat != match.Challenger || m.Phase == match.Over {
				continue
			}
			if applied++; !now.Before(limit) {
				t.Fatalf("seed %d: %s was allowed %v after the flag", seed, action.Kind, now.Sub(limit))
			}
		}
		if m.Outcome != ends(match.OutOfTime, match.Opponent) {
			t.Fatalf("seed %d ended in %+v", seed, m.Outcome)
		}
	}
	if applied < 1000 {
		t.Errorf("only %d stalls were allowed", applied)
	}
}

func TestAnUndoGainsNoTime(t *testing.T) {
	const turn, reply = ", 0 seen, 0 place b1, 0 give 2", ", 1 place c1, 1 give 3"
	run(t, []script{
		{name: "the time spent stays spent", setup: blitz, steps: running + ", wait 30s, 0 ask, wait 10s, 1 allow", left: 80 * time.Second},
		{name: "a turn played twice has one increment", setup: blitz, steps: bothPlayed + turn + ", 0 ask, 1 allow" + turn + reply, left: 125 * time.Second},
		{
			name: "against the computer too", setup: blitz, left: 125 * time.Second,
			steps: "1 accept easy, 0 give 0, 1 place a1, 1 give 1" + turn + reply + ", 0 undo" + turn + reply,
		},
	})
}
