package transcripts_test

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

// crowning is a club whose roles allow a champion: from the bottom, its own, the bot's and the staff's.
type crowning struct {
	*bottest.Club
	role, botRole, staff     discordsim.Role
	moderator, first, second bottest.Person
}

func newCrowning(t *testing.T) *crowning {
	c := &crowning{Club: bottest.NewClub(t)}
	c.role = c.Sim.AddRole(c.Guild, discordsim.Role{Name: "champion", Position: 10, Permissions: discordsim.DefaultPermissions})
	c.botRole = c.Sim.AddRole(c.Guild, discordsim.Role{Name: "bot", Position: 20, Permissions: discordsim.ManageRoles, Managed: true})
	c.staff = c.Role("staff", discordsim.ManageRoles)
	c.Sim.SetRole(c.Sim.Bot().ID, c.botRole, true)
	c.moderator, c.first, c.second = c.Moderator().Gets(c.staff), c.Person("first"), c.Person("second")
	return c
}

func (c *crowning) choose() {
	c.Helper()
	c.moderator.Types("/quarto-admin champion role:@champion").Private("Champion's role: **<@&" + string(c.role.ID) + ">")
}

// owe does what the end of a tournament does.
func (c *crowning) owe(winner bottest.Person) error {
	return c.App.Store().Update(c.Ctx, func(tx *store.Tx) error {
		return admin.CrownChampion(tx, store.ServerID(c.Guild.ID), store.UserID(winner.User.ID), c.Clock.Now())
	})
}

func (c *crowning) wins(winner bottest.Person) {
	c.Helper()
	c.Must(c.owe(winner))
	c.Settle()
}

func (c *crowning) heldBy(role discordsim.Role, want string) {
	c.Helper()
	var names []string
	for _, user := range c.Sim.Holders(role) {
		names = append(names, user.Name)
	}
	bottest.Equal(c.Club, "who has "+role.Name, strings.Join(names, " "), want)
}

func (c *crowning) edit(role discordsim.Role, position int, permissions discordsim.Permissions) {
	role.Position, role.Permissions = position, permissions
	c.Sim.AddRole(c.Guild, role)
}

func TestTheChampionsRoleMovesToEachNewWinner(t *testing.T) {
	c := newCrowning(t)
	c.wins(c.first)
	c.Stores(false, string(c.first.User.ID))
	c.choose()
	c.heldBy(c.role, "")
	for _, winner := range []bottest.Person{c.first, c.second, c.second} {
		c.wins(winner)
		c.heldBy(c.role, winner.User.Name)
	}
	c.moderator.Types("/quarto-admin check").Private("✅ I can move")

	laurel := c.Sim.AddRole(c.Guild, discordsim.Role{Name: "laurel", Position: 5})
	c.moderator.Types("/quarto-admin champion role:@laurel")
	c.heldBy(c.role, "")
	c.heldBy(laurel, "second")

	c.moderator.Types("/quarto-admin reset setting:champion").Private("Champion's role: **none")
	c.wins(c.first)
	c.heldBy(laurel, "")
	c.Stores(false, "champions")
}

func TestAnUnsafeRoleIsRefusedWhenChosenAndAtEachAward(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		spoil func(*crowning)
		says  string
	}{
		"moderating":   {func(c *crowning) { c.edit(c.role, 10, discordsim.ManageEvents) }, "moderating permission"},
		"in a channel": {func(c *crowning) { c.Must(c.Sim.AllowInChannel(c.Channel.ID, c.role, discordsim.ManageMessages)) }, "moderating permission"},
		"organisers":   {func(c *crowning) { c.moderator.Types("/quarto-admin organisers role:@champion") }, "organisers' role"},
		"bot lacks":    {func(c *crowning) { c.edit(c.botRole, 20, 0) }, "I lack **Manage Roles**"},
		"bot is level": {func(c *crowning) { c.edit(c.botRole, 10, discordsim.ManageRoles) }, "below my role"},
		"demoted":      {func(c *crowning) { c.moderator.Loses(c.staff) }, "Whoever chooses it needs **Manage Roles**"},
		"left":         {func(c *crowning) { c.Sim.Leave(c.moderator.User.ID, c.Guild) }, "Whoever chooses it needs **Manage Roles**"},
		"low admin":    {func(c *crowning) { c.edit(c.staff, 9, discordsim.Administrator) }, "below a role of whoever"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCrowning(t)
			c.choose()
			c.wins(c.first)
			test.spoil(c)
			c.wins(c.second)
			c.heldBy(c.role, "first")
			c.moderator.Types("/quarto-admin check").Private("I can't move", test.says, "owed to "+c.second.String())
			c.moderator.Types("/quarto-admin champion role:@champion").Private("nothing changed", test.says)
			bottest.Equal(c.Club, "roles asked for", c.Sim.Count(discordsim.RouteGiveRole, discordsim.RouteTakeRole), 1)
		})
	}
}

func TestOnlyARoleThatCanBeGivenIsTheChampions(t *testing.T) {
	c := newCrowning(t)
	c.Sim.AddRole(c.Guild, discordsim.Role{Name: "booster", Position: 1, Managed: true})
	c.moderator.Types("/quarto-admin champion role:@booster").Private("Nobody can give")
	c.moderator.Types("/quarto-admin champion role:@everyone").Private("Nobody can give")
	c.moderator.Types("/quarto-admin check").Omits("Manage Roles")
	c.edit(c.botRole, 20, 0)
	c.moderator.Types("/quarto-admin check").Private("would also need **Manage Roles**")

	// The owner needs no role.
	c.edit(c.botRole, 20, discordsim.Administrator)
	c.Guild.Owner = c.first.User.ID
	c.Sim.AddGuild(c.Guild)
	c.first.Types("/quarto-admin champion role:@champion").Private("Champion's role: **<@&")
}

func TestARefusedAwardIsMadeOnceItsObstacleIsGone(t *testing.T) {
	c := newCrowning(t)
	c.choose()
	c.edit(c.botRole, 20, 0)
	c.wins(c.first)
	c.edit(c.botRole, 20, discordsim.ManageRoles)
	c.Wait(time.Hour)
	c.heldBy(c.role, "first")

	const twoFactorRequired = 60003
	c.Spoil(1, discordsim.Fail(http.StatusForbidden, twoFactorRequired), discordsim.RouteTakeRole)
	c.wins(c.second)
	c.heldBy(c.role, "first")
	c.moderator.Types("/quarto-admin check").Private("two-factor")
	c.heldBy(c.role, "second")
	c.moderator.Types("/quarto-admin check").Private("✅ I can move")

	c.Sim.DeleteRole(c.role)
	c.wins(c.first)
	c.moderator.Types("/quarto-admin check").Private("It was deleted")
	c.role = c.Sim.AddRole(c.Guild, discordsim.Role{Name: "champion", Position: 10})
	c.choose()
	c.heldBy(c.role, "first")

	c.Spoil(bottest.Always, discordsim.Fail(http.StatusBadGateway, 0), discordsim.RouteGetGuild)
	c.moderator.Types("/quarto-admin check").Private("every permission", "didn't tell me")
}

func TestTheRoleHasOneHolderThroughFailuresAndRestarts(t *testing.T) {
	c := newCrowning(t)
	c.choose()
	// The role is given, and the bot never learns that it was.
	c.Spoil(bottest.Always, discordsim.LoseReply(), discordsim.RouteGiveRole)
	c.wins(c.first)
	c.heldBy(c.role, "first")
	c.BreakDiscord()
	c.wins(c.second)
	c.Stop()
	c.Sim.Intercept(nil)
	c.Start()
	c.heldBy(c.role, "second")

	c.Spoil(3, discordsim.Fail(http.StatusBadGateway, 0), discordsim.RouteTakeRole)
	c.wins(c.first)
	c.heldBy(c.role, "second")
	c.Wait(time.Minute)
	c.heldBy(c.role, "first")
}

func TestATournamentThatEndsDuringAnAwardGetsTheRole(t *testing.T) {
	c := newCrowning(t)
	c.choose()
	secondWins := sync.OnceValue(func() error { return c.owe(c.second) })
	c.Sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		if request.Route == discordsim.RouteGiveRole && secondWins() != nil {
			t.Error(secondWins())
		}
		return discordsim.Pass()
	})
	c.wins(c.first)
	c.heldBy(c.role, "second")
}

func TestChampionsMayLeaveTheServer(t *testing.T) {
	c := newCrowning(t)
	c.choose()
	c.wins(c.first)
	c.Sim.Leave(c.second.User.ID, c.Guild)
	c.wins(c.second)
	c.heldBy(c.role, "")
	c.moderator.Types("/quarto-admin check").Private("✅ I can move")
	c.wins(c.first)
	c.heldBy(c.role, "first")
}

func TestAForgottenChampionOrModeratorLeavesNoID(t *testing.T) {
	c := newCrowning(t)
	c.choose()
	c.wins(c.first)
	c.Stores(true, string(c.first.User.ID), string(c.moderator.User.ID))
	c.first.IsForgotten()
	c.moderator.IsForgotten()
	c.Stores(false, string(c.first.User.ID), string(c.moderator.User.ID))

	c.wins(c.second)
	c.moderator.Types("/quarto-admin check").Private("must run `/quarto-admin champion`")
	c.first.Loses(c.role)
	c.choose()
	c.heldBy(c.role, "second")
}
