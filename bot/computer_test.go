package bot_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine"
)

var pieceOnCell = regexp.MustCompile(`([a-d][1-4]|In hand:) (\w+ \w+ \w+ \w+)\.`)

// position reads a classic game off the picture's alt text.
func (m message) position() engine.Position {
	board, hand := []byte("................"), "-"
	for _, found := range pieceOnCell.FindAllStringSubmatch(m.Attachments[0].AltText, -1) {
		for piece := range engine.Piece(16) {
			if pieceButton(piece.String()) != strings.ReplaceAll(found[2], " ", "_") {
				continue
			}
			if cell, err := engine.ParseCell(found[1]); err == nil {
				board[cell] = piece.String()[0]
			} else {
				hand = piece.String()
			}
		}
	}
	position, err := engine.ParsePosition(string(board) + " " + hand + " lines:f")
	m.club.must(err)
	return position
}

func (m message) isResult() bool { return strings.HasPrefix(m.Content, "## ") }

func firstOf[T engine.Cell | engine.Piece](sets ...engine.Set[T]) T {
	return slices.Collect(sets[slices.IndexFunc(sets, func(set engine.Set[T]) bool { return set != 0 })].All())[0]
}

var lastPlaced = regexp.MustCompile(`Last placed: (..)`)

// playsCarefully makes one tap as someone who looks one move ahead.
func (p person) playsCarefully() {
	p.Helper()
	board := p.board()
	position := board.position()
	if found := lastPlaced.FindStringSubmatch(board.Attachments[0].AltText); found != nil {
		last, _ := engine.ParseCell(found[1])
		if quartos := position.QuartosThrough(last); len(quartos) > 0 {
			p.types("/quarto claim line:" + quartos[0].String()).public()
			return
		}
	}
	switch hand, holding := position.Hand(); {
	case holding:
		p.taps(firstOf(position.WinningCells(hand), position.Free()).String()).public()
	case position.Pool() != 0:
		p.gives(firstOf(position.SafeGifts(), position.Pool()).String()).public()
	default:
		p.taps("Pass").public()
	}
}

func (p person) playsToTheEnd() message {
	p.Helper()
	for !p.board().isResult() {
		p.playsCarefully()
	}
	return p.board()
}

func TestACarefulPlayerBeatsTheEasyBotAndStealsFromIt(t *testing.T) {
	c := newClub(t)
	player := c.person("first")
	player.types("/quarto start level:easy").public()
	for games := 1; !strings.Contains(player.playsToTheEnd().Content, "A steal"); games++ {
		if games == 100 {
			t.Fatal("the easy bot overlooked no Quarto")
		}
		player.taps("Rematch").public("Level: Easy")
	}
	player.board().wonBy(player).omits("(+")
	player.wasPinged(0)
	player.types("/quarto leaderboard").public("Against the bot", "` 1` **first** · Easy").omits(" 0W")
}

func TestTheBotStealsAndIsNamedAsTheWinner(t *testing.T) {
	c := newClub(t)
	player, bot := c.person("first"), person{user: c.sim.Bot()}
	for range 100 {
		player.types("/quarto start level:medium").public()
		// This player places to win, and never calls.
		for board := player.board(); !board.isResult(); board = player.board() {
			switch hand, holding := board.position().Hand(); {
			case holding:
				player.taps(firstOf(board.position().WinningCells(hand), board.position().Free()).String())
			case board.position().Pool() != 0:
				player.gives(firstOf(board.position().SafeGifts(), board.position().Pool()).String())
			default:
				player.taps("Pass")
			}
		}
		if strings.Contains(player.board().Content, "A steal") {
			player.board().wonBy(bot)
			return
		}
	}
	t.Fatal("the medium bot never stole")
}

func TestAGameAgainstTheBotHasNoClockAndIsDroppedInTheEnd(t *testing.T) {
	c := newClub(t)
	player := c.person("first")
	first := player.types("/quarto start level:hard")
	player.board().omits("<t:")
	player.taps("More").offers("Rules", "Hint", "Undo", "Resign")
	player.types("/quarto draw").private("no draw offers")

	player.types("/quarto start level:easy").public()
	dropped, _ := player.client.Message(first.ID)
	message{dropped, c}.says("dropped")
	c.wait(7*24*time.Hour - time.Second)
	equal(c, "the game waits", player.toMove(), true)
	c.wait(time.Second)
	player.board().says("dropped")
	player.wasPinged(0)
	player.types("/quarto leaderboard").says("no games yet")
}

func TestTheBotPlaysInADirectMessageAndKeepsItPrivate(t *testing.T) {
	c := newClub(t)
	for _, name := range []string{"first", "second"} {
		player := c.person(name)
		player = player.in(c.sim.AddDM(player.user))
		player.types("/quarto start").public("Level: Medium")
		player.playsToTheEnd()
		board := player.types("/quarto leaderboard").says("**" + name + "** · Medium")
		equal(c, "rows", strings.Count(board.Content, "Medium"), 1)
	}
	equal(c, "bare commands", c.sim.Count(discordsim.RoutePutGuildCommands), 0)
}

func TestNobodyBeatsThePerfectBotAndItsGamesRankFirst(t *testing.T) {
	c := newClub(t)
	player, bot := c.person("first"), person{user: c.sim.Bot()}
	player.types("/quarto start level:easy").public()
	player.playsToTheEnd()
	player.types("/quarto start level:perfect").public("Level: Perfect")
	if result := player.playsToTheEnd(); !strings.Contains(result.Content, "Draw") {
		result.wonBy(bot)
	}
	player.types("/quarto leaderboard").public("**first** · Perfect 0W", "· Easy")
}
