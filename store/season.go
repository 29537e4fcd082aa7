package store

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine/rating"
)

// Standing is a player's rating in one season.
type Standing struct {
	Season int           `json:"season"`
	Rating rating.Rating `json:"rating"`
	Rated  Tally         `json:"rated"`
	// Proven says that the player beat enough different people to be established.
	Proven bool `json:"proven,omitempty"`
	// Podium is from 1 to 3 for those who led the table when the season was ended, and 0 for
	// the others. It stays as it is if the table changes afterwards.
	Podium int `json:"podium,omitempty"`
}

// gamesToEstablish decides who has an entry in an index, so changing it raises the format.
const gamesToEstablish = 5

// maxAbsence is how long after their last rated game a player stays established.
const maxAbsence = 90 * 24 * time.Hour

// GamesNeeded returns how many more rated games the player needs to be established.
func (s Standing) GamesNeeded() int { return max(0, gamesToEstablish-s.Rated.Games()) }

// Established reports whether the player ranks in the leading group at that time.
// That takes five rated games, being Proven, and a rated game in the last 90 days.
func (s Standing) Established(at time.Time) bool {
	return s.qualified() && seconds(s.Rating.At) >= seconds(at.Add(-maxAbsence))
}

// qualified is the part of Established that doesn't depend on the time.
func (s Standing) qualified() bool { return s.Proven && s.GamesNeeded() == 0 }

// Standing returns a newcomer's for a season in which the player wasn't rated.
func (p *Player) Standing(season int) Standing {
	if season == p.Season {
		return Standing{Season: season, Rating: p.Rating, Rated: p.Rated, Proven: p.Proven}
	}
	for _, past := range p.Past {
		if past.Season == season {
			return past
		}
	}
	return Standing{Season: season, Rating: rating.New()}
}

// SetStanding replaces the player's standing in its season.
func (p *Player) SetStanding(s Standing) {
	if s.Season == p.Season {
		p.Rating, p.Rated, p.Proven = s.Rating, s.Rated, s.Proven
		return
	}
	p.Past = slices.DeleteFunc(p.Past, func(past Standing) bool { return past.Season == s.Season })
	if s.Rated.Games() > 0 {
		p.Past = append(p.Past, s)
	}
}

// enter brings a player into a later season as they are read, so that starting
// one needn't write every player.
func (p *Player) enter(season int) {
	if season > p.Season {
		ended := p.Standing(p.Season)
		p.Season, p.Curve = season, nil
		p.SetStanding(ended)
		p.SetStanding(Standing{Season: season, Rating: rating.New()})
	}
}

// Beaten counts the different people, up to limit, who lost a rated game to user in a season.
func (tx *Tx) Beaten(server ServerID, user UserID, season, limit int) (count int, err error) {
	for found, err := range tx.scan(rivalries.bucket, playerKey(server, user)) {
		if err != nil {
			return 0, err
		}
		rivalry, err := rivalries.peek(tx, found.key)
		if err != nil {
			return 0, err
		}
		if rivalry.RatedWins[season] > 0 {
			count++
		}
		if count == limit {
			break
		}
	}
	return count, nil
}
