package bot_test

import (
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
)

// A new file is tried here with no other change.
func TestEachLanguageIsPlayedWithItsOwnCommandsAndWords(t *testing.T) {
	for _, language := range i18n.All() {
		t.Run(language.Code, func(t *testing.T) {
			c, spoken := newClub(t), view.View{Language: language}
			speaker := func(name string) person { return c.join(discordsim.User{Name: name, Locale: language.Code}) }
			name := func(id string) string { return language.Text(id + ".name") }
			game := c.seat(speaker("first"), speaker("second"), "")
			for move := range strings.FieldsSeq(threeInARow + " 3d1") {
				piece, err := engine.ParsePiece(move[:1])
				c.must(err)
				game.mover.types("/" + name("command.give") + " " + name("option.piece") + ":" + spoken.PieceName(piece)).public(spoken.PieceName(piece))
				game.swap()
				game.mover.types("/" + name("command.place") + " " + name("option.cell") + ":" + move[1:]).public()
			}
			row := strings.Fields(language.Text("words.row"))[0] + " 1"
			game.mover.types("/" + name("command.quarto") + " " + name("command.claim") + " " + name("option.line") + ":" + row).
				public(language.Fill("result.wins", i18n.Args{Player: game.mover.String()}))
		})
	}
}
