package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/view"
)

func (r request) preferences(ctx context.Context) error {
	chosen, err := r.Settings.Preferences(ctx, r.who.User)
	if err != nil {
		return err
	}
	return r.privately(ctx, r.reader.Preferences(chosen))
}

func (r request) prefer(ctx context.Context, tapped button.Prefer) error {
	edit, err := view.PreferenceChange(tapped)
	if err != nil {
		return err
	}
	chosen, err := r.Settings.ChangePreferences(ctx, r.who.User, edit)
	if err != nil {
		return err
	}
	if err := r.Games.PreferencesChanged(ctx, r.who.User); err != nil {
		return err
	}
	return r.privately(ctx, r.reader.Preferences(chosen))
}
