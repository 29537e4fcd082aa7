package transcripts_test

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestTheLessonTakesFiveRightAnswersAndEndsInAGame(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	screen := player.TapsOn(player.Types("/quarto help"), "Learn")
	for _, exercise := range []struct{ title, wrong, why, right, praise string }{
		{"1/5 · Spot the trait", "All hollow", "Not all four", "All tall", "all four are **tall**"},
		{"2/5 · Place to win", "b1", "No Quarto on b1", "c3", "column c1-c4: all four are **dark**"},
		{"3/5 · Give safely", bottest.PieceButton("3"), "places it on c2 and wins: all four are **square**", bottest.PieceButton("d"), "Safe"},
		{"4/5 · Steal", "b1", "placing ends your chance", "Quarto!", "diagonal a1-d4, all four are **hollow**"},
		{"5/5 · A dead line", "Quarto!", "Row 1 is **dead**", "b2", "ready to play"},
	} {
		wrong := player.TapsOn(screen.Private(exercise.title), exercise.wrong).Private("❌", exercise.why).Offers("Try again")
		screen = player.TapsOn(player.TapsOn(wrong, "Try again"), exercise.right).Private("✅", exercise.praise)
		if _, more := screen.Button("Next"); more {
			screen = player.TapsOn(screen, "Next")
		}
	}
	bottest.Equal(c, "messages", len(player.Client.Messages()), 1)
	c.Restart(time.Hour)
	player.TapsOn(screen, "Play the bot").Public("Level: Easy", "Assisted by the coach")
	player.TapsOn(screen, "Solve a puzzle").Private("Win in one move")
}

func TestEveryAnswerOfTheLessonIsJudgedAsItsTextSays(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Join(discordsim.User{Name: "first", Locale: "fr"})
	screen := player.TapsOn(player.Types("/quarto aide"), "Apprendre")
	for _, want := range []string{
		"Toutes hautes", "c3", bottest.PieceButton("1") + " " + bottest.PieceButton("d"), "Quarto !", "a2 b2 c2 d2 a3 c3 d3 a4 b4 d4",
	} {
		var right []string
		var passed bottest.Message
		for _, button := range screen.Buttons() {
			if button.Disabled {
				continue
			}
			if answer := player.TapsOn(screen, button.CustomID); strings.Contains(answer.Content, "✅") {
				right, passed = append(right, cmp.Or(button.Label, button.Emoji.Name)), answer
			} else {
				answer.Says("❌")
			}
		}
		bottest.Equal(c, "the right answers", strings.Join(right, " "), want)
		screen = player.TapsOn(passed, passed.Rows[0][0].CustomID)
	}
}

func TestAnAnswerThatNoButtonGivesIsRefused(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	help := player.Types("/quarto help")
	for _, id := range []string{"5::", "0::4", "0::9", "0::16", "1::0", "1::16", "2::2", "3::17", "3::-1", "4::x"} {
		player.Answered(player.Client.TapCustomID(player.Ctx, help.Message, "1:learn:0:"+id)).Private("no longer works")
	}
}
