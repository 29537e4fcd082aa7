package demo

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/quarto-bot/quartobot/store"
)

var errNotTheDemos = errors.New("the demo did not make it, so it is left untouched")

// claimDatabase makes a new database the demo's own, and refuses one that isn't.
// The bot would take a real club's servers to have removed it, close their games
// and schedule their erasure.
func claimDatabase(ctx context.Context, path string) error {
	if store.IsPostgres(path) {
		return errors.New("the demo keeps its games in a file, not in PostgreSQL: give --db the name of a new file")
	}
	err := checkOwnership(ctx, path)
	if errors.Is(err, fs.ErrNotExist) {
		err = createDatabase(ctx, path)
	}
	if err != nil {
		return fmt.Errorf("the demo can't use %s: %w; give --db the name of a new file", path, err)
	}
	return nil
}

// createDatabase writes the demo's server, which is the mark that checkOwnership looks for.
func createDatabase(ctx context.Context, path string) error {
	db, err := store.Open(ctx, path)
	if err != nil {
		return err
	}
	// A file left without its mark would be refused at the next start.
	err = db.Update(context.WithoutCancel(ctx), func(tx *store.Tx) error { return tx.SaveServer(&store.Server{ID: serverID}) })
	return errors.Join(err, db.Close())
}

// checkOwnership reads an export, because opening a database may migrate it.
func checkOwnership(ctx context.Context, path string) error {
	export, out := io.Pipe()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		out.CloseWithError(store.Export(ctx, path, out))
	}()
	err := checkServers(export)
	_ = export.Close()
	<-ended
	return err
}

// checkServers accepts an export that holds the demo's server, and names no other.
func checkServers(export io.Reader) error {
	marked := false
	for lines := json.NewDecoder(export); ; {
		var line struct {
			Kind   string
			Record struct {
				ID     json.RawMessage
				Server string
			}
		}
		err := lines.Decode(&line)
		isServer := line.Kind == "communities"
		switch {
		case errors.Is(err, io.EOF) && marked:
			return nil
		case errors.Is(err, io.EOF):
			return errNotTheDemos
		case err != nil:
			return err
		case isServer && string(line.Record.ID) == `"`+serverID+`"`:
			marked = true
		case isServer, line.Record.Server != "" && line.Record.Server != serverID:
			return errNotTheDemos
		}
	}
}
