package main

import (
	"cmp"
	"math/rand/v2"
	"time"

	"github.com/quarto-bot/quartobot/bot"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

// script is the taps of a whole game. Each is the mover's.
type script []match.Action

// newScript has both players win when they can, and give safe pieces while they
// last. It leaves out the games whose course depends on speed: those with a
// countdown to show or pass, or with a gift that the first release takes for a double tap.
func newScript(random *rand.Rand) script {
	var s script
	for m := accepted(match.Setup{}); m.Playing(); {
		action := choose(m, random)
		last, placed := m.Last()
		if m.Phase == match.Showing || m.Phase == match.LastCall || placed && action.Kind == match.Give && int(action.Piece) == int(last) {
			return newScript(random)
		}
		s, m = append(s, action), script{action}.play(m, m.Created)
	}
	return s
}

func choose(m match.Match, random *rand.Rand) match.Action {
	last, _ := m.Last()
	switch hand, holding := m.Position.Hand(); {
	case holding:
		return match.Action{Kind: match.Place, Cell: cmp.Or(m.Position.WinningCells(hand), m.Position.Free()).Pick(random)}
	case m.Position.Free() == 0, len(m.Position.QuartosThrough(last)) > 0:
		return match.Action{Kind: match.Call}
	default:
		return match.Action{Kind: match.Give, Piece: cmp.Or(m.Position.SafeGifts(), m.Position.Pool()).Pick(random)}
	}
}

// play applies the script, which is legal by construction.
func (s script) play(m match.Match, now time.Time) match.Match {
	for _, action := range s {
		action.Seat = m.Mover
		var err error
		if m, err = m.Apply(action, now); err != nil {
			panic(err)
		}
	}
	return m
}

// accepted is a classic game that starts now.
func accepted(setup match.Setup) match.Match {
	setup.Rules, setup.ClaimWindow, setup.Created = engine.Classic(), bot.DefaultClaimWindow, time.Now()
	return script{{Kind: match.Accept}}.play(match.New(setup), setup.Created)
}
