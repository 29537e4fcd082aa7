package discordsim_test

import (
	"context"
	"io"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestAWrongTokenOrRouteIsRefused(t *testing.T) {
	w := newWorld(t)
	reply, err := w.try(w.ctx, "wrong", "GET", "/gateway/bot", "")
	must(t, err)
	reply.want(401, 0)
	w.wantViolations()
	w.request("GET", "/nowhere", "").want(404, 0)
	w.request("GET", "/applications/1/emojis", "").want(404, 10002)
	w.wantViolations(0, 10002)
}

func TestTheLogIsBoundedButTheCountIsNot(t *testing.T) {
	w := newWorld(t)
	for range 1000 {
		w.request("GET", "/gateway", "")
	}
	w.request("POST", w.messages(), `{}`)
	log := w.Requests()
	equal(t, []int{len(log), w.Count(), w.Count(discordsim.RouteGateway)}, []int{1000, 1001, 1000})
	equal(t, log[999], discordsim.Request{
		Method: "POST", Route: discordsim.RoutePostMessage, Path: "/api/v10" + w.messages(), Body: `{}`, Status: 400,
	})
}

func TestAHookFailsSwallowsOrLosesTheReply(t *testing.T) {
	w := newWorld(t)
	post := func(verdict discordsim.Verdict) (response, error) {
		w.Intercept(func(context.Context, discordsim.Request) discordsim.Verdict { return verdict })
		return w.try(w.ctx, w.Token(), "POST", w.messages(), boardJSON)
	}
	reply, err := post(discordsim.Fail(429, 30046))
	must(t, err)
	reply.want(429, 30046)
	_, err = post(discordsim.Swallow())
	wantError(t, err, io.EOF)
	equal(t, len(w.player.Messages()), 0)
	_, err = post(discordsim.LoseReply())
	wantError(t, err, io.EOF)
	equal(t, len(w.player.Messages()), 1)
	w.wantViolations()
}

func TestAnAnswerHeldTooLongIsNotTheBotsFault(t *testing.T) {
	w := newWorld(t)
	w.connect()
	_, i := w.started(w.player.StartRun("/game help"))
	w.Intercept(func(context.Context, discordsim.Request) discordsim.Verdict {
		w.clock.Advance(time.Minute)
		return discordsim.Pass()
	})
	w.request("POST", callback(i), `{"type":5}`).want(404, 10062)
	w.wantViolations()
}

func TestAHeldRequestEndsWhenTheBotHangsUp(t *testing.T) {
	w := newWorld(t)
	botCtx, stopBot := context.WithCancel(w.ctx)
	defer stopBot()
	w.Intercept(func(ctx context.Context, _ discordsim.Request) discordsim.Verdict {
		stopBot()
		<-ctx.Done()
		return discordsim.Swallow()
	})
	_, err := w.try(botCtx, w.Token(), "POST", w.messages(), boardJSON)
	wantError(t, err, context.Canceled)
	must(t, w.WaitFor(w.ctx, func() bool { return w.Count() == 1 }))
	equal(t, len(w.player.Messages()), 0)
	w.Close()
	wantError(t, w.WaitFor(w.ctx, func() bool { return false }), discordsim.ErrClosed)
}
