package app

import (
	"context"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/store"
)

// suited makes private boards follow their reader's preferences. A move is
// spared the read, since its game holds all that its board needs.
func (r request) suited(ctx context.Context) request {
	if id, _ := view.ParseButtonID(r.CustomID); id.Verb == view.Move || slices.Contains([]string{"give", "place"}, r.Command) {
		return r
	}
	chosen, err := r.arena.Preferences(ctx, r.who)
	r.warn(ctx, "reading preferences", err)
	r.reader = r.reader.For(chosen.Comfort)
	return r
}

func (r request) preferences(ctx context.Context) {
	chosen, err := r.arena.Preferences(ctx, r.who)
	r.showPreferences(ctx, chosen, err)
}

func (r request) prefer(ctx context.Context, id view.ButtonID) {
	var chosen store.Preferences
	edit, err := id.Preference()
	if err == nil {
		chosen, err = r.arena.Prefer(ctx, r.who, edit)
	}
	r.showPreferences(ctx, chosen, err)
}

func (r request) showPreferences(ctx context.Context, chosen store.Preferences, err error) {
	if err != nil {
		r.refuse(ctx, nil, err)
		return
	}
	r.privately(ctx, r.reader.Preferences(chosen))
}
