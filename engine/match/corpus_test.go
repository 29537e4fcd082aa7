package match_test

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
)

var freeze = flag.Bool("freeze", false, "write the corpus of the latest revision of the rules, if it has none")

// frozen is a line of a corpus: a stored match, and what it replayed to when it was written.
type frozen struct {
	Match   json.RawMessage `json:"match"`
	Outcome string          `json:"outcome"`
	State   string          `json:"state"`
	// Course is a digest of every state on the way, and of what each action would have done there.
	Course string `json:"course"`
}

// The corpora depend on these lists and on the three functions below them, so
// none may change. A later kind of action or ending needs a list of its own.
var (
	frozenKinds = []match.Kind{
		match.Accept, match.Decline, match.Cancel, match.Give, match.Place, match.TakeBack, match.Call, match.Show,
		match.Pass, match.Resign, match.OfferDraw, match.AcceptDraw, match.Hint, match.Undo,
		match.Timeout, match.CloseWindow, match.Remind, match.Resume, match.Restart, match.Drop,
	}
	frozenEndings = []match.Ending{
		"", match.Quarto, match.Stolen, match.Resigned, match.OutOfTime, match.FullBoard, match.Agreed,
		match.Declined, match.Cancelled, match.Expired, match.Aborted, match.Interrupted, match.Dropped,
	}
)

func outcomeOf(m match.Match) string {
	switch o := m.Outcome; {
	case o.ByQuarto():
		return fmt.Sprintf("%s by %d on %s", o.Ending, o.Winner, o.Pattern)
	case o.Decisive():
		return fmt.Sprintf("%s, won by %d", o.Ending, o.Winner)
	default:
		return string(o.Ending)
	}
}

func stateOf(m match.Match) string {
	after := func(at time.Time) int64 { return max(0, at.UnixMilli()-m.Created.UnixMilli()) }
	due, _ := m.Due()
	return fmt.Sprintf("%s, level %q, phase %d, mover %d, step %d, deadline %d, window %d, due %d, wrong %v, offers %v, assisted %t",
		m.Position, m.Level, m.Phase, m.Mover, m.Step, after(m.Deadline), after(m.WindowEnds), after(due), m.WrongCalls, m.Offering, m.Assisted)
}

// courseOf replays a match from its setup and its actions, as any program may.
func courseOf(t *testing.T, stored match.Match) string {
	digest, m := sha256.New(), match.New(stored.Setup)
	for _, action := range stored.Actions() {
		var err error
		if m, err = m.Apply(action, action.At); err != nil {
			t.Fatalf("%+v is refused: %v", action, err)
		}
		_, _ = fmt.Fprintln(digest, stateOf(m), outcomeOf(m))
		for _, kind := range frozenKinds {
			for _, seat := range []match.Seat{match.Challenger, match.Opponent} {
				next, err := m.Apply(match.Action{Kind: kind, Seat: seat}, action.At)
				_, _ = fmt.Fprintln(digest, err == nil, int(next.Phase), next.Outcome.Ending, next.Offering[0], next.Offering[1])
			}
		}
	}
	// With no action to replay, it is a new challenge, and so under the latest rules.
	if len(stored.Actions()) > 0 && !reflect.DeepEqual(m, stored) {
		t.Errorf("its setup and actions give %s, and not %s", stateOf(m), stateOf(stored))
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}

func corpusPath(revision int) string { return fmt.Sprintf("testdata/revision%d.jsonl", revision) }

func revisionOf(t *testing.T, m match.Match) int {
	var written struct{ Version int }
	if err := json.Unmarshal(stored(t, m), &written); err != nil {
		t.Fatal(err)
	}
	return written.Version
}

func TestStoredMatchesReplayTheSameForEver(t *testing.T) {
	latest := revisionOf(t, match.New(live))
	if *freeze {
		writeCorpus(t, corpusPath(latest))
	}
	for revision := 1; revision <= latest; revision++ {
		corpus, err := os.ReadFile(corpusPath(revision))
		if err != nil {
			t.Fatalf("%v: a new revision gets its corpus from -freeze", err)
		}
		t.Run(filepath.Base(corpusPath(revision)), func(t *testing.T) { replayCorpus(t, corpus) })
	}
}

func replayCorpus(t *testing.T, corpus []byte) {
	kinds, endings := map[match.Kind]int{}, map[match.Ending]int{}
	for line := range bytes.Lines(corpus) {
		var want frozen
		var m match.Match
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(want.Match, &m); err != nil {
			t.Fatalf("%s no longer replays: %v", want.Match, err)
		}
		if got := (frozen{stored(t, m), outcomeOf(m), stateOf(m), courseOf(t, m)}); !reflect.DeepEqual(got, want) {
			t.Fatalf("a rule changed for stored matches, where it needs a new revision:\n got %s\nwant %s", got, want)
		}
		endings[m.Outcome.Ending]++
		for _, action := range m.Actions() {
			kinds[action.Kind]++
		}
	}
	for _, kind := range frozenKinds {
		if kinds[kind] < 3 {
			t.Errorf("the corpus has %d actions of kind %q", kinds[kind], kind)
		}
	}
	for _, ending := range frozenEndings {
		if endings[ending] < 3 {
			t.Errorf("the corpus has %d matches that end in %q", endings[ending], ending)
		}
	}
}

// writeCorpus takes as many matches of each ending, pace and sort of opponent, and never replaces a file.
func writeCorpus(t *testing.T, path string) {
	const perSort, seeds = 5, 20_000
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		t.Fatal(err)
	}
	out, sorts := bufio.NewWriter(file), map[string]int{}
	for seed := range uint64(seeds) {
		m := randomMatch(rand.New(rand.NewPCG(seed, 1)))
		sort := fmt.Sprint(m.Outcome.Ending, m.Pace(), m.Level == match.Human)
		if sorts[sort]++; sorts[sort] <= perSort {
			_ = json.NewEncoder(out).Encode(frozen{stored(t, m), outcomeOf(m), stateOf(m), courseOf(t, m)}) // Flush reports a failure.
		}
	}
	if flushed, closed := out.Flush(), file.Close(); flushed != nil || closed != nil {
		t.Fatal(flushed, closed)
	}
}

// randomMatch tries every kind of action, and leaves some matches unfinished.
func randomMatch(random *rand.Rand) match.Match {
	m, now := match.New(randomSetup(random)), start
	for m.Phase != match.Over && random.IntN(300) > 0 {
		now = now.Add(time.Duration(random.Int64N(int64(3 * time.Second))))
		action := randomAction(random, m)
		switch roll := random.IntN(100); {
		case roll < 3 || roll < 15 && (m.Phase == match.Showing || !m.WindowEnds.IsZero()):
			now, _ = m.Due()
			m = m.Tick(now)
			continue
		case roll < 50 && m.AwaitsBoard():
			m, _ = m.Apply(match.Action{Kind: match.Delivered}, now)
			continue
		case roll == 99:
			began := now
			now = now.Add(time.Duration(random.Int64N(int64(time.Hour))))
			m = m.AfterOutageFrom(began, now, random.IntN(2) == 0)
			continue
		case roll > 94 && m.Level != match.Human:
			action = match.Action{Kind: []match.Kind{match.Hint, match.Undo}[random.IntN(2)]}
		case roll > 94:
			action = match.Action{Kind: []match.Kind{match.OfferDraw, match.OfferDraw, match.AcceptDraw, match.DeclineDraw, match.Abort}[random.IntN(5)], Seat: match.Seat(random.IntN(2))}
		case roll < 50 && m.AskingUndo != [2]bool{}:
			action = match.Action{Kind: []match.Kind{match.AllowUndo, match.RefuseUndo}[random.IntN(2)], Seat: match.Seat(random.IntN(2))}
		case roll == 91 || roll == 92:
			action = match.Action{Kind: match.AskUndo, Seat: match.Seat(random.IntN(2))}
		case roll > 92:
			action = match.Action{Kind: frozenKinds[random.IntN(len(frozenKinds))], Seat: match.Seat(random.IntN(2))}
		case action.Level != match.Human:
			action.Level = match.Levels()[random.IntN(len(match.Levels()))]
		}
		if action.Kind.ByPlayer() || action.Kind == match.Drop {
			m, _ = m.Apply(action, now)
		}
	}
	return m
}
