package discordsim_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestMessageLimits(t *testing.T) {
	w := newWorld(t)
	row := func(buttons string) string { return `{"components":[{"type":1,"components":` + buttons + `}]}` }
	button := func(fields string) string { return row(`[{"type":2,"style":1,` + fields + `}]`) }
	limits := map[int][]func(int) string{
		2000: {func(n int) string { return `{"content":"` + letters(n) + `"}` }},
		80:   {func(n int) string { return button(`"custom_id":"x","label":"` + letters(n) + `"`) }},
		100:  {func(n int) string { return button(`"label":"x","custom_id":"` + letters(n) + `"`) }},
		5: {
			func(n int) string { return row(list(n, `{"type":2,"style":1,"label":"x","custom_id":"#"}`)) },
			func(n int) string {
				return `{"components":` + list(n, `{"type":1,"components":[{"type":2,"style":1,"label":"x","custom_id":"#"}]}`) + `}`
			},
		},
	}
	for limit, bodies := range limits {
		for _, body := range bodies {
			w.request("POST", w.messages(), body(limit)).want(200, 0)
			w.request("POST", w.messages(), body(limit+1)).want(400, 50035)
		}
	}
	accepted := len(w.player.Messages())
	for body, reason := range map[string]string{
		`{"contents":"x"}`:                                               "unknown field",
		`{"content":"x","flags":64}`:                                     "ephemeral",
		`{"embeds":[{"title":"x"}]}`:                                     "leaves out",
		`{"allowed_mentions":{"parse":["users"],"users":["1"]}}`:         "both parsed and listed",
		button(`"label":"x","custom_id":"x","disable":true`):             "unknown field",
		button(`"custom_id":"x"`):                                        "label or an emoji",
		button(`"custom_id":"x","emoji":{"id":"12","name":"x"}`):         "invalid emoji",
		button(`"custom_id":"x","emoji":{"name":"smile"}`):               "invalid emoji",
		row(list(2, `{"type":2,"style":1,"label":"#","custom_id":"x"}`)): "used twice",
	} {
		contains(t, string(w.request("POST", w.messages(), body).want(400, 50035).body), reason)
	}
	w.request("POST", w.messages(), `{}`).want(400, 50006)
	w.request("POST", w.messages(), `{`).want(400, 50109)
	equal(t, len(w.player.Messages()), accepted)
	equal(t, len(w.Violations()), w.Count()-accepted)
}

func TestTheAttachmentRule(t *testing.T) {
	w := newWorld(t)
	board := w.post(`{"attachments":[{"id":"0","description":"alt"}]}`, "a.png")
	path := w.message(board.ID)
	wantFiles := func(want string) {
		t.Helper()
		var files []string
		for _, file := range w.current(board.ID).Attachments {
			files = append(files, string(file.Data)+"="+file.AltText)
		}
		equal(t, strings.Join(files, " "), want)
	}
	w.request("PATCH", path, `{}`, "b.png").want(200, 0)
	wantFiles("a.png=alt b.png=")
	w.request("PATCH", path, `{"attachments":[{"id":"`+string(board.Attachments[0].ID)+`"},{"id":0}]}`, "c.png").want(200, 0)
	wantFiles("a.png=alt c.png=")
	w.request("PATCH", path, `{"attachments":[{"id":"0","description":"new"}]}`, "d.png").want(200, 0)
	wantFiles("d.png=new")
	w.request("PATCH", path, `{"attachments":[{"id":"0"}]}`).want(400, 50035)
	w.request("PATCH", path, `{"attachments":[]}`, "e.png").want(400, 50035)
	w.request("PATCH", path, `{"attachments":[{"id":"0","description":"`+letters(1025)+`"}]}`, "e.png").want(400, 50035)
	wantFiles("d.png=new")
	w.request("PATCH", path, `{"content":"x","attachments":[]}`).want(200, 0)
	wantFiles("")
}

func TestWhoIsPinged(t *testing.T) {
	w := newWorld(t)
	both := fmt.Sprintf(`"content":"<@%s> <@%s>"`, w.first.ID, w.second.ID)
	wantPings := func(first, second int) {
		t.Helper()
		equal(t, []int{len(w.Pings(w.first.ID)), len(w.Pings(w.second.ID))}, []int{first, second})
	}
	quiet := w.post(`{` + both + `,"allowed_mentions":{"parse":[]}}`)
	w.post(`{` + both + `,"flags":4096}`)
	w.request("PATCH", w.message(quiet.ID), `{`+both+`}`).want(200, 0)
	wantPings(0, 0)
	w.post(`{` + both + `,"allowed_mentions":{"users":["` + string(w.second.ID) + `"]}}`)
	wantPings(0, 1)
	w.post(`{"content":"@everyone"}`)
	wantPings(1, 2)

	w.connect()
	_, i := w.started(w.player.StartRun("/game help"))
	w.request("POST", callback(i), `{"type":5}`).want(204, 0)
	w.request("PATCH", original(i), `{`+both+`}`).want(200, 0)
	w.request("POST", webhook(i), `{`+both+`,"flags":64}`).want(200, 0)
	w.request("POST", webhook(i), `{"content":"@everyone"}`).want(200, 0)
	wantPings(1, 2)
	w.request("POST", webhook(i), `{`+both+`}`).want(200, 0)
	wantPings(2, 3)
}

func TestAnEnforcedNonceMakesAPostSafeToRetry(t *testing.T) {
	w := newWorldWithSpec(t, discordsim.SpecForTests())
	const body = `{"content":"x","nonce":"n","enforce_nonce":true}`
	equal(t, w.post(body).ID, w.post(body).ID)
	w.post(`{"content":"x","nonce":"n"}`)
	w.clock.Advance(time.Hour)
	w.post(body)
	equal(t, len(w.player.Messages()), 3)
}

func TestPermissionsBindChannelRoutesOnly(t *testing.T) {
	w := newWorld(t)
	w.connect()
	board := w.post(boardJSON)
	thread := "/channels/" + string(w.AddThread(w.channel, "thread").ID) + "/messages"
	without := func(missing discordsim.Permissions) {
		must(t, w.SetPermissions(w.channel.ID, discordsim.DefaultPermissions&^missing))
	}
	without(discordsim.SendMessages)
	w.request("POST", w.messages(), boardJSON).want(403, 50013)
	w.request("POST", thread, boardJSON).want(200, 0)
	without(discordsim.SendMessagesInThreads | discordsim.AttachFiles | discordsim.AddReactions)
	w.request("POST", thread, boardJSON).want(403, 50013)
	w.request("PATCH", w.message(board.ID), `{}`, "a.png").want(403, 50013)
	w.request("PUT", w.message(board.ID)+"/reactions/❗/@me", "").want(403, 50013)
	without(discordsim.DefaultPermissions)
	w.request("PATCH", w.message(board.ID), `{}`).want(403, 50001)
	_, i := w.started(w.player.StartTap(board.ID, "a1"))
	equal(t, i.AppPermissions, 0)
	w.request("POST", callback(i), `{"type":7,"data":{}}`, "a.png").want(204, 0)
	must(t, w.DeleteChannel(w.channel.ID))
	w.request("POST", thread, boardJSON).want(404, 10003)
	w.wantViolations()
}

func TestSnapshotsAreIndependent(t *testing.T) {
	w := newWorld(t)
	board := w.post(boardJSON)
	board.Rows[0][0].Label = "changed"
	equal(t, w.current(board.ID).Rows[0][0].Label, "a1")
}

func TestTheSpecAlsoJudgesBodies(t *testing.T) {
	if discordsim.SpecForTests() == "" {
		t.Skip("QUARTO_TEST_DATA is not set")
	}
	w := newWorldWithSpec(t, discordsim.SpecForTests())
	path := w.message(w.post(`{"attachments":[{"id":"0"}]}`, "a.png").ID)
	w.request("PATCH", path, `{"attachments":[{"id":"0"}]}`, "a.png").want(200, 0)
	w.request("PATCH", path, `{"attachments":[{"id":0}]}`, "a.png").want(400, 50035)
	w.wantViolations(50035)
}
