package faults_test

import (
	"errors"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// stormTable is two people in a server of their own, and what they were promised.
type stormTable struct {
	*weather
	guild   discordsim.Guild
	channel discordsim.Channel
	people  [2]bottest.Person

	// game is the live one, as last checked.
	game *store.Game
	// asked says that the board showed the mover their turn.
	asked bool
	// sent is the move under way, and pending its answer.
	sent           match.Action
	pending        *discordsim.Pending
	results, ended int
}

func (w *weather) newStormTable() *stormTable {
	t := &stormTable{weather: w, guild: w.Sim.AddGuild(discordsim.Guild{Name: "club"})}
	if t.channel = w.Sim.AddChannel(t.guild, "quarto"); w.random.IntN(2) == 0 {
		t.channel = w.Sim.AddThread(t.channel, "game")
	}
	t.people = [2]bottest.Person{w.Person("first").In(t.channel), w.Person("second").In(t.channel)}
	return t
}

func (w *weather) newFriendsTable() *stormTable {
	installer, friend := w.Installer("installer"), w.Person("friend")
	dm := w.Sim.AddFriendsDM(installer.User, friend.User)
	return &stormTable{weather: w, channel: dm, people: [2]bottest.Person{installer.In(dm), friend.In(dm)}}
}

// stored returns the game as it is now, or nil between games.
func (t *stormTable) stored() (game *store.Game) {
	t.read(func(tx *store.Tx) (err error) {
		if t.game != nil {
			game, err = tx.Game(t.game.ID)
		} else if game, err = tx.SeatedGame(store.ChannelID(t.channel.ID), store.UserID(t.people[0].User.ID)); errors.Is(err, store.ErrNotFound) {
			return nil
		}
		return err
	})
	return game
}

// move has whoever is awaited do something legal, by button or by typing.
func (t *stormTable) move() {
	var err error
	if t.game == nil {
		pace := string(match.Paces()[t.random.IntN(len(match.Paces()))])
		if t == t.friends {
			pace = string(match.Untimed)
		}
		t.pending, err = t.people[0].Client.StartRun("/quarto start claims:auto squares:true pace:" + pace + " opponent:" + t.people[1].String())
	} else {
		t.pending, err = t.moveInGame()
	}
	if !errors.Is(err, discordsim.ErrClosedOff) {
		t.Must(err)
	}
}

func (t *stormTable) moveInGame() (*discordsim.Pending, error) {
	mover := t.people[t.game.Match.Mover]
	choices := slices.Concat(t.App.Board(t.game).Rows...)
	var id string
	if t.game.Match.Phase == match.Challenged {
		mover, id = t.people[match.Opponent], choices[0].CustomID
	}
	for id == "" {
		if choice := choices[t.random.IntN(16)]; !choice.Disabled {
			id = choice.CustomID
		}
	}
	move, err := button.Parse[button.Move](id)
	t.Must(err)
	t.sent, err = move.Action()
	t.Must(err)

	board, shown := t.board()
	t.asked = shown
	switch typed := !shown || t.random.IntN(4) == 0; {
	case t == t.friends && !shown:
		t.sent = match.Action{}
		return t.askForBoard(mover, board)
	case t == t.friends:
		return mover.Client.StartTapStale(board, id)
	case typed && t.sent.Kind == match.Place:
		return mover.Client.StartRun("/place cell:" + t.sent.Cell.String())
	case shown:
		return mover.Client.StartTapStale(board, id)
	case t.random.IntN(4) == 0:
		t.sent = match.Action{}
		return mover.Client.StartRun("/quarto board")
	}
	return nil, nil
}

// askForBoard taps a board that is out of date, as someone with no commands must. If the
// challenge was never shown, whoever made it asks again.
func (t *stormTable) askForBoard(who bottest.Person, stale discordsim.Message) (*discordsim.Pending, error) {
	if stale.ID == "" {
		return t.people[0].Client.StartRun("/quarto board")
	}
	return who.Client.StartTapCustomID(stale, stale.Rows[0][0].CustomID)
}

// checkCatchUp holds a token-only board to being right after one tap at most.
func (t *stormTable) checkCatchUp() {
	if t.game == nil {
		return
	}
	if board, shown := t.board(); !shown {
		_, err := t.askForBoard(t.people[1], board)
		t.Must(err)
		t.Settle()
	}
	t.checkBoard()
}

// board returns the lowest board, and whether it offers the stored game's moves.
func (t *stormTable) board() (discordsim.Message, bool) {
	boards := t.people[0].Boards()
	for _, board := range slices.Backward(boards) {
		if id, _ := button.Parse[button.Move](board.Rows[0][0].CustomID); id.Game == t.game.ID {
			return board, id.Step == t.game.Match.Step
		}
	}
	return discordsim.Message{}, false
}

func (t *stormTable) isAsked() bool {
	if t.game == nil {
		return false
	}
	_, shown := t.board()
	return shown
}

func playersActions(game *store.Game) []match.Action {
	return slices.DeleteFunc(slices.Clone(game.Match.Actions()), func(action match.Action) bool { return !action.Kind.ByPlayer() })
}

// checkMove holds the store to the move: every one that reaches the bot is
// legal, so it counts exactly once, whatever became of its answer.
func (t *stormTable) checkMove() {
	game := t.stored()
	if t.game == nil {
		bottest.Equal(t.Club, "a challenge was stored", game != nil, t.pending != nil)
		t.game = game
		return
	}
	want := playersActions(t.game)
	// The timer gives a tap a moment to arrive, so a move can find its bank already spent.
	bankEnds := t.game.Match.BankEnds()
	late := t.asked && game.Match.Outcome.Ending == match.OutOfTime && !bankEnds.IsZero() && !t.Clock.Now().Before(bankEnds)
	if t.pending != nil && t.sent.Kind != "" && !late {
		want = append(want, t.sent)
		t.moves++
	}
	got := playersActions(game)
	if !slices.EqualFunc(got, want, func(a, b match.Action) bool { return a.Kind == b.Kind && a.Argument() == b.Argument() }) {
		t.Fatalf("game %d holds %v, want %v; it ended with %+v at %v, and its board was %+v", game.ID, game.Match.Actions(), want, game.Match.Outcome, t.Clock.Now(), t.game.Board)
	}
	t.follow(game)
}

// checkClock allows a loss on time only to someone who was able to move.
func (t *stormTable) checkClock(couldMove bool) {
	if t.game == nil {
		return
	}
	game := t.stored()
	if ending := game.Match.Outcome.Ending; !couldMove && (ending == match.OutOfTime || ending == match.Aborted) {
		t.Fatalf("game %d ran out of time through no player's fault: %+v", game.ID, t.game.Board)
	}
	t.follow(game)
}

func (t *stormTable) follow(game *store.Game) {
	if t.game = game; game.Live() {
		return
	}
	if game.Ratings != nil {
		t.results++
	}
	if t == t.friends && !game.Match.Outcome.HasResult() {
		t.Fatalf("game %d ended with no result: %+v", game.ID, game.Board)
	}
	t.game = nil
	t.ended++
	t.finished++
}

func (t *stormTable) checkBoard() {
	if t.game == nil {
		return
	}
	board, shown := t.board()
	if want := t.App.Board(t.game).Content; !shown || board.Content != want {
		t.Fatalf("game %d, with %+v, shows:\n%s\nwant:\n%s", t.game.ID, t.game.Board, board.Content, want)
	}
}

func (t *stormTable) checkClosed() {
	if t.game != nil {
		bottest.Equal(t.Club, "the ending", t.stored().Match.Outcome.Ending, match.Dropped)
	}
}

func (t *stormTable) checkRatings() {
	for _, who := range t.people {
		t.read(func(tx *store.Tx) error {
			player, err := tx.Player(store.ServerID(t.guild.ID), store.UserID(who.User.ID))
			if err == nil && player.Rated.Wins+player.Rated.Draws+player.Rated.Losses != t.results {
				t.Errorf("%s has %+v after %d results", who.User.Name, player.Rated, t.results)
			}
			return err
		})
	}
}
