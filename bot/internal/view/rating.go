package view

import (
	"fmt"
	"math"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/store"
)

func (v View) ratingChanges(game *store.Game) string {
	if game.Ratings == nil || game.Annulled {
		return ""
	}
	var changes []string
	for seat, change := range game.Ratings {
		changes = append(changes, v.mention(game, match.Seat(seat))+" "+newRating(change))
	}
	return lines(changes...)
}

// newRating reads "**1741?** (+241)".
func newRating(change store.RatingChange) string {
	return "**" + ratingText(change.After, change.Provisional) + "** " + ratingGain(change)
}

func ratingGain(change store.RatingChange) string {
	return fmt.Sprintf("(%+d)", int(math.Round(change.After)-math.Round(change.Before)))
}

func ratingText(value float64, provisional bool) string {
	text := fmt.Sprint(math.Round(value))
	if provisional {
		text += "?"
	}
	return text
}

func ratingAt(r rating.Rating, at time.Time) string { return ratingText(r.Value, r.ProvisionalAt(at)) }
