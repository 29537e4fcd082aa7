package demo

import (
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

// shortcut is a button that sends a command.
type shortcut struct {
	Label, Line string
}

func (c *club) shortcutsFor(v visitor) []shortcut {
	playBot := shortcut{v.Text("demo.play_bot"), "/quarto start level:easy"}
	puzzle := shortcut{v.Text("demo.puzzle"), "/quarto puzzle"}
	help := shortcut{v.Text("demo.help"), "/quarto help"}
	if v.channel.Friend == v.member.ID {
		return nil // The friend has installed nothing, and so has no commands.
	}
	if v.channel.Recipient != "" && v.channel.Friend == "" {
		return []shortcut{playBot, puzzle, help}
	}
	// Members are paired off: the first with the second, the third with the fourth, and so on.
	partner := c.members[(slices.Index(c.members, v.member)^1)%len(c.members)]
	challenge := shortcut{v.Fill("demo.challenge", i18n.Args{Other: partner.Name}), "/quarto start opponent:@" + partner.Name}
	leaderboard := shortcut{v.Text("demo.leaderboard"), "/quarto leaderboard"}
	if v.channel.Kind != discordsim.TextChannel {
		return []shortcut{playBot, challenge, puzzle, leaderboard, help}
	}
	swiss := shortcut{v.Text("demo.tournament"), "/quarto-tournament create format:swiss pace:rapid"}
	return []shortcut{playBot, challenge, swiss, puzzle, leaderboard, help}
}
