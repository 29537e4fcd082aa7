package bot

import "github.com/quarto-bot/quartobot/bot/internal/shard"

// Shards are the gateway connections of one process. The zero value is all of
// them, in the number that Discord recommends.
type Shards struct{ set shard.Set }

// ParseShards reads shards and their total, as in 2/16, 0-3/16 or 0,2,8-11/16.
// Empty text is the zero value. An error says what to write.
func ParseShards(text string) (Shards, error) {
	set, err := shard.Parse(text)
	return Shards{set}, err
}

// Whole reports whether no shard is left to another process.
func (s Shards) Whole() bool { return s.set.Whole() }
