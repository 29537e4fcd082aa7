package demo_test

import (
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/demo"
)

const (
	// post is a tournament's public post.
	post = ".message:not(.private):has(h3)"
	// podium is the message that announces its end.
	podium = post + ":has(.pictures img)"
	// ownTurn is the red dot of the channel that is open.
	ownTurn = "#channels [aria-current=true] .badge"
)

// letOthersPlay turns the switch on, without a browser.
func (s *server) letOthersPlay() {
	s.t.Helper()
	s.post("/autoplay", url.Values{"on": {"true"}})
}

func (b browser) has(selector, text string) bool {
	b.t.Helper()
	return b.read("Boolean("+element(selector, text)+")") == "true"
}

// tickUntil lets the other members play until the page has a text.
func (b browser) tickUntil(selector, text string) {
	b.t.Helper()
	b.repeatUntil(b.Tick, selector, text)
}

func (b browser) repeatUntil(tick func(context.Context) error, selector, text string) {
	b.t.Helper()
	for giveUp := b.Clock.Now().Add(10 * time.Minute); !b.has(selector, text); b.settle() {
		if b.Clock.Now().After(giveUp) {
			b.t.Fatalf("no %s has %q. The page reads:\n%s", selector, text, b.read("document.body.innerText"))
		}
		// Looking at the page costs more than a tick does, and a turn takes up to three.
		for range 3 {
			b.must(tick(b.t.Context()))
		}
	}
}

// begin joins the channel's tournament, and starts it once the others have joined too.
func (b browser) begin() {
	b.t.Helper()
	b.click(post+" button", "Join")
	b.see(".message.private", "You're in")
	b.tickUntil(post, "Player Eight")
	b.click(post+" button", "Start")
	b.see(".message.private", "It has begun")
}

// playOut takes the first free spot at each turn, and calls nothing, until the game is over.
func (b browser) playOut() {
	b.t.Helper()
	const (
		result = `.message button[value*=":review:"]`
		move   = `.own-board .row:not(:last-of-type) button:enabled, .own-board button[value*=":pass"]`
	)
	for b.tickUntil(ownTurn+", "+result, ""); !b.has(result, ""); b.tickUntil(ownTurn+", "+result, "") {
		b.read(fmt.Sprintf("document.querySelector(%q).click()", move))
		b.settle()
	}
}

func TestOnePersonPlaysASwissToItsPodium(t *testing.T) {
	b := openDemo(t)
	b.write("/quarto-admin champion role:")
	b.click("#suggestions li", "@Champion")
	b.click("#send", "")
	b.see(".message.private .mention", "@Champion")

	b.click("#menu", "")
	b.click("#autoplay [aria-checked=false]", "")
	b.see("#autoplay [aria-checked=true]", "")
	b.click(".server button", "")
	b.command("/quarto-tournament create format:swiss rounds:2")
	b.begin()

	for range 2 {
		b.tickUntil("#notification a", playerOne)
		b.navigate("#notification a", "")
		b.see("h1.thread", playerOne)
		b.equal("document.getElementById('notification').textContent", "")
		b.playOut()
	}
	b.navigate("#parent", "quarto")
	b.tickUntil(podium, "Final table")
	const champion = "#people a:has([data-name=Champion])"
	b.see(champion, "")
	b.see(post+" .content p:nth-of-type(2)", b.read(element(champion, "")+".textContent"))
	b.equal("document.querySelectorAll('#channels .thread').length", "2")

	b.click(post+" button", "Manage")
	b.click(".message.private button", "Download")
	b.see("a[download='tournament-1.csv']", "")
	_, table := send(t, b.read(element(".download", "")+".href"), nil, nil)
	if rows := strings.Split(strings.TrimSpace(table), "\n"); len(rows) != 9 || !strings.Contains(table, playerOne) {
		t.Errorf("the file holds:\n%s", table)
	}
}

func TestOthersPlayALeagueButNeverForAnOpenTab(t *testing.T) {
	b := openDemo(t)
	second := b.open("as=2")
	b.open("as=3")
	second.command("/quarto-tournament create format:league")
	second.see(".message.private", "Only organisers")
	b.run("as=1", "/quarto-admin organisers role:@Organisers")
	second.command("/quarto-tournament create format:league pace:live")
	b.letOthersPlay()
	b.begin()
	b.tickUntil(post, "Round 1 of 5")
	if b.has(post+" .content", playerTwo) {
		t.Error("Player Two was made to join")
	}

	b.tickUntil(".message", "took up the challenge")
	b.see(".message.pinged", "is ready for round 1")
	b.click(".message.pinged button", "Play")
	b.see("#notification a", playerOne)
}

func TestATournamentOutlastsARestart(t *testing.T) {
	b := openDemoWith(t, demo.Config{Database: filepath.Join(t.TempDir(), "demo.db")})
	b.letOthersPlay()
	b.command("/quarto-tournament create format:swiss pace:live")
	b.begin()
	b.see("#notification a", playerOne)
	oldPost := b.read(element(post, "") + ".id")

	b.stop()
	b.see("#stopped", "The demo has stopped")
	b.start()
	b.tickUntil(post+":not(#"+oldPost+")", "Round 1 of")
	b.equal("document.querySelectorAll('#channels .thread').length", "4")

	b.letOthersPlay()
	b.click(post+" button", "My game")
	b.navigate(".message.private .content a", "open your board")
	b.see("h1.thread", playerOne)
	b.tickUntil(ownTurn, "")
	b.tapSpot(b.freeSpot())
}

func TestOthersAcceptAChallengeAndCallTheirQuarto(t *testing.T) {
	b := openDemo(t)
	b.letOthersPlay()
	b.command("/quarto start opponent:@Player Two")
	b.Ticks <- b.Clock.Now()
	b.see(board, "")
	b.settle()
	b.playOut()
	b.see(".message", "@Player Two wins")
}
