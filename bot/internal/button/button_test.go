package button_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func same[B comparable, P button.Type[B]](t *testing.T, id string, want B) {
	t.Helper()
	if got, err := button.Parse[B, P](id); err != nil || got != want || button.ID[B, P](want) != id {
		t.Errorf("%s reads as %+v (%v), and %+v is written as %s", id, got, err, want, button.ID[B, P](want))
	}
}

// Messages that the first release posted carry these ids.
func TestEveryReleasedIDKeepsItsMeaning(t *testing.T) {
	on := button.OnGame{Game: 12, Step: 3}
	same(t, "1:move:12:3:place:b2", button.Move{OnGame: on, Kind: match.Place, Argument: "b2"})
	same(t, "1:choose:12:3:resign:", button.Choose{Move: button.Move{OnGame: on, Kind: match.Resign}})
	same(t, "1:levels:12:3::", button.Levels(on))
	same(t, "1:more:12:3::", button.More(on))
	same(t, "1:resign:12:3::", button.AskResign(on))
	same(t, "1:hint:12:3::", button.Hint(on))
	same(t, "1:rematch:12:3::", button.Rematch(on))
	same(t, "1:review:12:7:later:", button.Review{Game: 12, Move: 7, To: "later"})
	same(t, "1:replay:12:0::", button.Replay{Game: 12})
	same(t, "1:help:0:0::", button.Help{})
	same(t, "1:anyone:0:0::", button.ChallengeAnyone{})
	same(t, "1:stats:0:0::", button.Stats{})
	same(t, "1:first:0:0::", button.FirstGame{})
	same(t, "1:ranks:2:1:rating:7", button.Ranks{PastSeason: 2, Page: 1, Table: store.ByRating, Asker: "7"})
	same(t, "1:history:0:4::7", button.History{Page: 4, User: "7"})
	same(t, "1:games:0:2::", button.Games{Page: 2})
	same(t, "1:puzzle:0:0:daily:", button.OpenPuzzle{Difficulty: puzzle.Daily})
	same(t, "1:solve:0:9:spot:15", button.PuzzleTap{Step: 9, Kind: puzzle.Spot, Spot: 15})
	same(t, "1:learn:0:3::16", button.Learn{Topic: 3, Answer: "16"})
	same(t, "1:prefer:0:0:text:1", button.Prefer{Setting: "text", Choice: 1})
	same(t, "1:forget:0:0:yes:", button.Forget{Answer: button.Confirmed})
	same(t, "1:admin:0:2:season:", button.Moderate{Season: 2, Deed: button.EndSeason})
}

// A shared position's button is posted for good.
func TestALineKeepsItsID(t *testing.T) {
	line, err := explore.Parse("0..5............ a squares:3 ab2 3", engine.Classic())
	if err != nil {
		t.Fatal(err)
	}
	same(t, "1:explore:0:0::0__5____________as353", button.Explore{Line: line})
	for _, code := range []string{"", "0__5____________as303", "0__5____________as3z", "0__0____________-lf", "0..5............-lf", "ééééééééé-lf"} {
		if _, err := button.Parse[button.Explore]("1:explore:0:0::" + code); err == nil {
			t.Errorf("%q is read as a line", code)
		}
	}
}

// An id is read only if it is spelt as this release writes it, and then gives
// no action but a player's.
func FuzzOnlyOurOwnButtonIDsAreRead(f *testing.F) {
	for _, text := range []string{"1:move:12:3:place:b2", "1:ranks:0:1:rating:7", "1:move:1:1:timeout:", "2:move:0:0::", "1:move:01:-1::"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		move, err := button.Parse[button.Move](text)
		if err != nil {
			return
		}
		if action, err := move.Action(); button.ID(move) != text || move.Step < 0 || err == nil && !action.Kind.ByPlayer() {
			t.Errorf("%q reads as %+v, with the action %+v", text, move, action)
		}
	})
}
