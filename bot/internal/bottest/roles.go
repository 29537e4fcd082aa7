package bottest

import "github.com/quarto-bot/quartobot/bot/internal/discordsim"

// Role adds a role to the club, above those that it has.
func (c *Club) Role(name string, permissions discordsim.Permissions) discordsim.Role {
	return c.Sim.AddRole(c.Guild, discordsim.Role{Name: name, Permissions: permissions})
}

// Gets gives the person a role.
func (p Person) Gets(role discordsim.Role) Person {
	p.Sim.SetRole(p.User.ID, role, true)
	return p
}

// Loses takes a role from the person.
func (p Person) Loses(role discordsim.Role) { p.Sim.SetRole(p.User.ID, role, false) }

// Organiser adds a member who has Manage Events, and is no moderator.
func (c *Club) Organiser() Person {
	return c.Join(discordsim.User{Name: "organiser", Granted: discordsim.ManageEvents})
}
