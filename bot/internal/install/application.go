package install

import (
	"context"
	"maps"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

const byServers = discordgo.ApplicationIntegrationGuildInstall

// addAppAdvice is for a host whose bot couldn't change the setting itself.
const addAppAdvice = "add the scope bot, with the invite link's permissions, under Default Install Settings " +
	"on the Installation page of the Developer Portal"

// checkApplication logs the settings that only the host can mend, and makes the
// Add App button add the bot. In a new application, that button adds only the commands.
func (i *Installer) checkApplication(ctx context.Context) error {
	application, err := i.readApplication(ctx)
	if err != nil {
		return err
	}
	if link := userInstallLink(application); link != "" {
		i.Logger.InfoContext(ctx, "this link adds the app to an account, to play in friends' DMs", "link", link)
	} else {
		i.Logger.InfoContext(ctx, "to let people play in their friends' DMs, tick User Install on the Installation page of the Developer Portal, and restart")
	}
	for _, fault := range settingFaults(application) {
		i.Logger.WarnContext(ctx, fault)
	}
	if !addAppLacksBot(application) {
		return nil
	}
	types := map[discordgo.ApplicationIntegrationType]discordgo.ApplicationIntegrationTypeConfig{}
	maps.Copy(types, application.InstallTypes)
	types[byServers] = discordgo.ApplicationIntegrationTypeConfig{
		OAuth2InstallParams: &discordgo.ApplicationInstallParams{
			Scopes: []string{discord.ScopeBot, discord.ScopeCommands}, Permissions: defaultInstall(application).Permissions | permissions,
		},
	}
	err = i.Discord.SetInstallTypes(ctx, types)
	if discord.Permanent(err) {
		// The invite link works all the same, so the bot is ready without this.
		i.Logger.WarnContext(ctx, "Add App leaves the bot out: "+addAppAdvice, "error", err)
		return nil
	}
	return err
}

// readApplication returns the application. It asks Discord only until it has had an answer.
func (i *Installer) readApplication(ctx context.Context) (_ discord.Application, err error) {
	if i.application.ID == "" {
		i.application, err = i.Discord.Application(ctx)
	}
	return i.application, err
}

func usersCanInstall(application discord.Application) bool {
	_, ticked := application.InstallTypes[discordgo.ApplicationIntegrationUserInstall]
	return ticked
}

// userInstallLink is empty if User Install is off.
func userInstallLink(application discord.Application) string {
	if !usersCanInstall(application) {
		return ""
	}
	return discord.UserInstallURL(application.ID)
}

// addAppLacksBot reports whether Add App leaves out the bot or one of its permissions.
// A private application has no such button, and a host's own link is their business.
func addAppLacksBot(application discord.Application) bool {
	if !application.Public || application.CustomInstallURL != "" || !serversCanInstall(application) {
		return false
	}
	install := defaultInstall(application)
	return !slices.Contains(install.Scopes, discord.ScopeBot) || !discord.Permits(install.Permissions, permissions)
}

func defaultInstall(application discord.Application) discordgo.ApplicationInstallParams {
	if params := application.InstallTypes[byServers].OAuth2InstallParams; params != nil {
		return *params
	}
	return discordgo.ApplicationInstallParams{}
}

func serversCanInstall(application discord.Application) bool {
	_, ticked := application.InstallTypes[byServers]
	return ticked || len(application.InstallTypes) == 0
}
