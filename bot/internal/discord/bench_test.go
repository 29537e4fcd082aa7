package discord_test

import (
	"context"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

// BenchmarkTap takes a tap on a board from the gateway to its answer. The time
// includes the simulator's.
func BenchmarkTap(b *testing.B) {
	board := buttons(18)
	board.Image = picture("The board")
	s := simulate(b, func(ctx context.Context, s *simulated, i *discord.Interaction) error {
		if i.Type == discordgo.InteractionMessageComponent {
			return s.client.Rewrite(ctx, i, board)
		}
		return s.client.Tell(ctx, i, board)
	})
	shown := must(s.user.Run(b.Context(), "/show")).Message
	b.ReportAllocs()
	for b.Loop() {
		must(s.user.TapStale(b.Context(), shown, "0"))
	}
}
