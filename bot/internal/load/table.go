package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine/match"
)

// answerWait is a little over the three seconds that Discord allows.
const answerWait = 3500 * time.Millisecond

// What can come of a tap, besides a new board or a fault.
var (
	errBusy = errors.New("the bot says that it is busy")
	// errLate leaves it unknown whether the tap counted.
	errLate = errors.New("no board came in time")
)

var (
	english   = i18n.For("en")
	busyText  = english.Text("limit.busy")
	staleText = english.Text("refusal.stale")
	overText  = english.Text("refusal.over")
)

// table is two people in a channel, who play one game after another.
type table struct {
	channel discordsim.Channel
	users   [2]discordsim.User
	people  [2]discordsim.Client
	random  *rand.Rand
	// games ends with the one being played, or the latest.
	games []*game
}

// game is what the players know of a game.
type game struct {
	id    uint64
	match match.Match
	left  script
	// unsure says that the next tap of the script may have counted already.
	unsure bool
}

func (g *game) advance() {
	g.match, g.left, g.unsure = g.left[:1].play(g.match, time.Now()), g.left[1:], false
}

func (t *table) game() *game { return t.games[len(t.games)-1] }

// board is the lowest public message, since a reminder moves the board.
func (t *table) board() discordsim.Message {
	message, _ := t.people[0].LatestPublic()
	return message
}

// tap sends the next tap of the script.
func (t *table) tap() (*discordsim.Pending, error) {
	g := t.game()
	return t.people[g.match.Mover].StartTapCustomID(t.board(), moveButtonID(g, g.left[0]))
}

// awaitMove checks the board that answers a tap.
func (t *table) awaitMove(ctx context.Context, tap *discordsim.Pending) error {
	g := t.game()
	board, err := answered(ctx, tap.Wait)
	switch {
	case err != nil:
		g.unsure = g.unsure || errors.Is(err, errLate)
		return err
	case g.unsure && (board.Content == staleText || board.Content == overText):
		g.advance()
		return errLate
	}
	g.advance()
	return t.checkBoard(board)
}

func (t *table) checkBoard(board discordsim.Message) error {
	g := t.game()
	var headline string
	if outcome := g.match.Outcome; outcome.Decisive() {
		headline = "## " + english.Fill("result.wins", i18n.Args{Player: t.mention(outcome.Winner)})
	}
	picture, _ := board.Attachment("board.png")
	first := firstButton(board)
	if first.game != g.id || first.step != g.match.Step || !strings.HasPrefix(board.Content, headline) || !bytes.HasPrefix(picture.Data, []byte("\x89PNG")) {
		return fmt.Errorf("game %d: want a picture of step %d under %q, got %q with button %s", g.id, g.match.Step, headline, board.Content, first.id)
	}
	return nil
}

// begin starts the next game with a challenge. After a failure it can be called
// again, and goes on from what the channel shows. People take a pause to react:
// a tap that beats the bot's record of its last paint would cost a repaint.
func (t *table) begin(ctx context.Context, pause time.Duration) error {
	for range 2 {
		time.Sleep(pause)
		board := t.board()
		ask := func(ctx context.Context) (discordsim.Answer, error) {
			options := map[string]string{"opponent": string(t.users[match.Opponent].ID)}
			return t.people[match.Challenger].Invoke(ctx, discordsim.Invocation{Command: "quarto start", Options: options})
		}
		if first := firstButton(board); first.game > t.game().id && first.step > 0 {
			break
		} else if first.game > t.game().id {
			ask = func(ctx context.Context) (discordsim.Answer, error) {
				return t.people[match.Opponent].TapCustomID(ctx, board, first.id)
			}
		}
		if answer, err := answered(ctx, ask); err != nil {
			return err
		} else if answer.Ephemeral() {
			// An earlier try counted, and its board is still to come.
			return errLate
		}
	}
	board := t.board()
	named := func(seat match.Seat) int { return strings.Index(board.Content, t.mention(seat)) }
	starter := slices.MinFunc([]match.Seat{match.Challenger, match.Opponent}, func(a, b match.Seat) int { return named(a) - named(b) })
	t.games = append(t.games, &game{id: firstButton(board).game, match: accepted(match.Setup{Starter: starter}), left: newScript(t.random)})
	return t.checkBoard(board)
}

func (t *table) mention(seat match.Seat) string { return "<@" + string(t.users[seat].ID) + ">" }

// answered returns the message that answers an interaction at once.
func answered(ctx context.Context, ask func(context.Context) (discordsim.Answer, error)) (discordsim.Message, error) {
	ctx, cancel := context.WithTimeout(ctx, answerWait)
	defer cancel()
	answer, err := ask(ctx)
	switch {
	case err != nil, answer.Type != discordsim.Update && answer.Type != discordsim.Reply:
		return answer.Message, errors.Join(errLate, err)
	case answer.Message.Content == busyText:
		return answer.Message, errBusy
	}
	return answer.Message, nil
}
