package games

import (
	"time"

	"github.com/quarto-bot/quartobot/store"
)

// CurrentAlerts returns the channels whose open challenges a player is pinged for.
// They all lapse after 30 days without a game.
func CurrentAlerts(player *store.Player, now time.Time) []store.ChannelID {
	const life = 30 * 24 * time.Hour
	if now.Sub(player.Alerts.Active) >= life {
		return nil
	}
	return player.Alerts.Channels
}
