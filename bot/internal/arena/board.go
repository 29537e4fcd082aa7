package arena

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// A slow paint can land after a newer one, and the process can die between a
// commit and its paint. So every paint first sets RepaintAt, and only the latest
// clears it, provided that no earlier one could still be under way when it began.

// lease is how long work may take before it is taken to be lost. It is twice
// the time limit of a request.
const lease = 10 * time.Second

func (c *change) beginPaint() {
	c.Board.Overlapped = c.now.Before(c.Board.RepaintAt)
	c.Board.Seq++
	c.Board.RepaintAt = c.now.Add(lease)
}

// askForRepaint leaves the painting to the due loop. A paint under way keeps
// its lease, but may no longer clear the mark.
func (c *change) askForRepaint() {
	c.Board.Overlapped = true
	if c.Board.RepaintAt.IsZero() {
		c.Board.RepaintAt = c.now
	}
}

// oweFreshBoard is paid by a message posted from this change on.
func (c *change) oweFreshBoard() { c.Board.Repost = c.Board.Seq + 1 }

func (c *change) oweNoFreshBoard() { c.Board.Repost, c.Board.Ping = 0, [2]bool{} }

// adopt keeps the lowest copy of the board in the channel, and retires the other.
func (c *change) adopt(message store.MessageID) {
	board := &c.Board
	if message.After(board.Message) {
		board.Message, message = message, board.Message
	}
	if message != "" && message != board.Message && !slices.Contains(board.Retired, message) {
		board.Retired = append(board.Retired, message)
	}
}

// adoptTapped also takes a board that isn't known yet for the fresh one owed.
func (c *change) adoptTapped(message store.MessageID) {
	if message.After(c.Board.Message) {
		c.oweNoFreshBoard()
	}
	c.adopt(message)
}

func needsMark(game *store.Game) bool {
	return game.Match.Playing() && !game.Match.AutoClaims && game.Board.Marked != game.Board.Message
}

func hasChores(game *store.Game) bool {
	return len(game.Board.Retired) > 0 || needsMark(game)
}

// settle clears the mark if the paint numbered seq leaves nothing to do.
func (c *change) settle(seq int) {
	board := &c.Board
	if board.Seq == seq && !board.Overlapped && board.Repost == 0 && !hasChores(c.Game) {
		board.RepaintAt, board.Failures = time.Time{}, 0
	}
}

// stopPainting leaves the board as it is, until the game or its channel changes.
func (c *change) stopPainting() {
	board := &c.Board
	board.RepaintAt, board.Overlapped, board.Failures = time.Time{}, false, 0
	c.oweNoFreshBoard()
}

// closeWithChannel ends the game, if it is live, with nobody left to tell.
func (c *change) closeWithChannel() error {
	c.stopPainting()
	if !c.Live() {
		return nil
	}
	return c.apply(match.Action{Kind: match.Drop})
}
