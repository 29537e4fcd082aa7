package discord

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// oneRequest is the time between two requests at the global rate.
const oneRequest = time.Second / globalRate

// requestAtOnce has a server make count requests at once, each in its own channel, and counts how they end.
func requestAtOnce(ctx context.Context, p *pacer, running *sync.WaitGroup, server string, count int) (sent, refused *atomic.Int64) {
	sent, refused = new(atomic.Int64), new(atomic.Int64)
	for channel := range count {
		running.Go(func() {
			if err := p.wait(ctx, Channel{ServerID: server, ID: server + "/" + strconv.Itoa(channel)}.request("edit")); err == nil {
				sent.Add(1)
			} else if errors.Is(err, ErrRateLimited) {
				refused.Add(1)
			}
		})
	}
	synctest.Wait()
	return sent, refused
}

func TestALoneServerGetsTheWholeRateAndABoundedQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running sync.WaitGroup
		start := time.Now()
		sent, refused := requestAtOnce(t.Context(), newPacer(1), &running, "loud", 5000)
		// The last to queue has four seconds of requests ahead of it.
		const queued = 4*globalRate + 1
		if want := int64(5000 - globalBurst - queued); refused.Load() != want {
			t.Errorf("%d were refused at once, want %d", refused.Load(), want)
		}
		running.Wait()
		if took := time.Since(start).Round(time.Millisecond); sent.Load() != globalBurst+queued || took != queued*oneRequest {
			t.Errorf("%d were sent in %v", sent.Load(), took)
		}
	})
}

func TestARequestWaitsForOneOfEachOtherServers(t *testing.T) {
	for _, loud := range []int{1, 3, 20} {
		synctest.Test(t, func(t *testing.T) {
			var running sync.WaitGroup
			defer running.Wait()
			p := newPacer(1)
			for server := range loud {
				requestAtOnce(t.Context(), p, &running, strconv.Itoa(server), 1000)
			}
			for range 3 {
				start := time.Now()
				err := p.wait(t.Context(), Channel{ServerID: "quiet"}.request("edit"))
				if took := time.Since(start).Round(time.Millisecond); err != nil || took > time.Duration(loud+1)*oneRequest {
					t.Errorf("beside %d loud servers, the wait took %v and ended in %v", loud, took, err)
				}
			}
		})
	}
}

func TestRequestsThatGiveUpLeaveNothingBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running sync.WaitGroup
		p := newPacer(1)
		ctx, cancel := context.WithCancel(t.Context())
		requestAtOnce(ctx, p, &running, "loud", 100)
		cancel()
		running.Wait()
		if len(p.global.queues)+len(p.global.order) > 0 {
			t.Errorf("still waiting: %v", p.global.order)
		}
		time.Sleep(time.Second)
		if sent, _ := requestAtOnce(t.Context(), p, &running, "loud", globalBurst); sent.Load() != globalBurst {
			t.Errorf("only %d went at once", sent.Load())
		}
	})
}

func TestABanAlsoHoldsTheRequestsThatWereQueuing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running sync.WaitGroup
		p := newPacer(1)
		sent, _ := requestAtOnce(t.Context(), p, &running, "loud", 100)
		p.ban(time.Minute)
		time.Sleep(time.Minute - time.Millisecond)
		during := sent.Load() - globalBurst
		running.Wait()
		if during != 0 || sent.Load() != 100 {
			t.Errorf("%d were sent during the ban, and %d in all", during, sent.Load())
		}
	})
}
