package lobby

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/store"
)

const (
	alertEvery = time.Hour
	// maxAlerted is how many people one challenge pings.
	maxAlerted = 10
	// maxConsidered bounds the records that are read to choose them.
	maxConsidered = 100
	// maxChannels bounds one person's record.
	maxChannels = 25
)

// ErrTooManyAlerts refuses alerts in one more channel of a server.
var ErrTooManyAlerts = errors.New("alerts are on in too many channels")

// SetAlerts starts or ends who's alerts in their channel.
func (s *Service) SetAlerts(ctx context.Context, who games.Person, on bool) error {
	return s.store.Update(ctx, func(tx *store.Tx) error {
		player, err := tx.Player(who.Server, who.User)
		if err != nil || !on && len(player.Alerts.Channels) == 0 {
			return err
		}
		now := s.clock.Now()
		channels := slices.DeleteFunc(games.CurrentAlerts(player, now), func(channel store.ChannelID) bool { return channel == who.Channel })
		if on {
			channels, player.Alerts.Active, player.Name = append(channels, who.Channel), now, who.Name
		}
		player.Alerts.Channels = channels
		if len(channels) > maxChannels {
			return ErrTooManyAlerts
		}
		return tx.SavePlayer(player)
	})
}

// ToAlert chooses whom to ping for who's open challenge, and records that they were.
// Those who have waited longest go first. It also ends the alerts that have lapsed.
func (s *Service) ToAlert(ctx context.Context, who games.Person) (chosen []store.UserID, err error) {
	now := s.clock.Now()
	err = s.store.Update(ctx, func(tx *store.Tx) error {
		chosen = nil
		candidates, err := s.candidates(tx.Peek(), who, now)
		if err != nil {
			return err
		}
		// Players are locked in the order of their ids.
		slices.Sort(candidates)
		for _, user := range candidates {
			player, err := tx.Player(who.Server, user)
			if err != nil {
				return err
			}
			player.Alerts.Channels = games.CurrentAlerts(player, now)
			if s.isDue(player, who, now) {
				player.Alerts.Sent, chosen = now, append(chosen, user)
			}
			if err := tx.SavePlayer(player); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, user := range chosen {
		s.pings.Spend(user, now)
	}
	return chosen, nil
}

// candidates lists the people to ping, and those whose alerts have lapsed.
func (s *Service) candidates(tx *store.Tx, who games.Person, now time.Time) (candidates []store.UserID, err error) {
	users, err := tx.AlertedIn(who.Channel, maxConsidered)
	room := maxAlerted
	for _, user := range users {
		player, err := tx.Player(who.Server, user)
		switch {
		case err != nil:
			return nil, err
		case len(games.CurrentAlerts(player, now)) == 0:
			candidates = append(candidates, user)
		case s.isDue(player, who, now):
			candidates, room = append(candidates, user), room-1
		}
		if room == 0 {
			break
		}
	}
	return candidates, err
}

func (s *Service) isDue(player *store.Player, challenger games.Person, now time.Time) bool {
	return player.User != challenger.User && slices.Contains(games.CurrentAlerts(player, now), challenger.Channel) &&
		now.Sub(player.Alerts.Sent) >= alertEvery && s.pings.Has(player.User, now)
}
