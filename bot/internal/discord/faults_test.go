package discord_test

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

const anotherCopy = "another copy of the bot"

// flood makes a thousand requests for a server at once, and returns once the
// first has been refused. The others are then waiting.
func flood(t *testing.T, client *discord.Client, server string) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	var requests sync.WaitGroup
	t.Cleanup(func() { cancel(); requests.Wait() })
	failures := make(chan error, 1000)
	for channel := range cap(failures) {
		requests.Go(func() {
			if err := client.Delete(ctx, discord.Channel{ServerID: server, ID: strconv.Itoa(channel)}, "6"); err != nil {
				failures <- err
			}
		})
	}
	wantError(t, receive(t, failures), discord.ErrRateLimited)
}

func TestAFloodingServerLosesItsReactionsAndAnotherLosesNothing(t *testing.T) {
	t.Parallel()
	client, _ := always(t, http.StatusNoContent, "")
	loud, quiet := discord.Channel{ServerID: "1", ID: "5"}, discord.Channel{ServerID: "2", ID: "4"}
	wantError(t, client.React(t.Context(), loud, "6", "❗"), nil)
	flood(t, client, loud.ServerID)
	wantError(t, client.React(t.Context(), loud, "6", "❗"), discord.ErrRateLimited)
	wantError(t, client.React(t.Context(), quiet, "6", "❗"), nil)
	wantError(t, client.Edit(t.Context(), quiet, "6", hello), nil)
}

func TestABanOfTheAddressPausesEveryRoute(t *testing.T) {
	t.Parallel()
	replies := make(chan error, 1)
	s := simulate(t, func(ctx context.Context, s *simulated, i *discord.Interaction) error {
		replies <- s.client.Tell(ctx, i, hello)
		return nil
	})
	before := s.sim.Count()
	s.sim.BanAddress(time.Hour)

	wantError(t, s.client.Edit(t.Context(), discord.Channel{ID: s.channelID}, "6", hello), discord.ErrRateLimited)
	wantError(t, s.client.Delete(t.Context(), discord.Channel{ServerID: "1", ID: "4"}, "6"), discord.ErrRateLimited)
	_, err := s.client.Emojis(t.Context())
	wantError(t, err, discord.ErrRateLimited)
	must(s.user.StartRun("/show"))
	wantError(t, receive(t, replies), discord.ErrRateLimited)

	equal(t, s.sim.Count()-before, 1)
	equal(t, s.log.count("banned"), 1)
}

func TestABanMetByAnAnswerHoldsBackChannelsUntilItEnds(t *testing.T) {
	t.Parallel()
	s := simulate(t, func(ctx context.Context, s *simulated, i *discord.Interaction) error {
		return s.client.Tell(ctx, i, hello)
	})
	s.sim.Intercept(func(context.Context, discordsim.Request) discordsim.Verdict {
		const length = 500 * time.Millisecond
		s.sim.Intercept(nil)
		s.sim.BanAddress(length)
		return discordsim.RateLimit(discordsim.ProxyLimit, length)
	})
	pending := must(s.user.StartRun("/show"))
	s.log.await(t, "banned")
	must(s.client.Post(t.Context(), discord.Channel{ID: s.channelID}, "", hello))
	must(pending.Wait(t.Context()))
	equal(t, s.sim.Count(discordsim.RoutePostMessage), 1)
}

func TestASlowUploadArrivesLateAndOnce(t *testing.T) {
	t.Parallel()
	for slowness, applied := range map[string]bool{"on its way": false, "applied but unanswered": true} {
		for _, answer := range []string{"public reply", "private reply", "reply to a tap", "rewrite"} {
			t.Run(slowness+"/"+answer, func(t *testing.T) {
				t.Parallel()
				screen := discord.Message{Content: "screen", Image: picture("screen"), Private: answer == "private reply"}
				done := make(chan string, 1)
				s := simulate(t, func(ctx context.Context, s *simulated, i *discord.Interaction) (err error) {
					id := i.MessageID
					if answer == "rewrite" {
						err = s.client.Rewrite(ctx, i, screen)
					} else {
						id, err = s.client.Reply(ctx, i, screen)
					}
					done <- id
					return err
				})
				start := func() (*discordsim.Pending, error) { return s.user.StartRun("/show") }
				if answer == "rewrite" || answer == "reply to a tap" {
					menu := must(s.client.Post(t.Context(), discord.Channel{ID: s.channelID}, "", buttons(1)))
					start = func() (*discordsim.Pending, error) { return s.user.StartTap(discordsim.ID(menu), "0") }
				}
				uploading := make(chan struct{})
				s.sim.Intercept(func(ctx context.Context, _ discordsim.Request) discordsim.Verdict {
					s.sim.Intercept(nil)
					if close(uploading); applied {
						return discordsim.Stall()
					}
					<-ctx.Done()
					return discordsim.Swallow()
				})
				pending := must(start())
				if receive(t, uploading); applied {
					must(pending.Wait(t.Context()))
				}
				s.timers.Advance(s.client.Timing.DeferAfter)
				first := must(pending.Wait(t.Context()))
				id := receive(t, done)

				deferred := first.Type == discordsim.DeferredReply || first.Type == discordsim.DeferredUpdate
				equal(t, deferred, !applied)
				var screens []string
				for _, message := range s.user.Messages() {
					equal(t, message.Thinking, false)
					if len(message.Attachments) > 0 {
						screens = append(screens, string(message.ID))
						equal(t, message.Ephemeral(), screen.Private)
					}
				}
				equal(t, strings.Join(screens, " "), id)
				equal(t, s.log.count("level="), 0)
			})
		}
	}
}

func TestAScreenMayTakeLongerToUploadThanAnOrdinaryCall(t *testing.T) {
	t.Parallel()
	const call = 10 * time.Millisecond
	deferred, told := make(chan struct{}), make(chan error, 1)
	s := simulate(t, func(ctx context.Context, s *simulated, i *discord.Interaction) error {
		<-deferred
		told <- s.client.Tell(ctx, i, discord.Message{Image: picture("screen")})
		return nil
	})
	s.runDeferred(t)
	s.client.Timing.Call = call
	s.sim.SlowUploads(10 * call)
	close(deferred)
	wantError(t, receive(t, told), nil)
	equal(t, len(s.user.Messages()[0].Attachments), 1)
}

func TestTheLogNamesASecondCopyOfTheBot(t *testing.T) {
	t.Parallel()
	answers := make(chan error, 2)
	answer := func(ctx context.Context, s *simulated, i *discord.Interaction) error {
		answers <- s.client.Tell(ctx, i, hello)
		return nil
	}
	first := simulate(t, answer)
	second := *first
	second.start(t, answer)
	first.expected = 40060

	must(first.user.Run(t.Context(), "/show"))
	wantError(t, errors.Join(receive(t, answers), receive(t, answers)), discord.ErrInteractionGone)
	equal(t, first.log.count(anotherCopy)+second.log.count(anotherCopy), 1)
}

func TestOurOwnLostAnswerIsNotBlamedOnASecondCopy(t *testing.T) {
	t.Parallel()
	answers := make(chan error, 1)
	s := simulate(t, func(ctx context.Context, s *simulated, i *discord.Interaction) error {
		answers <- s.client.Tell(ctx, i, hello)
		return nil
	})
	var requests atomic.Int32
	s.sim.Intercept(func(context.Context, discordsim.Request) discordsim.Verdict {
		if requests.Add(1) == 1 {
			return discordsim.LoseReply()
		}
		return discordsim.Pass()
	})
	must(s.user.Run(t.Context(), "/show"))
	wantError(t, receive(t, answers), nil)
	equal(t, s.sim.Count(discordsim.RouteCallback), 2)
	equal(t, s.log.count(anotherCopy), 0)
}

// In overload, a handler that has answered waits for its channel requests, and
// may still be waiting when the bot stops.
func TestAStopLeavesNoPlaceholderAndLogsNoFalseAlarm(t *testing.T) {
	t.Parallel()
	for answers, wantMessages := range map[bool]int{true: 1, false: 0} {
		t.Run("answers "+strconv.FormatBool(answers), func(t *testing.T) {
			t.Parallel()
			waiting := make(chan struct{})
			s := simulate(t, func(ctx context.Context, s *simulated, i *discord.Interaction) (err error) {
				if answers {
					err = s.client.Tell(ctx, i, hello)
				}
				close(waiting)
				<-ctx.Done()
				return err
			})
			pending := must(s.user.StartRun("/show"))
			receive(t, waiting)
			s.timers.Advance(s.client.Timing.DeferAfter)
			must(pending.Wait(t.Context()))
			s.stop()
			equal(t, len(s.user.Messages()), wantMessages)
			equal(t, s.log.count("level="), 0)
		})
	}
}
