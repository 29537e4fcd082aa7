package transcripts_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// fourDown leads to the board 012.c...........
	fourDown = bottest.ThreeInARow + " ca2"
	closed   = "Analysis is closed"
	ownGame  = "a game that you are playing"
)

// waysToAsk has a person get everything ready to ask about threeInARow, which contains
// fourDown. Each way is then one tap or one command.
func waysToAsk(p bottest.Person) map[string]func() bottest.Message {
	p.Helper()
	const game = "position:lines:f " + fourDown + " 5b2 ac2 3"
	board := explores(p, game)
	menu := p.TapsOn(explores(p, game), "More")
	setUp := more(p, explores(p, game), "Set up a board")
	post := p.TapsOn(menu, "Share")
	p.TapsOn(menu, "Play from here")
	p.Taps("d1")
	won := p.Taps("Quarto!")
	reviewed := p.TapsOn(won, "Review")
	p.TapsOn(won, "Rematch")
	p.Taps("d4")
	p.Gives("4")
	lost := p.Board()
	p.TapsOn(won, "Rematch")
	tap := func(on bottest.Message, button string) func() bottest.Message {
		return func() bottest.Message { return p.TapsOn(on, button) }
	}
	return map[string]func() bottest.Message{
		"the command":        func() bottest.Message { return explores(p, game) },
		"a move":             tap(board, "d4"),
		"Back":               tap(board, "Back"),
		"Best move":          tap(board, "Best move"),
		"Hide values":        tap(board, "Hide values"),
		"a set-up":           tap(setUp, "Done"),
		"Share":              tap(menu, "Share"),
		"a shared post":      tap(post, "Explore"),
		"Play from here":     tap(menu, "Play from here"),
		"its rematch":        tap(won, "Rematch"),
		"its Undo":           tap(lost, "Undo"),
		"its review":         tap(won, "Review"),
		"a review's Explore": tap(reviewed, "Explore"),
		"its hint":           func() bottest.Message { return p.Types("/quarto hint") },
	}
}

func TestEveryWayToAskMeetsTheGuardInAnotherServer(t *testing.T) {
	for pace, refusal := range map[string]string{"live": closed, "daily": ownGame} {
		t.Run(pace, func(t *testing.T) {
			c := bottest.NewClub(t)
			player, elsewhere := c.Person("first"), c.OtherServer()
			ways := waysToAsk(player)
			game := c.Seat(player.In(elsewhere), c.Person("second").In(elsewhere), "pace:"+pace)
			game.Play(fourDown)
			for way, ask := range ways {
				t.Log(way)
				ask().Private(refusal).Offers()
			}
			game.Mover.Types("/quarto resign")
			ways["a move"]().Private("Player")
			ways["its hint"]().Private("**d1**")
		})
	}
}

func TestOnlyARatedGameOnTheClockClosesExploring(t *testing.T) {
	c := bottest.NewClub(t)
	for options, want := range map[string]string{
		"pace:blitz": closed, "pace:rapid": closed,
		"rated:false": "A draw", "pace:three-days": "A draw", "pace:untimed": "A draw",
	} {
		game := c.NewTable(options)
		explores(game.Waiter, "").Says(want)
		explores(game.Mover.In(c.Sim.AddDM(game.Mover.User)), "").Says(want)
	}
	player := c.Person("third")
	player.Types("/quarto start")
	explores(player, "").Says("A draw")
}

func TestAGameInADirectMessageIsGuardedInAServer(t *testing.T) {
	c := bottest.NewClub(t)
	installer, friend := c.Friends()
	c.Seat(installer, friend, "").Play(fourDown)
	explores(friend.In(c.Channel), "position:"+threeInARow).Says(ownGame)
}

func TestASlowGameIsGuardedFromFourPiecesUnderAnySymmetry(t *testing.T) {
	game := bottest.NewClub(t).NewTable("pace:daily")
	game.Play(bottest.ThreeInARow)
	explores(game.Mover, "position:"+threeInARow).Says("wins")
	game.Play("ca2")
	for position, want := range map[string]string{
		"012.c........... -": ownGame,
		// The board is turned, and has other pieces on it.
		"..c0.5.1a..2.... 3": ownGame,
		// Colour is swapped with fill, and then every trait is reversed.
		"f7d.a........... -": ownGame,
		// The inner rows and columns change places with the outer ones.
		".c..10.2........ -": ownGame,
		// The value of a2 would be that of the game's board with a piece on d4.
		"012............f c": ownGame,
		"012.d........... -": "Player",
		"012............. -": "Player",
	} {
		t.Log(position)
		explores(game.Waiter, "position:"+position).Says(want)
	}
	explores(game.Waiter, "position:012.c........... - squares:true").Says(ownGame)
}

func TestAGameAgainstTheBotIsGuardedUntilItIsAssisted(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	player.Types("/quarto start level:easy first:me")
	for player.Board().Position().Free().Len() > 12 {
		player.PlaysCarefully()
	}
	position := "position:" + player.Board().Position().String()
	explores(player, position).Says(ownGame)
	player.Types("/quarto hint")
	explores(player, position).Says("Player")
}

func TestAnOpenPuzzleIsGuardedUntilItIsGivenUp(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	puzzle := player.Types("/quarto puzzle difficulty:medium")
	position := "position:" + puzzle.Position().String()
	explores(player.In(c.OtherServer()), position).Says("your open puzzle")
	explores(player, "position:"+middleGame).Says("A draw")
	explores(c.Person("second"), position).Says("wins** in 2 turns")
	player.TapsOn(puzzle, "Solution")
	explores(player, position).Says("wins** in 2 turns")
}

func TestAFailedPuzzleIsGuardedSinceItCanBeTriedAgain(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	puzzle := player.Types("/quarto puzzle difficulty:easy")
	position := puzzle.Position()
	hand, _ := position.Hand()
	failed := player.TapsOn(puzzle, bottest.Lowest(position.Free()&^position.WinningCells(hand)).String())
	explores(player, "position:"+position.String()).Says("your open puzzle")
	player.TapsOn(player.TapsOn(failed, "Try again"), bottest.Lowest(position.WinningCells(hand)).String())
	explores(player, "position:"+position.String()).Says("wins** in 1 turn")
}

func TestAnUnratedTournamentGameClosesExploring(t *testing.T) {
	game := bottest.NewClub(t).NewTable("rated:false")
	game.Must(game.App.Store().Update(game.Ctx, func(tx *store.Tx) error {
		stored, err := tx.Game(1)
		if err != nil {
			return err
		}
		stored.Tournament = 1
		return tx.SaveGame(stored)
	}))
	explores(game.Mover, "").Says(closed)
}
