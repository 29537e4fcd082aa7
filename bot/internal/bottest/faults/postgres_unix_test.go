//go:build unix

package faults_test

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/store"
)

// newPostgresClub also returns a way to run SQL beside the bot.
func newPostgresClub(t *testing.T) (c *bottest.Club, run func(sql string)) {
	t.Helper()
	t.Parallel()
	c = bottest.NewClosedClub(t)
	c.Config.Database = c.NewDatabase().URL()
	c.Start()
	t.Cleanup(func() { c.Stop() })
	connection, err := pgx.Connect(c.Ctx, c.Config.Database)
	c.Must(err)
	t.Cleanup(func() { _ = connection.Close(context.WithoutCancel(c.Ctx)) })
	return c, func(sql string) {
		t.Helper()
		_, err := connection.Exec(c.Ctx, sql)
		c.Must(err)
	}
}

// stealable returns a game whose mover has 30 seconds to steal a Quarto.
func stealable(c *bottest.Club) *bottest.Table {
	c.Helper()
	game := c.NewTable("")
	game.Play(bottest.ThreeInARow + " 3d1")
	game.Give("c")
	return game
}

// hold locks a game until release, as a session that went silent would.
func hold(c *bottest.Club, id store.GameID) (release func()) {
	held, released, ended := make(chan struct{}), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(ended)
		_ = c.App.Store().Update(c.Ctx, func(tx *store.Tx) error {
			_, err := tx.Game(id)
			for err == nil {
				select {
				case held <- struct{}{}:
				case <-released:
					return nil
				case <-time.After(time.Second):
					// The server ends a session that is silent for long.
					_, err = tx.Game(id)
				}
			}
			return err
		})
	}()
	<-held
	release = sync.OnceFunc(func() {
		close(released)
		<-ended
	})
	c.Cleanup(release)
	return release
}

func TestADiskTooFullForACallDoesNotEndItsCountdown(t *testing.T) {
	c, run := newPostgresClub(t)
	game := stealable(c)
	// Ending a countdown writes under 1,000 bytes, and a rated result over 2,000.
	run(`CREATE FUNCTION nearly_full() RETURNS trigger LANGUAGE plpgsql AS $$
		DECLARE written int := coalesce(nullif(current_setting('test.written', true), ''), '0')::int + length(NEW.value);
		BEGIN
			IF written > 1500 THEN RAISE disk_full; END IF;
			PERFORM set_config('test.written', written::text, true);
			RETURN NULL;
		END $$;
		CREATE TRIGGER nearly_full AFTER INSERT OR UPDATE ON quartobot_entries FOR EACH ROW EXECUTE FUNCTION nearly_full()`)
	game.Mover.Taps("Quarto!").Private("you won't lose on time")
	c.Pass(time.Minute)
	c.Restart(time.Second)
	c.Pass(time.Minute)

	run("DROP TRIGGER nearly_full ON quartobot_entries")
	c.Wait(time.Second)
	c.Wait(29 * time.Second)
	game.Mover.Taps("Quarto!").WonBy(game.Mover)
}

func TestALockedGameStopsNoOtherClockAndLosesNoTime(t *testing.T) {
	c, _ := newPostgresClub(t)
	locked, other := stealable(c), stealable(c)
	release := hold(c, 1)
	locked.Mover.Taps("Quarto!").Private("nothing changed")
	c.Wait(30 * time.Second)
	other.Mover.Taps("Quarto!").Private("too late")

	release()
	c.Wait(20 * time.Second)
	locked.Mover.Taps("Quarto!").WonBy(locked.Mover)
}

func TestCountingSomeonesGamesLocksNoneOfThem(t *testing.T) {
	c, _ := newPostgresClub(t)
	player := c.Person("first")
	for range 20 {
		player.In(c.Sim.AddChannel(c.Guild, "table")).Types("/quarto start").Public()
	}
	hold(c, 7)
	player.Types("/quarto start").Private("too many open challenges")
}

func TestATransactionThatRunsAgainSpendsOnePing(t *testing.T) {
	c, run := newPostgresClub(t)
	// Every other new game is refused as a deadlock, which has its transaction run again.
	run(`CREATE FUNCTION deadlock() RETURNS trigger LANGUAGE plpgsql AS $$
		BEGIN
			IF NEW.bucket = 'seats' AND (SELECT last_value % 2 = 1 FROM quartobot_games_id) THEN RAISE deadlock_detected; END IF;
			RETURN NULL;
		END $$;
		CREATE TRIGGER deadlock AFTER INSERT ON quartobot_entries FOR EACH ROW EXECUTE FUNCTION deadlock()`)
	challenger, invited := c.Person("first"), c.Person("second")
	var challenge bottest.Message
	for range 4 {
		challenge = challenger.Types("/quarto start opponent:@second").Public()
		challenger.Taps("Cancel")
	}
	bottest.Equal(c, "each ran twice", strings.HasPrefix(challenge.Rows[0][0].CustomID, "1:move:8:"), true)
	invited.WasPinged(3)
}
