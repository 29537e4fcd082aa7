// Package settings reads and changes a server's settings and a person's preferences.
package settings

import (
	"context"

	"github.com/quarto-bot/quartobot/store"
)

// Service is safe for concurrent use.
type Service struct{ Store *store.Store }

// Server returns a server's record.
func (s Service) Server(ctx context.Context, id store.ServerID) (server *store.Server, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		server, err = tx.Server(id)
		return err
	})
	return server, err
}

// ChangeServer saves what edit does to a server's record, unless it fails.
func (s Service) ChangeServer(ctx context.Context, id store.ServerID, edit func(*store.Server) error) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		server, err := tx.Server(id)
		if err != nil {
			return err
		}
		if err := edit(server); err != nil {
			return err
		}
		return tx.SaveServer(server)
	})
}

// Preferences returns what a person has chosen.
func (s Service) Preferences(ctx context.Context, user store.UserID) (chosen store.Preferences, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		stored, err := tx.Preferences(user)
		if err == nil {
			chosen = *stored
		}
		return err
	})
	return chosen, err
}

// ChangePreferences saves what edit does to a person's preferences, and returns them.
func (s Service) ChangePreferences(ctx context.Context, user store.UserID, edit func(*store.Preferences)) (chosen store.Preferences, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) error {
		stored, err := tx.Preferences(user)
		if err != nil {
			return err
		}
		edit(stored)
		chosen = *stored
		return tx.SavePreferences(stored)
	})
	return chosen, err
}
