package view

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/review"
)

// MaxDownloaded bounds the games in a file, which are all in memory at once.
const MaxDownloaded = 5000

// Download is a private file of finished games. Each has a comment that says which game it
// was, and then its notation alone on a line, where it is easy to copy.
func (v View) Download(history standings.History) discord.Message {
	if len(history.Games) == 0 {
		return v.Notice("history.none")
	}
	var file strings.Builder
	for _, game := range history.Games {
		fmt.Fprintf(&file, "# %s\n%v\n\n", v.gameComment(game, history.Player.Name), review.Of(game.Match))
	}
	text := v.Text("history.downloaded")
	if history.More {
		text = lines(v.Fill("history.latest_only", i18n.Args{Count: len(history.Games)}), text)
	}
	message := private(text)
	message.Image = &discord.Image{Name: "quarto-games.txt", Data: []byte(file.String())}
	return message
}

// gameComment names the starter first, as the notation's "1-0" does.
func (v View) gameComment(game games.Listed, player string) string {
	opponent := game.Opponent
	if level := game.Match.Level; level != match.Human {
		opponent = v.withLevel("history.bot", level)
	}
	// Isolate also keeps a name from ending the line.
	first, second := cmp.Or(discord.Isolate(player), v.name("")), cmp.Or(discord.Isolate(opponent), v.name(""))
	if game.Match.Starter != game.Seat {
		first, second = second, first
	}
	about := v.gameNumber(game.Game) + " · " + game.Match.Changed().UTC().Format(time.DateOnly) + " · " + first + " - " + second
	return v.withCaveats(about, game.Game)
}
