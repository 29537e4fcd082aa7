package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/store"
)

const (
	finishedEach = 10
	// samples is how many different games are stored, over and over.
	samples = 100
)

// fill stores players who each have a daily game going with a neighbour, and
// have challenged them to finishedEach others.
func fill(ctx context.Context, database string, players int) error {
	random, now := rand.New(rand.NewPCG(1, 0)), time.Now()
	var live, finished [samples]match.Match
	for index := range samples {
		s := newScript(random)
		live[index] = s[:len(s)/2].play(accepted(match.Setup{Daily: true}), now)
		finished[index] = s.play(accepted(match.Setup{}), now)
	}
	return updateEach(ctx, database, players, func(tx *store.Tx, n int) error {
		id := snowflake(n)
		pair := [2]store.UserID{store.UserID(id), store.UserID(snowflake((n + 1) % players))}
		game := store.Game{
			Server: server, Channel: store.ChannelID(id), Language: "en", Players: pair,
			Board: store.Board{Message: store.MessageID(id), Marked: store.MessageID(id)},
		}
		player := &store.Player{Server: server, User: pair[0], Name: memberName(n), Rating: rating.New()}
		for index := range finishedEach {
			over := game
			over.Match, over.Ratings = finished[(n+index)%samples], new([2]store.RatingChange)
			if err := tx.SaveGame(&over); err != nil {
				return err
			}
			rate(player, random, now)
		}
		game.Match = live[n%samples]
		game.Due, _ = game.Match.Due()
		return errors.Join(tx.SaveGame(&game), tx.SavePlayer(player),
			tx.SaveRivalry(&store.Rivalry{Server: server, User: pair[0], Opponent: pair[1], Tally: player.Rated}))
	})
}

func rate(player *store.Player, random *rand.Rand, now time.Time) {
	score, tally := rating.Win, &player.Rated.Wins
	if random.IntN(2) == 0 {
		score, tally = rating.Loss, &player.Rated.Losses
	}
	*tally++
	player.Rating = player.Rating.After(rating.New(), score, now)
	player.Curve = append(player.Curve, store.RatingPoint{At: now.Unix(), Rating: int(player.Rating.Value)})
}

// updateEach opens the database, and calls change with 0 to count-1, in batches.
func updateEach(ctx context.Context, database string, count int, change func(tx *store.Tx, n int) error) error {
	const batch = 100
	db, err := store.Open(ctx, database)
	if err != nil {
		return err
	}
	for first := 0; first < count && err == nil; first += batch {
		err = db.Update(ctx, func(tx *store.Tx) error {
			for n := first; n < min(first+batch, count); n++ {
				if err := change(tx, n); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return errors.Join(err, db.Close())
}
