package store

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
)

// Validation finds the values that would corrupt play, as an edited export can
// hold. Only Import and Check ask for it: a record in play is never taken out for
// it. The bounds are wider than anything that the bot of any release has stored.
const (
	maxIDSize     = 200
	maxRating     = 100_000
	maxDeviation  = 1000
	maxVolatility = 1
	// maxYear keeps a time within the nanoseconds of an index's key.
	maxYear = 2261
)

// negativeCount names a field with the one fault that the bot itself can store. It
// does so when it voids a result that was counted in a record since set aside.
type negativeCount string

func (field negativeCount) Error() string { return string(field) + " can't be negative" }

func isNegativeCount(fault error) bool {
	_, is := errors.AsType[negativeCount](fault)
	return is
}

// need returns an error unless a rule holds. The field is named by its path in the record's JSON.
func need(holds bool, field, rule string) error {
	if holds {
		return nil
	}
	return fmt.Errorf("%s %s", field, rule)
}

// inside puts a field's name before the path that err begins with.
func inside(field string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s.%w", field, err)
}

// firstFault returns the first fault that isn't a negative count, or else the first that is.
// A negative count may be excused, so it must not hide another fault.
func firstFault(faults ...error) error {
	for _, fault := range faults {
		if fault != nil && !isNegativeCount(fault) {
			return fault
		}
	}
	return cmp.Or(faults...)
}

func validID[ID ~string](field string, id ID) error {
	return need(len(id) <= maxIDSize && !strings.Contains(string(id), "\x00"), field, "is not an id")
}

func validCount(field string, count int) error {
	if count < 0 {
		return negativeCount(field)
	}
	return nil
}

func notNegative(field string, number int) error {
	return need(number >= 0, field, "can't be negative")
}

func validTime(field string, at time.Time) error {
	return need(at.Year() <= maxYear, field, "is too far in the future")
}

func validPoints(field string, points float64) error {
	return need(math.Abs(points) <= maxRating, field, "is too large for a rating")
}

func validRating(field string, r rating.Rating) error {
	return cmp.Or(
		need(r != rating.Rating{}, field, `is missing: a newcomer's is {"value":1500,"deviation":500,"volatility":0.09}`),
		inside(field, cmp.Or(
			need(r.Value != 0, "value", "is missing"), validPoints("value", r.Value),
			need(r.Deviation >= 1 && r.Deviation <= maxDeviation, "deviation", "must be from 1 to 1000 (a newcomer's is 500)"),
			need(r.Volatility > 0 && r.Volatility <= maxVolatility, "volatility", "must be above 0 and at most 1 (a newcomer's is 0.09)"),
		)),
	)
}

func (t Tally) validate() error {
	return cmp.Or(validCount("wins", t.Wins), validCount("draws", t.Draws), validCount("losses", t.Losses))
}

func (c *RatingChange) validate() error {
	err := cmp.Or(validPoints("before", c.Before), validPoints("after", c.After))
	if err == nil && c.Prior != (rating.Rating{}) {
		return validRating("prior", c.Prior)
	}
	return err
}

func (g *Game) validate() error {
	challenger, opponent := g.Players[match.Challenger], g.Players[match.Opponent]
	faults := []error{
		validID("server", g.Server), validID("guestIn", g.GuestIn), validID("channel", g.Channel), validID("board.message", g.Board.Message),
		validID("parent", g.Parent), validID("threadOf", g.ThreadOf), validID("players[0]", challenger), validID("players[1]", opponent),
		need(challenger != "", "players[0]", "is missing"),
		need(opponent != "" || g.Match.Level != match.Human || !g.Match.Started(), "players[1]", "is missing from a game between two people"),
		need(opponent != challenger || opponent == Forgotten, "players[1]", "is also the challenger"),
		need(g.Match.ClaimWindow >= 0, "match.claimWindow", "can't be negative"),
		notNegative("series", min(g.Series.Wins, g.Series.Draws, g.Series.Losses)),
		notNegative("season", g.Season), notNegative("board.seq", g.Board.Seq), notNegative("board.failures", g.Board.Failures),
		validTime("due", g.Due), validTime("thinkAt", g.ThinkAt), validTime("board.repaintAt", g.Board.RepaintAt),
	}
	if g.Ratings != nil {
		faults = append(faults, inside("ratings[0]", g.Ratings[0].validate()), inside("ratings[1]", g.Ratings[1].validate()))
	}
	return cmp.Or(faults...)
}

func (s Standing) validate() error {
	return cmp.Or(notNegative("season", s.Season), validRating("rating", s.Rating), inside("rated", s.Rated.validate()))
}

func (p *Player) validate() error {
	faults := []error{
		validID("server", p.Server), validID("user", p.User), p.Standing(p.Season).validate(),
		notNegative("streak", p.Streak), notNegative("bestStreak", p.BestStreak),
		validCount("stealsMade", p.StealsMade), validCount("stealsSuffered", p.StealsSuffered),
		inside("computer", validLevels(p.Computer)), inside("assisted", validLevels(p.Assisted)),
		inside("puzzles", p.Puzzles.validate()), inside("accuracy", p.Accuracy.validate()), inside("alerts", p.Alerts.validate()),
	}
	seasons := map[int]bool{p.Season: true}
	for index, past := range p.Past {
		fault := cmp.Or(need(!seasons[past.Season], "season", "is there twice"), past.validate())
		faults, seasons[past.Season] = append(faults, inside(fmt.Sprintf("past[%d]", index), fault)), true
	}
	for index, point := range p.Curve {
		if fault := validPoints("rating", float64(point.Rating)); fault != nil {
			faults = append(faults, inside(fmt.Sprintf("curve[%d]", index), fault))
		}
	}
	return firstFault(faults...)
}

func validLevels(tallies map[match.Level]Tally) error {
	var faults []error
	for _, level := range slices.Sorted(maps.Keys(tallies)) {
		faults = append(faults, need(slices.Contains(match.Levels(), level), fmt.Sprintf("%.40q", level), "is not a level"),
			inside(string(level), tallies[level].validate()))
	}
	return firstFault(faults...)
}

func (a Accuracy) validate() error {
	faults := []error{validTime("due", a.Due)}
	for index, grade := range a.Games {
		faults = append(faults, inside(fmt.Sprintf("games[%d]", index), cmp.Or(
			need(grade.Kept >= 0 && grade.Kept <= grade.Turns, "kept", "must be from 0 to turns"),
			need(grade.Found >= 0 && grade.Found <= grade.Wins, "found", "must be from 0 to wins"),
		)))
	}
	return cmp.Or(faults...)
}

func (a Alerts) validate() error {
	faults := []error{validTime("sent", a.Sent)}
	for index, channel := range a.Channels {
		faults = append(faults, validID(fmt.Sprintf("channels[%d]", index), channel))
	}
	return cmp.Or(faults...)
}

func (p Puzzles) validate() error {
	faults := []error{
		inside("rated", p.Rated.validate()), notNegative("streak", p.Streak), notNegative("bestStreak", p.BestStreak),
		notNegative("step", p.Step), notNegative("attempt.number", p.Attempt.Number),
	}
	if p.Rated.Games() > 0 {
		faults = append(faults, validRating("rating", p.Rating))
	}
	if p.Attempt.Change != nil {
		faults = append(faults, inside("attempt.change", p.Attempt.Change.validate()))
	}
	return firstFault(faults...)
}

func (s *Server) validate() error {
	window := s.Settings.ClaimWindow
	return cmp.Or(
		validID("id", s.ID), validTime("eraseAt", s.EraseAt), validTime("puzzleDue", s.PuzzleDue),
		need(s.Settings.Traits <= engine.AllTraits, "settings.traits", "must be from 1 to 15"),
		need(s.Settings.Pace == "" || slices.Contains(match.Paces(), s.Settings.Pace), "settings.pace", "is not a pace"),
		need(window == 0 || window >= time.Second && window <= 24*time.Hour, "settings.claimWindow", "must be from a second to a day, in nanoseconds"),
	)
}

func (p *Preferences) validate() error {
	known := p.Challengers == Anyone || p.Challengers == PastOpponents || p.Challengers == Nobody
	return cmp.Or(validID("user", p.User), need(known, "challengers", `must be "opponents" or "nobody", or left out`))
}

func (r *Rivalry) validate() error {
	faults := []error{
		validID("server", r.Server), validID("user", r.User), validID("opponent", r.Opponent),
		need(r.User != "", "user", "is missing"), need(r.Opponent != "", "opponent", "is missing"),
		need(r.User != r.Opponent, "opponent", "is also the user"), inside("tally", r.Tally.validate()),
	}
	for _, season := range slices.Sorted(maps.Keys(r.RatedWins)) {
		faults = append(faults, validCount(fmt.Sprint("ratedWins.", season), r.RatedWins[season]))
	}
	return firstFault(faults...)
}

func (u *Uptime) validate() error {
	return cmp.Or(notNegative("shards", u.Shards), need(u.Shard >= 0 && u.Shard < max(1, u.Shards), "shard", "must be from 0 to one less than shards"))
}

func (c *Champion) validate() error {
	return cmp.Or(
		validID("server", c.Server), validID("role", c.Role), validID("setBy", c.SetBy), validID("winner", c.Winner),
		validID("holder", c.Holder), validID("heldRole", c.HeldRole), validTime("due", c.Due),
	)
}
