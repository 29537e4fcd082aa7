package demo

import (
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/view"
)

// A database kept with --db may hold these ids. The order lets the first member and the
// bot hand out the two lowest roles.
var (
	championRole   = discordsim.Role{ID: "6001", Position: 1, Name: "Champion"}
	organisersRole = discordsim.Role{ID: "6002", Position: 2, Name: "Organisers"}
	botRole        = discordsim.Role{ID: "6003", Position: 3, Name: view.ComputerName, Permissions: discordsim.ManageRoles, Managed: true}
	moderatorsRole = discordsim.Role{ID: "6004", Position: 4, Name: "Moderators", Permissions: discordsim.ManageServer | discordsim.ManageRoles}
)

func (c *club) addRoles(server discordsim.Guild) {
	c.sim.AddRole(server, championRole)
	c.sim.SetRole(c.members[1].ID, c.sim.AddRole(server, organisersRole), true)
	c.sim.SetRole(c.sim.Bot().ID, c.sim.AddRole(server, botRole), true)
	c.sim.SetRole(c.members[0].ID, c.sim.AddRole(server, moderatorsRole), true)
}

// roles leaves out @everyone.
func (c *club) roles() []discordsim.Role { return c.sim.Roles(serverID)[1:] }

func (c *club) roleNamesOf(m member) (names []string) {
	for _, role := range c.roles() {
		if slices.ContainsFunc(c.sim.Holders(role), func(holder discordsim.User) bool { return holder.ID == m.ID }) {
			names = append(names, role.Name)
		}
	}
	return names
}
