package simulation_test

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// table is two people who play one game after another in their channel.
type table struct {
	*world
	dice   *rand.Rand
	people [2]games.Person
	// game is the stored game as of the latest check, or nil between games.
	game *store.Game
	// accepted lists the people's actions that the bot said it had stored.
	accepted []string
	// unseen lists the finished games whose boards haven't been checked yet.
	unseen  []store.GameID
	actions int
}

func newTable(w *world, index int) *table {
	t := &table{world: w, dice: rand.New(rand.NewPCG(w.seed, uint64(index)+1))}
	for seat := range t.people {
		// Each person sits at several tables, so their results race.
		user := fmt.Sprint(seat, "-", index%(tablesAtOnce/4+seat))
		t.people[seat] = games.Person{Server: "club", Channel: store.ChannelID(fmt.Sprint(index)), User: store.UserID(user), Name: user}
	}
	return t
}

func (t *table) act() {
	if t.game == nil {
		t.challenge()
		return
	}
	if t.dice.IntN(100) == 0 {
		t.screen.delete(t.game.Channel, t.game.Board.Message)
		if err := t.games.MessageDeleted(t.ctx, t.game.Board.Message); err != nil {
			t.Error(err)
		}
		return
	}
	action := choose(t.dice, t.game.Match)
	if t.game.Match.Level != match.Human && action.Seat == match.Opponent {
		return
	}
	who := t.people[action.Seat]
	if t.game.Board.Message == "" || t.dice.IntN(5) == 0 {
		game, err := t.games.Type(t.ctx, who, action)
		t.acknowledge(action, game, err, t.post)
		return
	}
	tap := games.Tap{Game: t.game.ID, Step: t.game.Match.Step, Message: t.game.Board.Message}
	rewrite := func(ctx context.Context, board discord.Message) (store.MessageID, error) {
		return tap.Message, t.screen.Edit(ctx, t.channel(), string(tap.Message), board)
	}
	game, err := t.games.Tap(t.ctx, who, tap, action)
	t.acknowledge(action, game, err, rewrite)
	if err == nil && t.dice.IntN(10) == 0 {
		if _, err := t.games.Tap(t.ctx, who, tap, action); err == nil {
			t.Errorf("game %d took %s twice", tap.Game, describe(action))
		}
	}
}

func (t *table) channel() discord.Channel { return discord.Channel{ID: string(t.people[0].Channel)} }

func (t *table) post(ctx context.Context, board discord.Message) (store.MessageID, error) {
	id, err := t.screen.Post(ctx, t.channel(), "", board)
	return store.MessageID(id), err
}

func (t *table) challenge() {
	challenge := games.Challenge{Opponent: t.people[match.Opponent].User, Setup: match.Setup{
		Rules:      engine.Rules{Squares: t.dice.IntN(3) == 0, Traits: engine.AllTraits >> (t.dice.IntN(8) / 7)},
		AutoClaims: t.dice.IntN(5) == 0,
	}.WithPace(match.Paces()[t.dice.IntN(len(match.Paces()))])}
	if t.dice.IntN(5) == 0 {
		challenge.Opponent, challenge.Level = "", []match.Level{match.Easy, match.Medium}[t.dice.IntN(2)]
	}
	game, err := t.games.Start(t.ctx, t.people[match.Challenger], challenge)
	if err != nil {
		t.Errorf("starting a game: %v", err)
		return
	}
	t.game, t.accepted = game, nil
	t.show(game, t.post)
}

// choose returns what someone tries next, which is not always allowed.
func choose(dice *rand.Rand, m match.Match) match.Action {
	action := match.Action{Seat: m.Mover}
	callable := m.Callable()
	switch luck := dice.IntN(200); {
	case m.Phase == match.Challenged:
		action.Kind = match.Accept
	case luck < 12:
		kinds := []match.Kind{match.Resign, match.OfferDraw, match.OfferDraw, match.TakeBack, match.TakeBack, match.Call}
		action.Kind, action.Seat = kinds[luck/2], match.Seat(luck%2)
	case m.Phase == match.Showing:
		action.Kind, action.Pattern = match.Show, callable[dice.IntN(len(callable))]
	case m.MayCall() && len(callable) > 0 && luck < 150:
		action.Kind = match.Call
	case m.Phase == match.LastCall:
		action.Kind = match.Pass
	case m.Phase == match.Giving:
		action.Kind, action.Piece = match.Give, m.Position.Pool().Pick(dice)
	default:
		hand, _ := m.Position.Hand()
		action.Kind, action.Cell = match.Place, m.Position.Free().Pick(dice)
		if winning := m.Position.WinningCells(hand); winning != 0 {
			action.Cell = winning.Pick(dice)
		}
	}
	return action
}

func (t *table) acknowledge(action match.Action, game *store.Game, err error, answer delivery.Answer) {
	if err != nil {
		return
	}
	// An action after the flag has fallen only ends the game.
	if actions := game.Match.Actions(); actions[len(actions)-1].Kind != match.Timeout {
		t.accepted = append(t.accepted, describe(action))
		t.actions++
	}
	t.show(game, answer)
}

// show sometimes does nothing, as when the process dies after the commit.
func (t *table) show(game *store.Game, answer delivery.Answer) {
	if t.dice.IntN(25) > 0 {
		t.games.Sender.Deliver(t.ctx, t.games.Board(game), answer)
	}
}

func describe(action match.Action) string {
	return fmt.Sprint(action.Seat, " ", action.Kind, " ", action.Argument())
}
