package discord

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
)

// LaneLock is a lock on a lane, shared by all the bot's processes. It returns once the
// caller has the lock, which expires after hold, or once ctx ends. release frees
// the lock after a rest.
type LaneLock func(ctx context.Context, lane int, hold time.Duration) (release func(rest time.Duration))

// identifyPacer rations new sessions. Discord allows one every five seconds in
// each lane (a group of shards), and resets the token of a bot that exceeds the day's budget.
type identifyPacer struct {
	client *Client
	// budgeting is held while latest is read or spent.
	budgeting *semaphore.Weighted
	latest    discordgo.GatewayBotResponse
	fetched   time.Time

	mu    sync.Mutex
	lanes map[int]*lane
	daily map[int]*rate.Limiter // by shard
}

// lane is held from dialling to READY, so no delay on the way can bring two
// identifies closer together.
type lane struct {
	lock   *semaphore.Weighted
	freeAt time.Time
}

func newIdentifyPacer(client *Client) *identifyPacer {
	return &identifyPacer{client: client, budgeting: semaphore.NewWeighted(1), lanes: map[int]*lane{}, daily: map[int]*rate.Limiter{}}
}

// gateway asks Discord for the address and the limits. Shards that start together
// share one answer. The caller must hold budgeting while any shard is running.
func (p *identifyPacer) gateway(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	if time.Since(p.fetched) < p.client.Timing.IdentifyEvery {
		return p.latest, nil
	}
	gateway, err := p.client.findGateway(ctx)
	if err == nil {
		p.latest, p.fetched = gateway, time.Now()
	}
	return gateway, err
}

func (p *identifyPacer) forgetGateway() { p.fetched = time.Time{} }

// spend takes one session from the day's budget. It goes by Discord's count, since
// a process that restarts in a loop forgets its own. Once half are spent, the rest are
// spread over what is left of the day, and between the processes.
func (p *identifyPacer) spend(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	if err := p.budgeting.Acquire(ctx, 1); err != nil {
		return discordgo.GatewayBotResponse{}, err
	}
	defer p.budgeting.Release(1)
	gateway, err := p.gateway(ctx)
	if err != nil {
		return gateway, err
	}
	p.latest.SessionStartLimit.Remaining--
	if limit := gateway.SessionStartLimit; limit.Remaining < limit.Total/2 {
		mine := float64(max(0, limit.Remaining)+1) * p.client.shardSet.Share()
		pause := time.Duration(float64(limit.ResetAfter)/max(1, mine)) * time.Millisecond
		p.client.logger.Warn("the bot has connected to Discord too often today; waiting", "for", pause, "left", limit.Remaining)
		err = sleep(ctx, pause)
	}
	return gateway, err
}

// wait returns the gateway's address once a shard may start a new session
// there. done is to be called when the handshake has ended, well or not.
func (p *identifyPacer) wait(ctx context.Context, s shard.Shard) (address string, done func(), err error) {
	gateway, err := p.spend(ctx)
	if err != nil {
		return "", nil, err
	}
	number, timing := s.Index%max(1, gateway.SessionStartLimit.MaxConcurrency), p.client.Timing
	lane, daily := p.limitsOf(number, s)
	if err := daily.Wait(ctx); err != nil {
		return "", nil, err
	}
	if err := lane.lock.Acquire(ctx, 1); err != nil {
		return "", nil, err
	}
	if err := sleep(ctx, time.Until(lane.freeAt)); err != nil {
		lane.lock.Release(1)
		return "", nil, err
	}
	release := func(time.Duration) {}
	if lockLane := p.client.lockLane; lockLane != nil {
		release = lockLane(ctx, number, timing.Handshake+timing.IdentifyEvery)
	}
	return gateway.URL, sync.OnceFunc(func() {
		release(timing.IdentifyEvery)
		lane.freeAt = time.Now().Add(timing.IdentifyEvery)
		lane.lock.Release(1)
	}), nil
}

func (p *identifyPacer) limitsOf(number int, s shard.Shard) (*lane, *rate.Limiter) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.lanes[number] == nil {
		p.lanes[number] = &lane{lock: semaphore.NewWeighted(1)}
	}
	if p.daily[s.Index] == nil {
		p.daily[s.Index] = rate.NewLimiter(rate.Every(2*time.Minute), 100)
	}
	return p.lanes[number], p.daily[s.Index]
}
