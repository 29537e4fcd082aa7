package store_test

import (
	"bytes"
	"testing"

	"github.com/quarto-bot/quartobot/store"
)

// A move seals one record of about this size, and verifies one.
func BenchmarkSeal(b *testing.B) {
	key, data := gameKey(1), bytes.Repeat([]byte("x"), 1000)
	for b.Loop() {
		store.Seal("games", key, data, 2)
	}
}
