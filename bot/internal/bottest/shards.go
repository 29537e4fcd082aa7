package bottest

import (
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
)

// RunShards applies from the next start on.
func (c *Club) RunShards(text string) {
	c.Helper()
	var err error
	c.Config.Shards, err = shard.Parse(text)
	c.Must(err)
}

// NewShardedClub is NewClub on that many shards.
func NewShardedClub(t *testing.T, count int) *Club {
	t.Helper()
	t.Parallel()
	c := NewClosedClub(t)
	c.Sim.SetSharding(discordsim.Sharding{Recommended: count})
	c.Launch()
	c.ConnectedOn(count)
	return c
}

// ConnectedOn waits until that many shards are connected, and the bot is idle.
func (c *Club) ConnectedOn(shards int) {
	c.Helper()
	c.Until(func() bool { return len(c.Sim.Shards()) == shards })
	c.Settle()
}

// ServerOn returns the channel of a new server on one shard of count.
func (c *Club) ServerOn(index, count int) discordsim.Channel {
	return c.Sim.AddChannel(c.Sim.AddGuildOn(index, count, discordsim.Guild{Name: "sharded"}), "quarto")
}
