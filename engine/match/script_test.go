package match_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

var (
	start = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	live  = match.Setup{Rules: engine.Classic(), ClaimWindow: 30 * time.Second, Created: start}
	daily = match.Setup{Rules: engine.Classic(), Daily: true, Created: start}
)

const (
	bothPlayed = "1 accept, 0 give 0, 1 place a1, 1 give 1"
	// Seat 0 has completed the top row, which is a Quarto.
	topRow = bothPlayed + ", 0 place b1, 0 give 2, 1 place c1, 1 give 3, 0 place d1"
	// Seat 1 has completed the top row and column d at once.
	twoLines = bothPlayed + ", 0 place b1, 0 give f, 1 place c1, 1 give 2, 0 place d2, 0 give 3, 1 place d3, " +
		"1 give 4, 0 place d4, 0 give 5, 1 place d1"
)

// script is steps joined by commas: "SEAT KIND [ARGUMENT]", "wait DURATION",
// "outage DURATION", or "think DURATION", which waits with no Tick. Only the last step may be refused.
type script struct {
	name    string
	setup   match.Setup
	steps   string
	refusal error
	outcome match.Outcome
	// left is the time to the Deadline afterwards, if the script cares.
	left time.Duration
}

func run(t *testing.T, scripts []script) {
	for _, s := range scripts {
		t.Run(s.name, func(t *testing.T) {
			m, now := match.New(s.setup), start
			var err error
			for step := range strings.SplitSeq(s.steps, ", ") {
				if err != nil {
					t.Fatalf("before %q: %v", step, err)
				}
				m, now, err = play(m, now, step)
			}
			if !errors.Is(err, s.refusal) || m.Outcome != s.outcome {
				t.Errorf("got %v and %+v, want %v and %+v", err, m.Outcome, s.refusal, s.outcome)
			}
			if left := m.Deadline.Sub(now); s.left != 0 && left != s.left {
				t.Errorf("%v is left, want %v", left, s.left)
			}
		})
	}
}

func play(m match.Match, now time.Time, step string) (match.Match, time.Time, error) {
	first, rest, _ := strings.Cut(step, " ")
	if length, err := time.ParseDuration(rest); err == nil && first == "think" {
		return m, now.Add(length), nil
	} else if err == nil {
		if now = now.Add(length); first == "outage" {
			m = m.AfterOutageFrom(now.Add(-length), now, length > match.LongOutage)
		}
		return m.Tick(now), now, nil
	}
	kind, argument, _ := strings.Cut(rest, " ")
	action, err := match.ParseAction(match.Kind(kind), argument)
	if err == nil {
		action.Seat = match.Seat(first[0] - '0')
		m, err = m.Apply(action, now)
	}
	return m, now, err
}

func ends(ending match.Ending, winner match.Seat) match.Outcome {
	return match.Outcome{Ending: ending, Winner: winner}
}

func TestClocks(t *testing.T) {
	run(t, []script{
		{name: "a challenge expires", setup: live, steps: "wait 10m", outcome: ends(match.Expired, 0)},
		{name: "a daily challenge lasts a day", setup: daily, steps: "wait 23h", left: time.Hour},
		{name: "silence before both acted aborts", setup: live, steps: "1 accept, 0 give 0, wait 5m", outcome: ends(match.Aborted, 0)},
		{name: "silence afterwards loses", setup: live, steps: bothPlayed + ", wait 5m", outcome: ends(match.OutOfTime, 1)},
		{name: "taking back wins no time", setup: live, steps: bothPlayed + ", wait 4m, 0 place b1, 0 back", left: time.Minute},
		{name: "showing stops the turn clock", setup: live, steps: twoLines + ", wait 4m, 1 call, wait 30s", left: time.Minute},
		{name: "the computer waits a week", setup: live, steps: "1 accept easy, wait 167h", left: time.Hour},
		{name: "and then drops the match", setup: live, steps: "1 accept easy, wait 168h", outcome: ends(match.Dropped, 0)},
	})
}

func TestOutages(t *testing.T) {
	run(t, []script{
		{name: "a live turn restarts", setup: live, steps: bothPlayed + ", wait 4m, outage 2m", left: 5 * time.Minute},
		{name: "a short one saves nobody", setup: live, steps: bothPlayed + ", outage 5m, wait 5m", outcome: ends(match.OutOfTime, 1)},
		{name: "nobody resumes after a long one", setup: live, steps: bothPlayed + ", outage 6m, wait 5m", outcome: ends(match.Interrupted, 0)},
		{name: "a player resumes", setup: live, steps: bothPlayed + ", outage 6m, 0 place b1, wait 5m", outcome: ends(match.OutOfTime, 1)},
		{name: "a steal restarts", setup: live, steps: topRow + ", 0 give f, wait 20s, outage 1m, wait 29s, 1 call", outcome: ends(match.Stolen, 1)},
		{name: "a daily turn runs on", setup: daily, steps: bothPlayed + ", wait 22h, outage 1m", left: 119 * time.Minute},
		{name: "with five minutes' grace", setup: daily, steps: bothPlayed + ", wait 23h59m, outage 2m", left: 5 * time.Minute},
		{name: "and restarts after a long one", setup: daily, steps: bothPlayed + ", wait 23h, outage 6m", left: 24 * time.Hour},
	})
}

func TestCalls(t *testing.T) {
	run(t, []script{
		{name: "the placer wins", setup: live, steps: topRow + ", 0 call", outcome: ends(match.Quarto, 0)},
		{name: "a steal has a countdown", setup: live, steps: topRow + ", 0 give f, wait 30s, 1 call", refusal: match.ErrWindowClosed},
		{name: "a daily steal has the turn", setup: daily, steps: topRow + ", 0 give f, wait 23h, 1 call", outcome: ends(match.Stolen, 1)},
		{name: "a missed row is dead", setup: live, steps: topRow + ", 0 give f, 1 place a2, 1 show a1-d1", refusal: match.ErrDead},
		{name: "a caller can resign", setup: live, steps: twoLines + ", 1 call, 1 resign", outcome: ends(match.Resigned, 0)},
	})
}

func TestLeaving(t *testing.T) {
	run(t, []script{
		{name: "resigning before both have moved aborts", setup: live, steps: "1 accept, 0 give 0, 0 resign", outcome: ends(match.Aborted, 0)},
		{name: "against the computer too", setup: live, steps: "1 accept easy, 0 resign", outcome: ends(match.Aborted, 0)},
		{name: "afterwards it loses", setup: live, steps: "1 accept, 0 give 0, 1 place a1, 0 resign", outcome: ends(match.Resigned, 1)},
		{name: "an abort never loses", setup: live, steps: "1 accept, 0 give 0, 1 place a1, 0 abort", refusal: match.ErrNoAbort},
	})
}

func TestDrawOffers(t *testing.T) {
	run(t, []script{
		{name: "two offers agree", setup: live, steps: bothPlayed + ", 1 draw, 0 draw", outcome: ends(match.Agreed, 0)},
		{name: "not one's own", setup: live, steps: bothPlayed + ", 1 draw, 1 agree", refusal: match.ErrAlreadyOffered},
		{name: "it outlasts one's own turn", setup: live, steps: bothPlayed + ", 0 draw, 0 place b1, 0 give 2, 1 agree", outcome: ends(match.Agreed, 0)},
		{name: "it lapses when the other places", setup: live, steps: bothPlayed + ", 1 draw, 0 place b1, 0 agree", refusal: match.ErrNoOffer},
		{name: "and when the other gives", setup: live, steps: bothPlayed + ", 0 place b1, 1 draw, 0 give 2, 0 agree", refusal: match.ErrNoOffer},
		{name: "it can be declined", setup: live, steps: bothPlayed + ", 1 draw, 0 refuse, 0 agree", refusal: match.ErrNoOffer},
		{name: "but not by its maker", setup: live, steps: bothPlayed + ", 1 draw, 1 refuse", refusal: match.ErrAlreadyOffered},
		{name: "nor made again at once", setup: live, steps: bothPlayed + ", 1 draw, 0 refuse, 1 draw", refusal: match.ErrAlreadyOffered},
		{name: "once a turn", setup: live, steps: bothPlayed + ", 1 draw, 0 place b1, 1 draw", refusal: match.ErrAlreadyOffered},
		{name: "again the next turn", setup: live, steps: bothPlayed + ", 1 draw, 0 place b1, 0 give 2, 1 draw"},
		{name: "not while a call is shown", setup: live, steps: twoLines + ", 1 call, 0 draw", refusal: match.ErrShowing},
		{name: "not to the computer", setup: live, steps: "1 accept easy, 0 draw", refusal: match.ErrComputerDraw},
	})
}

func TestAskingToUndo(t *testing.T) {
	const asked = bothPlayed + ", 1 ask"
	run(t, []script{
		{name: "the asker plays their turn again", setup: live, steps: asked + ", wait 4m, 0 allow, 1 place b2", left: 5 * time.Minute},
		{name: "the answer to it is undone too", setup: live, steps: bothPlayed + ", 0 place b1, 0 give 2, 1 ask, 0 allow, 1 place b1, 1 give 1"},
		{name: "so is the first gift", setup: live, steps: "1 accept, 0 give 0, wait 4m, 0 ask, 1 allow", left: 5 * time.Minute},
		{name: "they may ask to go further", setup: live, steps: topRow + ", 0 ask, 1 allow, 0 ask, 1 allow, 0 place c1"},
		{name: "it takes a move to undo", setup: live, steps: "1 accept, 0 give 0, 1 ask", refusal: match.ErrNoUndo},
		{name: "only the other seat answers", setup: live, steps: asked + ", 1 allow", refusal: match.ErrOwnRequest},
		{name: "it can be refused", setup: live, steps: asked + ", 0 deny, 0 allow", refusal: match.ErrNoRequest},
		{name: "it lapses when the other moves", setup: live, steps: asked + ", 0 place b1, 0 allow", refusal: match.ErrNoRequest},
		{name: "and when the asker does", setup: live, steps: bothPlayed + ", 0 ask, 0 place b1, 1 allow", refusal: match.ErrNoRequest},
		{name: "it isn't repeated", setup: live, steps: asked + ", 0 deny, 0 place b1, 1 ask", refusal: match.ErrAskedRecently},
		{name: "until the other has given", setup: live, steps: asked + ", 0 deny, 0 place b1, 0 give 2, 1 ask"},
		{name: "a step has one request", setup: live, steps: asked + ", 0 deny, 0 ask", refusal: match.ErrAskedRecently},
		{name: "no draw is offered beside it", setup: live, steps: asked + ", 0 draw", refusal: match.ErrRequestPending},
		{name: "nor is it made beside a draw offer", setup: live, steps: bothPlayed + ", 0 draw, 1 ask", refusal: match.ErrRequestPending},
		{name: "no draw offer takes its place", setup: live, steps: bothPlayed + ", 0 ask, 0 place b1, 0 give 2, 0 draw", refusal: match.ErrAskedRecently},
		{name: "even once it is allowed", setup: live, steps: asked + ", 0 allow, 1 draw", refusal: match.ErrAlreadyOffered},
		{name: "not while a call is shown", setup: live, steps: twoLines + ", 1 call, 0 ask", refusal: match.ErrShowing},
		{name: "the computer isn't asked", setup: live, steps: "1 accept easy, 0 give 0, 0 ask", refusal: match.ErrInvalid},
	})
}
