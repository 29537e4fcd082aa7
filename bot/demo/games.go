package demo

import (
	"context"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

// liveGames are games and challenges in progress, oldest first.
type liveGames []*store.Game

func (c *club) liveGames(ctx context.Context) (live liveGames, err error) {
	err = c.store.View(ctx, func(tx *store.Tx) error {
		var ids []store.GameID
		for _, m := range c.members {
			theirs, err := tx.LiveGamesAnywhere(store.UserID(m.ID))
			if err != nil {
				return err
			}
			ids = append(ids, theirs...)
		}
		slices.Sort(ids)
		live = nil
		for _, id := range slices.Compact(ids) {
			game, err := tx.Game(id)
			if err != nil {
				return err
			}
			live = append(live, game)
		}
		return nil
	})
	return live, err
}

func (c *club) openTournaments(ctx context.Context) (open []*store.Tournament, err error) {
	err = c.store.View(ctx, func(tx *store.Tx) error {
		ids, err := tx.OpenTournaments(serverID)
		if err != nil {
			return err
		}
		open = make([]*store.Tournament, len(ids))
		for i, id := range ids {
			if open[i], err = tx.Tournament(id); err != nil {
				open = nil
				return err
			}
		}
		return nil
	})
	return open, err
}

func (games liveGames) where(keep func(*store.Game) bool) liveGames {
	return slices.DeleteFunc(slices.Clone(games), func(game *store.Game) bool { return !keep(game) })
}

func (games liveGames) in(channel discordsim.ID) liveGames {
	return games.where(func(game *store.Game) bool { return game.Channel == store.ChannelID(channel) })
}

func (games liveGames) of(m member) liveGames {
	return games.where(func(game *store.Game) bool { return slices.Contains(game.Players[:], store.UserID(m.ID)) })
}

func (games liveGames) awaiting(m member) liveGames {
	return games.where(func(game *store.Game) bool { return game.Players[game.Match.Mover] == store.UserID(m.ID) })
}

func (games liveGames) shownIn(message discordsim.ID) bool {
	return slices.ContainsFunc(games, func(game *store.Game) bool { return game.Board.Message == store.MessageID(message) })
}

// mostPressing returns the game that a member would look at first, coming from a
// channel: one there before one elsewhere, and one that awaits them before another.
func (games liveGames) mostPressing(m member, from discordsim.ID) (*store.Game, bool) {
	here := games.in(from)
	ranked := slices.Concat(here.awaiting(m), here.of(m), games.awaiting(m), games.of(m))
	if len(ranked) == 0 {
		return nil, false
	}
	return ranked[0], true
}
