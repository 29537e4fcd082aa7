package bot_test

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestTheLessonTakesFiveRightAnswersAndEndsInAGame(t *testing.T) {
	c := newClub(t)
	player := c.person("first")
	screen := player.tapsOn(player.types("/quarto help"), "Learn")
	for _, exercise := range []struct{ title, wrong, why, right, praise string }{
		{"1/5 · Spot the trait", "All hollow", "Not all four", "All tall", "all four are **tall**"},
		{"2/5 · Place to win", "b1", "No Quarto on b1", "c3", "column c1-c4: all four are **dark**"},
		{"3/5 · Give safely", pieceButton("3"), "places it on c2 and wins: all four are **square**", pieceButton("d"), "Safe"},
		{"4/5 · Steal", "b1", "placing ends your chance", "Quarto!", "diagonal a1-d4, all four are **hollow**"},
		{"5/5 · A dead line", "Quarto!", "Row 1 is **dead**", "b2", "ready to play"},
	} {
		wrong := player.tapsOn(screen.private(exercise.title), exercise.wrong).private("❌", exercise.why).offers("Try again")
		screen = player.tapsOn(player.tapsOn(wrong, "Try again"), exercise.right).private("✅", exercise.praise)
		if _, more := screen.Button("Next"); more {
			screen = player.tapsOn(screen, "Next")
		}
	}
	equal(c, "messages", len(player.client.Messages()), 1)
	c.restart(time.Hour)
	player.tapsOn(screen, "Play the bot").public("Level: Easy")
	player.tapsOn(screen, "Solve a puzzle").private("Win in one move")
}

func TestEveryAnswerOfTheLessonIsJudgedAsItsTextSays(t *testing.T) {
	c := newClub(t)
	player := c.join(discordsim.User{Name: "first", Locale: "fr"})
	screen := player.tapsOn(player.types("/quarto aide"), "Apprendre")
	for _, want := range []string{
		"Toutes hautes", "c3", pieceButton("1") + " " + pieceButton("d"), "Quarto !", "a2 b2 c2 d2 a3 c3 d3 a4 b4 d4",
	} {
		var right []string
		var passed message
		for _, button := range screen.Buttons() {
			if button.Disabled {
				continue
			}
			if answer := player.tapsOn(screen, button.CustomID); strings.Contains(answer.Content, "✅") {
				right, passed = append(right, cmp.Or(button.Label, button.Emoji.Name)), answer
			} else {
				answer.says("❌")
			}
		}
		equal(c, "the right answers", strings.Join(right, " "), want)
		screen = player.tapsOn(passed, passed.Rows[0][0].CustomID)
	}
}

func TestAnAnswerThatNoButtonGivesIsRefused(t *testing.T) {
	player := newClub(t).person("first")
	help := player.types("/quarto help")
	for _, id := range []string{"5::", "0::4", "0::9", "0::16", "1::0", "1::16", "2::2", "3::17", "3::-1", "4::x"} {
		player.answered(player.client.TapCustomID(player.ctx, help.Message, "1:learn:0:"+id)).private("no longer works")
	}
}
