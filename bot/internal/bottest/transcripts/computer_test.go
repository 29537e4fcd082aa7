package transcripts_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestACarefulPlayerBeatsTheEasyBotAndStealsFromIt(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	player.Types("/quarto start level:easy").Public()
	for games := 1; !strings.Contains(player.PlaysToTheEnd().Content, "A steal"); games++ {
		if games == 100 {
			t.Fatal("the easy bot overlooked no Quarto")
		}
		player.Taps("Rematch").Public("Level: Easy")
	}
	player.Board().WonBy(player).Omits("(+")
	player.WasPinged(0)
	player.Types("/quarto leaderboard").Public("Against the bot", "🥇 **first** · Easy").Omits(" 0W")
}

func TestTheBotStealsAndIsNamedAsTheWinner(t *testing.T) {
	c := bottest.NewClub(t)
	player, bot := c.Person("first"), bottest.Person{User: c.Sim.Bot()}
	for range 100 {
		player.Types("/quarto start level:medium").Public()
		for !player.Board().IsResult() {
			player.MovesWithoutCalling()
		}
		if strings.Contains(player.Board().Content, "A steal") {
			player.Board().WonBy(bot)
			return
		}
	}
	t.Fatal("the medium bot never stole")
}

func TestAGameAgainstTheBotHasNoClockAndIsDroppedInTheEnd(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	first := player.Types("/quarto start level:hard")
	player.Board().Omits("<t:")
	player.Taps("More").Offers("Rules", "Hint", "Abort")
	player.MovesWithoutCalling()
	player.Taps("More").Offers("Rules", "Hint", "Undo", "Resign")
	player.Types("/quarto draw").Private("no draw offers")

	player.Types("/quarto start level:easy").Public()
	dropped, _ := player.Client.Message(first.ID)
	c.Sees(dropped).Says("dropped")
	c.Wait(7*24*time.Hour - time.Second)
	bottest.Equal(c, "the game waits", player.ToMove(), true)
	c.Wait(time.Second)
	player.Board().Says("dropped")
	player.WasPinged(0)
	player.Types("/quarto leaderboard").Says("Nobody has played")
}

func TestTheBotPlaysInADirectMessageAndKeepsItPrivate(t *testing.T) {
	c := bottest.NewClub(t)
	for _, name := range []string{"first", "second"} {
		player := c.Person(name)
		player = player.In(c.Sim.AddDM(player.User))
		player.Types("/quarto start").Public("Level: Medium")
		player.PlaysToTheEnd()
		board := player.Types("/quarto leaderboard").Says("**" + name + "** · Medium")
		bottest.Equal(c, "rows", strings.Count(board.Content, "Medium"), 1)
	}
	bottest.Equal(c, "bare commands", c.Sim.Count(discordsim.RoutePutGuildCommands), 0)
}

func TestNobodyBeatsThePerfectBotAndADrawWithItRanksFirst(t *testing.T) {
	c := bottest.NewClub(t)
	player, bot := c.Person("first"), bottest.Person{User: c.Sim.Bot()}
	player.Types("/quarto start level:easy").Public()
	player.PlaysToTheEnd()
	player.Types("/quarto start level:perfect").Public("Level: Perfect")
	row := "**first** · Perfect 0W 1D 0L · Easy"
	if result := player.PlaysToTheEnd(); !strings.Contains(result.Content, "Draw") {
		result.WonBy(bot)
		row = "**first** · Easy"
	}
	player.Types("/quarto leaderboard").Public(row)
	player.Types("/quarto stats").Says("Perfect bot: 0W")
}
