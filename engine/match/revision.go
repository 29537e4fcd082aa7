package match

import "errors"

// ErrNewer refuses to read a match that was begun under rules that this release doesn't have.
var ErrNewer = errors.New("the match comes from a newer release")

// revision numbers the versions of the rules. A match keeps the one that it was
// begun under, so that it replays to the same result for ever.
//
// To change a rule, add a revision and keep the old rule beside the new one,
// which applies only if m.revision is at least that revision.
type revision int

const (
	firstRevision revision = iota + 1
	// fairEndings aborts a match that is resigned before both seats have moved, and
	// has a draw offer lapse at a gift too.
	fairEndings

	// nextRevision stays last in this list.
	nextRevision
	latestRevision = nextRevision - 1
)
