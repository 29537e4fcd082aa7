package demo

import (
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

// maxIdleThreads is how many of a channel's threads are listed after their games have ended.
const maxIdleThreads = 2

// sidebar leads to the other channels, members and languages.
type sidebar struct {
	// Channels has each channel followed by its threads.
	Channels, DMs, Members, Languages []link
}

// link leads to the page of another channel, member or language.
type link struct {
	Name, URL string
	// Kind is the link's class in the style sheet.
	Kind    string
	Current bool
	// Awaited says that a game is waiting for the member that the link leads to.
	Awaited bool
	// Roles names those of a member.
	Roles []string
}

// Awaits reports whether a link leads to a move that can't be made on this page.
func (s sidebar) Awaits() bool {
	return slices.ContainsFunc(slices.Concat(s.Channels, s.DMs, s.Members), func(l link) bool { return l.Awaited && !l.Current })
}

func (c *club) sidebarFor(v visitor, live liveGames) sidebar {
	var s sidebar
	channels := c.sim.Channels(v.member.User)
	for _, channel := range channels {
		switch {
		case channel.Guild == "":
			s.DMs = append(s.DMs, c.channelLink(v, channel, live))
		case channel.Parent == "":
			s.Channels = append(s.Channels, c.channelLink(v, channel, live))
			for _, thread := range listedThreads(v, channel, channels, live) {
				s.Channels = append(s.Channels, c.channelLink(v, thread, live))
			}
		}
	}
	for _, m := range c.members {
		l := memberLink(v, m, live)
		l.Roles, l.Awaited = c.roleNamesOf(m), l.Awaited && !c.isAutoplayed(m)
		s.Members = append(s.Members, l)
	}
	for _, spoken := range i18n.All() {
		s.Languages = append(s.Languages, link{Name: spoken.Text("language.name"), URL: pageURL(v.member, v.channel.ID, spoken), Current: spoken.Code == v.Code})
	}
	return s
}

// listedThreads returns, latest first, the threads that have a game or the visitor in them, and a few others.
func listedThreads(v visitor, parent discordsim.Channel, channels []discordsim.Channel, live liveGames) (threads []discordsim.Channel) {
	idle := 0
	for _, thread := range slices.Backward(channels) {
		if thread.Parent != parent.ID {
			continue
		}
		inUse := thread.ID == v.channel.ID || len(live.in(thread.ID)) > 0
		if !inUse {
			idle++
		}
		if inUse || idle <= maxIdleThreads {
			threads = append(threads, thread)
		}
	}
	return threads
}

func (c *club) channelLink(v visitor, channel discordsim.Channel, live liveGames) link {
	l := link{
		Name: channel.Name, URL: pageURL(v.member, channel.ID, v.Language), Kind: "channel",
		Current: channel.ID == v.channel.ID, Awaited: len(live.in(channel.ID).awaiting(v.member)) > 0,
	}
	switch channel.Kind {
	case discordsim.DM:
		l.Name, l.Kind = c.correspondent(v, channel), "dm"
	case discordsim.Thread:
		l.Kind = "thread"
	default:
	}
	return l
}

// correspondent names whom the visitor has a DM with.
func (c *club) correspondent(v visitor, dm discordsim.Channel) string {
	for _, m := range c.members {
		if m != v.member && (m.ID == dm.Recipient || m.ID == dm.Friend) {
			return m.Name
		}
	}
	return c.sim.Bot().Name
}

// memberLink leads to a member's board or, if they have none, stays where the visitor is.
func memberLink(v visitor, m member, live liveGames) link {
	channel := v.channel.ID
	if game, playing := live.mostPressing(m, channel); playing {
		channel = discordsim.ID(game.Channel)
	} else if channel == v.member.dm {
		channel = m.dm
	}
	return link{Name: m.Name, URL: pageURL(m, channel, v.Language), Current: m == v.member, Awaited: len(live.awaiting(m)) > 0}
}
