package demo_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/quarto-bot/quartobot/bot/demo/internal/film"
)

var pictures = flag.Bool("pictures", false, "take the pictures of docs/images again")

// filmedGame is the game of the animation. Player One gives first, and wins with four tall pieces on a diagonal.
const filmedGame = "4a1 3c2 fb2 8a3 1d1 5c3 ab4 ed4"

func TestPictures(t *testing.T) {
	if !*pictures {
		t.Skip("-pictures takes the docs' pictures")
	}
	t.Run("game", func(t *testing.T) {
		b := openPhone(t)
		b.save("game.gif", b.filmGame())
		b.click(".message button", "Review")
		b.photograph("review.png", ".message.private")
		b.click(".message.private button", "Explore")
		b.waitUntil("!" + element(".message.private", "⏳"))
		b.photograph("explore.png", ".message.private")
	})
	t.Run("learning", func(t *testing.T) {
		b := openPhone(t)
		b.run("as=1", "/quarto puzzle difficulty:daily")
		b.photograph("puzzle.png", ".message")
		b.tidyUp()
		b.run("as=1", "/quarto help")
		b.click(".message button", "Learn")
		b.photograph("lesson.png", ".message")
	})
	t.Run("tournament", func(t *testing.T) {
		b := openPhone(t)
		b.run("as=1", "/quarto-tournament create format:swiss name:Friday night rounds:4")
		b.allPlayUntil(post, "Player Eight")
		b.click(post+" button", "Start")
		b.allPlayUntil(post, "Round 4 of 4")
		b.tidyUp()
		b.photograph("standings.png", post)
		b.allPlayUntil(podium, "")
		b.tidyUp()
		b.photograph("podium.png", podium)
		winner, _, _ := strings.Cut(strings.TrimPrefix(b.read(element(podium+" .content p", "🥇")+".textContent"), "🥇 "), " · ")
		b.run("as=1", "/quarto stats player:@"+winner)
		b.photograph("stats.png", ".message")
	})
}

// openPhone fixes what Chromium would otherwise take from the machine.
func openPhone(t *testing.T) browser {
	t.Helper()
	b := openDemo(t)
	b.do("become a phone",
		chromedp.EmulateViewport(390, 750, chromedp.EmulateScale(1.5)),
		call(emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "UTC"}),
		call(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}}),
	)
	return b
}

func (b browser) allPlayUntil(selector, text string) {
	b.t.Helper()
	b.repeatUntil(b.TickForAll, selector, text)
}

// tidyUp dismisses the private messages, and reads the ping.
func (b browser) tidyUp() {
	b.t.Helper()
	for b.has(".dismiss", "") {
		b.click(".dismiss", "")
	}
	if b.has("#notification a", "") {
		b.navigate("#notification a", "")
		b.navigate("#parent", "")
	}
}

// filmGame plays filmedGame by taps, as Player One sees it, and takes game.png on the way.
func (b browser) filmGame() []byte {
	b.t.Helper()
	b.run("as=1", "/quarto start opponent:@Player Two first:me")
	b.tapAs("as=2", ".message button", "Accept")

	var frames []film.Frame
	shoot := func(duration time.Duration) {
		frames = append(frames, film.Frame{Image: b.screenshot(".message:has(.pictures img)"), Duration: duration})
	}
	tap := func(member, selector, text string) {
		shoot(800 * time.Millisecond)
		if member == "as=1" {
			// The ring of the focus stands in for a finger.
			b.read(element(selector, text) + ".focus({focusVisible: true, preventScroll: true})")
			shoot(300 * time.Millisecond)
			b.read("document.activeElement.blur()")
		}
		b.must(b.Wait(2 * time.Second))
		b.tapAs(member, selector, text)
	}
	giver, placer := "as=1", "as=2"
	for turn, move := range strings.Fields(filmedGame) {
		piece, err := strconv.ParseUint(move[:1], 16, 4)
		b.must(err)
		tap(giver, spot(int(piece)), "")
		if turn == 5 {
			b.photograph("game.png", board)
		}
		tap(placer, board+" button:enabled", move[1:])
		giver, placer = placer, giver
	}
	tap(giver, board+" button", "Quarto")
	b.see(".message", "@Player One wins")
	shoot(4 * time.Second)

	var file bytes.Buffer
	b.must(film.EncodeGIF(&file, frames))
	return file.Bytes()
}

// tapAs taps a button of this page from the page that has that query.
func (b browser) tapAs(query, selector, text string) {
	b.t.Helper()
	b.see(selector, text)
	button := element(selector, text)
	b.post("/tap?"+query, url.Values{"message": {b.read(button + ".form.message.value")}, "button": {b.read(button + ".value")}})
	b.settle()
}

// screenshot shows the last match of a selector from its bottom up, as Discord does.
func (b browser) screenshot(selector string) image.Image {
	b.t.Helper()
	b.settle()
	b.await("Promise.all([...document.images].map(image => image.decode()))")
	b.read(fmt.Sprintf("%s.scrollIntoView({block: 'end'})", element(selector, "")))
	file, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	b.must(err)
	screen, err := png.Decode(bytes.NewReader(file))
	b.must(err)
	return screen
}

func (b browser) photograph(name, selector string) {
	b.t.Helper()
	var file bytes.Buffer
	b.must(film.EncodePNG(&file, b.screenshot(selector)))
	b.save(name, file.Bytes())
}

func (b browser) save(name string, data []byte) {
	b.t.Helper()
	b.must(os.WriteFile(filepath.Join("..", "..", "docs", "images", name), data, 0o644)) //nolint:gosec // The docs are public.
}
