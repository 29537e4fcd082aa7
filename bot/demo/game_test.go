package demo_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	playerOne = "Player One"
	playerTwo = "Player Two"

	// board is the message with a grid of buttons.
	board = ".message:has(.row:nth-of-type(5))"
)

// gridStep is the JavaScript for a value that changes with each move.
var gridStep = element(board, "") + "?.querySelector('button').value"

// spot is the selector of a grid button, counted row by row from 0.
func spot(n int) string {
	return fmt.Sprintf("%s .row:nth-of-type(%d) button:nth-child(%d):enabled", board, n/4+1, n%4+1)
}

// freeSpot returns the first grid button that can be tapped.
func (b browser) freeSpot() int {
	b.t.Helper()
	n, err := strconv.Atoi(b.read("[..." + element(board, "") + ".querySelectorAll('button')].findIndex(button => !button.disabled)"))
	if err != nil {
		b.t.Fatal(err)
	}
	return n
}

// followMover takes the header's link to whoever else is awaited here, if anyone is.
func (b browser) followMover() {
	b.t.Helper()
	b.see("#next, #channels [aria-current=true] .badge", "")
	if b.read("Boolean(document.getElementById('next'))") == "true" {
		b.navigate("#next", "")
	}
}

// tapSpot taps the grid, and waits for the next one.
func (b browser) tapSpot(n int) {
	b.t.Helper()
	b.see(spot(n), "")
	before := b.read(gridStep)
	b.click(spot(n), "")
	b.waitUntil(fmt.Sprintf("%s !== %q", gridStep, before))
}

// startGame returns the players in the order drawn, and leaves the page as the
// first, who must give.
func (b browser) startGame() (first, second string) {
	b.t.Helper()
	b.shortcut("Challenge Player Two")
	b.see("#people a:has(.badge)", playerTwo)
	b.see(".message .ping", playerTwo)
	b.follow(playerTwo)
	b.click(".message.pinged button", "Accept")

	// The reaction comes after the board, and moves it.
	b.see(board+" .reaction", "❗")
	b.see(".message .ping", playerOne)
	first, second = playerOne, playerTwo
	if b.read(element("#people a:has(.badge)", "")+".textContent") == playerTwo {
		first, second = second, first
	}
	b.follow(first)
	return first, second
}

func TestWholeGameByTaps(t *testing.T) {
	b := openDemo(t)
	giver, placer := b.startGame()

	// The first four pieces are all short. They go on the bottom row.
	for piece := range 4 {
		b.tapSpot(piece)
		b.follow(placer)
		b.tapSpot(12 + piece)
		giver, placer = placer, giver
	}
	b.click(board+" button", "Quarto")
	b.see(".message", "@"+giver+" wins")
	b.waitUntil("[...document.images].every(image => image.naturalWidth > 0)")
	b.waitUntil("document.querySelector('main').scrollWidth <= innerWidth && document.body.scrollWidth <= innerWidth")

	b.shortcut("Leaderboard")
	b.see(".message:last-child:has(.origin) .content", giver)
}

func TestWholeGameByCommandsAndReaction(t *testing.T) {
	b := openDemo(t)
	giver, placer := b.startGame()

	for turn, piece := range []string{"light round", "dark round", "light square", "dark square"} {
		b.command("/give " + piece + " short solid")
		b.see(board+":last-child .origin", giver+" used /give")
		b.follow(placer)

		cell := string(rune('a'+turn)) + "4"
		b.write("/pla")
		b.see(`#suggestions [aria-selected="true"]`, "/place")
		b.press(kb.Tab)
		b.click("#suggestions li", cell)
		b.click(`#composer button[aria-label="Send"]`, "")
		b.see(board+":last-child .origin", placer+" used /place")
		giver, placer = placer, giver
	}
	b.click(board+":last-child .reaction", "❗")
	b.see(".message", "@"+giver+" wins")
}

func TestOneClickStartsAGameInFrench(t *testing.T) {
	b := openDemo(t)
	b.follow("Français")
	b.shortcut("Jouer contre le bot")
	b.see(spot(0), "")
	b.see(board+" .reaction", "❗")

	b.see("#people a:has(.badge)", playerOne)
	b.click(board+" .row:last-of-type button", "Plus")
	b.click(".message.private .dismiss", "Masquer")
	b.waitUntil("!document.querySelector('.message.private')")
}

func TestDeadlinesCountDown(t *testing.T) {
	b := openDemo(t)
	b.shortcut("Challenge Player Two")
	b.see("time.countdown", "in 10 minutes")
}

func TestRefusedLineIsKeptAndExplained(t *testing.T) {
	b := openDemo(t)
	b.command("/nope <b>")
	b.see("#notice", "/nope <b>")
	if kept := b.read("document.getElementById('line').value"); !strings.HasPrefix(kept, "/nope") {
		t.Errorf("the line is now %q", kept)
	}

	b.read("document.getElementById('composer').reset()")
	b.command("/quarto-admin rules window:1")
	b.see("#notice", "For “window”, give a whole number from 10 to 120.")
}
