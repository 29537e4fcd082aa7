package transcripts_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

const aBlink = 699 * time.Millisecond

func TestADoubleTapOnACellGivesNoPieceWhereverItLands(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.ThreeInARow + " 3d1")
	for _, digit := range "47cf" {
		game.Mover.Hastily(aBlink).Taps(bottest.PieceButton(string(digit))).Private("double tap")
	}
	game.Waiter.Hastily(0).Taps("More").Private().Omits("double tap")
	game.Mover.Hastily(700 * time.Millisecond).Taps("Quarto!").WonBy(game.Mover)
}

func TestADoubleTapCommitsNothingOnAScreenThatWasNotSeen(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	hasty := player.Hastily(aBlink)

	solution := player.TapsOn(player.Types("/quarto puzzle difficulty:easy"), "Solution")
	next := player.TapsOn(solution, "Next puzzle")
	hasty.TapsOn(next, firstEnabled(next)).Private("double tap")
	player.Types("/quarto stats")
	bottest.Equal(c, "puzzles rated", puzzleStanding(player).Rated.Games(), 1)

	exercise := player.TapsOn(player.Types("/quarto help"), "Learn")
	hasty.TapsOn(exercise, firstEnabled(exercise)).Private("double tap")

	player.Beats(c.Person("second"))
	review := player.Types("/quarto review")
	player.TapsOn(review, "Post replay").Public()
	hasty.TapsOn(review, "Post replay").Private("double tap")
}

func firstEnabled(message bottest.Message) string {
	for _, button := range message.Buttons() {
		if !button.Disabled {
			return button.CustomID
		}
	}
	return ""
}

func TestPagingIsInstant(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first").Hastily(0)
	c.Person("second").Beats(player.Hastily(time.Second))
	board := player.Types("/quarto leaderboard")
	for _, table := range []string{"Puzzles", "Ratings", "Against the bot"} {
		board = player.TapsOn(board, table).Public()
	}
}

func lastRow(message bottest.Message) string {
	var labels []string
	for _, button := range message.Rows[len(message.Rows)-1] {
		labels = append(labels, button.Label)
	}
	return strings.Join(labels, ", ")
}

func TestADrawIsAnsweredInTheLastTwoButtonsAndCanBeDeclined(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	bottest.Equal(game.Club, "controls", lastRow(game.Play(bottest.Opening)), "Quarto!, Take back, More")
	menu := game.Mover.Taps("More")
	offer := game.Waiter.Types("/quarto draw").Public()
	bottest.Equal(game.Club, "controls", lastRow(offer), "Quarto!, Take back, More, No draw, Accept draw")

	game.Mover.TapsOn(menu, "Offer a draw").Private("has just offered a draw").Offers("Rules", "Resign")
	game.Waiter.Taps("No draw").Private("only your opponent")
	bottest.Equal(game.Club, "controls", lastRow(game.Mover.Taps("No draw").Public()), "Quarto!, Take back, More")
	game.Mover.TapsOn(offer, "Accept draw").Private("No draw offer")
	game.Waiter.Taps("More").Offers("Rules", "Resign")
}

func TestADrawOfferLapsesAtTheOpponentsGift(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.ThreeInARow)
	game.Waiter.Types("/quarto draw").Public()
	game.Give("3")
	game.Mover.Taps("d1")
	game.Waiter.Types("/quarto draw").Public().Omits("Both players agreed")
	game.Mover.Taps("Quarto!").WonBy(game.Mover)
}

func TestOnAFullBoardPassComesLastAndNoDrawIsOffered(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(strings.TrimSuffix(bottest.DrawnBoard, " 1d4"))
	menu := game.Waiter.Taps("More").Offers("Rules", "Offer a draw", "Resign")
	opener := game.Waiter
	bottest.Equal(game.Club, "controls", lastRow(game.Play("1d4")), "Quarto!, Take back, More, Pass")
	opener.TapsOn(menu, "Offer a draw").Private("board is full").Offers("Rules", "Resign")
	game.Mover.Taps("Pass")
	game.Waiter.Taps("Pass").Public("Draw")
	opener.TapsOn(menu, "Resign").Private("is over").Offers()
}

func TestAButtonAsksBeforeItDropsAGameAgainstTheBot(t *testing.T) {
	for _, threads := range []string{"false", "true"} {
		t.Run("threads "+threads, func(t *testing.T) {
			c := bottest.NewClub(t)
			player := c.Person("first")
			player.Types("/quarto start level:easy")
			old := player.Types("/quarto resign")
			c.Moderator().Types("/quarto-admin threads enabled:" + threads)
			player.Types("/quarto start level:medium")
			live := player.Types("/quarto games").Says("Medium").Content

			question := player.TapsOn(old, "Rematch").Private("Drop it").Offers("Keep playing", "Drop it")
			player.TapsOn(question, "Keep playing").Private("goes on").Offers()
			bottest.Equal(c, "live games", player.Types("/quarto games").Content, live)
			player.Answered(player.Client.TapCustomID(c.Ctx, old.Message, "1:first:0:0::")).Private("Drop it")

			player.TapsOn(question, "Drop it").Private().Offers()
			live = player.Types("/quarto games").Says("Easy").Omits("Medium").Content
			player.TapsOn(question, "Drop it")
			bottest.Equal(c, "live games after an old answer", player.Types("/quarto games").Content, live)
		})
	}
}

func TestAcceptAsksBeforeItDropsAGameAgainstTheBot(t *testing.T) {
	for name, people := range map[string]func(*bottest.Club) (bottest.Person, bottest.Person){
		"in a server": func(c *bottest.Club) (bottest.Person, bottest.Person) { return c.Person("first"), c.Person("second") },
		"without the bot": func(c *bottest.Club) (bottest.Person, bottest.Person) {
			one, other := c.Installer("first"), c.Installer("second")
			dm := c.Sim.AddFriendsDM(one.User, other.User)
			return one.In(dm), other.In(dm)
		},
	} {
		t.Run(name, func(t *testing.T) {
			player, challenger := people(bottest.NewClub(t))
			player.Types("/quarto start level:hard first:me")
			challenge := challenger.Types("/quarto start first:me opponent:" + player.String())

			question := player.TapsOn(challenge, "Accept").Private("against the bot").Offers("Keep playing", "Drop it")
			player.TapsOn(question, "Keep playing")
			player.Types("/quarto games").Says("Hard")

			player.TapsOn(question, "Drop it")
			player.Types("/quarto games").Omits("Hard")
			challenger.WasPinged(1)
			challenger.Gives("0").Public(player.String(), "**place**")
		})
	}
}

func TestALateAnswerToAWithdrawnChallengeDropsNothing(t *testing.T) {
	c := bottest.NewClub(t)
	player, challenger := c.Person("first"), c.Person("second")
	player.Types("/quarto start level:hard")
	challenge := challenger.Types("/quarto start")
	question := player.TapsOn(challenge, "Accept")
	challenger.TapsOn(challenge, "Cancel")
	player.TapsOn(question, "Drop it")
	player.Latest().Private().Omits("Starting")
	player.Types("/quarto games").Says("Hard")
}

func TestTheQuestionsEndWhenTwoGamesAreInTheWay(t *testing.T) {
	c := bottest.NewClub(t)
	player, moderator := c.Person("first"), c.Moderator()
	player.Types("/quarto start level:easy")
	old := player.Types("/quarto resign")
	for _, threads := range []string{"true", "false"} {
		moderator.Types("/quarto-admin threads enabled:" + threads)
		player.Types("/quarto start level:medium")
	}
	moderator.Types("/quarto-admin threads enabled:true")

	player.TapsOn(player.TapsOn(old, "Rematch"), "Drop it")
	player.TapsOn(player.Latest().Private("Drop it"), "Drop it")
	player.Types("/quarto games").Says("Easy").Omits("Medium")
}

func TestLeavingBeforeBothHaveMovedAborts(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable("")
	game.Give("0")
	menu := game.Waiter.Taps("More").Offers("Rules", "Offer a draw", "Abort")
	game.Waiter.TapsOn(game.Waiter.TapsOn(menu, "Abort").Private("won't count"), "Yes, abort").Private("You aborted")
	game.Mover.Board().Says("No result", game.Waiter.String()+" aborted").Omits("241")
	game.Mover.Types("/quarto stats").Says("No rated game")

	game = c.Seat(game.Mover, game.Waiter, "")
	game.Give("0")
	question := game.Waiter.TapsOn(game.Waiter.Taps("More"), "Abort")
	game.Mover.Taps("a1")
	game.Waiter.TapsOn(question, "Yes, abort").Private("can no longer be aborted").Offers("Rules", "Offer a draw", "Resign")
}

func TestAChallengeIsAnsweredByCommand(t *testing.T) {
	c := bottest.NewClub(t)
	first, second, third := c.Person("first"), c.Person("second"), c.Person("third")
	third.Types("/quarto accept").Private("No challenge")
	first.Types("/quarto start opponent:@third")
	second.Types("/quarto start opponent:@third")
	first.Types("/quarto accept").Private("No challenge")
	third.Types("/quarto accept").Private("Several challenges")
	third.Types("/quarto decline from:@second").Public("declined")
	third.Types("/quarto accept").Public(first.String(), "choose a piece")
	first.WasPinged(1)
	third.HasOneBoard()

	second.Types("/quarto start")
	fourth := c.Join(discordsim.User{Name: "fourth", Locale: "fr"})
	fourth.Types("/quarto refuser").Private("Aucun défi")
	fourth.Types("/quarto accepter").Public(second.String(), "choose a piece")
}

func TestChallengesThatCrossStartAGame(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	first.Types("/quarto start opponent:@second squares:true")
	second.Types("/quarto start opponent:@first squares:true").Public("choose a piece")
	first.HasOneBoard("choose a piece")
	first.Types("/quarto resign")

	theirs := first.Types("/quarto start opponent:@second pace:daily")
	own := second.Types("/quarto start opponent:@first").Public("challenges you")
	second.TapsOn(theirs, "Accept")
	second.Board().Says("choose a piece")
	withdrawn, _ := second.Client.Message(own.ID)
	c.Sees(withdrawn).Says("cancelled").Offers()

	c.Moderator().Types("/quarto-admin threads enabled:true")
	third, fourth := c.Person("third"), c.Person("fourth")
	thread, _ := c.Sim.ThreadUnder(third.Types("/quarto start opponent:@fourth").ID)
	fourth.Types("/quarto start opponent:@third").Private("<#" + string(thread.ID) + ">")
	fourth.In(thread).HasOneBoard("choose a piece")
}

func TestUndoAfterALossToTheBotStartsAnAssistedGame(t *testing.T) {
	for _, claims := range []string{"call", "auto"} {
		t.Run(claims, func(t *testing.T) {
			c := bottest.NewClub(t)
			player := c.Person("first")
			player.Types("/quarto undo").Private("no game")
			player.Types("/quarto start level:perfect claims:" + claims)
			lastTurn := player.Board().Position()
			for !player.Board().IsResult() {
				position := player.Board().Position()
				if _, holding := position.Hand(); holding {
					lastTurn = position
					player.Taps(bottest.Lowest(position.Free()).String())
				} else {
					player.Gives(bottest.Lowest(position.Pool()).String())
				}
			}
			result := player.Board().Omits(player.String()+" wins").Offers("Rematch", "Undo", "Review", "Replay")
			c.Person("second").TapsOn(result, "Undo").Private("aren't playing")

			bottest.Equal(c, "the position", player.TapsOn(result, "Undo").Public().Position(), lastTurn)
			player.Types("/quarto resign").Says("Assisted")
			player.Types("/quarto stats").Says("0W 0D 1L", "assisted")
			player.Types("/quarto undo").Public()
			bottest.Equal(c, "a game is on", player.Board().IsResult(), false)
		})
	}
}

func TestATapOnAnotherPairsBoardLeadsToOnesOwn(t *testing.T) {
	c := bottest.NewClub(t)
	ours, theirs := c.NewTable(""), c.Seat(c.Person("third"), c.Person("fourth"), "")
	link := "/" + string(c.Channel.ID) + "/" + string(ours.Mover.Board().ID) + ")"
	for _, button := range []string{bottest.PieceButton("0"), "More"} {
		ours.Mover.TapsOn(theirs.Mover.Board(), button).Private("isn't yours", link)
	}
	c.Person("fifth").TapsOn(theirs.Mover.Board(), "More").Private("/quarto start")
}
