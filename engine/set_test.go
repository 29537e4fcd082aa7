package engine_test

import (
	"math/rand/v2"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
)

func TestPickReachesEveryMemberAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, set := range []engine.Set[engine.Cell]{0x0001, 0x8000, 0x8421, 0x6ff6, 0xffff} {
		var picked engine.Set[engine.Cell]
		for range 300 {
			picked |= engine.SetOf(set.Pick(random))
		}
		if picked != set {
			t.Errorf("of %016b, got %016b", set, picked)
		}
	}
}
