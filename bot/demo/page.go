package demo

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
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
	Next *link
	// Parent is the channel that a thread is in.
	Parent *link
	// Ping leads to the visitor's latest ping, until they have been to its channel.
	Ping      *link
	Autoplay  bool
	Shortcuts []shortcut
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
		Parent:    c.linkTo(v, v.channel.Parent),
		Ping:      c.unseenPing(v),
		Autoplay:  c.autoplay.Load(),
		Shortcuts: c.shortcutsFor(v),
	}, err
}

func (p pageView) PlayAs(name string) string {
	return p.Fill("demo.play_as_member", i18n.Args{Player: name})
}

// nextMember prefers the visitor's own opponent.
func (c *club) nextMember(v visitor, here liveGames) *link {
	for _, games := range []liveGames{here.of(v.member), here} {
		for _, m := range c.members {
			if m != v.member && !c.isAutoplayed(m) && len(games.awaiting(m)) > 0 {
				return new(memberLink(v, m, games))
			}
		}
	}
	return nil
}

// linkTo is nil if the visitor has no such channel.
func (c *club) linkTo(v visitor, id discordsim.ID) *link {
	for _, channel := range c.sim.Channels(v.member.User) {
		if channel.ID == id {
			return new(c.channelLink(v, channel, nil))
		}
	}
	return nil
}

func (c *club) unseenPing(v visitor) *link {
	pings := c.sim.Pings(v.member.ID)
	if len(pings) == 0 {
		return nil
	}
	latest := pings[len(pings)-1]
	if c.attention.hasSeen(v, latest) {
		return nil
	}
	l := c.linkTo(v, latest.Channel)
	if l != nil {
		l.URL += "#message-" + string(latest.Message)
	}
	return l
}
