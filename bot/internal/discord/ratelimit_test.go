package discord_test

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// limited is a client on a simulator that enforces rate limits.
type limited struct {
	*testing.T
	sim    *discordsim.Sim
	guild  discordsim.Guild
	client *discord.Client
}

func limit(t *testing.T, rates discordsim.Rates) limited {
	t.Parallel()
	sim := must(discordsim.Start(discordsim.Options{}))
	t.Cleanup(sim.Close)
	sim.EnforceRates(rates)
	client, _ := newClient(discord.Config{Token: sim.Token(), APIURL: sim.URL()})
	return limited{t, sim, sim.AddGuild(discordsim.Guild{Name: "club"}), client}
}

func (l limited) channelIn(guild discordsim.Guild) discord.Channel {
	return discord.Channel{ServerID: string(guild.ID), ID: string(l.sim.AddChannel(guild, "games").ID)}
}

// postAtOnce makes count posts, spread over the channels, and returns how many arrived.
func (l limited) postAtOnce(count int, channels ...discord.Channel) int {
	var posted atomic.Int64
	var running sync.WaitGroup
	for i := range count {
		running.Go(func() {
			if _, err := l.client.Post(l.Context(), channels[i%len(channels)], "", hello); err == nil {
				posted.Add(1)
			} else if !errors.Is(err, discord.ErrRateLimited) {
				l.Error(err)
			}
		})
	}
	running.Wait()
	return int(posted.Load())
}

func TestABurstOfPostsKeepsToItsChannelsLimit(t *testing.T) {
	l := limit(t, discordsim.Rates{Posts: discordsim.Rate{Count: 5, Window: 100 * time.Millisecond}})
	equal(t, l.postAtOnce(32, l.channelIn(l.guild)), 32)
	equal(t, l.sim.RateLimited(), 0)
}

func TestAPostThatWouldGoAtItsLastMomentIsNotSent(t *testing.T) {
	l := limit(t, discordsim.Rates{Posts: discordsim.Rate{Count: 1, Window: time.Hour}})
	l.client.Timing.Call = time.Hour + time.Minute
	channel := l.channelIn(l.guild)
	must(l.client.Post(t.Context(), channel, "", hello))
	_, err := l.client.Post(t.Context(), channel, "", hello)
	equal(t, discord.RouteBusy(err), true)
	equal(t, l.sim.Count(discordsim.RoutePostMessage), 1)
}

func TestABurstOverManyChannelsKeepsToTheGlobalLimit(t *testing.T) {
	l := limit(t, discordsim.Rates{})
	var channels []discord.Channel
	for range 51 {
		channels = append(channels, l.channelIn(l.guild))
	}
	// A slow machine can only make this take longer.
	start := time.Now()
	equal(t, l.postAtOnce(len(channels), channels...), len(channels))
	equal(t, time.Since(start) >= time.Second, true)
}

func TestAFullChannelHoldsUpNoOtherChannelOrServer(t *testing.T) {
	l := limit(t, discordsim.Rates{Global: discordsim.DiscordRates().Global, Posts: discordsim.Rate{Count: 5, Window: time.Hour}})
	full := l.channelIn(l.guild)
	equal(t, l.postAtOnce(200, full), 5)

	// These wait for the channel's next window, and must leave the global limit to others.
	l.client.Timing.Call = 2 * time.Hour
	var waiting sync.WaitGroup
	t.Cleanup(waiting.Wait)
	for i := range 500 {
		waiting.Go(func() { _, _ = l.client.Post(t.Context(), full, strconv.Itoa(i), hello) })
	}
	equal(t, l.postAtOnce(10, l.channelIn(l.guild), l.channelIn(l.sim.AddGuild(discordsim.Guild{Name: "other"}))), 10)
	equal(t, l.sim.Count(discordsim.RoutePostMessage), 15)
}

func TestARefusedThreadFailsAtOnceAndHoldsUpNoPost(t *testing.T) {
	for name, test := range map[string]struct {
		verdict      discordsim.Verdict
		status, asks int
	}{
		"forbidden": {discordsim.ForbidThread(), 403, 2},
		"too many":  {discordsim.TooManyThreads(), 400, 2},
		"delayed":   {discordsim.DelayThread(), 429, 1},
	} {
		t.Run(name, func(t *testing.T) {
			l := limit(t, discordsim.DiscordRates())
			l.sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
				if request.Route == discordsim.RouteStartThread {
					return test.verdict
				}
				return discordsim.Pass()
			})
			channel := l.channelIn(l.guild)
			message := must(l.client.Post(t.Context(), channel, "", hello))
			_, err := l.client.StartThread(t.Context(), channel, message, "game")
			failure, _ := errors.AsType[*discord.APIError](err)
			equal(t, failure != nil && failure.Status == test.status, true)
			_, err = l.client.StartThread(t.Context(), channel, message, "game")
			equal(t, err != nil, true)
			equal(t, l.sim.Count(discordsim.RouteStartThread), test.asks)
			equal(t, l.postAtOnce(1, channel), 1)
		})
	}
}
