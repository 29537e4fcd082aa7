package app

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/analyst"
	"github.com/quarto-bot/quartobot/bot/internal/backup"
	"github.com/quarto-bot/quartobot/bot/internal/restore"
	"github.com/quarto-bot/quartobot/bot/internal/schedule"
)

// storeRetry is how often a store that refuses writes is tried again.
const storeRetry = time.Second

// routines are those that an event can bring forward.
type routines struct {
	install, uptimes, memberships, storeCheck *schedule.Routine
	// firstConnection adds the workers to the schedule, once the bot knows who it is.
	firstConnection sync.Once
}

func (b *App) planRoutines(backups *backup.Folder) {
	b.routines.install = b.schedule.Repeat("installing", b.install)
	b.routines.uptimes = b.schedule.Repeat("recording the uptime", b.presence.SaveUptimes)
	b.routines.memberships = b.schedule.Repeat("recording which servers have the bot", b.router.Eraser.RecordMemberships)
	b.routines.storeCheck = b.schedule.Repeat("writing to the database", b.checkStore)
	if backups != nil {
		b.schedule.Repeat("a backup", func(ctx context.Context) (time.Duration, error) {
			return backups.Keep(ctx, b.store, b.clock.Now(), b.logger)
		})
	}
}

func (b *App) install(ctx context.Context) (time.Duration, error) {
	if !b.installer.Identified() {
		return schedule.Never, nil
	}
	b.routines.firstConnection.Do(func() {
		// Boards that catch up after a restart should keep their emojis.
		b.installer.FindEmojis(ctx)
		b.announceNewDatabase(ctx)
		connected := b.clock.Now()
		b.schedule.Repeat("looking for a restore", func(ctx context.Context) (time.Duration, error) { return b.startTasks(ctx, connected) })
		b.logger.InfoContext(ctx, "connected; this link adds the bot to a server", "invite", b.installer.Invite())
	})
	return b.installer.Install(ctx), nil
}

// startTasks waits until a restored database has been looked after, since a task
// could have someone lose a game that they have won.
func (b *App) startTasks(ctx context.Context, connected time.Time) (time.Duration, error) {
	detector := restore.Detector{Store: b.store, Games: b.router.Games, Discord: b.discord, Logger: b.logger, Started: connected}
	if err := detector.Run(ctx); err != nil {
		return storeRetry, err
	}
	grader := analyst.Grader{Store: b.store, Clock: b.clock, Background: b.computer.Background, AwaitLull: b.discord.AwaitLull}
	for _, worker := range slices.Concat(b.router.Games.Workers(), b.router.Tournaments.Workers(), b.router.Admin.Workers(), b.router.Eraser.Workers(), grader.Workers()) {
		b.schedule.Add(worker)
	}
	return schedule.Never, nil
}
