package store

import (
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

// TournamentID counts tournaments from 1.
type TournamentID uint64

// Tournament is an arena, a Swiss or a league, with its field and all its pairings.
type Tournament struct {
	ID TournamentID `json:"id"`
	TournamentPlan
	Created time.Time `json:"created"`
	// Starts is zero if the tournament waits for an organiser.
	Starts time.Time `json:"starts,omitzero"`
	// EmptyWeeks counts the editions in a row, before this one, that were called off.
	EmptyWeeks int `json:"emptyWeeks,omitempty"`

	// Began and Ended are zero until then. Ending says why it ended.
	Began  time.Time        `json:"began,omitzero"`
	Ended  time.Time        `json:"ended,omitzero"`
	Ending TournamentEnding `json:"ending,omitempty"`
	// Round counts from 1 to LastRound. An arena has neither.
	Round     int `json:"round,omitempty"`
	LastRound int `json:"lastRound,omitempty"`
	// Deadline ends an arena, a league's round, or the break between two rounds of a Swiss.
	Deadline time.Time `json:"deadline,omitzero"`
	// StepAt is when the tournament is next to begin, pair or end anything.
	StepAt time.Time `json:"stepAt,omitzero"`
	// Resumed is the end of the latest outage that the tournament has made up for.
	Resumed time.Time `json:"resumed,omitzero"`

	// Entrants and Pairings only grow, so that an index into either stays good.
	Entrants []Entrant `json:"entrants,omitempty"`
	Pairings []Pairing `json:"pairings,omitempty"`
	// Rulings lists the sorts of change that organisers have made, the latest at Ruled.
	Rulings []Ruling  `json:"rulings,omitempty"`
	Ruled   time.Time `json:"ruled,omitzero"`

	// Post shows the field, and later the standings. Its latest paint began at Painted.
	Post    Board     `json:"post"`
	Painted time.Time `json:"painted,omitzero"`
	// Notice is the latest message that calls on the players, or gives the podium.
	Notice Board `json:"notice,omitzero"`
	// Due is when the tournament next needs attention; see [TournamentTask].
	Due time.Time `json:"due,omitzero"`
}

// TournamentPlan is what an organiser chose. Each edition of a weekly tournament has the same.
type TournamentPlan struct {
	Server   ServerID  `json:"server"`
	Channel  ChannelID `json:"channel"`
	Language string    `json:"language"`
	Name     string    `json:"name"`
	// Format is "arena", "swiss" or "league".
	Format string `json:"format"`
	// Length is that of an arena, or of a league's round.
	Length time.Duration `json:"length,omitempty"`
	// Rounds is a Swiss's, or 0 to suit the field.
	Rounds int `json:"rounds,omitempty"`
	// WeeklySince is the start of the first edition, or zero if there is only one.
	WeeklySince time.Time `json:"weeklySince,omitzero"`
	// Threads says that the channel could give each game a thread.
	Threads bool `json:"threads,omitempty"`

	Squares    bool          `json:"squares,omitempty"`
	Traits     engine.Traits `json:"traits"`
	AutoClaims bool          `json:"autoClaims,omitempty"`
	Pace       match.Pace    `json:"pace"`
	Unrated    bool          `json:"unrated,omitempty"`
}

// Setup returns the rules and the pace of the tournament's games.
func (p TournamentPlan) Setup() match.Setup {
	return Settings{Squares: p.Squares, Traits: p.Traits, AutoClaims: p.AutoClaims, Pace: p.Pace}.Setup()
}

// TournamentEnding says why a tournament is over.
type TournamentEnding string

// The endings after which the table stands.
const (
	PlayedOut TournamentEnding = "played"
	// NoPairingLeft ends a Swiss in which someone would have to meet an opponent again.
	NoPairingLeft TournamentEnding = "no pairing"
	// PlayersLeft ends a Swiss that has fewer than two players still in.
	PlayersLeft TournamentEnding = "players left"
	// EndedEarly is an organiser's doing, or follows the deletion of the channel.
	EndedEarly TournamentEnding = "early"
)

// The endings with no winner.
const (
	// CalledOff had fewer than two players, or no game that counts.
	CalledOff TournamentEnding = "called off"
	Cancelled TournamentEnding = "cancelled"
)

// Ruling is a sort of change by an organiser.
type Ruling string

// The rulings.
const (
	SetResult      Ruling = "result"
	RemovedPlayer  Ruling = "removal"
	PutOffDeadline Ruling = "deadline"
)

// Entrant is someone who has joined a tournament.
type Entrant struct {
	User UserID `json:"user"`
	// PictureName is as in [Game.Names].
	PictureName string `json:"pictureName,omitempty"`
	// Rating is the one that they joined with.
	Rating float64       `json:"rating"`
	Status EntrantStatus `json:"status,omitempty"`
	// Struck leaves them out of the table, and their games out of everyone's points.
	Struck bool `json:"struck,omitempty"`
	// FreeAt is when they last joined, or the end of the breather after their last game.
	FreeAt time.Time `json:"freeAt,omitzero"`
	// Trophy is their final place, if it is 1, 2 or 3.
	Trophy int `json:"trophy,omitempty"`
}

// EntrantStatus says whether an entrant is to be paired.
type EntrantStatus string

// The statuses. Only someone who was Removed can't join again.
const (
	Entered EntrantStatus = ""
	Paused  EntrantStatus = "paused"
	Left    EntrantStatus = "left"
	Removed EntrantStatus = "removed"
)

// Pairing is a game of a tournament, a fixture that awaits its game, or a bye.
type Pairing struct {
	Round int `json:"round,omitempty"`
	// Players holds indexes of entrants, the starter first. The second is -1 in a bye.
	Players [2]int `json:"players"`
	Game    GameID `json:"game,omitempty"`
	// Result is 0 while pending, 1 or 2 for a win of the first or second player, 3 for
	// a draw and 4 for no points.
	Result uint8 `json:"result,omitempty"`
	// Unplayed says that the result is a bye, a forfeit, or otherwise not from a board.
	Unplayed bool `json:"unplayed,omitempty"`
	// EarlyDraw says that a draw was agreed before eight pieces were down.
	EarlyDraw bool `json:"earlyDraw,omitempty"`
	// Ruled says that an organiser set the result.
	Ruled bool `json:"ruled,omitempty"`
	// Challenge is set once a player has asked to play a league's fixture.
	Challenge *FixtureChallenge `json:"challenge,omitempty"`
}

// FixtureChallenge is one player's request to play a league's fixture.
type FixtureChallenge struct {
	// Seat is the challenger's place in [Pairing.Players].
	Seat match.Seat `json:"seat"`
	// Since is when they first asked, and Latest when they last did.
	Since    time.Time `json:"since"`
	Latest   time.Time `json:"latest"`
	Reminded bool      `json:"reminded,omitempty"`
	Board    Board     `json:"board"`
}

// Over reports whether the tournament has ended, in any way.
func (t *Tournament) Over() bool { return t.Ending != "" }

// Running reports whether the tournament has begun and isn't over.
func (t *Tournament) Running() bool { return !t.Began.IsZero() && !t.Over() }

// Entrant returns a person's index among the entrants.
func (t *Tournament) Entrant(user UserID) (int, bool) {
	for index, entrant := range t.Entrants {
		if entrant.User == user {
			return index, true
		}
	}
	return 0, false
}

// Anonymise erases who an entrant was. It keeps their results, which the others' points and tie-breaks rest on.
func (t *Tournament) Anonymise(user UserID) {
	if index, found := t.Entrant(user); found {
		entrant := &t.Entrants[index]
		entrant.User, entrant.PictureName, entrant.Status = Forgotten, "", Left
	}
}
