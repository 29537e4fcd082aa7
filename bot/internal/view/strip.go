package view

import (
	"fmt"
	"slices"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/render"
	"github.com/quarto-bot/quartobot/store"
)

// ComputerName is the same in every language.
const ComputerName = "Quartobot"

// PictureName is what pictures call a person: their name if the font can draw it,
// else their username, else nothing.
func PictureName(user discord.User) string {
	for _, name := range []string{user.Name, user.Username} {
		// This joins accents to their letters, and makes ornamental letters plain.
		name = norm.NFKC.String(name)
		if render.CanWrite(name) {
			return name
		}
	}
	return ""
}

// namesStrip has a game's players, and nobody lit.
func namesStrip(game *store.Game) render.Strip {
	strip := render.Strip{Tint: uint64(game.ID)}
	for seat, name := range game.Names {
		strip.Sides[seat].Name = name
		if !render.CanWrite(name) {
			strip.Sides[seat] = render.Side{Icons: render.PersonIcon, Name: fmt.Sprintf("#%d", seat+1)}
		}
	}
	if level := game.Match.Level; level != match.Human {
		strip.Sides[match.Opponent] = render.Side{Name: ComputerName, Level: slices.Index(match.Levels(), level) + 1}
	}
	return strip
}

// gameStrip says who must do what within which limit, or else how the game ended.
func gameStrip(game *store.Game) render.Strip {
	strip, m := namesStrip(game), game.Match
	switch outcome := m.Outcome; {
	case game.Live():
		mover := &strip.Sides[m.Mover]
		mover.Lit, mover.Note = true, limitSymbol(runningClock(m).length)
		mover.Icons |= taskIcons(m)
		showBanks(&strip, m)
	case game.Annulled:
	case outcome.Decisive():
		winner := &strip.Sides[outcome.Winner]
		winner.Lit, winner.Note, strip.Sides[outcome.Winner.Other()].Note = true, "1", "0"
		winner.Icons |= render.WinIcon
	case outcome.Drawn():
		strip.Sides[0].Note, strip.Sides[1].Note = "½", "½"
	}
	return strip
}

// showBanks gives each person's side their bank, as it was when this board was drawn.
func showBanks(strip *render.Strip, m match.Match) {
	for seat := range strip.Sides {
		if m.Pace().HasBanks() && (m.Level == match.Human || match.Seat(seat) == match.Challenger) {
			bank := m.Bank(match.Seat(seat))
			strip.Sides[seat].Note = fmt.Sprintf("%d:%02d", bank/time.Minute, bank%time.Minute/time.Second)
		}
	}
}

// practiceStrip sets the reader against the computer, in a lesson or a puzzle.
// The reader is lit if there is a task.
func (v View) practiceStrip(task render.Icons, done, total int) render.Strip {
	reader := render.Side{Name: v.ReaderName, Lit: task != 0, Icons: task, Note: fmt.Sprintf("%d/%d", done, total)}
	if reader.Name == "" {
		reader.Icons |= render.PersonIcon
	}
	return render.Strip{Sides: [2]render.Side{reader, {Name: ComputerName}}}
}

// moveIcon says whether the next move in a position places or gives.
func moveIcon(position engine.Position) render.Icons {
	if _, holding := position.Hand(); holding {
		return render.PlaceIcon
	}
	return render.GiveIcon
}

func taskIcons(m match.Match) render.Icons {
	switch {
	case m.Phase == match.Showing || m.Phase == match.LastCall:
		return render.CallIcon
	case hasSomethingToCall(m):
		return render.CallIcon | moveIcon(m.Position)
	default:
		return moveIcon(m.Position)
	}
}

// limitSymbol writes a length with the symbols of units, which need no translation.
func limitSymbol(length time.Duration) string {
	switch {
	case length == 0:
		return ""
	case length%time.Hour == 0:
		return fmt.Sprintf("%d h", length/time.Hour)
	case length%time.Minute == 0 && length > time.Minute:
		return fmt.Sprintf("%d min", length/time.Minute)
	default:
		return fmt.Sprintf("%d s", length/time.Second)
	}
}
