package bottest

import (
	"os"
	"strings"

	"github.com/quarto-bot/quartobot/store"
)

// Stores asserts whether an export holds each of the texts. It restarts the bot.
func (c *Club) Stores(want bool, texts ...string) {
	c.Helper()
	c.Stop()
	var exported strings.Builder
	c.Must(store.Export(c.Ctx, c.Config.Database, &exported))
	c.Sound(c.Config.Database)
	for _, text := range texts {
		if strings.Contains(exported.String(), text) != want {
			c.Fatalf("is %q stored? Want %v, in:\n%s", text, want, &exported)
		}
	}
	c.Start()
}

// Read returns the contents of a file.
func (c *Club) Read(path string) []byte {
	c.Helper()
	data, err := os.ReadFile(path)
	c.Must(err)
	return data
}

// Sound asserts that a database passes the store's check, and returns the report.
func (c *Club) Sound(path string) store.Report {
	c.Helper()
	report, err := store.Check(c.Ctx, path)
	c.Must(err)
	Equal(c, "problems", strings.Join(report.Problems, "\n"), "")
	return report
}
