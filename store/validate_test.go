package store_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/store"
)

const (
	soundRating = `{"value":1600,"deviation":80,"volatility":0.06}`
	soundMatch  = `"match":{"version":1,"rules":"lines:f","claimWindow":"30s","actions":"0 1 accept"}`
	somebody    = `"server":"7","user":"10",`
	somePlayer  = somebody + `"rating":` + soundRating + ","
	someGame    = `"id":1,"channel":"1",` + soundMatch + ","
)

func exportOf(kind, fields string, more ...string) string {
	lines := append([]string{`{"quartobot":1}`, fmt.Sprintf(`{"kind":%q,"record":{%s}}`, kind, fields)}, more...)
	return fmt.Sprintf("%s\n{\"end\":%d}\n", strings.Join(lines, "\n"), len(lines)-1)
}

func TestNonsenseIsRefusedByAnImportAndReportedByACheck(t *testing.T) {
	keys := map[string]string{
		"players": "7\x0010\x00", "games": string(gameKey(1)), "communities": "7\x00", "preferences": "10\x00",
		"rivalries": "7\x0010\x0011\x00", "uptime": string(gameKey(2)) + string(gameKey(2)) + "\x00",
	}
	source := filled(t, 1)
	for _, c := range []struct{ kind, fields, want string }{
		{"players", somebody + `"rating":{"value":1600}`, "rating.deviation must be"},
		{"players", somebody + `"rating":null`, "rating is missing"},
		{"players", somebody + `"ratng":` + soundRating, "rating is missing"},
		{"players", somebody + `"rating":{"deviation":80,"volatility":0.06}`, "rating.value is missing"},
		{"players", somebody + `"rating":{"value":1e300,"deviation":80,"volatility":0.06}`, "rating.value is too large"},
		{"players", somebody + `"rating":{"value":1600,"deviation":80}`, "rating.volatility must be"},
		{"players", somePlayer + `"rated":{"wins":-5}`, "rated.wins can't be negative"},
		{"players", somePlayer + `"season":-1`, "season can't be negative"},
		{"players", somePlayer + `"season":1,"past":[{"season":0}]`, "past[0].rating is missing"},
		{"players", somePlayer + `"past":[{"season":0,"rating":` + soundRating + `}]`, "past[0].season is there twice"},
		{"players", somePlayer + `"computer":{"genius":{"wins":1}}`, `computer."genius" is not a level`},
		{"players", somePlayer + `"puzzles":{"rated":{"wins":1}}`, "puzzles.rating is missing"},
		{"games", someGame + `"players":["10","10"]`, "players[1] is also the challenger"},
		{"games", someGame + `"players":["10"]`, "players[1] is missing"},
		{"games", someGame + `"players":["","11"]`, "players[0] is missing"},
		{"games", someGame + `"players":["10","1\u00001"]`, "players[1] is not an id"},
		{"games", someGame + `"players":["10","11"],"due":"9999-01-01T00:00:00Z"`, "due is too far"},
		{"games", someGame + `"players":["10","11"],"ratings":[{},{"prior":{"value":1}}]`, "ratings[1].prior.deviation must be"},
		{"communities", `"id":"7","settings":{"traits":16}`, "settings.traits must be"},
		{"communities", `"id":"7","settings":{"claimWindow":30}`, "settings.claimWindow must be"},
		{"communities", `"id":"7","settings":{"pace":"slow"}`, "settings.pace is not a pace"},
		{"games", someGame + `"players":["10","11"],"parent":"1\u00001"`, "parent is not an id"},
		{"games", someGame + `"players":["10","11"],"threadOf":"1\u00001"`, "threadOf is not an id"},
		{"players", somePlayer + `"alerts":{"channels":["1\u00001"]}`, "alerts.channels[0] is not an id"},
		{"preferences", `"user":"10","challengers":"friends"`, "challengers must be"},
		{"rivalries", somebody + `"opponent":"11","ratedWins":{"0":-1}`, "ratedWins.0 can't be negative"},
		{"uptime", `"shard":2,"shards":2`, "shard must be"},
	} {
		path := filepath.Join(t.TempDir(), "new.db")
		_, err := store.Import(t.Context(), path, strings.NewReader(exportOf(c.kind, c.fields)))
		if wantError(t, err, store.ErrBadExport); !strings.Contains(err.Error(), "line 2: "+c.want) {
			t.Errorf("want %q, got %v", c.want, err)
		}
		wantNoFile(t, path)

		// The release imported such records. They are reported before and after a migration, and stay in play.
		check(t, store.LayOutFormat1(t.Context(), source, path, store.Raw{Bucket: c.kind, Key: keys[c.kind], Value: "{" + c.fields + "}"}))
		for range 2 {
			report, err := store.Check(t.Context(), path)
			if len(report.Problems) != 1 || !strings.Contains(report.Problems[0], "has a wrong value: "+c.want) || len(report.SetAside) > 0 {
				t.Errorf("want %q, got %+v, %v", c.want, report, err)
			}
			_, err = reopen(t.Context(), path)
			check(t, err)
		}
	}
}

func TestWhatVoidingCanLeaveIsAccepted(t *testing.T) {
	// Voiding takes points off with no floor, and a result off a record that replaced one set aside.
	wantSound(t, imported(t, exportOf("players", somebody+`"rating":{"value":-120,"deviation":500,"volatility":0.1},"rated":{"wins":-1}`,
		`{"kind":"unreadable","record":{"kind":"players","key":"AA==","data":"AA=="}}`)))
}
