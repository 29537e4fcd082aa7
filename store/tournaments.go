package store

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

func (id TournamentID) key() []byte { return []byte(ordered(uint64(id))) }

func tournamentID(key []byte) TournamentID { return TournamentID(binary.BigEndian.Uint64(key)) }

func (t *Tournament) key() []byte { return t.ID.key() }

func (t *Tournament) complete() bool { return t.ID != 0 && t.Server != "" && t.Channel != "" }

// The parts of a server's list of tournaments, which sort in this order.
const (
	openTournaments = "open"
	pastTournaments = "past"
)

// podiumPlaces is how many places earn a trophy.
const podiumPlaces = 3

func (t *Tournament) indexEntries() []entry {
	id, server := t.key(), string(t.Server)
	// Inverted, so that the latest comes first.
	latestFirst := ordered(^uint64(t.ID))
	part := openTournaments
	if t.Over() {
		part = pastTournaments
	}
	entries := []entry{{tournamentIndex, key(server, part, latestFirst), id}}
	if !t.Over() || !t.Post.Undelivered.IsZero() || !t.Notice.Undelivered.IsZero() {
		entries = append(entries, entry{venueIndex, key(string(t.Channel), string(t.Post.Message), string(id)), id})
	}
	if !t.Due.IsZero() {
		entries = append(entries, Task{Kind: TournamentTask, Due: t.Due, Server: t.Server, record: string(id)}.entry())
	}
	for _, entrant := range t.Entrants {
		if entrant.User == Forgotten {
			continue
		}
		if entrant.Trophy != 0 {
			entries = append(entries, entry{trophyIndex, key(server, string(entrant.User), fmt.Sprint(entrant.Trophy), latestFirst), id})
		}
		if !t.Over() {
			entries = append(entries, entry{entrantIndex, key(string(entrant.User), string(id)), id})
		}
	}
	return entries
}

func (t *Tournament) people() (users []UserID) {
	for _, entrant := range t.Entrants {
		users = append(users, entrant.User)
	}
	return users
}

func (t *Tournament) anonymise(user UserID) (kept bool) {
	t.Anonymise(user)
	return true
}

func (t *Tournament) validate() error {
	faults := []error{
		validID("server", t.Server), validID("channel", t.Channel), validTime("due", t.Due), validTime("starts", t.Starts), validTime("deadline", t.Deadline),
		need(slices.Contains([]string{"arena", "swiss", "league"}, t.Format), "format", `must be "arena", "swiss" or "league"`),
		need(t.Length > 0 || t.Format == "swiss", "length", "must be above 0, in nanoseconds"),
		need(t.Traits >= 1 && t.Traits <= engine.AllTraits, "traits", "must be from 1 to 15"),
		need(slices.Contains(match.Paces(), t.Pace), "pace", "is not a pace"),
	}
	for index, entrant := range t.Entrants {
		first, _ := t.Entrant(entrant.User)
		faults = append(faults, inside(fmt.Sprintf("entrants[%d]", index), cmp.Or(
			validID("user", entrant.User), need(entrant.User != "", "user", "is missing"),
			need(first == index || entrant.User == Forgotten, "user", "is there twice"), validPoints("rating", entrant.Rating),
			need(entrant.Trophy >= 0 && entrant.Trophy <= podiumPlaces, "trophy", "must be from 1 to 3"))))
	}
	for index, pairing := range t.Pairings {
		first, second := pairing.Players[0], pairing.Players[1]
		isBye := second == -1 && pairing.Result == 1
		faults = append(faults, inside(fmt.Sprintf("pairings[%d]", index), cmp.Or(
			need(first >= 0 && (second >= 0 || isBye) && first != second && max(first, second) < len(t.Entrants), "players", "must be two of the entrants"),
			need(pairing.Result <= 4, "result", "must be from 0 to 4"),
			need(pairing.Challenge == nil || pairing.Challenge.Seat <= match.Opponent, "challenge.seat", "must be 0 or 1"))))
	}
	return cmp.Or(faults...)
}

// Tournament returns a tournament, or ErrNotFound.
func (tx *Tx) Tournament(id TournamentID) (*Tournament, error) { return tournaments.load(tx, id.key()) }

// SaveTournament writes a tournament, and gives it an ID if it has none.
func (tx *Tx) SaveTournament(tournament *Tournament) error {
	if tournament.ID == 0 {
		if err := tx.noteServer(tournament.Server); err != nil {
			return err
		}
		id, err := tx.nextID(tournaments.bucket, 1)
		if err != nil {
			return err
		}
		tournament.ID = TournamentID(id)
	}
	return tournaments.save(tx, tournament)
}

// Tournaments lists up to limit of a server's tournaments: those that aren't over, and then
// the past ones, each with the latest first.
func (tx *Tx) Tournaments(server ServerID, limit int) ([]TournamentID, error) {
	return tx.tournamentIDs(tournamentIndex, key(string(server)), limit)
}

// OpenTournaments lists a server's tournaments that aren't over.
func (tx *Tx) OpenTournaments(server ServerID) ([]TournamentID, error) {
	return tx.tournamentIDs(tournamentIndex, key(string(server), openTournaments), math.MaxInt)
}

// TournamentsIn lists a channel's tournaments that aren't over, or whose end is still to be shown.
func (tx *Tx) TournamentsIn(channel ChannelID) ([]TournamentID, error) {
	return tx.tournamentIDs(venueIndex, key(string(channel)), math.MaxInt)
}

// TournamentsPostedIn lists the one of [Tx.TournamentsIn] whose post is that message.
func (tx *Tx) TournamentsPostedIn(channel ChannelID, message MessageID) ([]TournamentID, error) {
	return tx.tournamentIDs(venueIndex, key(string(channel), string(message)), math.MaxInt)
}

// OpenTournamentsOf lists the tournaments, of any server, that a person has joined and that aren't over.
func (tx *Tx) OpenTournamentsOf(user UserID) ([]TournamentID, error) {
	return tx.tournamentIDs(entrantIndex, key(string(user)), math.MaxInt)
}

// Trophies lists the tournaments in which a person took a place from 1 to 3, the latest first.
func (tx *Tx) Trophies(server ServerID, user UserID, place int) ([]TournamentID, error) {
	return tx.tournamentIDs(trophyIndex, key(string(server), string(user), fmt.Sprint(place)), math.MaxInt)
}

func (tx *Tx) tournamentIDs(index bucket, prefix []byte, limit int) (ids []TournamentID, err error) {
	for found, err := range tx.scan(index, prefix) {
		if err != nil {
			return nil, err
		}
		if ids = append(ids, tournamentID(found.value)); len(ids) >= limit {
			break
		}
	}
	return ids, nil
}
