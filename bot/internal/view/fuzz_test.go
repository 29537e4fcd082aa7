package view_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/view"
)

// An id is read only if it is spelt as this release writes it, and then gives
// no action but a player's.
func FuzzOnlyOurOwnButtonIDsAreRead(f *testing.F) {
	for _, text := range []string{"1:move:12:3:place:b2", "1:ranks:0:1:rating:7", "1:move:1:1:timeout:", "2:help:0:0::", "1:more:01:-1::"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		id, err := view.ParseButtonID(text)
		if err != nil {
			return
		}
		if action, err := id.Action(); id.String() != text || id.Step < 0 || err == nil && !action.Kind.ByPlayer() {
			t.Errorf("%q reads as %+v, with the action %+v", text, id, action)
		}
	})
}
