package install

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/commands"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

// Diagnosis has the fields of bot.Diagnosis, which describes them.
type Diagnosis struct {
	Application, Invite                string
	Public                             bool
	Settings, Commands, Emojis, AddApp []string
	UserInstall                        string
}

// Diagnose reads how the bot is set up on Discord, and changes nothing.
func Diagnose(ctx context.Context, config discord.Config) (Diagnosis, error) {
	client, err := discord.New(config)
	if err != nil {
		return Diagnosis{}, err
	}
	application, err := client.Application(ctx)
	if err != nil {
		return Diagnosis{}, err
	}
	registered, err := client.Commands(ctx)
	if err != nil {
		return Diagnosis{}, err
	}
	emojis, err := client.Emojis(ctx)
	if err != nil {
		return Diagnosis{}, err
	}
	settings := settingFaults(application)
	if err := checkEmojiRoom(emojis); err != nil {
		settings = append(settings, err.Error())
	}
	return Diagnosis{
		Application: application.Name,
		Invite:      discord.InviteURL(application.ID, permissions),
		Public:      application.Public,
		Settings:    settings,
		Commands:    commandFaults(registered, usersCanInstall(application)),
		Emojis:      emojiFaults(emojis),
		AddApp:      addAppFaults(application),
		UserInstall: userInstallLink(application),
	}, nil
}

func settingFaults(application discord.Application) (faults []string) {
	if application.InteractionsEndpoint != "" {
		faults = append(faults, "commands and taps go to a web address, so the bot hears none: "+
			"empty Interactions Endpoint URL, on the General Information page of the Developer Portal")
	}
	if application.RequiresCodeGrant {
		faults = append(faults, "the invite link can't add the bot: "+
			"turn off Requires OAuth2 Code Grant, on the Bot page of the Developer Portal")
	}
	if !serversCanInstall(application) {
		faults = append(faults, "servers can't install the bot: "+
			"tick Guild Install, on the Installation page of the Developer Portal")
	}
	return faults
}

func commandFaults(registered []*discordgo.ApplicationCommand, userInstall bool) (faults []string) {
	var missing, outdated, foreign []string
	for _, wanted := range commands.Global(userInstall) {
		index := slices.IndexFunc(registered, func(command *discordgo.ApplicationCommand) bool { return command.Name == wanted.Name })
		if index < 0 {
			missing = append(missing, wanted.Name)
			continue
		}
		if !discord.SameCommand(registered[index], wanted) {
			outdated = append(outdated, wanted.Name)
		}
		registered = slices.Delete(registered, index, index+1)
	}
	for _, command := range registered {
		foreign = append(foreign, command.Name)
	}
	note := func(fault string, names []string) {
		if len(names) > 0 {
			faults = append(faults, fmt.Sprintf("%s (/%s)", fault, strings.Join(names, ", /")))
		}
	}
	note("not registered", missing)
	note("from another version", outdated)
	note("from another program", foreign)
	return faults
}

func emojiFaults(owned []*discordgo.Emoji) []string {
	if missing, all := missingEmojis(owned), 16*len(emojiSets); missing > 0 {
		return []string{fmt.Sprintf("%d of %d are uploaded", all-missing, all)}
	}
	return nil
}

func addAppFaults(application discord.Application) []string {
	if addAppLacksBot(application) {
		return []string{"it leaves out the bot or its permissions (Default Install Settings, on the Installation page of the Developer Portal)"}
	}
	return nil
}
