package process_test

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

var kills = flag.Int("kills", 10, "how many times to kill the real program")

// TestNothingIsLostToAKill kills the real program while several pairs are in the
// middle of their moves, and has them go on with the buttons that they last saw.
func TestNothingIsLostToAKill(t *testing.T) {
	if testing.Short() {
		t.Skip("the race detector can't see into another process")
	}
	h := bottest.NewHost(t)
	h.Ctx = t.Context()
	dice := rand.New(rand.NewPCG(1, 1))
	pairs := make([]survivors, 4)
	pairs[0].friends = true
	answers := 0
	for range *kills {
		command := h.Launch()
		life, end := context.WithCancel(h.Ctx)
		answered := make(chan struct{})
		var playing sync.WaitGroup
		for index := range pairs {
			playing.Go(func() { pairs[index].play(life, h, answered) })
		}
		go func() {
			playing.Wait()
			close(answered)
		}()
		for range 1 + dice.IntN(40) {
			<-answered
			answers++
		}
		h.Kill(command)
		end()
		for range answered {
			answers++
		}
		h.Until(func() bool { return !h.Sim.Connected() })
		if t.Failed() {
			t.Fatal(h.Logs.String())
		}
	}
	var finished, recovered int
	for _, pair := range pairs {
		finished, recovered = finished+pair.finished, recovered+pair.recovered
	}
	t.Logf("%d kills, %d answers, %d games finished, %d moves stored but never answered", *kills, answers, finished, recovered)
	bottest.Equal(h.Club, "the friends played", pairs[0].finished+pairs[0].done > 0, true)
	bottest.Equal(h.Club, "some games finished", finished > 0, true)
}

// survivors are two people who fill half a board, resign, and make way for two more.
type survivors struct {
	// friends play in their own DM, where a kill loses every token.
	friends bool
	games   int
	rated   bool
	people  [2]discordsim.Client
	// board is the latest that an answer showed, after done taps.
	board discordsim.Message
	done  int
	// unsure says that the latest request got no answer.
	unsure              bool
	finished, recovered int
}

const survivorsTaps = 16

var errToldToWait = errors.New("the bot said to wait")

func (s *survivors) play(life context.Context, h bottest.Host, answered chan<- struct{}) {
	for {
		var err error
		switch {
		case s.board.ID == "":
			err = s.begin(life, h)
		case s.done < survivorsTaps:
			err = s.move(life, h)
		default:
			err = s.resign(life, h)
		}
		if s.unsure = err != nil; s.unsure {
			return
		}
		answered <- struct{}{}
	}
}

func (s *survivors) begin(life context.Context, h bottest.Host) error {
	channel := h.Sim.AddChannel(h.Guild, "table")
	first, second := h.Person("first").In(channel), h.Person("second").In(channel)
	s.games++
	pace := []string{"live", "blitz", "rapid", "untimed"}[s.games%4]
	if s.friends {
		first, second = h.Installer("first"), h.Installer("second")
		dm := h.Sim.AddFriendsDM(first.User, second.User)
		first, second, pace = first.In(dm), second.In(dm), "untimed"
	}
	s.rated = pace != "untimed"
	challenge, err := bottest.Prompt(first.Client.Run(life, "/quarto start pace:"+pace))
	if err != nil {
		return err
	}
	board, err := bottest.Prompt(second.Client.TapStale(life, challenge, "Accept"))
	if err != nil {
		return err
	}
	s.people, s.board, s.done = [2]discordsim.Client{first.Client, second.Client}, board, 0
	if !h.Sees(board).Awaits(first) {
		s.people[0], s.people[1] = s.people[1], s.people[0]
	}
	return nil
}

func (s *survivors) move(life context.Context, h bottest.Host) error {
	player, button := h.Sees(s.board).NextOfDrawnBoard(s.done)
	mover := s.people[player]
	board, err := bottest.Prompt(mover.TapStale(life, s.board, button))
	if err == nil && board.Ephemeral() {
		if !s.unsure {
			h.Errorf("tap %d was refused: %s", s.done, board.Content)
		}
		board, err = bottest.Prompt(mover.Run(life, "/quarto board"))
		if err == nil && strings.Contains(board.Content, "too many new boards") {
			// The kills came faster than old boards are deleted. The next life tries again.
			return errToldToWait
		} else if err == nil {
			s.recovered++
		}
	}
	if err != nil {
		return err
	}
	if len(board.Attachments) == 0 {
		h.Errorf("the game is gone: %s", board.Content)
		return discordsim.ErrNoMessage
	}
	s.board, s.done = board, s.done+1
	if shown := h.Sees(board); shown.TapsShown() != s.done {
		h.Errorf("%d taps were made, and the board shows %d: %v", s.done, shown.TapsShown(), shown.Position())
	}
	return nil
}

func (s *survivors) resign(life context.Context, h bottest.Host) error {
	if _, err := bottest.Prompt(s.people[0].Run(life, "/quarto resign")); err != nil {
		return err
	}
	page, want := "/quarto leaderboard", `\*\*1259\?\*\* · \*\*.+\*\* · 0W 0D 1L`
	if !s.rated {
		page, want = "/quarto history", "`#"
	}
	ranks, err := bottest.Prompt(s.people[0].Run(life, page))
	if err != nil {
		return err
	}
	if len(regexp.MustCompile(want).FindAllString(ranks.Content, -1)) != 1 {
		h.Errorf("the loss was not counted once:\n%s", ranks.Content)
	}
	s.board, s.finished = discordsim.Message{}, s.finished+1
	return nil
}
