package transcripts_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

var advice = regexp.MustCompile(`(?:on \*\*(..)\*\*|[Gg]ive <:(\w+):|(Quarto!)\*\*: )`)

func TestFollowingEveryHintBeatsTheBotAndCountsAsAssisted(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	player.Types("/quarto start level:easy")
	// The opening is quick without hints, and nothing is at stake yet.
	for player.Board().Position().Free().Len() > 11 && !player.Board().IsResult() {
		player.PlaysCarefully()
	}
	for !player.Board().IsResult() {
		hint := player.TapsOn(player.Taps("More"), "Hint").Private("assisted")
		player.Board().Says("Assisted")
		found := advice.FindStringSubmatch(hint.Content)
		if strings.Contains(player.Board().Content, "Show it") {
			player.Types("/quarto claim line:" + regexp.MustCompile(`[a-d]\d-..`).FindString(hint.Content))
			continue
		}
		player.Wait(time.Second)
		player.Taps(found[1] + found[2] + found[3]).Public()
	}
	player.Board().WonBy(player)
	player.Types("/quarto stats").Says("Easy bot: assisted: 1W 0D 0L")
	player.Types("/quarto leaderboard").Says("Nobody has played")
}

func TestUndoGoesBackOneOfMyTurnsAtATime(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	player.Types("/quarto start level:medium")
	player.Types("/quarto undo").Private("haven't made a move")
	var turns []bottest.Message
	for range 2 {
		turns = append(turns, player.Board())
		if _, holding := player.Board().Position().Hand(); holding {
			player.PlaysCarefully()
		}
		player.PlaysCarefully()
	}
	player.TapsOn(player.Taps("More"), "Undo").Private("undone")
	bottest.Equal(player.Club, "the position", player.Board().Says("Assisted").Position(), turns[1].Position())
	player.TapsOn(turns[1], "Quarto!").Private("moved on")
	bottest.Equal(player.Club, "the position", player.Types("/quarto undo").Public().Position(), turns[0].Position())
}

func TestAGameBetweenPeopleGetsNoHelp(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.ThreeInARow)
	game.Mover.Taps("More").Offers("Rules", "Offer a draw", "Resign")
	game.Mover.Types("/quarto hint").Private("only for games against the bot")
	game.Mover.Types("/quarto undo").Private("only for games against the bot")
}

func TestOnlyTheFirstHintRepaintsTheBoard(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	player.Types("/quarto start level:easy")
	player.Types("/quarto hint").Private("💡")
	edits := c.Sim.Count(discordsim.RouteEditMessage)
	player.Types("/quarto hint").Private("💡")
	c.Pass(time.Minute)
	bottest.Equal(c, "edits", c.Sim.Count(discordsim.RouteEditMessage), edits)
}
