package main

import (
	"fmt"
	"io"
	"strconv"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

// firstID has the length of Discord's ids, and is below all of the simulator's.
const firstID = 100_000_000_000_000_000

var server = store.ServerID(snowflake(0))

func snowflake(n int) string { return strconv.FormatInt(firstID+int64(n), 10) }

// club is the one server in which everyone plays.
type club struct {
	options
	out   io.Writer
	sim   *discordsim.Sim
	guild discordsim.Guild
}

func newClub(o options, out io.Writer) (*club, error) {
	sim, err := discordsim.Start(discordsim.Options{})
	if err != nil {
		return nil, err
	}
	return &club{o, out, sim, sim.AddGuild(discordsim.Guild{ID: discordsim.ID(server), Name: "club"})}, nil
}

// member is the nth of the players that fill stores.
func (c *club) member(n int) discordsim.User {
	return c.sim.AddUser(discordsim.User{ID: discordsim.ID(snowflake(n)), Name: memberName(n)})
}

func memberName(n int) string { return fmt.Sprint("Player ", n) }

// visitor is someone who has never played, in a channel of their own.
func (c *club) visitor() discordsim.Client {
	return c.sim.As(c.sim.AddUser(discordsim.User{Name: "Visitor"}), c.sim.AddChannel(c.guild, "lobby"))
}

func printf(out io.Writer, format string, args ...any) { _, _ = fmt.Fprintf(out, format, args...) }
