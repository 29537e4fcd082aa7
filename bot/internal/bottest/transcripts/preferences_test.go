package transcripts_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine"
)

func TestSettingsAreKeptAndARepeatedTapChangesNothingMore(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	menu := player.Types("/quarto settings").Private().
		Offers("Text board: off", "High contrast: off", "Reminders: on", "Challenges from: anyone")
	player.TapsOn(menu, "Reminders: on")
	player.TapsOn(menu, "Reminders: on")
	for _, id := range []string{"1:prefer:0:0:challengers:3", "1:prefer:0:0:text:-1", "1:prefer:0:0:colour:1"} {
		player.Answered(player.Client.TapCustomID(player.Ctx, menu.Message, id)).Private("no longer works")
	}
	player.Restart(time.Minute)
	player.In(player.Sim.AddDM(player.User)).Types("/quarto settings").
		Offers("Text board: off", "High contrast: off", "Reminders: off", "Challenges from: anyone")
}

func TestEitherPlayersChoiceRepaintsTheirLiveBoardsInEveryServer(t *testing.T) {
	c := bottest.NewClub(t)
	here, far := c.NewTable(""), c.OtherServer()
	player := here.Waiter
	there := c.Seat(c.Person("third").In(far), player.In(far), "")
	strangers := c.Seat(c.Person("fourth"), c.Person("fifth"), "")
	player.Switches(bottest.HighContrast)
	player.Switches(bottest.TextBoard)
	for _, game := range []*bottest.Table{here, there} {
		bottest.Equal(c, "high contrast", game.Mover.Board().Says("Row 4:").InHighContrast(), true)
		bottest.Equal(c, "after a move", game.Play("0a1").Says("Row 1: a1 light round short solid, b1 free").InHighContrast(), true)
	}
	bottest.Equal(c, "others' board", strangers.Play("0a1").Omits("Row 1").InHighContrast(), false)
	player.Switches(bottest.HighContrast)
	player.Switches(bottest.TextBoard)
	bottest.Equal(c, "switched off", player.Board().Omits("Row 1").InHighContrast(), false)
}

func TestPrivateBoardsFollowTheirReader(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable("")
	game.Play(bottest.ThreeInARow + " 3d1")
	game.Mover.Taps("Quarto!").WonBy(game.Mover)
	reader := c.Person("third")
	reader.Switches(bottest.TextBoard)
	reader.Switches(bottest.HighContrast)
	boards := []bottest.Message{
		reader.Types("/quarto board"),
		reader.Types("/quarto puzzle"),
		reader.TapsOn(reader.Types("/quarto help"), "Learn"),
		reader.Types("/quarto review game:1"),
	}
	reader.Types("/quarto replay game:1").Public("Winning: row a1-d1")
	reader.Types("/quarto start level:easy")
	for reader.Board().Position().Free().Len() > 11 && !reader.Board().IsResult() {
		playsByEar(reader)
	}
	for _, board := range append(boards, reader.Types("/quarto hint").Says("Marked right")) {
		bottest.Equal(c, "high contrast", speakable(board.Private("Row 1: a1", "Row 4: a4")).InHighContrast(), true)
	}
}

func TestRemindersCanBeSwitchedOffDuringAGame(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	quiet, other := game.Mover, game.Waiter
	quietPings, otherPings := len(game.Sim.Pings(quiet.User.ID)), len(game.Sim.Pings(other.User.ID))
	quiet.Switches(bottest.Reminders)
	game.Wait(time.Minute)
	quiet.WasPinged(quietPings)
	game.Give("0")
	game.Wait(time.Minute)
	other.WasPinged(otherPings + 1)
}

func TestAPersonChoosesWhoMayChallengeThem(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable("")
	game.Play(bottest.Opening)
	shy, friend, stranger := game.Mover, game.Waiter, c.Person("third")
	result := shy.Types("/quarto resign").WonBy(friend)
	challenge, pings := "/quarto start opponent:"+shy.String(), len(c.Sim.Pings(shy.User.ID))

	shy.Switches(bottest.ChallengesFrom)
	stranger.Types(challenge).Private("settings don't allow")
	shy.WasPinged(pings)
	friend.Types(challenge).Public()
	friend.Types("/quarto resign")

	shy.Switches(bottest.ChallengesFrom)
	friend.Types(challenge).Private("settings don't allow")
	friend.TapsOn(result, "Rematch").Private("settings don't allow")
	shy.TapsOn(stranger.Types("/quarto start"), "Accept").Public("choose a piece")
}

var (
	spokenCell = regexp.MustCompile(`([a-d][1-4]) ([\pL ]+)[,.]`)
	spokenList = regexp.MustCompile(`(?m)^(?:Left to give|Reste à donner)\pZ?: (.*)\.$`)
	spokenHand = regexp.MustCompile(`(?m)^(?:In hand|En main)\pZ?: (.*)\.$`)
	spokenLast = regexp.MustCompile(`(?m)^(?:Last move|Dernier coup).* ([a-d][1-4])\.$`)
	spokenRows = regexp.MustCompile(`(?m)^(?:Row|Ligne) [1-4].*`)
)

// speakable asserts that each button has words of its own, and that no emoji stands for any.
func speakable(m bottest.Message) bottest.Message {
	m.Club.Helper()
	heard := map[string]bool{}
	for _, button := range m.Buttons() {
		label := strings.Join(regexp.MustCompile(`[\pL\pN]+`).FindAllString(button.Label, -1), " ")
		if label == "" || heard[label] || button.Emoji.ID != "" {
			m.Club.Fatalf("the button %+v can't be told by ear", button)
		}
		heard[label] = true
	}
	return m.Omits("<:")
}

// heard returns the position that a board's text describes, and the name of each piece to give.
func heard(m bottest.Message) (engine.Position, []string) {
	m.Club.Helper()
	digit := func(name string) string {
		if name == "free" || name == "libre" {
			return "."
		}
		piece, err := words.Piece(name, ^engine.Set[engine.Piece](0))
		m.Club.Must(err)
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
	m.Club.Must(err)
	var pool []string
	if found := spokenList.FindStringSubmatch(m.Content); found != nil {
		pool = strings.Split(found[1], ", ")
	}
	bottest.Equal(m.Club, "pieces to give", len(pool), position.Pool().Len())
	return position, pool
}

// playsByEar makes one move from the board's text and labels alone. It wins
// when it can, and gives a safe piece while there is one.
func playsByEar(p bottest.Person) {
	p.Helper()
	p.Wait(time.Second)
	board := speakable(p.Board())
	position, pool := heard(board)
	if last := spokenLast.FindStringSubmatch(board.Content); last != nil {
		cell, err := engine.ParseCell(last[1])
		p.Must(err)
		if quartos := position.QuartosThrough(cell); len(quartos) > 0 {
			label := board.Rows[len(board.Rows)-1][0].Label
			for _, button := range board.Buttons() {
				if strings.HasSuffix(button.Label, quartos[0].String()) {
					label = button.Label
				}
			}
			p.Taps(label).Public()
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
	p.Taps(label).Public()
}

func TestAWholeGameIsPlayedFromTheTextAlone(t *testing.T) {
	for locale, winning := range map[string]string{"en-US": "Winning:", "fr": "Quarto gagnant"} {
		t.Run(locale, func(t *testing.T) {
			c := bottest.NewClub(t)
			first, second := c.Join(discordsim.User{Name: "first", Locale: locale}), c.Person("second")
			second.Switches(bottest.TextBoard)
			game := c.Seat(first, second, "")
			moves := 0
			for ; !strings.HasPrefix(first.Board().Content, "##"); moves++ {
				if !game.Mover.ToMove() {
					game.Swap()
				}
				playsByEar(game.Mover)
			}
			speakable(first.Board()).Says("## "+game.Mover.String(), winning)
			bottest.Equal(c, "more moves than the shortest game", moves > 9, true)
		})
	}
}
