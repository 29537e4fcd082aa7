package scoring

import (
	"math"
	"slices"
)

// breakTies fills in the tie-breaks of table, once everyone's points are known.
// The entries are those of the whole field, by player.
func breakTies(format Format, table []*entry, entries []entry) {
	switch format {
	case Arena:
		for _, e := range table {
			e.TieBreaks = [2]float64{float64(e.Wins), e.meanOpponentRating(entries)}
		}
	case Swiss:
		for _, e := range table {
			e.TieBreaks[0], e.TieBreaks[1] = e.opponentsPoints(format, entries)
		}
		for _, tied := range ties(table) {
			if allMet(tied) {
				for _, e := range tied {
					e.lastTieBreak = e.pointsAgainst(tied)
				}
			}
		}
	case League:
		for _, tied := range ties(table) {
			for _, e := range tied {
				e.TieBreaks[0] = e.pointsAgainst(tied).float()
				_, e.TieBreaks[1] = e.opponentsPoints(format, entries)
			}
		}
	}
}

// group holds some entries, by player.
type group map[int]*entry

// ties groups those whom nothing has told apart so far. A group may have only one player.
func ties(table []*entry) []group {
	var groups []group
	var previous *entry
	for _, e := range slices.SortedFunc(slices.Values(table), byMerit) {
		if previous == nil || byMerit(previous, e) != 0 {
			groups = append(groups, group{})
		}
		groups[len(groups)-1][e.Player] = e
		previous = e
	}
	return groups
}

func allMet(tied group) bool {
	for _, e := range tied {
		for other := range tied {
			if other != e.Player && !slices.ContainsFunc(e.outcomes, func(o outcome) bool { return o.opponent == other }) {
				return false
			}
		}
	}
	return true
}

func (e *entry) pointsAgainst(tied group) Points {
	var total Points
	for _, o := range e.outcomes {
		if tied[o.opponent] != nil {
			total += o.score
		}
	}
	return total
}

func (e *entry) opponentsPoints(format Format, entries []entry) (buchholz, sonnebornBerger float64) {
	for _, o := range e.outcomes {
		var theirs Points
		switch forfeit := format == Swiss && o.unplayed; {
		case o.opponent == Nobody, forfeit && o.score == win:
			theirs = e.Points
		case forfeit && o.score == loss:
			continue
		default:
			theirs = entries[o.opponent].Points
		}
		buchholz += theirs.float()
		sonnebornBerger += theirs.float() * o.score.float()
	}
	return buchholz, sonnebornBerger
}

func (e *entry) meanOpponentRating(entries []entry) float64 {
	sum, played := 0.0, 0
	for _, o := range e.outcomes {
		if !o.unplayed {
			sum += entries[o.opponent].rating
			played++
		}
	}
	return math.Round(sum / float64(max(played, 1)))
}
