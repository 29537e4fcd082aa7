package bottest

import "github.com/quarto-bot/quartobot/bot/internal/discordsim"

// Installer adds someone who has the app on their account.
func (c *Club) Installer(name string) Person {
	return c.Join(discordsim.User{Name: name, HasApp: true})
}

// Friends returns two people in a DM of their own. Only the first has the app.
func (c *Club) Friends() (installer, friend Person) {
	installer, friend = c.Installer("installer"), c.Person("friend")
	dm := c.Sim.AddFriendsDM(installer.User, friend.User)
	return installer.In(dm), friend.In(dm)
}
