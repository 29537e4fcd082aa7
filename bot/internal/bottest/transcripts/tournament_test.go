package transcripts_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

const (
	swissBreather = 30 * time.Second
	arenaBreather = 10 * time.Second
	// noShow outlasts a first move at a blitz pace.
	noShow = 90 * time.Second
)

func TestASwissRunsItselfToItsPodium(t *testing.T) {
	crowning := newCrowning(t)
	crowning.choose()
	c := crowning.Club
	e := c.NewEvent("format:swiss name:Friday", "ann", "bob", "cat", "dan")
	ann := e.Players[0]
	e.Standings().Says("## 🏆 Friday", "taps **Start**", "2 minutes each", "Rated", "ann", "dan").Offers("Join", "Leave", "Manage", "Start")

	e.Begin().Standings().Says("**Round 1 of 3** · games left: 2").Offers("Join", "Leave", "My game", "Manage")
	opponent, thread, _ := e.Opponent(ann)
	if thread.Kind != discordsim.Thread || !strings.Contains(thread.Name, "ann") || !strings.Contains(thread.Name, opponent.User.Name) {
		t.Fatalf("the game is in %+v", thread)
	}
	ann.TapsOn(e.Post(), "My game").Private(opponent.String(), string(thread.ID))
	ann.Types("/quarto board").Private("<#" + string(thread.ID) + ">")
	e.Wins(ann).Says("(+").Offers("Standings", "Review", "Replay")

	for round := 2; round <= 3; round++ {
		e.FinishRound()
		e.Standings().Says(fmt.Sprintf("**Round %d of 3** starts", round))
		c.Wait(swissBreather)
		for _, player := range e.Players {
			player.WasPinged(round)
		}
	}
	e.FinishRound()
	podium := ann.Latest().Public("Final table", "🥇 ann · **3**", "🥈 bob · **2**", "🥉 cat · **1**", "` 4` dan · **0**")
	bottest.Equal(c, "the picture", podium.Attachments[0].Filename, "podium.png")
	e.Standings().Says("Final table", "🥇 ann · **3**").Offers("Manage")
	crowning.heldBy(crowning.role, "ann")

	ann.Types("/quarto stats").Says("Tournaments: 🥇")
	e.Players[3].Types("/quarto stats").Omits("Tournaments")
	ann.Types("/quarto history").Says("🏆 Friday")
	ann.Types("/quarto review").Says("🏆 Friday")
	ann.Follows(ann.Types("/quarto-tournament list").Private("Friday", "ended"), "#1").Private("🥇 **ann** · **3**")
}

func TestOnlyOrganisersCreateAndManage(t *testing.T) {
	c := bottest.NewClub(t)
	member, hosts := c.Person("member"), c.Role("hosts", 0)
	member.Types("/quarto-tournament create format:arena").Private("Only organisers")
	member.Types("/quarto-tournament list").Private("No tournament yet")

	c.Moderator().Types("/quarto-admin organisers role:@hosts")
	e := member.Gets(hosts).Creates("format:arena", "ann", "bob")
	question := e.Manages("Cancel it")
	member.Loses(hosts)
	member.TapsOn(question, "Yes, cancel it").Private("Only organisers")
	for _, button := range []string{"Start", "Manage"} {
		member.TapsOn(e.Post(), button).Private("Only organisers")
	}
	c.Moderator().TapsOn(e.Post(), "Start").Private("It has begun")
}

func TestATournamentThatCantWorkIsRefusedWithAdvice(t *testing.T) {
	c := bottest.NewClub(t)
	host := c.Organiser()
	for options, advice := range map[string]string{
		"format:arena pace:daily":              "An arena is played live",
		"format:swiss minutes:30":              "for another format",
		"format:swiss repeat:weekly":           "Add `starts`",
		"format:swiss starts:8":                "could mean several times. Try `in 20m`",
		"format:swiss starts:2029-12-01 20:00": "has passed",
		"format:swiss starts:soonish":          "can't read that start",
		"format:swiss starts:2035-12-01 20:00": "over a year",
		"format:swiss traits:flavour":          "flavour",
	} {
		host.Types("/quarto-tournament create " + options).Private(advice)
	}
	c.Allow(discordsim.DefaultPermissions &^ discordsim.AttachFiles)
	host.Types("/quarto-tournament create format:swiss").Private("Attach Files")
	c.Allow(discordsim.DefaultPermissions)

	var e *bottest.Event
	for range 10 {
		e = host.Creates("format:swiss", "ann")
	}
	host.TapsOn(e.Post(), "Start").Private("It takes two players")
	host.Types("/quarto-tournament create format:swiss").Private("10 tournaments")
	e.Manages("Cancel it", "Yes, cancel it")
	e.Standings().Says("An organiser cancelled it")
	host.Creates("format:swiss")
	host.Follows(host.Types("/quarto-tournament list").Says("#11").Omits("#10"), "Next", "Next").Says("#10", "called off")
}

func TestATournamentsNamesStayText(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:swiss name:@everyone **x** rude", "=1+1", "_rude_").Begin()
	e.Standings().Says("@\u200beveryone \\*\\*x\\*\\*", "\\_rude\\_")
	c.Sim.BlockWords("rude")
	e.Wins(e.Players[0])
	e.Standings().Says("Tournament #1", e.Players[1].String()).Omits("rude")
	e.Host.Latest().Says("🥇").Omits("rude")
	e.Host.WasPinged(0)

	c.Sim.BlockWords()
	bottest.Equal(c, "the file", string(e.Manages("Download").Private().Attachments[0].Data), "\ufeff"+
		"Row,Rank,Name,Points,Wins,Draws,Losses,Buchholz,Sonneborn-Berger,Games\n"+
		"1,1,'=1+1,1,1,0,0,0,0,W2\n"+
		"2,2,'_rude_,0,0,0,1,1,0,L1\n")
}

func TestAWeeklyTournamentKeepsItsHourAndStopsAfterThreeEmptyWeeks(t *testing.T) {
	c := bottest.NewClub(t)
	c.Moderator().Types("/quarto-admin timezone zone:Paris")
	host := c.Organiser()
	host.Creates("format:arena repeat:weekly starts:2030-03-22 20:00", "ann")
	// Paris moves its clocks forward on 31 March.
	for _, start := range []time.Time{
		time.Date(2030, 3, 22, 19, 0, 0, 0, time.UTC), time.Date(2030, 3, 29, 19, 0, 0, 0, time.UTC), time.Date(2030, 4, 5, 18, 0, 0, 0, time.UTC),
	} {
		post := host.Latest().Public(fmt.Sprintf("<t:%d:f>", start.Unix()), "Every week")
		c.Wait(start.Sub(c.Clock.Now()))
		c.Wait(bottest.PostPause)
		calledOff, _ := host.Client.Message(post.ID)
		c.Sees(calledOff).Says("Called off")
	}
	host.Latest().Says("After 3 empty weeks")
}

func TestThePostIsEditedAtMostEveryFewSecondsAndPages(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:arena", strings.Fields("p1 p2 p3 p4 p5 p6 p7 p8 p9 p10")...)
	bottest.Equal(c, "edits at once", c.Sim.Count(discordsim.RouteEditMessage), 0)
	e.Standings().Says("p8", "Page 1 of 2", "10 players").Omits("p9")
	bottest.Equal(c, "edits", c.Sim.Count(discordsim.RouteEditMessage), 1)
	e.Players[0].TapsOn(e.Post(), "Page 2").Private("p9", "p10", "**p1**").Omits("p2")

	c.Must(c.Sim.DeleteMessage(e.Post().ID))
	c.Settle()
	c.Wait(bottest.PostPause)
	e.Host.Latest().Public("p8").Offers("Join", "Leave", "Manage", "Start", "Page 2")
}

func TestAnArenaPairsWhoeverIsFreeAndDoublesAStreak(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:arena minutes:10 starts:in 20m rated:false", "ann", "bob")
	ann, bob := e.Players[0], e.Players[1]
	c.Wait(20 * time.Minute)
	table := e.TableFor(ann)
	table.Play("0a1 1b1")
	table.Waiter.Taps("More").Offers("Rules", "Offer a draw", "Resign")
	table.Waiter.Types("/quarto undo").Private("no undo in a tournament")
	table.Mover.Types("/quarto draw")
	table.Waiter.Types("/quarto draw").Says("Draw")
	e.Standings().Says("ann · **0**", "bob · **0**")

	for _, points := range []string{"ann · **2**", "ann · **4** 🔥", "ann · **8** 🔥"} {
		ann.TapsOn(e.Post(), "My game").Private("as soon as an opponent is free")
		c.Wait(arenaBreather)
		e.Wins(ann)
		e.Standings().Says(points)
	}

	// With a third player in, the same two don't meet twice running.
	cat := c.Person("cat")
	cat.TapsOn(e.Post(), "Join")
	e.Players = append(e.Players, cat)
	c.Wait(arenaBreather)
	first, _, _ := e.Opponent(cat)
	e.Wins(cat)
	c.Wait(arenaBreather)
	if second, _, _ := e.Opponent(first); second.User.ID == cat.User.ID {
		t.Fatalf("%s met cat twice running", first.User.Name)
	}
	e.TableFor(map[string]bottest.Person{"ann": bob, "bob": ann}[first.User.Name])
}

func TestAnArenasLastGamesAreRatedButNotCounted(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:arena minutes:5 pace:live", "ann", "bob").Begin()
	e.Wins(e.Players[0])
	c.Wait(3 * time.Minute)
	e.TableFor(e.Players[1])
	c.Wait(2 * time.Minute)
	e.Wins(e.Players[1]).Says("(+")
	e.Standings().Says("🥇 ann · **2**", "bob · **0**")
}

func TestAnArenaWaitsForAPlayerWhoIsInAnotherGame(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:arena", "ann", "bob")
	elsewhere := c.OtherServer()
	ann := e.Players[0].In(elsewhere)
	c.Seat(ann, c.Person("stranger").In(elsewhere), "")
	e.Begin()
	c.Pass(time.Minute)
	e.Players[1].WasPinged(0)
	ann.Types("/quarto resign")
	c.Wait(5 * time.Second)
	e.TableFor(e.Players[1])
}

func TestANoShowForfeitsAndIsPausedUntilTheyJoinAgain(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:arena", "ann", "bob").Begin()
	table := e.TableFor(e.Players[0])
	table.Give("0")
	absent, present := table.Mover, table.Waiter
	c.Wait(noShow)
	result := absent.Board().Says(absent.String() + " forfeits, unrated").Omits("(+")
	c.Wait(arenaBreather)
	e.Standings().Says(present.User.Name+" · **2**", absent.User.Name+" · **0** · paused")
	present.WasPinged(1)

	absent.TapsOn(result, "Join").Private()
	table = e.TableFor(present)
	quitter := table.Waiter
	quitter.TapsOn(quitter.Follows(quitter.Board(), "More", "Abort").Says("You forfeit"), "Yes, abort")
	e.Standings().Says(quitter.User.Name + " · **0** · paused")
}

func TestLeavingForfeitsAGameAndKeepsPastPoints(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:arena", "ann", "bob", "cat")
	ann, bob, cat := e.Players[0], e.Players[1], e.Players[2]
	cat.TapsOn(e.Post(), "Leave").Private("You have left")
	cat.TapsOn(e.Post(), "Leave").Private("You aren't in")
	e.Begin().Wins(ann)
	c.Wait(arenaBreather)
	table := e.TableFor(ann)
	table.Play(bottest.Opening)
	ann.Follows(e.Post(), "Leave", "Stay").Private("You are playing")
	ann.Follows(e.Post(), "Leave", "Yes, leave").Private("You have left")
	table.Mover.Board().WonBy(bob).Says("(+")
	e.Standings().Says("ann · **2** · left", "bob · **2**").Omits("cat")
}

func TestASwissGivesAByeTakesLatecomersAndEndsWhenNoPairingIsLeft(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:swiss rounds:4", "ann", "bob").Begin()
	cat := c.Person("cat")
	cat.TapsOn(e.Post(), "Join").Private("for the next round")
	e.Players = append(e.Players, cat)
	for range 2 {
		e.FinishRound()
		c.Wait(swissBreather)
		e.Standings().Says("sits this round out")
	}
	c.Person("dan").TapsOn(e.Post(), "Join").Private("too late")
	e.FinishRound()
	c.Wait(swissBreather)
	e.Host.Latest().Says("It ended after round 3: another would repeat a game")
}

func TestAGameIsPlayedInTheChannelIfItGetsNoThread(t *testing.T) {
	for name, refuse := range map[string]func(*bottest.Club){
		"refused": func(c *bottest.Club) { c.Allow(discordsim.DefaultPermissions &^ discordsim.CreatePublicThreads) },
		"mute":    func(c *bottest.Club) { c.Allow(discordsim.DefaultPermissions &^ discordsim.SendMessagesInThreads) },
		"delayed": func(c *bottest.Club) { c.Spoil(bottest.Always, discordsim.DelayThread(), discordsim.RouteOpenThread) },
	} {
		t.Run(name, func(t *testing.T) {
			c := bottest.NewClub(t)
			e := c.NewEvent("format:swiss", "ann", "bob")
			ann := e.Players[0]
			held := ann.Types("/quarto start level:easy")
			refuse(c)
			e.Begin()
			_, place, _ := e.Opponent(ann)
			bottest.Equal(c, "where it is played", place.ID, c.Channel.ID)
			ann.WasPinged(1)
			e.Wins(ann)
			stillOn, _ := ann.Client.Message(held.ID)
			bottest.Equal(c, "the other game is over", c.Sees(stillOn).IsResult(), false)
		})
	}
}
