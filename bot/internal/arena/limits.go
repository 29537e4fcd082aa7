package arena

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

// maxActions stops a game from growing for ever through Take back.
const maxActions = 500

// The refusals that come past a limit.
var (
	ErrTooManyChallenges = errors.New("too many open challenges")
	ErrTooManyGames      = errors.New("too many live games")
	ErrTooManyTakeBacks  = errors.New("too many placements taken back")
	ErrTooFast           = errors.New("too many actions at once")
)

type pair struct{ challenger, invited store.UserID }

// allowances are kept in memory: a restart only makes them generous once.
type allowances struct {
	actions *buckets[store.UserID]
	// Challenges ping until either of these runs out.
	pingsFrom *buckets[pair]
	pingsTo   *buckets[store.UserID]
}

func newAllowances() allowances {
	return allowances{
		actions:   newBuckets[store.UserID](300, time.Second/20),
		pingsFrom: newBuckets[pair](3, time.Hour),
		pingsTo:   newBuckets[store.UserID](10, 10*time.Minute),
	}
}

// Admit counts one request of who's, and fails with ErrTooFast past the limit.
func (a *Arena) Admit(who Person) error {
	if !a.allowances.actions.take(who.User, a.Clock.Now()) {
		return ErrTooFast
	}
	return nil
}

func (l allowances) takePing(players [2]store.UserID, now time.Time) bool {
	challenger, invited := players[match.Challenger], players[match.Opponent]
	return invited != "" && l.pingsFrom.take(pair{challenger, invited}, now) && l.pingsTo.take(invited, now)
}

// welcome notes that a challenge was accepted, so its pings were no nuisance.
func (l allowances) welcome(players [2]store.UserID) {
	l.pingsFrom.refill(pair{players[match.Challenger], players[match.Opponent]})
	l.pingsTo.refill(players[match.Opponent])
}

// checkRoom refuses who one more game. Challenges made to them don't count, or
// others could use their room up.
func (c *change) checkRoom(who Person) error {
	ids, err := c.tx.LiveGamesOf(who.Server, who.User)
	if err != nil || len(ids) < maxChallenges {
		return err
	}
	games, err := list(c.tx, who.User, ids)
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
