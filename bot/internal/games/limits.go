package games

import (
	"errors"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/limit"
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

// allowances are kept in memory, so a restart refills them, which does little harm.
type allowances struct {
	actions *limit.Buckets[store.UserID]
	// Challenges ping until either of these runs out.
	pingsFrom *limit.Buckets[pair]
	pingsTo   *limit.Buckets[store.UserID]
	// A new board costs requests from the rate limit that all servers share. boards
	// counts those that a person starts or summons anywhere, and summons those
	// that they summon in one channel.
	boards  *limit.Buckets[store.UserID]
	summons *limit.Buckets[place]
}

func newAllowances() allowances {
	return allowances{
		actions:   limit.NewBuckets[store.UserID](300, time.Second/20),
		pingsFrom: limit.NewBuckets[pair](3, time.Hour),
		pingsTo:   limit.NewBuckets[store.UserID](10, 10*time.Minute),
		boards:    limit.NewBuckets[store.UserID](60, 2*time.Second),
		summons:   limit.NewBuckets[place](3, 5*time.Second),
	}
}

// Admit counts one request of who's, and fails with ErrTooFast past the limit.
func (s *Service) Admit(who Person) error {
	now := s.Clock.Now()
	if !s.allowances.actions.Has(who.User, now) {
		return ErrTooFast
	}
	s.allowances.actions.Spend(who.User, now)
	return nil
}

func (a allowances) mayPing(players pair, now time.Time) bool {
	invited := players[match.Opponent]
	return invited != "" && a.pingsFrom.Has(players, now) && a.pingsTo.Has(invited, now)
}

// spend counts a committed change that made a challenge, or accepted one.
func (a allowances) spend(c *change) {
	isNew, invited := c.before.ID == 0, c.Players[match.Opponent]
	if isNew {
		a.boards.Spend(c.Players[match.Challenger], c.now)
	}
	switch {
	case isNew && c.Board.Ping[match.Opponent]:
		a.pingsFrom.Spend(c.Players, c.now)
		a.pingsTo.Spend(invited, c.now)
	case c.before.Match.Phase == match.Challenged && c.Match.Playing():
		// An accepted challenge shows that its pings were welcome, so their allowances are refilled.
		a.pingsFrom.Refill(c.Players)
		a.pingsTo.Refill(invited)
	}
}

func (a allowances) maySummon(who Person, now time.Time) bool {
	return a.boards.Has(who.User, now) && a.summons.Has(place{who.Channel, who.User}, now)
}

func (a allowances) spendSummons(who Person, now time.Time) {
	a.boards.Spend(who.User, now)
	a.summons.Spend(place{who.Channel, who.User}, now)
}

// checkRoom refuses who one more game. Challenges made to them don't count, or
// others could use their room up.
func (c *change) checkRoom(who Person) error {
	ids, err := c.tx.LiveGamesOf(c.Server, who.User)
	if err != nil || len(ids) < maxChallenges {
		return err
	}
	games, err := List(c.tx, who.User, ids)
	var held, challenges int
	for _, game := range games {
		if game.Seat == match.Challenger || game.Match.Playing() {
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
