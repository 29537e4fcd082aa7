package transcripts_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/render"
	"github.com/quarto-bot/quartobot/store"
)

// stripOf returns the pixels of a picture's strip, as its last frame leaves them.
func stripOf(c *bottest.Club, file []byte) []byte {
	c.Helper()
	var frames []image.Image
	if animation, err := gif.DecodeAll(bytes.NewReader(file)); err == nil {
		for _, frame := range animation.Image {
			frames = append(frames, frame)
		}
	} else {
		picture, err := png.Decode(bytes.NewReader(file))
		c.Must(err)
		frames = append(frames, picture)
	}
	// This leaves out the frame above and below the two sides.
	strip := image.NewRGBA(image.Rect(0, 0, 700, 52))
	for _, frame := range frames {
		draw.Draw(strip, strip.Rect, frame, image.Pt(0, frame.Bounds().Max.Y-58), draw.Over)
	}
	return strip.Pix
}

// hasStrip asserts the strip of a picture of game 1.
func hasStrip(m bottest.Message, left, right render.Side) {
	m.Club.Helper()
	want := render.Board(render.Scene{Strip: render.Strip{Tint: 1, Sides: [2]render.Side{left, right}}})
	if !bytes.Equal(stripOf(m.Club, m.Attachments[0].Data), stripOf(m.Club, want)) {
		m.Club.Fatalf("the strip doesn't show %+v and %+v under:\n%s", left, right, m.Content)
	}
}

// challengerToGive starts game 1, and plays until the challenger must give.
func challengerToGive(c *bottest.Club, challenger, opponent bottest.Person) *bottest.Table {
	c.Helper()
	game := c.Seat(challenger, opponent, "")
	if !challenger.ToMove() {
		game.Play("fa4")
	}
	return game
}

func lit(name string, icons render.Icons, note string) render.Side {
	return render.Side{Name: name, Lit: true, Icons: icons, Note: note}
}

func TestTheStripSaysWhoMustDoWhatWithinWhichLimitAndThenTheResult(t *testing.T) {
	c := bottest.NewClub(t)
	game := challengerToGive(c, c.Person("first"), c.Person("second"))
	first, second := render.Side{Name: "first"}, render.Side{Name: "second"}
	hasStrip(game.Mover.Board(), lit("first", render.GiveIcon, "5 min"), second)
	hasStrip(game.Give("0"), first, lit("second", render.PlaceIcon, "5 min"))
	game.Mover.Taps("a1")
	hasStrip(game.Play("1b1 2c1 3d1"), lit("first", render.CallIcon|render.GiveIcon, "5 min"), second)
	hasStrip(game.Give("7"), first, lit("second", render.CallIcon|render.PlaceIcon, "30 s"))
	first.Note = "0"
	hasStrip(game.Mover.Taps("Quarto!"), first, lit("second", render.WinIcon, "1"))
	hasStrip(game.Mover.Taps("Replay"), first, lit("second", render.WinIcon, "1"))
}

func TestTheComputerHasANameALevelAndNoClock(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	player.Types("/quarto start level:medium")
	icon := render.GiveIcon
	if _, holding := player.Board().Position().Hand(); holding {
		icon = render.PlaceIcon
	}
	hasStrip(player.Board().Omits("<t:"), lit("first", icon, ""), render.Side{Name: "Quartobot", Level: 2})
}

func TestANameFallsBackToTheUsernameAndFollowsItsOwner(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Join(discordsim.User{Name: "Sakura", Nick: "さくら"}), c.Join(discordsim.User{Name: "second", Nick: "𝓓𝓲𝓶𝓪 Ж"})
	game := challengerToGive(c, first, second)
	hasStrip(first.Board(), lit("sakura", render.GiveIcon, "5 min"), render.Side{Name: "Dima Ж"})
	first.User.Nick = "Blossom"
	game.Mover = c.Join(first.User)
	hasStrip(game.Give("0"), render.Side{Name: "Blossom"}, lit("Dima Ж", render.PlaceIcon, "5 min"))
}

var unnamedFirst = render.Side{Name: "#1", Icons: render.PersonIcon}

func TestAGameStoredWithoutNamesLearnsThemAsItsPlayersAct(t *testing.T) {
	c := bottest.NewClub(t)
	game := challengerToGive(c, c.Person("first"), c.Person("second"))
	game.Give("0")
	c.Must(c.App.Store().Update(c.Ctx, func(tx *store.Tx) error {
		stored, err := tx.Game(1)
		if err != nil {
			return err
		}
		stored.Names = [2]string{}
		return tx.SaveGame(stored)
	}))
	hasStrip(game.Mover.Taps("a1"), unnamedFirst, lit("second", render.GiveIcon, "5 min"))
	game.Mover.Types("/quarto resign")
	hasStrip(game.Mover.Taps("Replay"), lit("first", render.WinIcon, "1"), render.Side{Name: "second", Note: "0"})
}

func TestAHiddenOrForgottenPersonIsNamedInNoNewPicture(t *testing.T) {
	for name, unname := range map[string]func(bottest.Person){
		"hidden":    func(p bottest.Person) { p.Moderator().Types("/quarto-admin hide player:" + p.String()) },
		"forgotten": bottest.Person.IsForgotten,
	} {
		t.Run(name, func(t *testing.T) {
			c := bottest.NewClub(t)
			first, second := c.Person("Unwelcome"), c.Person("second")
			challengerToGive(c, first, second).Play("0a1 1b2")
			first.Types("/quarto resign")
			unname(first)
			loser := unnamedFirst
			loser.Note = "0"
			hasStrip(second.Types("/quarto replay"), loser, lit("second", render.WinIcon, "1"))
			c.Stores(name == "hidden", "Unwelcome")
		})
	}
}

func TestHidingSomeoneTakesTheirNameOffTheirLiveBoard(t *testing.T) {
	c := bottest.NewClub(t)
	first := c.Person("first")
	game := challengerToGive(c, first, c.Person("second"))
	c.Moderator().Types("/quarto-admin hide player:" + first.String())
	hasStrip(first.Board(), lit("#1", render.PersonIcon|render.GiveIcon, "5 min"), render.Side{Name: "second"})
	hasStrip(game.Give("0"), unnamedFirst, lit("second", render.PlaceIcon, "5 min"))
}

func TestAdviceFitsTheRules(t *testing.T) {
	c := bottest.NewClub(t)
	squares := c.NewTable("squares:true")
	squares.Mover.Board().Says("in line or square")
	squares.Play("0a1 1b1 2a2").Omits("Quarto")
	squares.Play("fb2").Says("Full square. Shared trait?")
	c.NewTable("traits:height").Play(bottest.ThreeInARow + " 4d1").Says("Full line. Same height?")
	c.NewTable("claims:auto").Play(bottest.ThreeInARow + " cd1").Omits("Quarto").Omits("Full")
}

var (
	anyCountdown = regexp.MustCompile(`<t:\d+:R>`)
	anyEmoji     = regexp.MustCompile(`<:\w+:\d+>`)
)

// fitsAPhone asserts three lines, of which only the first can wrap at 360 pixels.
func fitsAPhone(m bottest.Message) bottest.Message {
	m.Club.Helper()
	shown := anyEmoji.ReplaceAllString(anyCountdown.ReplaceAllString(m.Content, "dans 30 secondes"), "OO")
	lines := strings.Split(strings.ReplaceAll(shown, "**", ""), "\n")
	bottest.Equal(m.Club, "lines in "+shown, len(lines), 3)
	bottest.Equal(m.Club, "more than one clock in "+shown, len(anyCountdown.FindAllString(m.Content, -1)) > 1, false)
	for _, line := range lines[1:] {
		room := 38
		if text, small := strings.CutPrefix(line, "-# "); small {
			line, room = text, 49
		}
		if strings.Contains(line, "<@") || columns(line) > room {
			m.Club.Errorf("this line may wrap: %s", line)
		}
	}
	return m
}

// columns counts a Japanese letter twice, as it is twice as wide.
func columns(line string) (count int) {
	for _, r := range line {
		if count++; unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) {
			count++
		}
	}
	return count
}

func TestALiveBoardHasThreeLinesThatKeepTheirHeight(t *testing.T) {
	c := bottest.NewClub(t)
	for _, language := range i18n.All() {
		c.Moderator().Types("/quarto-admin language language:" + language.Code)
		for _, options := range []string{"", "squares:true traits:fill", "traits:colour,shape pace:daily"} {
			game := c.NewTable(options)
			fitsAPhone(game.Mover.Board())
			for move := range strings.FieldsSeq(bottest.DrawnBoard) {
				fitsAPhone(game.Give(move[:1]))
				fitsAPhone(game.Mover.Taps(move[1:]))
			}
		}
		game := c.NewTable("")
		game.Play(bottest.Crossroads + " 3d1")
		fitsAPhone(game.Mover.Types("/quarto draw")).Says("🤝")
		fitsAPhone(game.Mover.Types("/quarto claim"))
		fitsAPhone(game.Mover.Types("/quarto claim line:d1-d4")).Says("❌", "🤝")
		fitsAPhone(game.Give("7"))
		game.Mover.Types("/quarto claim")
		c.Wait(30 * time.Second)
		fitsAPhone(game.Mover.Board()).Says("❌")
	}
}

func TestPuzzlesAndExercisesHaveThreeLinesToo(t *testing.T) {
	c := bottest.NewClub(t)
	for _, language := range i18n.All() {
		player := c.Join(discordsim.User{Name: "first", Locale: discordsim.LocaleFor(language.Code)})
		seen := fitsAPhone(player.Types("/quarto puzzle difficulty:medium"))
		seen = fitsAPhone(player.TapsOn(seen, seen.Rows[4][1].CustomID)).Says("💡")
		fitsAPhone(player.TapsOn(seen, regexp.MustCompile(`[a-d][1-4]\*\*`).FindString(seen.Content)[:2]))
		help := player.Types("/quarto help")
		for _, topic := range "01234" {
			c.Wait(time.Second)
			fitsAPhone(player.Answered(player.Client.TapCustomID(player.Ctx, help.Message, "1:learn:0:"+string(topic)+"::")))
		}
	}
}

func TestHighContrastReachesTheButtonsAndTheHelp(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Waiter.Switches(bottest.HighContrast)
	bottest.Equal(game.Club, "the first piece", game.Mover.Board().Rows[0][0].Emoji.Name, "light_round_short_solid_plain")
	bottest.Equal(game.Club, "their help", game.Waiter.Types("/quarto help").InHighContrast(), true)
	bottest.Equal(game.Club, "from the menu", game.Waiter.TapsOn(game.Waiter.Taps("More"), "Rules").InHighContrast(), true)
	bottest.Equal(game.Club, "another's help", game.Mover.Types("/quarto help").InHighContrast(), false)
}
