package simulation_test

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// event is one tournament of a club's: its record as of the latest look, and the model of it.
type event struct {
	*club
	*store.Tournament
	model
	ref tournament.Ref
	// refusal is what its channel answers the bot with.
	refusal error
	story   []string
}

func newEvent(c *club, index int) *event {
	plan := store.TournamentPlan{
		Name: fmt.Sprint("event ", index), Format: []string{"arena", "swiss", "league"}[(int(c.seed)+index)%3],
		Traits: engine.AllTraits, Squares: c.oneIn(3), AutoClaims: c.oneIn(3), Unrated: c.oneIn(5), Threads: !c.oneIn(4),
	}
	switch plan.Format {
	case "arena":
		plan.Length, plan.Pace = time.Duration(5+c.random.IntN(4))*time.Minute, pick(c.random, match.Blitz, match.Blitz, match.Rapid, match.Live)
	case "swiss":
		plan.Rounds, plan.Pace = c.random.IntN(6), pick(c.random, match.Blitz, match.Blitz, match.Rapid, match.Live, match.Daily)
	case "league":
		plan.Length, plan.Pace = time.Duration(1+c.random.IntN(5))*day, pick(c.random, match.Daily, match.Daily, match.ThreeDays, match.Blitz)
	}
	var starts time.Time
	if c.oneIn(2) {
		starts = c.clock.Now().Add(time.Duration(1+c.random.IntN(120)) * time.Second)
	}
	// Two of the tournaments share a channel, where their players' seats collide.
	organiser := games.Person{Server: clubServer, Channel: store.ChannelID(fmt.Sprint(1 + index%3)), User: "1"}
	post, err := c.tournaments.Create(c.ctx, organiser, plan, starts, !starts.IsZero() && c.oneIn(3))
	c.must(err)
	c.games.Sender.Deliver(c.ctx, post, nil)
	e := &event{club: c, model: newModel(), ref: tournament.Ref{Server: clubServer, ID: store.TournamentID(index + 1)}}
	e.reload()
	for range 1 + c.random.IntN(9) {
		e.must(ignoring(e.join(pick(c.random, c.members...)), tournament.ErrTooLate))
	}
	return e
}

func ignoring(err, harmless error) error {
	if errors.Is(err, harmless) {
		return nil
	}
	return err
}

func isRefusal(err error) bool {
	return slices.ContainsFunc([]error{
		tournament.ErrOver, tournament.ErrBegun, tournament.ErrNotBegun, tournament.ErrTooFew, tournament.ErrTooLate, tournament.ErrRemoved, tournament.ErrNotIn,
		tournament.ErrNoFixture, tournament.ErrChallenged, tournament.ErrNoDeadline, tournament.ErrNoPairing,
		games.ErrNoFinishedGame, games.ErrStillLive, games.ErrNoResult, games.ErrVoided, match.ErrOver,
	}, func(refusal error) bool { return errors.Is(err, refusal) })
}

func (e *event) reload() {
	var err error
	e.Tournament, err = e.tournaments.Tournament(e.ctx, e.ref)
	e.must(err)
}

// isLive reports whether the tournament keeps its players at their screens.
func (e *event) isLive() bool { return e.Format != "league" && !e.Setup().Daily }

func (e *event) do(what string, action func() error) {
	e.Helper()
	e.club.do(what, func() error {
		err := action()
		if err == nil {
			e.story = append(e.story, e.clock.Now().Format("02 15:04:05 ")+what)
		}
		return err
	})
}

func errorOf(_ *store.Tournament, err error) error { return err }

// act is what the tournament's people do in one turn. One that takes days mostly rests while
// others are played live, or it would have seen too much by its first deadline.
func (e *event) act() {
	if !e.isLive() && e.anyLive() && !e.oneIn(8) || e.Over() && !e.oneIn(10) {
		return
	}
	if !e.Over() {
		e.attend()
	}
	switch luck := e.random.IntN(400); {
	case luck < 24:
		e.do(map[bool]string{false: "joins", true: "joins, late"}[e.Running()], func() error { return e.join(pick(e.random, e.members...)) })
	case luck < 34:
		e.do("leaves", e.leave)
	case luck < 38:
		e.do("removals", e.remove)
	case luck < 50 && len(e.Pairings) > 0:
		e.do("results set", e.setResult)
	case luck < 50:
	case luck < 53 && e.extensions < 2:
		e.do("extensions", e.extend)
	case luck < 53:
	case luck < 54:
		e.do("early ends", func() error { return errorOf(e.tournaments.End(e.ctx, e.ref)) })
	case luck < 55 && e.oneIn(2):
		e.do("cancellations", e.cancel)
	case luck < 55:
	case luck < 62 && !e.Over() && e.Post.Message != "":
		e.do("deleted posts", func() error {
			e.screen.delete(e.Channel, e.Post.Message)
			return e.tournaments.MessageDeleted(e.ctx, e.Channel, e.Post.Message)
		})
	case luck < 62:
	case luck < 65 && e.refusal == nil:
		e.do("lost permissions", func() error { return e.setRefusal(discord.ErrForbidden) })
	case luck == 65 && e.oneIn(2):
		e.do("deleted channels", e.deleteChannel)
	case luck >= 300:
		e.allow()
	}
}

func (c *club) anyLive() bool {
	return slices.ContainsFunc(c.events, func(e *event) bool { return !e.Over() && e.isLive() })
}

// attend is what it takes to get a tournament played.
func (e *event) attend() {
	if !e.Running() && e.oneIn(3) && (e.Starts.IsZero() || e.oneIn(5)) {
		if tournament.LacksPlayers(e.Tournament) && e.oneIn(8) {
			e.do("cancellations", e.cancel)
		} else {
			e.do("starts by hand", func() error { return errorOf(e.tournaments.Start(e.ctx, e.ref)) })
		}
	}
	for _, entrant := range e.Entrants {
		if entrant.Status == store.Paused && e.oneIn(4) {
			e.do("returns from a pause", func() error { return e.join(e.member(entrant.User)) })
		}
	}
	for index, p := range e.Pairings {
		if e.Format == "league" && tournament.Awaited(e.Tournament, p) && e.oneIn(6) {
			for _, seat := range pick(e.random, []int{0}, []int{1}, []int{0, 1}, []int{1, 0}) {
				e.do("taps on Play", func() error { return e.play(index, seat) })
			}
		}
	}
}

func (c *club) member(user store.UserID) games.Person {
	return c.members[slices.IndexFunc(c.members, func(p games.Person) bool { return p.User == user })]
}

func (e *event) join(who games.Person) error {
	t, err := e.tournaments.Join(e.ctx, who, e.ID)
	if err == nil {
		player, _ := t.Entrant(who.User)
		e.gone[player], e.struck[player], e.seen[player] = false, false, e.clock.Now()
	}
	return err
}

func (e *event) anyEntrant() (player int, user store.UserID) {
	if len(e.Entrants) == 0 {
		return 0, "nobody"
	}
	player = e.random.IntN(len(e.Entrants))
	return player, e.Entrants[player].User
}

func (e *event) leave() error {
	player, user := e.anyEntrant()
	_, err := e.tournaments.Leave(e.ctx, e.ref, user, true)
	if err == nil {
		e.takeOut(player)
	}
	return err
}

func (e *event) remove() error {
	player, _ := e.anyEntrant()
	_, err := e.tournaments.Remove(e.ctx, e.ref, tournament.Organiser{Moderator: true}, player)
	if err == nil {
		e.takeOut(player)
	}
	return err
}

func (e *event) setResult() error {
	index, choice := e.random.IntN(len(e.Pairings)), e.random.IntN(4)
	result := []scoring.Result{scoring.FirstWins, scoring.SecondWins, scoring.Draw, scoring.NoPoints}[choice]
	_, err := e.tournaments.SetResult(e.ctx, e.ref, tournament.Organiser{Moderator: true}, index, result)
	if err == nil {
		e.ruled[index] = []verdict{winFor(0), winFor(1), drawn, {}}[choice]
	}
	return err
}

func (e *event) extend() error {
	_, err := e.tournaments.Extend(e.ctx, e.ref)
	if err == nil && e.Running() {
		e.extensions++
	}
	return err
}

func (e *event) cancel() error { return errorOf(e.tournaments.Cancel(e.ctx, e.ref)) }

func (e *event) play(index, seat int) error {
	p := e.Pairings[index]
	if !tournament.Awaited(e.Tournament, p) {
		return tournament.ErrNoFixture
	}
	_, err := e.tournaments.Play(e.ctx, e.ref, e.Entrants[p.Players[seat]].User)
	if latest, made := e.challenges[index]; err == nil && (!made || latest.seat != seat) {
		e.challenges[index] = challenge{seat, e.clock.Now()}
	}
	return err
}

// setRefusal changes what the channel answers, for each tournament that is in it.
func (e *event) setRefusal(refusal error) error {
	e.screen.refuse(e.Channel, refusal)
	for _, other := range e.events {
		if other.Channel == e.Channel {
			other.refusal = refusal
		}
	}
	return nil
}

// allow gives the bot its permissions back.
func (e *event) allow() {
	if errors.Is(e.refusal, discord.ErrForbidden) {
		e.do("restored permissions", func() error {
			return errors.Join(e.setRefusal(nil), e.tournaments.ChannelChanged(e.ctx, e.Channel), e.games.ChannelChanged(e.ctx, e.Channel, false))
		})
	}
}

// deleteChannel doesn't always tell the bot, which misses the events of an outage.
func (e *event) deleteChannel() error {
	if err := e.setRefusal(discord.ErrChannelGone); e.oneIn(2) {
		return err
	}
	return errors.Join(e.tournaments.ChannelDeleted(e.ctx, e.Channel), e.games.ChannelDeleted(e.ctx, e.Channel))
}

// moderate is what happens in one turn to the club as a whole.
func (c *club) moderate() {
	ratings, member := standings.Service{Store: c.store, Clock: c.clock}, c.random.IntN(len(c.members))
	user := c.members[member].User
	switch luck := c.random.IntN(200); {
	case luck < 8 && len(c.played) > 0:
		game := pick(c.random, c.played...)
		c.do("voids", func() error {
			voided, err := c.games.Void(c.ctx, clubServer, game.ID)
			if err == nil {
				game.Game = voided
			}
			return err
		})
	case luck < 8:
	case luck < 12 && len(c.live()) > 0:
		game := pick(c.random, c.live()...)
		c.do("games ended by a moderator", func() error {
			_, err := c.games.End(c.ctx, clubServer, game.ID)
			return err
		})
	case luck < 12:
	case luck < 15:
		c.do("hides and unhides", func() error {
			return errors.Join(ratings.Hide(c.ctx, clubServer, user, !c.oneIn(3)), c.games.HideName(c.ctx, clubServer, user), c.tournaments.Repaint(c.ctx, user))
		})
	case luck < 18:
		c.do("people forgotten", func() error { return c.forget(member) })
	case luck < 20:
		c.do("new seasons", func() error {
			_, err := ratings.EndSeason(c.ctx, clubServer, c.happened["new seasons"])
			return err
		})
	}
}

func (c *club) forget(member int) error {
	user := c.members[member].User
	for _, e := range c.events {
		if player, entered := e.Entrant(user); entered && !e.Over() {
			e.takeOut(player)
		}
	}
	c.members[member] = c.newMember()
	_, err := c.eraser.Forget(c.ctx, user)
	return err
}
