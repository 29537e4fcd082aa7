package commands

import (
	"path/filepath"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/settings"
	"github.com/quarto-bot/quartobot/store"
)

func TestWhoIsAnOrganiser(t *testing.T) {
	stored, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "quarto.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = stored.Close() }()
	router := &Router{Services: Services{Settings: settings.Service{Store: stored}}}
	for server, role := range map[store.ServerID]store.RoleID{"1": "10", "2": "2"} {
		if err := router.Settings.ChangeServer(t.Context(), server, func(s *store.Server) error { s.Settings.Organisers = role; return nil }); err != nil {
			t.Fatal(err)
		}
	}
	for name, test := range map[string]struct {
		asker discord.Interaction
		want  bool
	}{
		"Manage Server":    {discord.Interaction{GuildID: "3", MemberPermissions: discordgo.PermissionManageGuild}, true},
		"Manage Events":    {discord.Interaction{GuildID: "3", MemberPermissions: discordgo.PermissionManageEvents}, true},
		"the role":         {discord.Interaction{GuildID: "1", MemberRoles: []string{"11", "10"}}, true},
		"@everyone":        {discord.Interaction{GuildID: "2"}, true},
		"another role":     {discord.Interaction{GuildID: "1", MemberRoles: []string{"11"}}, false},
		"no role is set":   {discord.Interaction{GuildID: "3", MemberRoles: []string{"10"}}, false},
		"outside a server": {discord.Interaction{MemberPermissions: discordgo.PermissionManageEvents}, false},
	} {
		if got, err := (request{Router: router, Interaction: &test.asker}).isOrganiser(t.Context()); got != test.want || err != nil {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}
