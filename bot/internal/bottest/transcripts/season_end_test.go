package transcripts_test

import (
	"fmt"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

func podiumPlace(p bottest.Person, season int) (place int) {
	p.Must(p.App.Store().View(p.Ctx, func(tx *store.Tx) error {
		player, err := tx.Player(store.ServerID(p.Guild.ID), store.UserID(p.User.ID))
		if err == nil {
			place = player.Standing(season).Podium
		}
		return err
	}))
	return place
}

func TestTheEndOfASeasonIsAnnouncedWithItsPodium(t *testing.T) {
	c := bottest.NewClub(t)
	moderator, cheat, first, second := c.Moderator(), c.Person("cheat"), c.Person("@everyone"), c.Person("second")
	third, fourth := c.Person("third"), c.Person("fourth")
	cheat.Beats(fourth)
	first.Beats(third)
	second.Beats(fourth)
	moderator.Types("/quarto-admin hide player:@cheat")
	pings := len(c.Sim.Pings(second.User.ID))

	moderator.Confirms("/quarto-admin season").Says("Season 2 has begun")
	post := second.Latest().Public("Season 1 is over", "🥇 **1741?** · @", "🥈", "· second ·", "🥉 **1259?** · third", "fourth", "Season 2 starts").Omits("cheat")
	bottest.Equal(c, "the picture's words", post.Attachments[0].AltText[:48], "A podium. Place 1: @everyone, 1741?. Place 2: se")
	second.WasPinged(pings)
	second.TapsOn(post, "Start a game").Public("Anyone may accept")

	// The trophies stay where they are when the table changes.
	moderator.Types("/quarto-admin unhide player:@cheat")
	moderator.Confirms("/quarto-admin season")
	empty := second.Latest().Public("Season 2 is over", "table is empty")
	bottest.Equal(c, "pictures", len(empty.Attachments), 0)
	places := []int{podiumPlace(cheat, 0), podiumPlace(first, 0), podiumPlace(second, 0), podiumPlace(third, 0), podiumPlace(fourth, 0), podiumPlace(first, 1)}
	bottest.Equal(c, "places", fmt.Sprint(places), "[0 1 2 3 0 0]")
}

func TestASeasonsEndIsAnnouncedWhereTheBotMayNotPostOrANameIsBlocked(t *testing.T) {
	c := bottest.NewClub(t)
	moderator, rude, other := c.Moderator(), c.Person("rude"), c.Person("other")
	rude.Beats(other)
	moderator.Types("/quarto-admin language language:fr")
	c.Allow(discordsim.ViewChannel)
	c.Sim.BlockWords("rude")
	pings := len(c.Sim.Pings(rude.User.ID))
	moderator.Confirms("/quarto-admin season")
	other.Latest().Public("Fin de la saison 1", "🥇 **1741?** · "+rude.String())
	rude.WasPinged(pings)
}
