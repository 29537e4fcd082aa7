package simulation_test

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// model is what was done to a tournament away from its boards. Players and pairings are
// indexes into its record. It takes no result from that record, and nothing from package scoring.
type model struct {
	gone, struck map[int]bool
	// seen is when each player last tapped Join.
	seen map[int]time.Time
	// ruled holds the organisers' results. unplayed holds the forfeits of those who left, and
	// the fixtures that never had their game.
	ruled, unplayed map[int]verdict
	challenges      map[int]challenge
	extensions      int
	// opened is when the current round was first seen, and looked when the record last was.
	opened, looked time.Time
}

func newModel() model {
	return model{
		gone: map[int]bool{}, struck: map[int]bool{}, seen: map[int]time.Time{},
		ruled: map[int]verdict{}, unplayed: map[int]verdict{}, challenges: map[int]challenge{},
	}
}

type challenge struct {
	seat  int
	since time.Time
}

// verdict is what a pairing is worth to each seat, in half points of a Swiss. The zero verdict counts for nothing.
type verdict struct {
	halves         [2]int
	forfeit, early bool
}

var drawn = verdict{halves: [2]int{1, 1}}

func winFor(seat int) (v verdict) {
	v.halves[seat] = 2
	return v
}

func forfeitBy(seat int) verdict {
	v := winFor(1 - seat)
	v.forfeit = true
	return v
}

func (e *event) gameOf(p store.Pairing) *store.Game {
	if p.Game == 0 {
		return nil
	}
	return e.played[p.Game-1].Game
}

// verdict returns what a pairing is worth, if it is decided.
func (e *event) verdict(index int) (v verdict, decided bool) {
	p := e.Pairings[index]
	game := e.gameOf(p)
	if v, decided = e.ruled[index]; decided {
		return v, true
	} else if game != nil && game.Annulled && game.Match.Outcome.HasResult() {
		return verdict{}, true
	} else if v, decided = e.unplayed[index]; decided {
		return v, true
	}
	switch {
	case p.Players[1] < 0:
		return forfeitBy(1), true
	case game == nil, game.Live():
		return verdict{}, e.Over()
	case e.tooLate(game, p):
		return verdict{}, true
	}
	m := game.Match
	switch last := m.Actions()[len(m.Actions())-1]; {
	case m.Outcome.Decisive():
		return winFor(int(m.Outcome.Winner)), true
	case m.Outcome.Drawn():
		return verdict{halves: drawn.halves, early: m.Outcome.Ending == match.Agreed && m.Position.Free().Len() > 8}, true
	case m.Outcome.Ending == match.Aborted && last.Kind == match.Timeout:
		return forfeitBy(int(m.Mover)), true
	case m.Outcome.Ending == match.Aborted:
		return forfeitBy(int(last.Seat)), true
	case e.Format == "arena":
		return verdict{}, true
	default:
		return drawn, true
	}
}

// tooLate reports whether a game ended after its tournament did.
func (e *event) tooLate(game *store.Game, p store.Pairing) bool {
	ended, over := game.Match.Changed(), e.Ended.Truncate(time.Millisecond)
	switch {
	case e.Format == "arena" && !ended.Before(e.Began.Add(e.Length+time.Duration(e.extensions)*10*time.Minute).Truncate(time.Millisecond)):
		return true
	case errors.Is(e.refusal, discord.ErrChannelGone) && ended.Equal(over):
		// A game and its tournament found their channel gone in one instant, and only the record knows which was first.
		return p.Result == 4
	default:
		return e.Over() && ended.After(over)
	}
}

// takeOut is called with the record as it was before the player left, or was removed.
func (e *event) takeOut(player int) {
	if e.gone[player] {
		return
	}
	var all, decided int
	for index, p := range e.Pairings {
		seat := slices.Index(p.Players[:], player)
		if seat < 0 {
			continue
		}
		all++
		if _, isDecided := e.verdict(index); isDecided {
			decided++
		} else if p.Game != 0 {
			e.unplayed[index] = forfeitBy(seat)
		}
	}
	e.gone[player], e.struck[player] = true, all == 0 || e.Format == "league" && 2*decided < all
}

// look checks the club's new games, and judges the fixtures that were just closed with no game.
func (e *event) look(created []*playedGame) {
	before := e.Tournament
	if e.reload(); e.Format == "league" {
		e.judgeFixtures(before)
	}
	for _, game := range created {
		if game.Tournament == e.ID {
			e.checkPaired(game.Game)
		}
	}
	if e.looked = e.clock.Now(); e.Round != before.Round {
		e.opened = e.looked
	}
}

func (e *event) judgeFixtures(before *store.Tournament) {
	for index, p := range e.Pairings {
		if index < len(before.Pairings) && before.Pairings[index].Game != 0 && p.Game == 0 {
			delete(e.challenges, index) // Its game was stopped through nobody's fault, so it is open again.
		}
		_, ruled := e.ruled[index]
		if _, judged := e.unplayed[index]; !judged && !ruled && p.Game == 0 && p.Result != 0 {
			e.unplayed[index] = e.judgeFixture(index, before)
		}
	}
}

func (e *event) judgeFixture(index int, before *store.Tournament) verdict {
	// A crash can make an outage look this much longer than it was.
	const answerTime, slack = 48 * time.Hour, 10 * time.Minute
	p, now := e.Pairings[index], e.clock.Now()
	first, second := e.gone[p.Players[0]], e.gone[p.Players[1]]
	asked, challenged := e.challenges[index]
	switch cutShort := e.Over() && e.Ended.After(e.looked.Add(-time.Nanosecond)) && (e.Ending != store.PlayedOut); {
	case cutShort && p.Result == 4, first && second:
		return verdict{}
	case first:
		return forfeitBy(0)
	case second:
		return forfeitBy(1)
	case p.Round != before.Round || e.uptime(e.opened, now) < e.Length-slack*time.Duration(len(e.outages)):
		e.Errorf("%s closed a fixture after %v of a round's %v: %+v", e.Name, e.uptime(e.opened, now), e.Length, p)
	case !challenged, e.uptime(asked.since, now) < answerTime-slack*time.Duration(len(e.outages)):
	case e.uptime(asked.since, e.looked) >= answerTime, p.Result != 4:
		// If the 48 hours ended since the latest look, the deadline may have come on either side of that.
		e.happened["fixtures won unanswered"]++
		return forfeitBy(1 - asked.seat)
	}
	return verdict{}
}

// checkPaired sees that a new game is between people who are there.
func (e *event) checkPaired(game *store.Game) {
	for _, user := range game.Players {
		player, entered := e.Entrant(user)
		if !entered || e.gone[player] {
			e.Errorf("%s gave game %d to %s, who isn't in it", e.Name, game.ID, user)
			continue
		}
		for _, outage := range e.outages {
			if !e.isLive() || outage.to.Sub(outage.from) <= match.LongOutage || outage.to.Before(e.Began) || game.Match.Created.Before(outage.to.Truncate(time.Millisecond)) {
				continue
			}
			playedSince := slices.ContainsFunc(e.played[:game.ID-1], func(other *playedGame) bool {
				return other.Tournament == e.ID && slices.Contains(other.Players[:], user) && other.Match.Changed().After(outage.from)
			})
			startedByHandSince := (e.Starts.IsZero() || e.Began.Before(e.Starts)) && e.Began.After(outage.from)
			if !playedSince && !startedByHandSince && e.seen[player].Before(outage.to) {
				e.Errorf("%s gave game %d to %s, who hasn't been seen since the outage of %v", e.Name, game.ID, user, outage)
			}
		}
	}
}

// checkForfeit sees that whoever lost a game on time had their board, and the bot, for long enough.
func (c *club) checkForfeit(game *store.Game) {
	c.checkLossOnTime(game)
	m := game.Match
	if m.Outcome.Ending != match.Aborted || m.Actions()[len(m.Actions())-1].Kind != match.Timeout {
		return
	}
	c.happened["no-shows"]++
	shown := c.screen.shownSince(game)
	if had := min(m.Changed().Sub(shown), m.Changed().Sub(c.upSince)); shown.IsZero() || had < match.FirstMove-time.Millisecond && !m.Changed().Before(c.upSince.Truncate(time.Millisecond)) {
		c.Errorf("game %d was forfeited after %v, with a board since %v: %v", game.ID, had, shown, m.Actions())
	}
}

// checkGames finds a game or a round that was made twice.
func (e *event) checkGames() {
	met, inRound, freeAt := map[[2]int]bool{}, map[[2]int]bool{}, map[int]time.Time{}
	pairings := map[store.GameID]int{}
	for _, p := range e.Pairings {
		pair := [2]int{min(p.Players[0], p.Players[1]), max(p.Players[0], p.Players[1])}
		if e.Format != "arena" && (met[pair] && pair[0] >= 0 || inRound[[2]int{p.Round, pair[0]}] || inRound[[2]int{p.Round, pair[1]}] || p.Round > e.LastRound) {
			e.Errorf("%s has a pair twice, a player twice in a round, or a round too many: %+v", e.Name, p)
		}
		met[pair], inRound[[2]int{p.Round, pair[0]}], inRound[[2]int{p.Round, pair[1]}] = true, true, true
		if p.Game == 0 {
			continue
		}
		pairings[p.Game]++
		game := e.gameOf(p)
		for seat, player := range p.Players {
			if user := e.Entrants[player].User; game.Tournament != e.ID || game.Players[seat] != user && user != store.Forgotten {
				e.Errorf("%s has game %d of %v for %+v", e.Name, game.ID, game.Players, p)
			}
			if e.Format != "league" && game.Match.Created.Before(freeAt[player]) {
				e.Errorf("%s gave player %d game %d during another", e.Name, player, game.ID)
			}
			if freeAt[player] = game.Match.Changed(); game.Live() {
				freeAt[player] = e.clock.Now().Add(time.Second)
			}
		}
	}
	for _, game := range e.played {
		ending := game.Match.Outcome.Ending
		reopened := e.Format == "league" && (ending == match.Dropped || ending == match.Interrupted) && pairings[game.ID] == 0
		if game.Tournament == e.ID && pairings[game.ID] != 1 && !reopened {
			e.Errorf("game %d belongs to %d pairings of %s", game.ID, pairings[game.ID], e.Name)
		}
	}
}

// line is a player's line of the table, with the points in halves.
type line struct{ points, wins, draws, losses int }

func (e *event) recount() map[int]line {
	table, winsInARow := map[int]line{}, map[int]int{}
	for player := range e.Entrants {
		if !e.struck[player] {
			table[player] = line{}
		}
	}
	for index, p := range e.Pairings {
		v, _ := e.verdict(index)
		if v.halves == [2]int{} || e.struck[p.Players[0]] || e.struck[p.Players[1]] {
			continue
		}
		for seat, player := range p.Players {
			if player < 0 {
				continue
			}
			l, points := table[player], v.halves[seat]
			*[]*int{&l.losses, &l.draws, &l.wins}[points]++
			switch won := points == 2; {
			case e.Format != "arena":
			case won && v.forfeit:
				points *= 2
			default:
				if points *= 2; v.early {
					points = 0
				} else if winsInARow[player] >= 2 {
					points *= 2
				}
				if winsInARow[player]++; !won {
					winsInARow[player] = 0
				}
			}
			l.points += points
			table[player] = l
		}
	}
	return table
}

func (e *event) checkStandings() {
	e.checkGames()
	s, err := e.tournaments.Standings(e.ctx, e.ref)
	e.must(err)
	want := e.recount()
	if len(s.Rows) != len(want) {
		e.Errorf("%s has %d rows, want %v: %+v", e.Name, len(s.Rows), want, e.Entrants)
	}
	for place, row := range s.Rows {
		if got := (line{int(row.Points), row.Wins, row.Draws, row.Losses}); got != want[row.Player] {
			e.Errorf("%s, a %s, gives player %d %+v, want %+v: %+v", e.Name, e.Format, row.Player, got, want[row.Player], e.Pairings)
		}
		if place > 0 && row.Points > s.Rows[place-1].Points {
			e.Errorf("%s is out of order: %+v", e.Name, s.Rows)
		}
		if trophy := e.Entrants[row.Player].Trophy; (trophy == row.Rank) != (tournament.HasTable(e.Tournament) && row.Rank <= 3 && row.Points > 0) {
			e.Errorf("%s gives trophy %d to %+v", e.Name, trophy, row)
		}
	}
}

// checkMessages needs a channel that has worked for a while. What changed within the last
// few seconds may still be owed, but nothing older.
func (e *event) checkMessages() {
	if e.refusal != nil {
		return
	}
	s, err := e.tournaments.Standings(e.ctx, e.ref)
	e.must(err)
	messages := e.screen.messages(e.Channel)
	check := func(board store.Board, want discord.Message) {
		if shown := messages[board.Message]; shown != want.Content && e.clock.Since(board.AskedAt) > 3*time.Second {
			e.Errorf("%s shows %q for %q: %+v", e.Name, shown, want.Content, board)
		}
	}
	check(e.Post, drawPost(s))
	if tournament.HasTable(e.Tournament) {
		check(e.Notice, drawNotice(s))
	}
	for _, p := range e.Pairings {
		if p.Challenge != nil && (p.Challenge.Board.Message != "" || tournament.Awaited(e.Tournament, p)) {
			check(p.Challenge.Board, drawFixture(e.Tournament, p))
		}
	}
}

// checkEditions sees that a weekly tournament was followed by one other, each week.
func (e *event) checkEditions() {
	list, err := e.tournaments.List(e.ctx, clubServer, 0, 100)
	e.must(err)
	editions := slices.DeleteFunc(list.Tournaments, func(t *store.Tournament) bool { return t.Name != e.Name })
	followed, weeks := 0, map[string]bool{}
	for _, t := range editions {
		if weeks[fmt.Sprint(t.Starts.Unix())] = true; t.Over() && tournament.Repeats(t) {
			followed++
		}
	}
	if len(editions) != followed+1 || len(weeks) != len(editions) {
		e.Errorf("%s has %d editions in %d weeks, of which %d were to be followed", e.Name, len(editions), len(weeks), followed)
	}
}

func (c *club) checkStore() {
	c.stop()
	defer c.start()
	report, err := store.Check(c.ctx, c.path)
	if c.must(err); len(report.Problems) > 0 || c.errorLog.String() != "" {
		c.Errorf("the store's check says %q, and the log:\n%s", report.Problems, c.errorLog.String())
	}
}
