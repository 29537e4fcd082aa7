package demo_test

import (
	"context"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/quarto-bot/quartobot/bot/demo"
)

// send posts the form, or gets the address when there is none.
func send(t *testing.T, address string, form url.Values, header http.Header) (status int, body string) {
	t.Helper()
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(form.Encode()))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	maps.Copy(request.Header, header)
	request.Host = header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, string(data)
}

func line(text string) url.Values { return url.Values{"line": {text}} }

func TestOtherOriginsAreRefused(t *testing.T) {
	address := start(t)
	for _, test := range []struct {
		header http.Header
		want   int
	}{
		{http.Header{"Origin": {address}}, http.StatusNoContent},
		{http.Header{"Host": {"localhost"}}, http.StatusNoContent},
		{http.Header{"Origin": {"http://other.test"}}, http.StatusForbidden},
		{http.Header{"Sec-Fetch-Site": {"same-site"}}, http.StatusForbidden},
		{http.Header{"Host": {"other.test"}, "Sec-Fetch-Site": {"same-origin"}}, http.StatusForbidden},
	} {
		if status, _ := send(t, address+"/run", line("/quarto help"), test.header); status != test.want {
			t.Errorf("with %v: status %d, want %d", test.header, status, test.want)
		}
	}
}

func TestHostsSettingsAreIgnoredAndNothingIsLeft(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	t.Setenv("TMPDIR", folder)
	t.Setenv("QUARTO_DB", "real.db")
	t.Run("while running", func(t *testing.T) {
		newServer(t, demo.Config{}).run("as=1", "/quarto start level:easy")
	})
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v (%v)", left, err)
	}
}

func TestBusyAddressIsReported(t *testing.T) {
	err := demo.Run(t.Context(), demo.Config{Addr: strings.TrimPrefix(start(t), "http://")})
	if err == nil || !strings.Contains(err.Error(), "another address") {
		t.Errorf("got %v", err)
	}
}

func TestStoppingBeforeTheBotIsReadyIsNoError(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if err := demo.Run(ctx, demo.Config{}); err != nil {
		t.Error(err)
	}
}

func TestPrivateRepliesAreShownToTheirOwnerOnly(t *testing.T) {
	address := start(t)
	send(t, address+"/run?as=2&lang=fr", line("/place a1"), nil)
	if _, page := send(t, address+"/?as=2&lang=fr", nil, nil); !strings.Contains(page, "Visible par toi uniquement") {
		t.Errorf("the owner sees:\n%s", page)
	}
	if _, page := send(t, address+"/?as=1", nil, nil); strings.Contains(page, "<article") {
		t.Errorf("the other person sees:\n%s", page)
	}
}

func TestUnknownCommandIsExplainedInTheBrowsersLanguage(t *testing.T) {
	address := start(t)
	for language, want := range map[string]string{"sw": "There is no command /nope here.", "fr-CA,en;q=0.5": "Il n’y a pas de commande /nope ici."} {
		status, body := send(t, address+"/run", line("/nope"), http.Header{"Accept-Language": {language}})
		if status != http.StatusBadRequest || !strings.Contains(body, want) {
			t.Errorf("%s: status %d: %s", language, status, body)
		}
	}
}

func TestWrongCommandGetsOneSentence(t *testing.T) {
	address := start(t)
	for typed, want := range map[string]string{
		"/quarto acept":                      "There is no command /quarto acept here.",
		"/quarto help me":                    "This command takes no option, so remove “me”.",
		"/give":                              "This command needs a value for “piece”.",
		"/give peace:dark":                   "This command has no option “peace”.",
		"/place cell:a1 cell:a2":             "Give “cell” only once.",
		"/quarto start opponent:@Nobody":     "No member is named “@Nobody”.",
		"/quarto start squares:maybe":        "For “squares”, choose from: true, false.",
		"/quarto-admin puzzle channel:#gone": "No channel is named “#gone”.",
		"/quarto-admin void game:0":          "For “game”, give a whole number of 1 or more.",
	} {
		if status, body := send(t, address+"/run", line(typed), nil); status != http.StatusBadRequest || body != want+"\n" {
			t.Errorf("%s: status %d: %s", typed, status, body)
		}
	}
}

func TestOnlyThePageMayListenForUpdates(t *testing.T) {
	address := start(t)
	for origin, want := range map[string]int{address: http.StatusSwitchingProtocols, "http://other.test": http.StatusForbidden} {
		socket, response, err := websocket.DefaultDialer.DialContext(t.Context(), strings.Replace(address, "http", "ws", 1)+"/events", http.Header{"Origin": {origin}})
		if response == nil {
			t.Fatal(err)
		}
		if _ = response.Body.Close(); err == nil {
			_ = socket.Close()
		}
		if response.StatusCode != want {
			t.Errorf("from %s: status %d, want %d", origin, response.StatusCode, want)
		}
	}
}

func TestSuggestions(t *testing.T) {
	address := start(t)
	suggested := regexp.MustCompile(`data-line="([^"]*)"`)
	for typed, want := range map[string][]string{
		"/gi":                              {"/give "},
		"lead":                             {"/quarto leaderboard "},
		"/quarto start le":                 {"/quarto start level:"},
		"/quarto start level:e":            {"/quarto start level:Easy "},
		"/quarto start level:easy sq":      {"/quarto start level:easy squares:"},
		"/quarto start squares:":           {"/quarto start squares:true ", "/quarto start squares:false "},
		"/quarto start opponent:two":       {"/quarto start opponent:@Player Two "},
		"/quarto start opponent:@Player T": {"/quarto start opponent:@Player Two ", "/quarto start opponent:@Player Three "},
		"/quarto-admin puzzle channel:cl":  {"/quarto-admin puzzle channel:#club "},
		"/nope ":                           nil,
	} {
		_, html := send(t, address+"/suggest", line(typed), nil)
		var got []string
		for _, match := range suggested.FindAllStringSubmatch(html, -1) {
			got = append(got, match[1])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q suggests %q, want %q", typed, got, want)
		}
	}
}
