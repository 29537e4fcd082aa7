package review

import (
	"errors"
	"fmt"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// record is what the notation says of a game.
type record struct {
	// start is the empty board, unless the game began from a position. If it has a piece in
	// hand, the first turn places that piece.
	start   engine.Position
	starter match.Seat
	turns   []turn
	ending  ending
}

// turn is a piece that one player gives and the other places.
type turn struct {
	piece  engine.Piece
	cell   engine.Cell
	placed bool
	// safe marks a Quarto that the opponent had lost the right to steal.
	safe bool
}

// ending is the last word of the notation. A game with no result has none.
type ending string

const (
	called ending = "quarto"
	stolen ending = "stolen"
	drawn  ending = "draw"
	// These two are wins by resignation or on time.
	starterWon  ending = "1-0"
	starterLost ending = "0-1"
)

// placer returns who places the piece of the turn at index.
func (r record) placer(index int) match.Seat { return r.starter.Other() ^ match.Seat(index%2) }

func (r record) placements() int {
	count := len(r.turns)
	if count > 0 && !r.turns[count-1].placed {
		count--
	}
	return count
}

func (r record) lastPlaced() turn { return r.turns[r.placements()-1] }

func (r record) resultFor(seat match.Seat) (result solver.Result, ended bool) {
	var winner match.Seat
	switch r.ending {
	case called:
		winner = r.placer(r.placements() - 1)
	case stolen:
		winner = r.placer(r.placements())
	case starterWon:
		winner = r.starter
	case starterLost:
		winner = r.starter.Other()
	default:
		return solver.Draw, r.ending == drawn
	}
	if seat == winner {
		return solver.Win, true
	}
	return solver.Loss, true
}

// replay lists a record's moves as it plays them.
type replay struct {
	moves []Move
	// latest is the latest move. Before the first, only its To is set.
	latest Move
	// quarto says that the latest placement made one, and safe that it can't be stolen.
	quarto, safe bool
}

func (p *replay) add(kind Kind, seat match.Seat, to engine.Position) {
	p.latest.Kind, p.latest.Seat, p.latest.From, p.latest.To = kind, seat, p.latest.To, to
	p.moves = append(p.moves, p.latest)
}

func (r record) review() (Review, error) {
	p := replay{latest: Move{To: r.start}}
	for i, turn := range r.turns {
		if err := p.play(turn, r.placer(i)); err != nil {
			return Review{}, fmt.Errorf("turn %d, %v: %w", i+1, turn, err)
		}
	}
	err := p.end(r.ending)
	return Review{Moves: p.moves, record: r}, err
}

func (p *replay) give(piece engine.Piece, giver match.Seat) error {
	p.latest.Turn++
	if hand, holding := p.latest.To.Hand(); holding && hand == piece && len(p.moves) == 0 {
		// The game starts with this piece in hand, so nobody chose it.
		return nil
	}
	given, err := p.latest.To.Give(piece)
	switch {
	case err != nil:
		return err
	case p.quarto:
		p.add(MissedCall, giver, given)
	default:
		p.add(Gift, giver, given)
	}
	return nil
}

func (p *replay) play(t turn, placer match.Seat) error {
	if err := p.give(t.piece, placer.Other()); err != nil || !t.placed {
		return err
	}
	given := p.latest.To
	placed, err := given.Place(t.cell)
	if err != nil {
		return err
	}
	if p.quarto && !p.safe {
		p.add(MissedSteal, placer, given)
	}
	p.latest.Last = t.cell
	p.add(Placement, placer, placed)
	p.quarto, p.safe = len(placed.QuartosThrough(t.cell)) > 0, t.safe
	return nil
}

// end checks the ending, and adds the passes that it implies on a full board.
func (p *replay) end(ending ending) error {
	placer, final := p.latest.Seat, p.latest.To
	if p.quarto && final.Free() == 0 && (ending == stolen || ending == drawn) {
		p.add(MissedCall, placer, final)
		if ending == drawn && !p.safe {
			p.add(MissedSteal, placer.Other(), final)
		}
	}
	switch {
	case ending == called && (!p.quarto || p.latest.Kind != Placement):
		return errors.New("the game ends with quarto, but its last move makes none")
	case ending == stolen && (p.latest.Kind != MissedCall || p.safe):
		return errors.New("the game ends with stolen, but its last move leaves no Quarto to steal")
	}
	return nil
}
