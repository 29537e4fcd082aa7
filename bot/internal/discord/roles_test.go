package discord_test

import (
	"context"
	"strconv"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestAnInteractionTellsItsUsersRoles(t *testing.T) {
	t.Parallel()
	s := simulate(t, func(ctx context.Context, s *simulated, i *discord.Interaction) error {
		return s.client.Tell(ctx, i, discord.Message{Content: strconv.FormatBool(i.HasRole(i.Options.String("what")))})
	})
	role := s.sim.AddRole(discordsim.Guild{ID: s.sim.Channels(discordsim.User{})[0].Guild}, discordsim.Role{Name: "hosts"})
	for _, held := range []bool{true, false} {
		s.sim.SetRole(s.userID, role, held)
		equal(t, must(s.user.Run(t.Context(), "/show what:"+string(role.ID))).Message.Content, strconv.FormatBool(held))
	}
}
