package main

import (
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// firstID has the length of Discord's ids, and is below all of the simulator's.
const firstID = 100_000_000_000_000_000

func snowflake(n int) discordsim.ID { return discordsim.ID(strconv.FormatInt(firstID+int64(n), 10)) }

// club is one run: a program, its database, and the Discord that it plays on.
type club struct {
	options
	out                    io.Writer
	program, dir, database string
	sim                    *discordsim.Sim
	servers                []discordsim.Guild
	tables                 []*table
}

func newClub(o options, out io.Writer) (*club, error) {
	sim, err := discordsim.Start(discordsim.Options{TapPause: time.Second})
	if err != nil {
		return nil, err
	}
	c := &club{options: o, out: out, sim: sim}
	for n := range min(o.Servers, o.Games) {
		c.servers = append(c.servers, sim.AddGuild(discordsim.Guild{ID: snowflake(n), Name: "club"}))
	}
	return c, nil
}

// member is the nth of the players that fill stores.
func (c *club) member(n int) discordsim.User {
	return c.sim.AddUser(discordsim.User{ID: snowflake(n), Name: memberName(n)})
}

func memberName(n int) string { return fmt.Sprint("Player ", n) }

// visitor is someone who has never played, in a new channel of the first server.
func (c *club) visitor() discordsim.Client {
	return c.sim.As(c.sim.AddUser(discordsim.User{Name: "Visitor"}), c.sim.AddChannel(c.servers[0], "lobby"))
}

func printf(out io.Writer, format string, args ...any) { _, _ = fmt.Fprintf(out, format, args...) }
