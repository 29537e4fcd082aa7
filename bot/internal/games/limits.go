package games

import (
	"errors"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Limits on one player in one server, well above real use.
const (
	maxChallenges = 20
	maxLiveGames  = 50
)

// maxActions stops a game from growing for ever through Take back and Undo.
const maxActions = 500

// The refusals that come past a limit.
var (
	ErrTooManyChallenges = errors.New("too many open challenges")
	ErrTooManyGames      = errors.New("too many live games")
	ErrTooManyTakeBacks  = errors.New("too many placements taken back")
	ErrTooManyBoards     = errors.New("too many new boards at once")
	ErrTooFast           = errors.New("too many actions at once")
)

// pair is a challenger and the person challenged.
type pair [2]store.UserID

// place is a person in a channel.
type place struct {
	channel store.ChannelID
	user    store.UserID
}

// allowances are kept in memory: a restart only makes them generous once.
type allowances struct {
	actions *buckets[store.UserID]
	// Challenges ping until either of these runs out.
	pingsFrom *buckets[pair]
	pingsTo   *buckets[store.UserID]
	// A new board costs requests from the rate limit that all servers share. boards
	// counts those that a person starts or summons anywhere, and summons those
	// that they summon in one channel.
	boards  *buckets[store.UserID]
	summons *buckets[place]
}

func newAllowances() allowances {
	return allowances{
		actions:   newBuckets[store.UserID](300, time.Second/20),
		pingsFrom: newBuckets[pair](3, time.Hour),
		pingsTo:   newBuckets[store.UserID](10, 10*time.Minute),
		boards:    newBuckets[store.UserID](60, 2*time.Second),
		summons:   newBuckets[place](3, 5*time.Second),
	}
}

// Admit counts one request of who's, and fails with ErrTooFast past the limit.
func (s *Service) Admit(who Person) error {
	now := s.Clock.Now()
	if !s.allowances.actions.has(who.User, now) {
		return ErrTooFast
	}
	s.allowances.actions.spend(who.User, now)
	return nil
}

func (a allowances) mayPing(players pair, now time.Time) bool {
	invited := players[match.Opponent]
	return invited != "" && a.pingsFrom.has(players, now) && a.pingsTo.has(invited, now)
}

// spend counts a committed change that made a challenge, or accepted one.
func (a allowances) spend(c *change) {
	isNew, invited := c.before.ID == 0, c.Players[match.Opponent]
	if isNew {
		a.boards.spend(c.Players[match.Challenger], c.now)
	}
	switch {
	case isNew && c.Board.Ping[match.Opponent]:
		a.pingsFrom.spend(c.Players, c.now)
		a.pingsTo.spend(invited, c.now)
	case c.before.Match.Phase == match.Challenged && c.Match.Playing():
		// An accepted challenge shows that its pings were welcome, so their allowances are refilled.
		a.pingsFrom.refill(c.Players)
		a.pingsTo.refill(invited)
	}
}

func (a allowances) maySummon(who Person, now time.Time) bool {
	return a.boards.has(who.User, now) && a.summons.has(place{who.Channel, who.User}, now)
}

func (a allowances) spendSummons(who Person, now time.Time) {
	a.boards.spend(who.User, now)
	a.summons.spend(place{who.Channel, who.User}, now)
}

// checkRoom refuses who one more game. Challenges made to them don't count, or
// others could use their room up.
func (c *change) checkRoom(who Person) error {
	ids, err := c.tx.LiveGamesOf(who.Server, who.User)
	if err != nil || len(ids) < maxChallenges {
		return err
	}
	games, err := List(c.tx, who.User, ids)
	var held, challenges int
	for _, game := range games {
		if slices.Contains(game.Seated(), who.User) {
			held++
			if game.Match.Phase == match.Challenged {
				challenges++
			}
		}
	}
	switch {
	case held >= maxLiveGames:
		return ErrTooManyGames
	case challenges >= maxChallenges && c.ID == 0:
		return ErrTooManyChallenges
	}
	return err
}
