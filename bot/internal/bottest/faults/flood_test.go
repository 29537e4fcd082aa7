package faults_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestSummoningABoardAgainAndAgainIsLimited(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	deletions := game.Sim.Count(discordsim.RouteDeleteMessage)
	// 19 a second is within the limit on actions.
	for range 19 * 11 {
		game.Mover.Types("/quarto board")
		game.Wait(time.Second / 19)
	}
	game.Mover.Types("/quarto board").Private("too many new boards")
	bottest.Equal(game.Club, "boards replaced in 11 seconds", game.Sim.Count(discordsim.RouteDeleteMessage)-deletions, 3+2)
	game.Mover.HasOneBoard("choose a piece")
	game.Waiter.Types("/quarto board").Public("choose a piece")
}

func TestStartingGamesAgainAndAgainIsLimited(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	for range 60 {
		player.Types("/quarto start level:easy").Public()
	}
	player.Types("/quarto start level:easy").Private("too many new boards")
	player.Board().Omits("dropped")
	player.Wait(2 * time.Second)
	player.Types("/quarto start level:easy").Public()
}

func TestAGameWhoseOldBoardsCantBeDeletedGetsNoMore(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Spoil(bottest.Always, discordsim.Fail(http.StatusBadRequest, 0), discordsim.RouteDeleteMessage)
	for _, move := range []string{"0a1", "1b1", "2c1"} {
		game.Mover.Types("/give piece:" + strings.ReplaceAll(bottest.PieceButton(move[:1]), "_", " "))
		game.Swap()
		game.Mover.Types("/place cell:" + move[1:])
	}
	game.Mover.Latest().Private("Your board above")
	game.Mover.Board().Says(game.Mover.String(), "choose a piece")
	game.Mover.Types("/quarto board").Private("too many new boards")
	bottest.Equal(game.Club, "boards", len(game.Mover.Boards()), 1+3)

	game.Sim.Intercept(nil)
	game.Wait(10 * time.Second)
	game.Mover.HasOneBoard("choose a piece")
	game.Mover.Types("/quarto board").Public("choose a piece")
}

func TestOneServersStuckBoardsHoldUpNoOtherServer(t *testing.T) {
	c := bottest.NewClub(t)
	absent := c.Person("absent")
	for range 40 {
		c.Person("idler").Types("/quarto start opponent:" + absent.String())
	}
	c.Wait(5 * time.Minute)
	elsewhere := c.TableIn(c.OtherServer())
	novice := c.Person("novice").In(c.OtherServer())

	release := make(chan struct{})
	defer close(release)
	c.Sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		if strings.Contains(request.Path, string(c.Channel.ID)) {
			<-release
		}
		return discordsim.Pass()
	})
	// The challenges expire, ahead of the other server's game.
	edits := c.Sim.Count(discordsim.RouteEditMessage)
	c.Clock.Advance(5*time.Minute + time.Second)
	c.Eventually("the other server's timeout", func() bool { return !c.App.Settled(0) && elsewhere.Mover.Board().IsResult() })
	if begun := c.Sim.Count(discordsim.RouteEditMessage) - edits; begun > 40 {
		t.Fatalf("%d edits had begun, so the timeout waited for the stuck ones", begun)
	}
	_, err := novice.Client.Run(c.Ctx, "/quarto start level:easy")
	c.Must(err)
	c.Until(func() bool { return len(novice.Boards()) > 0 && novice.ToMove() })
}

func TestACallThatAnOverloadedBotTurnsAwayCanStillBeMade(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable("")
	game.Play(bottest.ThreeInARow + " 3d1")
	board := game.Give("c")
	c.Wait(25 * time.Second)
	release := c.HoldWrites()
	for range 256 {
		_, err := c.Person("crowd").Client.StartRun("/quarto draw")
		c.Must(err)
	}
	answer, err := game.Mover.Client.TapStale(c.Ctx, board.Message, "Quarto!")
	release()
	game.Mover.Answered(answer, err).Private("too busy")
	c.Wait(10 * time.Second)
	game.Mover.Taps("Quarto!").WonBy(game.Mover)
}
