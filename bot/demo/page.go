package demo

import (
	"context"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

// pageView is the server as one visitor sees it.
type pageView struct {
	i18n.Language
	Viewer   string
	Channel  link
	Sidebar  sidebar
	Messages []messageView
	// Next is another member whom a game of this channel awaits, if there is one.
	Next      *link
	Shortcuts []shortcut
}

// shortcut is a button that sends a command.
type shortcut struct {
	Label, Line string
}

func (c *club) pageFor(ctx context.Context, v visitor) (pageView, error) {
	live, err := c.liveGames(ctx)
	return pageView{
		Language:  v.Language,
		Viewer:    v.member.Name,
		Channel:   c.channelLink(v, v.channel, live),
		Sidebar:   c.sidebarFor(v, live),
		Messages:  c.messagesFor(v, live),
		Next:      c.nextMember(v, live.in(v.channel.ID)),
		Shortcuts: c.shortcutsFor(v),
	}, err
}

// nextMember prefers the visitor's own opponent.
func (c *club) nextMember(v visitor, here liveGames) *link {
	for _, games := range []liveGames{here.of(v.member), here} {
		for _, m := range c.members {
			if m != v.member && len(games.awaiting(m)) > 0 {
				return new(memberLink(v, m, games))
			}
		}
	}
	return nil
}

func (c *club) shortcutsFor(v visitor) []shortcut {
	playBot := shortcut{v.Text("demo.play_bot"), "/quarto start level:easy"}
	puzzle := shortcut{v.Text("demo.puzzle"), "/quarto puzzle"}
	help := shortcut{v.Text("demo.help"), "/quarto help"}
	if v.channel.Friend == v.member.ID {
		return nil // The friend has installed nothing, and so has no commands.
	} else if v.channel.Recipient != "" && v.channel.Friend == "" {
		return []shortcut{playBot, puzzle, help}
	}
	// Members are paired off: the first with the second, the third with the fourth, and so on.
	partner := c.members[(slices.Index(c.members, v.member)^1)%len(c.members)]
	challenge := shortcut{v.Fill("demo.challenge", i18n.Args{Other: partner.Name}), "/quarto start opponent:@" + partner.Name}
	return []shortcut{playBot, challenge, puzzle, {v.Text("demo.leaderboard"), "/quarto leaderboard"}, help}
}
