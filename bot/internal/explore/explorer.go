package explore

import (
	"github.com/quarto-bot/quartobot/store"
)

// Explorer is safe for concurrent use.
type Explorer struct {
	store *store.Store
}

// New returns an explorer.
func New(records *store.Store) *Explorer { return &Explorer{store: records} }
