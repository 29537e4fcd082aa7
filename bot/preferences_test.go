package bot_test

import (
	"bytes"
	"image/png"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine"
)

// The rows of the menu of settings.
const (
	textBoard = iota
	highContrast
	reminders
	challengesFrom
)

// switches moves a setting to its next choice.
func (p person) switches(setting int) {
	p.Helper()
	menu := p.types("/quarto settings").private()
	p.tapsOn(menu, menu.Rows[setting][0].CustomID).private()
}

func (c *club) otherServer() discordsim.Channel {
	return c.sim.AddChannel(c.sim.AddGuild(discordsim.Guild{Name: "other"}), "quarto")
}

// inHighContrast tells the themes apart by the frame, which only one has black.
func (m message) inHighContrast() bool {
	m.club.Helper()
	picture, err := png.Decode(bytes.NewReader(m.Attachments[0].Data))
	m.club.must(err)
	r, g, b, _ := picture.At(1, 1).RGBA()
	return r+g+b == 0
}

func TestSettingsAreKeptAndARepeatedTapChangesNothingMore(t *testing.T) {
	player := newClub(t).person("first")
	menu := player.types("/quarto settings").private().
		offers("Text board: off", "High contrast: off", "Reminders: on", "Challenges from: anyone")
	player.tapsOn(menu, "Reminders: on")
	player.tapsOn(menu, "Reminders: on")
	for _, id := range []string{"1:prefer:0:0:challengers:3", "1:prefer:0:0:text:-1", "1:prefer:0:0:colour:1"} {
		player.answered(player.client.TapCustomID(player.ctx, menu.Message, id)).private("no longer works")
	}
	player.restart(time.Minute)
	player.in(player.sim.AddDM(player.user)).types("/quarto settings").
		offers("Text board: off", "High contrast: off", "Reminders: off", "Challenges from: anyone")
}

func TestEitherPlayersChoiceRepaintsTheirLiveBoardsInEveryServer(t *testing.T) {
	c := newClub(t)
	here, far := c.newTable(""), c.otherServer()
	player := here.waiter
	there := c.seat(c.person("third").in(far), player.in(far), "")
	strangers := c.seat(c.person("fourth"), c.person("fifth"), "")
	player.switches(highContrast)
	player.switches(textBoard)
	for _, game := range []*table{here, there} {
		equal(c, "high contrast", game.mover.board().says("Row 4:").inHighContrast(), true)
		equal(c, "after a move", game.play("0a1").says("Row 1: a1 light round short solid, b1 free").inHighContrast(), true)
	}
	equal(c, "others' board", strangers.play("0a1").omits("Row 1").inHighContrast(), false)
	player.switches(highContrast)
	player.switches(textBoard)
	equal(c, "switched off", player.board().omits("Row 1").inHighContrast(), false)
}

func TestPrivateBoardsFollowTheirReader(t *testing.T) {
	c := newClub(t)
	game := c.newTable("")
	game.play(threeInARow + " 3d1")
	game.mover.taps("Quarto!").wonBy(game.mover)
	reader := c.person("third")
	reader.switches(textBoard)
	reader.switches(highContrast)
	boards := []message{
		reader.types("/quarto board"),
		reader.types("/quarto puzzle"),
		reader.tapsOn(reader.types("/quarto help"), "Learn"),
		reader.types("/quarto review game:1"),
	}
	reader.types("/quarto replay game:1").public("Winning: row a1-d1")
	reader.types("/quarto start level:easy")
	for reader.board().position().Free().Len() > 11 && !reader.board().isResult() {
		reader.playsByEar()
	}
	for _, board := range append(boards, reader.types("/quarto hint").says("Marked right")) {
		equal(c, "high contrast", board.private("Row 1: a1", "Row 4: a4").speakable().inHighContrast(), true)
	}
}

func TestRemindersCanBeSwitchedOffDuringAGame(t *testing.T) {
	game := newClub(t).newTable("")
	quiet, other := game.mover, game.waiter
	quietPings, otherPings := len(game.sim.Pings(quiet.user.ID)), len(game.sim.Pings(other.user.ID))
	quiet.switches(reminders)
	game.wait(time.Minute)
	quiet.wasPinged(quietPings)
	game.give("0")
	game.wait(time.Minute)
	other.wasPinged(otherPings + 1)
}

func TestAPersonChoosesWhoMayChallengeThem(t *testing.T) {
	c := newClub(t)
	game := c.newTable("")
	shy, friend, stranger := game.mover, game.waiter, c.person("third")
	result := shy.types("/quarto resign").wonBy(friend)
	challenge, pings := "/quarto start opponent:"+shy.String(), len(c.sim.Pings(shy.user.ID))

	shy.switches(challengesFrom)
	stranger.types(challenge).private("settings don't allow")
	shy.wasPinged(pings)
	friend.types(challenge).public()
	friend.types("/quarto resign")

	shy.switches(challengesFrom)
	friend.types(challenge).private("settings don't allow")
	friend.tapsOn(result, "Rematch").private("settings don't allow")
	shy.tapsOn(stranger.types("/quarto start"), "Accept").public("choose a piece")
}

var (
	spokenCell = regexp.MustCompile(`([a-d][1-4]) ([\pL ]+)[,.]`)
	spokenList = regexp.MustCompile(`(?m)^(?:Left to give|Reste à donner)\pZ?: (.*)\.$`)
	spokenHand = regexp.MustCompile(`(?m)^(?:In hand|En main)\pZ?: (.*)\.$`)
	spokenLast = regexp.MustCompile(`(?m)^(?:Last move|Dernier coup).* ([a-d][1-4])\.$`)
	spokenRows = regexp.MustCompile(`(?m)^(?:Row|Ligne) [1-4].*`)
)

// speakable asserts that each button has words of its own, and that no emoji stands for any.
func (m message) speakable() message {
	m.club.Helper()
	heard := map[string]bool{}
	for _, button := range m.Buttons() {
		label := strings.Join(regexp.MustCompile(`[\pL\pN]+`).FindAllString(button.Label, -1), " ")
		if label == "" || heard[label] || button.Emoji.ID != "" {
			m.club.Fatalf("the button %+v can't be told by ear", button)
		}
		heard[label] = true
	}
	return m.omits("<:")
}

// heard returns the position that a board's text describes, and the name of each piece to give.
func (m message) heard() (engine.Position, []string) {
	m.club.Helper()
	digit := func(name string) string {
		if name == "free" || name == "libre" {
			return "."
		}
		piece, err := words.Piece(name, ^engine.Set[engine.Piece](0))
		m.club.must(err)
		return piece.String()
	}
	var cells strings.Builder
	for _, cell := range spokenCell.FindAllStringSubmatch(strings.Join(spokenRows.FindAllString(m.Content, -1), " "), -1) {
		cells.WriteString(digit(cell[2]))
	}
	hand := "-"
	if found := spokenHand.FindStringSubmatch(m.Content); found != nil {
		hand = digit(found[1])
	}
	position, err := engine.ParsePosition(cells.String() + " " + hand + " lines:f")
	m.club.must(err)
	var pool []string
	if found := spokenList.FindStringSubmatch(m.Content); found != nil {
		pool = strings.Split(found[1], ", ")
	}
	equal(m.club, "pieces to give", len(pool), position.Pool().Len())
	return position, pool
}

// playsByEar makes one move from the board's text and labels alone. It wins
// when it can, and gives a safe piece while there is one.
func (p person) playsByEar() {
	p.Helper()
	p.wait(time.Second)
	board := p.board().speakable()
	position, pool := board.heard()
	if last := spokenLast.FindStringSubmatch(board.Content); last != nil {
		cell, err := engine.ParseCell(last[1])
		p.must(err)
		if quartos := position.QuartosThrough(cell); len(quartos) > 0 {
			label := board.Rows[len(board.Rows)-1][0].Label
			for _, button := range board.Buttons() {
				if strings.HasSuffix(button.Label, quartos[0].String()) {
					label = button.Label
				}
			}
			p.taps(label).public()
			return
		}
	}
	label := ""
	if hand, holding := position.Hand(); holding {
		for cell := range position.Free().All() {
			if label == "" || position.WinningCells(hand).Has(cell) {
				label = cell.String()
			}
		}
	} else {
		for _, name := range pool {
			if piece, _ := words.Piece(name, position.Pool()); label == "" || position.WinningCells(piece) == 0 {
				label = name
			}
		}
	}
	p.taps(label).public()
}

func TestAWholeGameIsPlayedFromTheTextAlone(t *testing.T) {
	for locale, winning := range map[string]string{"en-US": "Winning:", "fr": "Quarto gagnant"} {
		t.Run(locale, func(t *testing.T) {
			c := newClub(t)
			first, second := c.join(discordsim.User{Name: "first", Locale: locale}), c.person("second")
			second.switches(textBoard)
			game := c.seat(first, second, "")
			moves := 0
			for ; !strings.HasPrefix(first.board().Content, "##"); moves++ {
				if !game.mover.toMove() {
					game.swap()
				}
				game.mover.playsByEar()
			}
			first.board().speakable().says("## "+game.mover.String(), winning)
			equal(c, "more moves than the shortest game", moves > 9, true)
		})
	}
}
