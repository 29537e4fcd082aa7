// Package install gives the Discord application its commands, its emojis and its
// default install, greets the servers that add it, and diagnoses how it is set up.
package install

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"github.com/quarto-bot/quartobot/bot/internal/commands"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/logs"
	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/bot/internal/settings"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/store"
)

// permissions are those that the invite link asks for. The reaction that calls Quarto
// needs Add Reactions and Read Message History, and starting a thread needs the latter too.
const permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads | discordgo.PermissionAttachFiles |
	discordgo.PermissionCreatePublicThreads | discordgo.PermissionAddReactions | discordgo.PermissionReadMessageHistory

// Config is what an Installer runs on.
type Config struct {
	Discord  *discord.Client
	Settings settings.Service
	Shards   shard.Set
	Logger   *slog.Logger
}

// Installer is safe for concurrent use.
type Installer struct {
	Config
	identity atomic.Pointer[discord.Identity]
	emojis   atomic.Pointer[usedEmojis]
	done     atomic.Bool
	// servers holds those that were given their own commands.
	servers sync.Map

	// Only [Installer.Install] uses these.
	steps       []step
	application discord.Application
	pauses      *backoff.ExponentialBackOff
}

// step is a part of the installation that is still to do.
type step struct {
	doing string
	run   func(context.Context) error
}

// New returns an installer that has made no request.
func New(config Config) *Installer {
	i := &Installer{Config: config, pauses: backoff.NewExponentialBackOff()}
	i.pauses.InitialInterval, i.pauses.MaxInterval = time.Second, 5*time.Minute
	i.identity.Store(&discord.Identity{})
	i.emojis.Store(new(usedEmojis))
	i.steps = []step{
		{"checking the application", i.checkApplication},
		{"registering the commands", i.registerCommands},
		{"uploading the emojis", i.uploadEmojis},
	}
	// Only the process with shard 0, which gets the direct messages, installs. Two would race.
	if !i.Shards.Owns("") {
		i.steps = []step{{"finding the emojis", i.awaitEmojis}}
	}
	return i
}

// SetIdentity says who the bot is, which Discord tells at each connection.
func (i *Installer) SetIdentity(identity discord.Identity) { i.identity.Store(&identity) }

// Identified reports whether that is known.
func (i *Installer) Identified() bool { return i.identity.Load().ApplicationID != "" }

// Invite returns the link that adds the bot to a server.
func (i *Installer) Invite() string {
	return discord.InviteURL(i.identity.Load().ApplicationID, permissions)
}

// View returns the view that speaks a locale's language, with the application's emojis.
func (i *Installer) View(locale string) view.View {
	emojis := i.emojis.Load()
	return view.View{Language: i18n.For(locale), BotID: i.identity.Load().UserID, Emojis: emojis.wooden, HighContrastEmojis: emojis.highContrast}
}

// Install tries each step that is still to do, and returns how long to wait before
// trying those that failed again.
func (i *Installer) Install(ctx context.Context) time.Duration {
	var failed []step
	for _, s := range i.steps {
		if err := s.run(ctx); err != nil {
			logs.Failure(ctx, i.Logger, s.doing, err)
			failed = append(failed, s)
		}
	}
	if i.steps = failed; len(failed) > 0 {
		return i.pauses.NextBackOff()
	}
	if !i.Done() {
		i.Logger.InfoContext(ctx, "ready")
		i.done.Store(true)
	}
	return schedule.Never
}

// Done reports whether the commands and emojis are in place.
func (i *Installer) Done() bool { return i.done.Load() }

func (i *Installer) registerCommands(ctx context.Context) error {
	application, err := i.readApplication(ctx)
	if err != nil && !discord.Permanent(err) {
		return err
	}
	return errors.Join(err, i.Discord.SetCommands(ctx, "", commands.Global(usersCanInstall(application))))
}

// InstallIn gives a server the commands that can't be global, unless this process has done so.
func (i *Installer) InstallIn(ctx context.Context, server store.ServerID) {
	if _, tried := i.servers.LoadOrStore(server, true); tried || server == "" {
		return
	}
	err := i.Discord.SetCommands(ctx, string(server), commands.PerServer())
	logs.Failure(ctx, i.Logger, "registering the bare /quarto", err)
	if err != nil && !discord.Permanent(err) {
		i.servers.Delete(server)
	}
}

// ServerLeft notes that a server's commands are gone, since Discord deletes them with the bot.
func (i *Installer) ServerLeft(server store.ServerID) { i.servers.Delete(server) }

// Break makes [Installer.View] panic until it is mended, to test what a bug does.
func (i *Installer) Break() (mend func()) {
	emojis := i.emojis.Swap(nil)
	return func() { i.emojis.Store(emojis) }
}
