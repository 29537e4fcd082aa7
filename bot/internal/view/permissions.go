package view

import (
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

// MissingPermissions names what the bot lacks to show boards where interaction
// took place. It returns false if it lacks nothing.
func (v View) MissingPermissions(interaction *discord.Interaction) (discord.Message, bool) {
	type need struct {
		permission discord.Permissions
		name       string
	}
	send := need{discord.SendMessages, "permission.send"}
	if interaction.InThread {
		send = need{discord.SendMessagesInThreads, "permission.threads"}
	}
	var missing []string
	for _, needed := range []need{{discord.ViewChannel, "permission.view"}, send, {discord.AttachFiles, "permission.attach"}} {
		if !interaction.AppPermissions.Has(needed.permission) {
			missing = append(missing, v.Text(needed.name))
		}
	}
	return private(v.Fill("permission.missing", i18n.Args{Word: v.List(missing)})), len(missing) > 0
}
