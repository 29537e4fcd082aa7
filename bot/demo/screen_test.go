package demo_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTallMessageOpensOnItsInstruction(t *testing.T) {
	b := openDemo(t)
	b.resize(360, 480)
	const tall = ".message:last-child"
	isTall := element(tall, "") + ".offsetHeight > document.querySelector('main').offsetHeight"

	b.shortcut("Rules")
	b.seeInView(element(tall+" .content > :first-child", ""))
	b.equal(isTall, "true")

	b.shortcut("Puzzle")
	b.see(tall+" .row:nth-of-type(4)", "")
	b.seeInView(element(tall+" .content > :not(.small)", ""))
	b.equal(isTall, "true")
}

func TestRepaintScrollsNothingAway(t *testing.T) {
	b := openDemo(t)
	b.shortcut("Play the bot")
	b.see(board+" .reaction", "❗")
	b.see("#people a:has(.badge)", playerOne)
	b.command("/quarto hint")
	hint := element(".message.private:has(.pictures img) .content", "")
	b.seeInView(hint)

	// The board above is repainted from another tab.
	repainted := b.open("as=1")
	before := b.read(gridStep)
	repainted.tapSpot(b.freeSpot())
	b.waitUntil(fmt.Sprintf("%s !== %q", gridStep, before))
	b.seeInView(hint)
}

func TestNewGameStaysInViewWhenTheOldBoardEnds(t *testing.T) {
	b := openDemo(t)
	b.shortcut("Play the bot")
	b.see(board+" .reaction", "❗")
	old := b.read(element(board, "") + ".id")
	b.shortcut("Play the bot")
	b.see(".own-board:not(#"+old+") .reaction", "❗")
	b.waitUntil(fmt.Sprintf("!document.querySelector('#%s .row:nth-of-type(5)')", old))
	b.seeInView(element(".own-board .row:nth-of-type(4)", ""))
}

func TestKeyboardLeavesTheComposerAndKeepsItsPlace(t *testing.T) {
	b := openDemo(t)
	_, placer := b.startGame()
	b.tapSpot(0)
	b.follow(placer)

	b.write("/")
	b.see("#suggestions li", "/place")
	b.press(kb.Tab)
	b.waitUntil("document.activeElement.id === 'send'")

	// The first button is a1, and then the piece that was placed, which is disabled.
	b.see(board+" .reaction", "❗")
	b.do("place by keyboard", chromedp.Focus(chromedp.CSS(spot(0))), chromedp.KeyEvent(kb.Enter))
	b.see(board+" .row:first-of-type button:first-child:disabled", "")
	b.waitUntil(fmt.Sprintf("document.activeElement.matches(%q)", spot(1)))
}

func TestFrenchIsFrenchThroughout(t *testing.T) {
	b := openDemo(t)
	b.follow("Français")
	b.write("/quarto probl")
	b.see("#suggestions li", "/quarto problème")
	b.write("eme")
	b.press(kb.Enter)
	b.see(".message .origin", "a utilisé /quarto problème")

	b.write("/quarto jouer adversaire:@Player Two carres:")
	b.see("#suggestions li", "non")
	b.click("#suggestions li", "oui")
	b.click("#send", "")
	b.see(".message:has(.ping) .content", "carrés")
	b.follow(playerTwo)
	b.click(".own-board button", "Accepter")
	b.see(spot(0), "")
	b.equal(element(spot(0), "")+".querySelector('img').alt", "claire ronde basse pleine")
}

// layoutFaults lists the words that are cut in two or cut off, and the controls
// that overlap each other or leave the page.
const layoutFaults = `(() => {
	const faults = [];
	const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	while (texts.nextNode()) {
		for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
			const range = new Range();
			range.setStart(texts.currentNode, word.index);
			range.setEnd(texts.currentNode, word.index + word[0].length);
			if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) faults.push("broken: " + word[0]);
		}
	}
	for (const label of document.querySelectorAll("main, .row span, .title > *")) {
		if (label.scrollWidth > label.clientWidth) faults.push("cut off: " + label.textContent);
	}
	for (const part of document.querySelectorAll("header, aside, main, footer")) {
		const controls = [...part.querySelectorAll("button, input, nav a, #next, .title, .pictures img, .content, .avatar")].filter(e => e.checkVisibility());
		const boxes = controls.map(e => e.getBoundingClientRect());
		boxes.forEach((a, i) => {
			const overlaps = b => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
			if (a.right > innerWidth || boxes.slice(0, i).some(overlaps)) faults.push("misplaced: " + controls[i].outerHTML);
		});
	}
	return faults.join("\n");
})()`

func TestNothingOverlapsOrBreaksOnANarrowPhone(t *testing.T) {
	b := openDemo(t)
	b.follow("Français")
	b.equal(layoutFaults, "")

	for _, command := range []string{
		"/quarto help", "/quarto puzzle", "/quarto settings", "/quarto-admin settings", "/quarto leaderboard", "/quarto start",
	} {
		b.run("as=1&lang=fr", command)
	}
	b.run("as=3&lang=fr", "/quarto start level:easy")
	b.run("as=8&lang=fr", "/quarto start opponent:@Player Seven")
	b.see(".message .ping", "Player Seven")
	b.see("#next", "Player")
	b.click("#menu", "")
	b.see("#sidebar:popover-open", "")
	b.equal(layoutFaults, "")
}

func TestMessagesStayInOrderAfterOneIsDismissed(t *testing.T) {
	b := openDemo(t)
	b.run("as=1", "/quarto help")
	b.run("as=1", "/quarto leaderboard")
	b.see(".message", "Leaderboard")
	b.click(".dismiss", "")
	b.waitUntil(`!document.querySelector(".private")`)
	b.run("as=1", "/quarto stats")
	b.see(".command", "/quarto stats")
	b.equal(`[...document.querySelectorAll(".message .command")].map(e => e.textContent)`, "/quarto leaderboard,/quarto stats")
}
