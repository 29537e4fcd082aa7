package transcripts_test

import (
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
)

// A new file is tried here with no other change.
func TestEachLanguageIsPlayedWithItsOwnCommandsAndWords(t *testing.T) {
	for _, language := range i18n.All() {
		t.Run(language.Code, func(t *testing.T) {
			c, spoken := bottest.NewClub(t), view.View{Language: language}
			speaker := func(name string) bottest.Person {
				return c.Join(discordsim.User{Name: name, Locale: discordsim.LocaleFor(language.Code)})
			}
			name := func(id string) string { return language.Text(id + ".name") }
			game := c.Seat(speaker("first"), speaker("second"), "")
			for move := range strings.FieldsSeq(bottest.ThreeInARow + " 3d1") {
				piece, err := engine.ParsePiece(move[:1])
				c.Must(err)
				game.Mover.Types("/" + name("command.give") + " " + name("option.piece") + ":" + spoken.PieceName(piece)).Public(spoken.PieceName(piece))
				game.Swap()
				game.Mover.Types("/" + name("command.place") + " " + name("option.cell") + ":" + move[1:]).Public()
			}
			row := strings.Fields(language.Text("words.row"))[0] + " 1"
			game.Mover.Types("/" + name("command.quarto") + " " + name("command.claim") + " " + name("option.line") + ":" + row).
				Public(language.Fill("result.wins", i18n.Args{Player: game.Mover.String()}))
		})
	}
}
