package discordsim

import (
	"cmp"
	"net/http"
	"slices"
)

var (
	errUnknownGuild  = refusal{status: http.StatusNotFound, code: 10004, message: "Unknown Guild"}
	errUnknownMember = refusal{status: http.StatusNotFound, code: 10007, message: "Unknown Member"}
	errUnknownRole   = refusal{status: http.StatusNotFound, code: 10011, message: "Unknown Role"}
)

func (s *Sim) guildOf(r *call) (Guild, error) {
	guild, known := s.guilds[r.id("guild_id")]
	switch {
	case !known || !guild.hasBot():
		return guild, errUnknownGuild
	case guild.unavailable:
		return guild, errServerUnavailable
	}
	return guild, nil
}

func (s *Sim) memberOf(r *call) (Guild, User, error) {
	guild, err := s.guildOf(r)
	user, known := s.user(r.id("user_id"))
	if err == nil && (!known || s.members[memberKey{guild.ID, user.ID}].left) {
		err = errUnknownMember
	}
	return guild, user, err
}

func (s *Sim) getGuild(r *call) (reply, error) {
	guild, err := s.guildOf(r)
	return ok(struct {
		ID    ID         `json:"id"`
		Name  string     `json:"name"`
		Owner ID         `json:"owner_id"`
		Roles []wireRole `json:"roles"`
		undocumented
	}{ID: guild.ID, Name: guild.Name, Owner: guild.owner(), Roles: convert(s.rolesIn(guild.ID), Role.wire)}), err
}

// listChannels leaves out threads.
func (s *Sim) listChannels(r *call) (reply, error) {
	guild, err := s.guildOf(r)
	channels := []wireChannel{}
	for _, id := range s.channelsOf[guild.ID] {
		if c := s.channels[id]; c != nil && c.Kind != Thread {
			channels = append(channels, s.wireChannel(c))
		}
	}
	return ok(channels), err
}

func (s *Sim) getMember(r *call) (reply, error) {
	guild, user, err := s.memberOf(r)
	if err != nil {
		return reply{}, err
	}
	return ok(s.wireMember(user, guild.ID)), nil
}

// changeRole gives a role or takes it away.
func (s *Sim) changeRole(r *call) (reply, error) {
	guild, user, err := s.memberOf(r)
	if err != nil {
		return reply{}, err
	}
	index := slices.IndexFunc(s.roles[guild.ID], func(role Role) bool { return role.ID == r.id("role_id") })
	if index < 0 {
		return reply{}, errUnknownRole
	}
	role := s.roles[guild.ID][index]
	outranked := slices.ContainsFunc(s.rolesOf(s.bot.ID, guild.ID), func(own Role) bool {
		return cmp.Or(cmp.Compare(own.Position, role.Position), cmp.Compare(role.ID.number(), own.ID.number())) > 0
	})
	if role.Managed || !outranked || s.permissionsOf(s.bot, guild.ID)&ManageRoles == 0 {
		return reply{}, errMissingPermissions
	}
	s.setRole(user.ID, role, r.route == RouteGiveRole)
	return noContent(), nil
}
