package process_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// BenchmarkFirstBoards starts a Swiss round on the real program, under Discord's rate
// limits. It reports when the last board was up, and the least time that anyone had for
// their first move from then on. Someone plays the computer in another server, during the
// round and in the quiet before it. Run it with -benchtime 1x.
func BenchmarkFirstBoards(b *testing.B) {
	for _, players := range []int{64, 128, 256} {
		for _, threads := range []struct {
			name    string
			verdict discordsim.Verdict
		}{{"given", discordsim.Pass()}, {"refused", discordsim.TooManyThreads()}, {"delayed", discordsim.DelayThread()}, {"unanswered", discordsim.Stall()}} {
			b.Run(fmt.Sprintf("players=%d/threads=%s", players, threads.name), func(b *testing.B) {
				h := bottest.NewUnsharedHost(b)
				h.Spoil(bottest.Always, threads.verdict, discordsim.RouteOpenThread)
				measureRound(b, h, players)
			})
		}
	}
}

func measureRound(b *testing.B, h bottest.Host, players int) {
	database := filepath.Join(h.Dir, "round.db")
	program := h.Launch("QUARTO_DB=" + database)
	event := h.NewEvent("format:swiss", slices.Repeat([]string{"player"}, players)...)
	stranger := bystander{Person: h.Person("stranger").In(h.OtherServer()), dice: rand.New(rand.NewPCG(1, 1))}
	// The first seconds go to the uploads of a new installation.
	stranger.playFor(5 * time.Second)
	h.Sim.EnforceRates(discordsim.DiscordRates())
	quiet := stranger.playFor(5 * time.Second)

	began, requests := time.Now(), h.Sim.Count(discordsim.RouteOpenThread, discordsim.RoutePostMessage)
	event.Begin()
	var posted map[store.MessageID]time.Time
	busy := stranger.playUntil(func() bool {
		posted = picturesIn(h.Club, event.Host)
		return len(posted) >= players/2
	})
	// The last boards have yet to be recorded, and their clocks started.
	stranger.playFor(2 * time.Second)
	h.Kill(program)

	var last time.Duration
	least := time.Hour
	readStore(h.Club, database, func(tx *store.Tx) {
		for id := range store.GameID(stranger.games + players/2) {
			game, err := tx.Game(id + 1)
			if h.Must(err); game.Tournament == 0 {
				continue
			}
			up, timeIsUp := posted[game.Board.Message], game.Match.Deadline
			if !game.Live() {
				timeIsUp = game.Match.Changed()
			}
			bottest.Equal(h.Club, "a game has its board", up.IsZero(), false)
			last, least = max(last, up.Sub(began)), min(least, timeIsUp.Sub(up))
		}
	})
	if least < match.FirstMove-time.Millisecond {
		b.Errorf("a clock ran before its board was up, which left %v for the first move", least)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(last.Seconds(), "s-to-last-board")
	b.ReportMetric(least.Seconds(), "s-for-first-move")
	b.ReportMetric(float64(h.Sim.RateLimited()), "429s")
	b.Logf("%d posts and threads; taps: %v when quiet, %v in the round; the computer's replies: %v when quiet, %v in the round",
		h.Sim.Count(discordsim.RouteOpenThread, discordsim.RoutePostMessage)-requests, quiet.taps, busy.taps, quiet.replies, busy.replies)
}

// picturesIn returns when each message with a picture was posted in the club's server.
func picturesIn(c *bottest.Club, reader bottest.Person) map[store.MessageID]time.Time {
	posted := map[store.MessageID]time.Time{}
	for _, message := range publicMessages(reader, c.Guild.ID) {
		if len(message.Attachments) > 0 {
			posted[store.MessageID(message.ID)] = message.Created
		}
	}
	return posted
}

// publicMessages lists those of all a server's channels and threads.
func publicMessages(reader bottest.Person, server discordsim.ID) (messages []discordsim.Message) {
	for _, channel := range reader.Sim.Channels(reader.User) {
		if channel.Guild == server {
			messages = append(messages, reader.In(channel).Client.Messages()...)
		}
	}
	return slices.DeleteFunc(messages, discordsim.Message.Ephemeral)
}

// bystander plays one game after another against the computer.
type bystander struct {
	bottest.Person
	dice  *rand.Rand
	board bottest.Message
	games int
}

// waits holds how long a bystander waited for answers to taps, and then for the computer's
// replies, which go through the channel.
type waits struct{ taps, replies durations }

type durations []time.Duration

func (d durations) String() string {
	sorted := slices.Sorted(slices.Values(d))
	at := func(percent int) int64 { return sorted[(len(sorted)-1)*percent/100].Milliseconds() }
	return fmt.Sprintf("%d/%d/%d ms (median/95%%/worst of %d)", at(50), at(95), at(100), len(sorted))
}

func (s *bystander) playFor(length time.Duration) waits {
	timer, cancel := context.WithTimeout(s.Ctx, length)
	defer cancel()
	return s.playUntil(func() bool { return timer.Err() != nil })
}

func (s *bystander) playUntil(done func() bool) (w waits) {
	// This is as fast as the limit on one person's new boards allows.
	pace := time.NewTicker(150 * time.Millisecond)
	defer pace.Stop()
	for ; len(w.replies) == 0 || !done(); <-pace.C {
		if s.board.ID == "" || s.board.IsResult() {
			s.board = s.Types("/quarto start level:easy claims:auto").Public()
			s.games++
			s.awaitTurn()
			continue
		}
		position := s.board.Position()
		_, placing := position.Hand()
		var spot int
		if placing {
			spot = int(position.Free().Pick(s.dice))
		} else {
			spot = int(position.Pool().Pick(s.dice))
		}
		tapped := time.Now()
		s.board = s.TapsOn(s.board, s.board.Spot(spot)).Public()
		answered := time.Now()
		if w.taps = append(w.taps, answered.Sub(tapped)); !placing {
			s.awaitTurn()
			w.replies = append(w.replies, time.Since(answered))
		}
	}
	return w
}

func (s *bystander) awaitTurn() {
	s.Until(func() bool {
		board, _ := s.Client.Message(s.board.ID)
		s.board = s.Sees(board)
		return s.board.Awaits(s.Person) || s.board.IsResult()
	})
}
