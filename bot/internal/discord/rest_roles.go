package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// Role is a role of a server.
type Role struct {
	ID       string
	Position int
	// Permissions hold in the whole server. InChannels are those that any channel adds to them.
	Permissions, InChannels int64
	// Managed says that an integration owns the role, so that nobody can give it.
	Managed bool
}

// above reports whether r ranks higher than other. Of two roles with the same position, the
// older ranks higher, and it has the lower id.
func (r Role) above(other Role) bool {
	return cmp.Or(cmp.Compare(r.Position, other.Position), cmp.Compare(len(other.ID), len(r.ID)), cmp.Compare(other.ID, r.ID)) > 0
}

// Roles is a server's roles.
type Roles struct {
	// ByID has @everyone under the server's own id.
	ByID map[string]Role

	server, owner string
}

// Member is what a user may do in a whole server. The permissions that come with an
// interaction are no substitute, since they are those of one channel.
type Member struct {
	Permissions int64

	highest Role
	owner   bool
}

// Outranks reports whether the member is high enough to give a role.
func (m Member) Outranks(role Role) bool { return m.owner || m.highest.above(role) }

func serverRequest(server, action string) request {
	return Channel{ServerID: server, ID: server}.request(action)
}

// Roles reads a server's roles.
func (c *Client) Roles(ctx context.Context, server string) (Roles, error) {
	guild, err := fetch(ctx, c, serverRequest(server, "read a server"), func(session *discordgo.Session) (*discordgo.Guild, error) {
		return session.Guild(server)
	})
	if err != nil {
		return Roles{}, err
	}
	channels, err := fetch(ctx, c, serverRequest(server, "list channels"), func(session *discordgo.Session) ([]*discordgo.Channel, error) {
		return session.GuildChannels(server)
	})
	inChannels := map[string]int64{}
	for _, channel := range channels {
		for _, overwrite := range orZero(channel).PermissionOverwrites {
			inChannels[orZero(overwrite).ID] |= orZero(overwrite).Allow
		}
	}
	roles := Roles{ByID: map[string]Role{}, server: server, owner: orZero(guild).OwnerID}
	for _, listed := range orZero(guild).Roles {
		role := orZero(listed)
		roles.ByID[role.ID] = Role{role.ID, role.Position, role.Permissions, inChannels[role.ID], role.Managed}
	}
	return roles, err
}

// Member reads a member of the server that has these roles. Someone who has left has no permission.
func (c *Client) Member(ctx context.Context, roles Roles, user string) (Member, error) {
	found, err := fetch(ctx, c, serverRequest(roles.server, "read a member"), func(session *discordgo.Session) (*discordgo.Member, error) {
		return session.GuildMember(roles.server, user)
	})
	if errors.Is(err, ErrMemberGone) {
		return Member{}, nil
	} else if err != nil {
		return Member{}, err
	}
	everyone := roles.ByID[roles.server]
	member := Member{Permissions: everyone.Permissions, highest: everyone, owner: user == roles.owner}
	if member.owner {
		member.Permissions |= discordgo.PermissionAdministrator
	}
	for _, id := range orZero(found).Roles {
		role, known := roles.ByID[id]
		member.Permissions |= role.Permissions
		if known && role.above(member.highest) {
			member.highest = role
		}
	}
	return member, nil
}

// Self is [Client.Member] for the bot.
func (c *Client) Self(ctx context.Context, roles Roles) (Member, error) {
	identity := c.identity.Load()
	if identity == nil {
		return Member{}, fmt.Errorf("read the bot's roles: %w", errNeverConnected)
	}
	return c.Member(ctx, roles, identity.UserID)
}

// GiveRole gives a member a role, which they may already have.
func (c *Client) GiveRole(ctx context.Context, server, user, role string) error {
	return c.do(ctx, serverRequest(server, "give a role"), func(session *discordgo.Session) error {
		return session.GuildMemberRoleAdd(server, user, role)
	})
}

// TakeRole takes a role from a member, who may not have it.
func (c *Client) TakeRole(ctx context.Context, server, user, role string) error {
	return c.do(ctx, serverRequest(server, "take a role"), func(session *discordgo.Session) error {
		return session.GuildMemberRoleRemove(server, user, role)
	})
}
