package transcripts_test

import (
	"slices"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func TestTheChallengerMayChooseWhoStarts(t *testing.T) {
	c := bottest.NewClub(t)
	for range 4 {
		first, second := c.Person("first"), c.Person("second")
		bottest.Equal(c, "me", c.Seat(first, second, "first:me").Mover.String(), first.String())
		first.Types("/quarto resign")
		bottest.Equal(c, "opponent", c.Seat(first, second, "first:opponent").Mover.String(), second.String())
		first.Types("/quarto resign")
		first.Types("/quarto start level:easy first:me").Says("choose a piece")
	}
	c.Person("third").Types("/quarto start first:opponent").Says("Whoever accepts starts", "Rated")
	c.Person("fourth").Types("/quarto start squares:true").Omits("starts")
}

func TestCrossedChallengesMustAgreeOnTheStarterAndTheCoach(t *testing.T) {
	c := bottest.NewClub(t)
	for _, cross := range []struct{ theirs, ours, answer string }{
		{"first:me", "first:me", "challenges you"},
		{"first:opponent", "first:opponent", "challenges you"},
		{"first:me", "", "challenges you"},
		{"", "first:me", "challenges you"},
		{"coach:true", "", "challenges you"},
		{"first:me", "first:opponent", "choose a piece"},
		{"coach:true", "coach:true", "choose a piece"},
	} {
		first, second := c.Person("first"), c.Person("second")
		first.Types("/quarto start opponent:" + second.String() + " " + cross.theirs)
		second.Types("/quarto start opponent:" + first.String() + " " + cross.ours).Public(cross.answer)
	}
}

func TestARematchShowsTheScoreOfTheSeries(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	rematch := func(asker, other bottest.Person, score string) *bottest.Table {
		c.Helper()
		other.TapsOn(asker.Taps("Rematch").Says(asker.String()+" **"+score+"** "+other.String(), " starts"), "Accept")
		return c.TableOf(asker, other)
	}
	first.Beats(second).Omits("Series")

	rematch(second, first, "0–1").Play(bottest.Opening)
	first.Types("/quarto draw")
	second.Taps("Accept draw").Says(second.String(), "Series ½–1½")

	game := rematch(first, second, "1½–½")
	if game.Mover.String() == second.String() {
		game.Give("0")
	}
	first.Board().Says("Series 1½–½")
	first.Types("/quarto resign").Says("aborted", "Series 1½–½")

	rematch(first, second, "1½–½").Play(bottest.Opening)
	first.Types("/quarto resign").Says("Series 1½–1½")
	c.Moderator().Confirms("/quarto-admin void game:4")
	first.Board().Says("Series 1½–½")
	rematch(second, first, "½–1½")
}

func TestASeriesAgainstTheBotKeepsItsCoach(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	player.Types("/quarto start level:medium first:me coach:true").Says("Assisted by the coach")
	player.Gives("0")
	player.Types("/quarto resign")
	player.Taps("Rematch")
	player.Board().Says("Series 0–1", "Assisted by the coach", "**place**")
	player.Types("/quarto stats").Says("assisted: 0W 0D 1L")
}

func TestAnUndoIsAskedForAndAnsweredWithButtons(t *testing.T) {
	game := bottest.NewClub(t).NewTable("rated:false")
	game.Play(bottest.Opening)
	before := game.Give("1").Position()
	game.Mover.Taps("b1")
	game.Give("2")
	asker, other := game.Waiter, game.Mover

	menu := other.Taps("More").Offers("Rules", "Ask to undo", "Offer a draw", "Resign")
	asker.TapsOn(asker.Taps("More"), "Ask to undo").Private("You asked")
	request := other.Board().Says(asker.String()+" ↩️", "Undo asked")
	bottest.Equal(game.Club, "controls", lastRow(request), "Quarto!, Take back, More, No undo, Allow undo")
	other.TapsOn(menu, "Offer a draw").Private("already waiting").Offers("Rules", "Resign")
	asker.Taps("Allow undo").Private("Only your opponent")
	other.Hastily(aBlink).Taps("More")
	other.Hastily(aBlink).Taps("Allow undo").Private("double tap")

	undone := other.Taps("Allow undo").Public("Assisted").Omits("↩️")
	bottest.Equal(game.Club, "the position", undone.Position(), before)
	bottest.Equal(game.Club, "the asker's turn", undone.Awaits(asker), true)

	asker.Types("/quarto undo").Public("Undo asked")
	other.TapsOn(request, "Allow undo").Private("moved on")
	bottest.Equal(game.Club, "after a refusal", other.Taps("No undo").Public().Omits("↩️").Position(), before)
	asker.Types("/quarto undo").Private("just asked for")
	asker.Taps("More").Offers("Rules", "Resign")
}

func TestARatedGameHasNoUndo(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.Opening)
	game.Waiter.Taps("More").Offers("Rules", "Offer a draw", "Resign")
	game.Waiter.Types("/quarto undo").Private("This game is rated")
}

func TestInASlowGameAnUndoPingsWhoeverIsAwaited(t *testing.T) {
	game := bottest.NewClub(t).NewTable("pace:daily rated:false")
	game.Play(bottest.Opening)
	pings := func(p bottest.Person) int { return len(game.Sim.Pings(p.User.ID)) }
	askers, others := pings(game.Mover), pings(game.Waiter)
	game.Mover.TapsOn(game.Mover.Taps("More"), "Ask to undo")
	game.Waiter.WasPinged(others + 1)
	game.Waiter.Taps("Allow undo")
	game.Mover.WasPinged(askers + 1)
}

func TestUndoingCannotGrowAGameForEver(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable("rated:false")
	game.Play(bottest.Opening)
	c.Must(c.App.Store().Update(c.Ctx, func(tx *store.Tx) error {
		stored, err := tx.Game(1)
		if err != nil {
			return err
		}
		asker := stored.Match.Mover
		round := []match.Action{{Kind: match.AskUndo, Seat: asker}, {Kind: match.AllowUndo, Seat: asker.Other()}, {Kind: match.Place, Seat: asker}}
		for _, action := range slices.Repeat(round, 166) {
			if stored.Match, err = stored.Match.Apply(action, c.Clock.Now()); err != nil {
				return err
			}
		}
		return tx.SaveGame(stored)
	}))
	game.Mover.Types("/quarto undo").Private("too many")
	game.Mover.Types("/give piece:dark round short solid").Public()
}

func TestARequestToUndoFitsTheBoardsThreeLines(t *testing.T) {
	c := bottest.NewClub(t)
	for _, language := range []string{"en", "fr"} {
		c.Moderator().Types("/quarto-admin language language:" + language)
		game := c.NewTable("rated:false")
		game.Play(bottest.ThreeInARow + " cd1")
		fitsAPhone(game.Mover.Types("/quarto undo")).Says("↩️")
		game.Give("7")
		fitsAPhone(game.Mover.Types("/quarto undo")).Says("↩️")
	}
}
