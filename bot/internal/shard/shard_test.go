package shard_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
)

func TestASetListsItsShardsAndItsShare(t *testing.T) {
	for text, want := range map[string]string{
		"":                "[0/2 1/2] 1",
		"2/16":            "[2/16] 0.0625",
		"0-3/16":          "[0/16 1/16 2/16 3/16] 0.25",
		"7, 0 - 2 / 8":    "[0/8 1/8 2/8 7/8] 0.5",
		"0-2/3":           "[0/3 1/3 2/3] 1",
		"3":               "as in 2/16",
		"/4":              "as in 2/16",
		"-1/4":            "as in 2/16",
		"0,/4":            "as in 2/16",
		"0/4/8":           "as in 2/16",
		"0/0":             "from 1 to 16384",
		"0-999999/999999": "from 1 to 16384",
		"1-16/16":         "the last of 16 is 15",
		"3-1/16":          "as in 1-3",
		"0-3,3/16":        "shard 3 is named twice",
	} {
		set, err := shard.Parse(text)
		got := fmt.Sprint(set.Shards(2), set.Share())
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestAServerBelongsToOneShard(t *testing.T) {
	set, _ := shard.Parse("0,5/16")
	for server, want := range map[string]int{"": 0, fmt.Sprint(21<<22 | 12345): 5, fmt.Sprint(uint64(1<<63 | 6<<22)): 6} {
		if got := shard.Of(server, 16).Index; got != want || set.Owns(server) != (want != 6) {
			t.Errorf("server %q is on shard %d, want %d; owned: %v", server, got, want, set.Owns(server))
		}
	}
}

func FuzzASetOwnsExactlyTheServersOfItsShards(f *testing.F) {
	f.Add("0,2,8-11/16")
	f.Fuzz(func(t *testing.T, text string) {
		set, err := shard.Parse(text)
		if err != nil {
			return
		}
		shards, owned := set.Shards(3), 0
		for index := range shards[0].Count {
			if set.Owns(fmt.Sprint(index << 22)) {
				owned++
			}
		}
		if owned != len(shards) {
			t.Errorf("%q lists %d shards and owns %d", text, len(shards), owned)
		}
	})
}

func TestSetsOverlapIfAServerIsInBoth(t *testing.T) {
	var sets []shard.Set
	for _, text := range []string{"", "0/1", "0/2", "1/2", "1/3", "0-1/4", "2/4", "3/4", "0,2/4", "1,3-5/6", "2/6", "0-2,4,6-7/8", "5/8"} {
		set, err := shard.Parse(text)
		if err != nil || set.String() != cmp.Or(text, "0/1") {
			t.Fatalf("%q is read as %v, %v", text, set, err)
		}
		sets = append(sets, set)
	}
	for _, a := range sets {
		for _, b := range sets {
			shared := false
			for number := range 24 { // Every total above divides 24.
				server := fmt.Sprint(number << 22)
				shared = shared || a.Owns(server) && b.Owns(server)
			}
			if a.Overlaps(b) != shared {
				t.Errorf("%v and %v share a server: %t", a, b, shared)
			}
		}
	}
}
