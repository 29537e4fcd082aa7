package demo

import (
	"sync/atomic"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// room is the simulated channel and the two people in it.
type room struct {
	sim     *discordsim.Sim
	channel discordsim.Channel
	people  [2]*person
}

type person struct {
	// key names the person in the page's address.
	key  string
	user discordsim.User
	// pingsRead is how many pings they had when they last acted.
	pingsRead atomic.Int64
}

func newRoom(sim *discordsim.Sim) *room {
	channel := sim.AddChannel(sim.AddGuild(discordsim.Guild{Name: "Demo"}), "quarto")
	// The page shows one channel, so games must stay in it. The channel exists, so this can't fail.
	_ = sim.SetPermissions(channel.ID, discordsim.DefaultPermissions&^discordsim.CreatePublicThreads)
	return &room{
		sim:     sim,
		channel: channel,
		people: [2]*person{
			{key: "1", user: sim.AddUser(discordsim.User{Name: "Player One", Granted: discordsim.ManageServer})},
			{key: "2", user: sim.AddUser(discordsim.User{Name: "Player Two"})},
		},
	}
}

func (r *room) botReady() bool {
	return r.sim.Connected() && len(r.seenBy(r.people[0]).Commands()) > 0
}

func (r *room) seenBy(p *person) discordsim.Client {
	return r.sim.As(p.user, r.channel)
}

// actAs sets the person's Discord language to the page's, and marks their pings
// as read.
func (r *room) actAs(v visitor) discordsim.Client {
	user := v.person.user
	user.Locale = v.texts.locale
	v.person.pingsRead.Store(int64(len(r.sim.Pings(user.ID))))
	return r.sim.As(r.sim.AddUser(user), r.channel)
}

func (r *room) unreadPings(p *person) int {
	return len(r.sim.Pings(p.user.ID)) - int(p.pingsRead.Load())
}
