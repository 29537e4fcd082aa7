package discordsim_test

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestEnforcedRatesGiveHeadersAndThen429s(t *testing.T) {
	sim, err := discordsim.Start(discordsim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer sim.Close()
	guild := sim.AddGuild(discordsim.Guild{})
	one, other := "/channels/"+string(sim.AddChannel(guild, "one").ID)+"/messages", "/channels/"+string(sim.AddChannel(guild, "other").ID)+"/messages"
	sim.EnforceRates(discordsim.Rates{Global: discordsim.Rate{Count: 4, Window: time.Hour}, Posts: discordsim.Rate{Count: 2, Window: time.Hour}})
	for i, step := range []struct {
		path             string
		status           int
		remaining, scope string
	}{
		{one, 200, "1", ""}, {one, 200, "0", ""}, {one, 429, "0", "user"}, {other, 200, "1", ""}, {other, 429, "", "global"},
		{"/webhooks/" + string(sim.Bot().ID) + "/expired", 401, "", ""},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, sim.URL()+"/api/v10"+step.path, strings.NewReader(`{"content":"hello"}`))
		request.Header = http.Header{"Authorization": {"Bot " + sim.Token()}, "Content-Type": {"application/json"}}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		header := response.Header
		if response.StatusCode != step.status || header.Get("X-RateLimit-Remaining") != step.remaining || header.Get("X-RateLimit-Scope") != step.scope {
			t.Errorf("request %d got %d, %v, %s", i, response.StatusCode, header, body)
		}
	}
	if sim.RateLimited() != 2 {
		t.Errorf("%d were counted as refused", sim.RateLimited())
	}
}
