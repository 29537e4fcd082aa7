package store_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func TestAPersonHasOneSeatInAChannel(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		first, own := challenge("1", "10", "11"), challenge("1", "11", "")
		check(t, d.save(first))
		check(t, d.save(challenge("2", "10", "")))
		wantError(t, d.save(challenge("1", "10", "")), store.ErrSeatTaken)

		// Being challenged takes no seat, but accepting does.
		check(t, d.save(own))
		wantError(t, d.answer(first, match.Accept), store.ErrSeatTaken)
		check(t, d.answer(own, match.Decline))
		check(t, d.save(first))
	})
}

func TestARefusedGameSavedLaterOverwritesNoOther(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		first, refused, other := challenge("1", "10", ""), challenge("1", "10", ""), challenge("1", "11", "")
		check(t, d.save(first))
		wantError(t, d.save(refused), store.ErrSeatTaken)
		check(t, d.save(other))
		check(t, d.answer(first, match.Decline))
		check(t, d.save(refused))
		if refused.ID == other.ID {
			t.Errorf("two games have the ID %d", other.ID)
		}
	})
}

func TestIndexesFollowAGame(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		game := challenge("1", "10", "11")
		expect := func(want string) {
			t.Helper()
			d.view(func(tx *store.Tx) {
				live, err := tx.LiveGames("1")
				check(t, err)
				var found []string
				for name, listed := range map[string]bool{
					"challenger": d.id(tx.SeatedGame("1", "10")) == game.ID,
					"latest":     d.id(tx.LatestGame("1")) == game.ID,
					"live":       slices.Equal(live, []store.GameID{game.ID}),
					"message100": d.id(tx.GameShownIn("100")) == game.ID,
					"message101": d.id(tx.GameShownIn("101")) == game.ID,
					"opponent":   d.id(tx.SeatedGame("1", "11")) == game.ID,
				} {
					if listed {
						found = append(found, name)
					}
				}
				if slices.Sort(found); strings.Join(found, " ") != want {
					t.Errorf("the game is found by %v, want %s", found, want)
				}
			})
		}
		game.Board.Message = "100"
		check(t, d.save(game))
		expect("challenger live message100")
		game.Board.Message = "101"
		check(t, d.answer(game, match.Accept))
		expect("challenger latest live message101 opponent")
		check(t, d.answer(game, match.Resign))
		expect("latest")
		check(t, d.answer(challenge("1", "10", "11"), match.Accept))
		expect("")
	})
}

func TestTimersComeEarliestFirst(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		at := func(minute int) time.Time { return start.Add(time.Duration(minute) * time.Minute) }
		var games []*store.Game
		for index, user := range []store.UserID{"10", "11", "12", "13"} {
			games = append(games, challenge("1", user, ""))
			games[index].Due = []time.Time{at(3), at(1), {}, at(1)}[index]
			check(t, d.save(games[index]))
		}
		expect := func(from time.Time, want ...store.GameID) {
			t.Helper()
			d.view(func(tx *store.Tx) {
				var timers []store.Timer
				for _, id := range want {
					game := games[id-1]
					timers = append(timers, store.Timer{Due: game.Due.Local(), Game: id, Server: game.Server, Live: true, Repaint: id == 3})
				}
				if got := slices.Collect(tx.Timers(from)); !slices.Equal(got, timers) {
					t.Errorf("from %v: %v, want %v", from, got, timers)
				}
			})
		}
		expect(time.Time{}, 2, 4, 1)
		expect(at(3), 1)
		games[1].Due, games[2].Due = time.Time{}, at(2)
		games[2].Server, games[2].Board.RepaintAt = "77", at(2)
		check(t, d.save(games[1]))
		check(t, d.save(games[2]))
		expect(at(1), 4, 3, 1)
	})
}

func TestIDsOf17To20DigitsStayApart(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		const longest = "18446744073709551615"
		for digits := 20; digits >= 17; digits-- {
			id := longest[:digits]
			channel, user, message := store.ChannelID(id), store.UserID(id), store.MessageID(id)
			game := challenge(channel, user, "11")
			game.Board.Message = message
			d.view(func(tx *store.Tx) {
				if d.id(tx.GameShownIn(message))+d.id(tx.LatestGame(channel))+d.id(tx.SeatedGame(longest, user)) != 0 {
					t.Errorf("%s finds the game of a longer id", id)
				}
			})
			check(t, d.answer(game, match.Accept))
			if got := d.seated(channel, user); got != game.ID {
				t.Errorf("%s is seated in game %d, want %d", id, got, game.ID)
			}
			if shorter := store.MessageID(strings.Repeat("9", digits-1)); !message.After(shorter) || shorter.After(message) {
				t.Errorf("message %s is not after %s", message, shorter)
			}
		}
	})
}

func TestEverythingSurvivesReopening(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		game, uptime := challenge("1", "10", "11"), store.Uptime{Shard: 2, Shards: 4, Heard: start}
		game.Due, game.Board = start, store.Board{Message: "100", Seq: 3, Retired: []store.MessageID{"99"}}
		player := rated("10", 1600, 80)
		check(t, d.answer(game, match.Accept))
		d.savePlayers(player)
		check(t, d.Update(t.Context(), func(tx *store.Tx) error { return tx.SaveUptime(uptime) }))
		check(t, d.Close())

		d = openAt(t, d.path)
		d.view(func(tx *store.Tx) {
			if got, err := tx.SeatedGame("1", "11"); !reflect.DeepEqual(got, game) {
				t.Errorf("the game is %+v, %v", got, err)
			}
			if got, err := tx.Player(server, "10"); !reflect.DeepEqual(got, player) {
				t.Errorf("the player is %+v, %v", got, err)
			}
			if got, err := tx.Uptimes(); !slices.Equal(got, []store.Uptime{uptime}) {
				t.Errorf("the uptime is %+v, %v", got, err)
			}
		})
		next := challenge("2", "10", "")
		if check(t, d.save(next)); next.ID <= game.ID {
			t.Errorf("game %d follows game %d", next.ID, game.ID)
		}
	})
}
