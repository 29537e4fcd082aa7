package store

import (
	"cmp"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
)

// Ids that the chat service gives out. A direct message has no ServerID.
type (
	// ServerID names a community.
	ServerID string
	// ChannelID names a channel, a thread or a direct message.
	ChannelID string
	// UserID names a person.
	UserID string
	// MessageID names a message. It is a decimal number that rises with time.
	MessageID string
)

// After reports whether m was posted later than other, or other is empty.
func (m MessageID) After(other MessageID) bool {
	return cmp.Or(cmp.Compare(len(m), len(other)), cmp.Compare(m, other)) > 0
}

// GameID counts games from 1, in the order of their challenges.
type GameID uint64

// Game is a match, who plays it and where it is shown.
type Game struct {
	ID      GameID    `json:"id"`
	Server  ServerID  `json:"server,omitempty"`
	Channel ChannelID `json:"channel"`
	// Parent is where the game was started, if it was given a thread of its own.
	Parent ChannelID `json:"parent,omitempty"`
	// ThreadOf is set if the game was started in a public thread of that channel.
	ThreadOf ChannelID `json:"threadOf,omitempty"`
	// Seatless says that the game holds no seat in its channel, so only its buttons play it.
	Seatless bool `json:"seatless,omitempty"`
	// GuestIn is the server that the game is played in, if that lacked the bot when
	// it began. Such a game has no Server: it is its players' own. It is cleared at the end.
	GuestIn ServerID `json:"guestIn,omitempty"`
	// Language is the one that the board speaks.
	Language string `json:"language"`
	// Players is indexed by seat. The opponent is empty in an open challenge
	// and against the computer.
	Players   [2]UserID   `json:"players"`
	RematchOf GameID      `json:"rematchOf,omitempty"`
	Match     match.Match `json:"match"`
	// Tournament is the one that the game was paired in, if any.
	Tournament     TournamentID `json:"tournament,omitempty"`
	TournamentName string       `json:"tournamentName,omitempty"`
	// WantsThread says that a thread is to be opened before the first board is posted.
	WantsThread bool `json:"wantsThread,omitempty"`
	// Series is the challenger's results in the games that led to this rematch.
	Series Tally `json:"series,omitzero"`
	// StarterChosen says that the challenger chose who starts.
	StarterChosen bool `json:"starterChosen,omitempty"`
	// Names is indexed by seat, and says what the picture calls each player. A name
	// is empty if it is unknown, can't be drawn, or a moderator has hidden its owner.
	Names [2]string `json:"names,omitzero"`
	// Comfort is indexed by seat.
	Comfort [2]Comfort `json:"comfort,omitzero"`
	// Unrated says that the challenger asked to leave the ratings alone.
	Unrated bool `json:"unrated,omitempty"`
	// Annulled says that a moderator ended the game, or voided its result.
	Annulled bool `json:"annulled,omitempty"`
	// Awaited is indexed by seat, and says who hasn't acted since the game was
	// restored from a backup. They may believe that it is over.
	Awaited [2]bool `json:"awaited,omitzero"`
	// Season is the one whose ratings the game changed.
	Season int `json:"season,omitempty"`
	// Ratings is indexed by seat, and set once a rated game is over.
	Ratings *[2]RatingChange `json:"ratings,omitempty"`
	Board   Board            `json:"board"`
	// Announcement is the message in Parent that the game's thread hangs from.
	Announcement Board `json:"announcement,omitzero"`
	// ThinkAt is when to start the computer's turn, if it is still unplayed.
	ThinkAt time.Time `json:"thinkAt,omitzero"`
	// Due is when the game next needs attention; see [GameTask].
	Due time.Time `json:"due,omitzero"`
}

// RatingChange is what one game did to one player's rating.
type RatingChange struct {
	Before      float64 `json:"before"`
	After       float64 `json:"after"`
	Provisional bool    `json:"provisional,omitempty"`
	// Prior is the whole rating before a game, which voiding it can bring back.
	Prior rating.Rating `json:"prior,omitzero"`
}

// Board is the message that shows a record, and the work still owed to it.
type Board struct {
	Message MessageID `json:"message,omitempty"`
	// Seq counts the paints begun.
	Seq int `json:"seq"`
	// RepaintAt is set until a paint is known to have been the last to land.
	RepaintAt time.Time `json:"repaintAt,omitzero"`
	// AskedAt is set from when a paint is asked for until it begins.
	AskedAt time.Time `json:"askedAt,omitzero"`
	// Overlapped says that an earlier paint could still be under way when the
	// latest began.
	Overlapped bool `json:"overlapped,omitempty"`
	// Repost is not zero while a fresh message is owed. It gets a new number each time that one
	// is asked for, so that a paint which began earlier isn't taken for that message.
	Repost int `json:"repost,omitempty"`
	// Ping is indexed by seat, and says whom that fresh message notifies.
	Ping [2]bool `json:"ping,omitzero"`
	// Retired lists earlier messages that are still to be removed.
	Retired []MessageID `json:"retired,omitempty"`
	// Quoted is an earlier message that a later one replies to. When it is retired,
	// it is cut to one line instead of being removed.
	Quoted MessageID `json:"quoted,omitempty"`
	// Marked is the latest message that was offered the reaction to call with.
	Marked MessageID `json:"marked,omitempty"`
	// LevelsShown says that an open challenge lists the computer's levels.
	LevelsShown bool `json:"levelsShown,omitempty"`
	// Failures counts the paints that failed, or were put off, in a row.
	Failures int `json:"failures,omitempty"`
	// Undelivered, if not zero, is since when the game could not be shown.
	Undelivered time.Time `json:"undelivered,omitzero"`
	// Blocked says that the channel refused the bot, and no player knows yet.
	Blocked bool `json:"blocked,omitempty"`
	// TokenOnly says that the bot isn't in the channel, and reaches the message only
	// through the tokens of recent commands and taps.
	TokenOnly bool `json:"tokenOnly,omitempty"`
	// Behind says that such a message could not be reached, and waits for a tap.
	Behind bool `json:"behind,omitempty"`
}

// Live reports whether the game is a standing challenge or is being played.
func (g *Game) Live() bool { return g.Match.Phase != match.Over }

// Restored reports whether the game came back from a backup, and a player has yet to go on with it.
func (g *Game) Restored() bool { return g.Awaited != [2]bool{} }

// PlayedIn returns the server that the game's channel is in, or nothing for a direct message.
func (g *Game) PlayedIn() ServerID { return cmp.Or(g.Server, g.GuestIn) }

// Seat returns the seat of a player, or of the person challenged.
func (g *Game) Seat(user UserID) (match.Seat, bool) {
	for seat, player := range g.Players {
		if player == user && user != "" {
			return match.Seat(seat), true
		}
	}
	return 0, false
}

// LobbyChannel returns the channel whose lobby lists the game. That is the parent of a public
// thread, and otherwise the game's own channel.
func (g *Game) LobbyChannel() ChannelID { return cmp.Or(g.Parent, g.ThreadOf, g.Channel) }

// Seated returns the people whose seat in the channel the game holds.
func (g *Game) Seated() []UserID {
	switch {
	case !g.Live(), g.Seatless:
		return nil
	case g.Match.Phase == match.Challenged || g.Players[match.Opponent] == "":
		return g.Players[:1]
	default:
		return g.Players[:]
	}
}
