package bot_test

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

var advice = regexp.MustCompile(`(?:on \*\*(..)\*\*|[Gg]ive <:(\w+):|(Quarto!)\*\*: )`)

func TestFollowingEveryHintBeatsTheBotAndCountsAsAssisted(t *testing.T) {
	player := newClub(t).person("first")
	player.types("/quarto start level:easy")
	// The opening is quick without hints, and nothing is at stake yet.
	for player.board().position().Free().Len() > 11 && !player.board().isResult() {
		player.playsCarefully()
	}
	for !player.board().isResult() {
		hint := player.tapsOn(player.taps("More"), "Hint").private("assisted")
		player.board().says("Assisted")
		found := advice.FindStringSubmatch(hint.Content)
		if strings.Contains(player.board().Content, "Show it") {
			player.types("/quarto claim line:" + regexp.MustCompile(`[a-d]\d-..`).FindString(hint.Content))
			continue
		}
		player.wait(time.Second)
		player.taps(found[1] + found[2] + found[3]).public()
	}
	player.board().wonBy(player)
	player.types("/quarto stats").says("Easy bot: 0W 0D 0L · assisted: 1W 0D 0L")
	player.types("/quarto leaderboard").says("no games yet")
}

func TestUndoGoesBackOneOfMyTurnsAtATime(t *testing.T) {
	player := newClub(t).person("first")
	player.types("/quarto start level:medium")
	player.types("/quarto undo").private("haven't made a move")
	var turns []message
	for range 2 {
		turns = append(turns, player.board())
		if _, holding := player.board().position().Hand(); holding {
			player.playsCarefully()
		}
		player.playsCarefully()
	}
	player.tapsOn(player.taps("More"), "Undo").private("undone")
	equal(player.club, "the position", player.board().says("Assisted").position(), turns[1].position())
	player.tapsOn(turns[1], "Quarto!").private("moved on")
	equal(player.club, "the position", player.types("/quarto undo").public().position(), turns[0].position())
}

func TestAGameBetweenPeopleGetsNoHelp(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(threeInARow)
	game.mover.taps("More").offers("Rules", "Offer a draw", "Resign")
	game.mover.types("/quarto hint").private("only for games against the bot")
	game.mover.types("/quarto undo").private("only for games against the bot")
}
