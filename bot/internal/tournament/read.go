package tournament

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/store"
)

// Standings is a tournament with its table, and what its players are called.
type Standings struct {
	*store.Tournament
	Rows []scoring.Row
	// People is indexed by entrant.
	People []Person
}

// Person is an entrant as the server knows them now. Someone who was forgotten has no Name.
type Person struct {
	Name   string
	Hidden bool
}

// Tournament returns a tournament, or ErrNotFound.
func (s *Service) Tournament(ctx context.Context, ref Ref) (t *store.Tournament, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		t, err = ref.find(tx)
		return err
	})
	return t, err
}

// Standings returns a tournament's table, or ErrNotFound.
func (s *Service) Standings(ctx context.Context, ref Ref) (Standings, error) {
	t, err := s.Tournament(ctx, ref)
	if err != nil {
		return Standings{}, err
	}
	return s.withNames(ctx, t)
}

func (s *Service) withNames(ctx context.Context, t *store.Tournament) (Standings, error) {
	standings := Standings{Tournament: t, Rows: Table(t), People: make([]Person, len(t.Entrants))}
	return standings, s.Store.View(ctx, func(tx *store.Tx) error {
		for index, entrant := range t.Entrants {
			player, err := tx.Player(t.Server, entrant.User)
			if err == nil {
				standings.People[index] = Person{player.Name, player.Hidden}
			} else if !errors.Is(err, store.ErrUnreadable) {
				return err
			}
		}
		return nil
	})
}

// Seat is where one person stands in a tournament.
type Seat struct {
	*store.Tournament
	// Player is their index among the entrants.
	Player int
	// Pairing is their current one, if any, and Game its game once that has begun.
	Pairing *store.Pairing
	Game    *store.Game
}

// Seat returns where a person stands. It fails with ErrNotIn if they never joined.
func (s *Service) Seat(ctx context.Context, ref Ref, user store.UserID) (seat Seat, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		if seat.Tournament, err = ref.find(tx); err != nil {
			return err
		}
		var known bool
		if seat.Player, known = seat.Entrant(user); !known {
			return ErrNotIn
		}
		if index, paired := CurrentPairing(seat.Tournament, seat.Player); paired {
			if seat.Pairing = &seat.Pairings[index]; seat.Pairing.Game != 0 {
				seat.Game, err = tx.Game(seat.Pairing.Game)
			}
		}
		return err
	})
	return seat, err
}

// List is a page of a server's tournaments: those that aren't over, and then the past ones.
type List struct {
	Tournaments []*store.Tournament
	// Page counts from 0, and More says that another follows.
	Page int
	More bool
}

// List returns a page of a server's tournaments.
func (s *Service) List(ctx context.Context, server store.ServerID, page, size int) (list List, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		end := (page + 1) * size
		ids, err := tx.Tournaments(server, end+1)
		list = List{Page: page, More: len(ids) > end}
		for _, id := range ids[min(len(ids), page*size):min(len(ids), end)] {
			if t, unread := tx.Tournament(id); unread == nil {
				list.Tournaments = append(list.Tournaments, t)
			} else if !errors.Is(unread, store.ErrUnreadable) {
				return unread
			}
		}
		return err
	})
	return list, err
}
