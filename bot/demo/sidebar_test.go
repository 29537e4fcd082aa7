package demo_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestSidebarLeadsToChannelsThreadsAndADM(t *testing.T) {
	b := openDemo(t)
	b.waitUntil("!document.getElementById('sidebar').checkVisibility()")
	b.equal("document.querySelectorAll('#people a').length", "8")
	b.run("as=1&in=2001", "/quarto-admin threads enabled:true")

	b.follow("club")
	b.see("h1", "club")
	b.shortcut("Challenge Player Two")
	b.see("#channels a.thread", "")
	b.equal("[...document.querySelectorAll('#channels a')].map(a => a.className)", "channel,channel,thread")
	b.navigate(".message .thread-link", "Quarto")
	b.see("h1.thread", "Quarto")
	b.see(".own-board button", "Accept")

	b.navigate("#dms a", "Quarto")
	b.equal("document.querySelectorAll('.message').length", "0")
	b.shortcut("Play the bot")
	b.see(spot(15), "")
	b.follow("Player Eight")
	b.see("h1.dm", "Quarto")
	b.equal("document.querySelectorAll('.message').length", "0")

	// A tap beside the drawer closes it.
	b.click("#menu", "")
	b.see("#sidebar:popover-open", "")
	b.equal("document.elementFromPoint(320, 500).ariaLabel", "Close")
	b.do("tap beside the drawer", chromedp.MouseClickXY(320, 500))
	b.waitUntil("!document.getElementById('sidebar').checkVisibility()")

	// A wide window has no drawer.
	b.resize(1024, 720)
	b.waitUntil("document.getElementById('sidebar').checkVisibility() && !document.getElementById('menu').checkVisibility()")
}

func TestSwitchingLandsOnTheBoardOfWhoeverIsAwaited(t *testing.T) {
	b := openDemo(t)
	b.run("as=5&in=2002", "/quarto start opponent:@Player Six")
	for range 55 {
		b.run("as=7&in=2002", "/quarto leaderboard")
	}
	b.see("#menu .badge", "")
	b.equal("[...document.querySelectorAll('#people a:has(.badge)')].map(a => a.textContent)", "Player Six")

	b.follow("Player Six")
	b.see("h1", "club")
	b.equal("document.querySelectorAll('.message').length", "51")
	b.seeInView(element(".own-board button", "Accept"))
}

func TestSixTabsWork(t *testing.T) {
	first := openDemo(t)
	tabs := []browser{first}
	for _, member := range []string{"2", "3", "4", "5", "6"} {
		tabs = append(tabs, first.open("as="+member))
	}
	tabs[len(tabs)-1].shortcut("Challenge Player Five")
	for _, tab := range tabs {
		tab.see(".message button", "Accept")
	}
}

func TestTwoMembersPlayInTheirOwnDM(t *testing.T) {
	b := openDemo(t)
	b.navigate("#dms a", playerTwo)
	b.see("h1.dm", playerTwo)
	b.command("/quarto start first:opponent")
	b.see(".message button", "Accept")

	friend := b.open("as=2&in=5001")
	friend.see("h1.dm", playerOne)
	friend.equal("document.querySelectorAll('.shortcuts button').length", "0")
	friend.click(".message button", "Accept")
	friend.see(".message button", "Show board")
	friend.tapSpot(5)
	b.see(spot(0), "a1")
}
