package solver

import (
	"encoding/binary"

	"github.com/quarto-bot/quartobot/engine"
)

// node is a position in which the mover must give.
type node struct {
	// These hold the patterns with one to four free cells. A lane has the marks that
	// all the pattern's pieces bear, which are those that it can still be completed with.
	ones, twos, threes, fours lanes
	// board is only read to make the table's key.
	board board
	free  uint16
	pool  uint16

	// The rest follows from the above, by survey.

	// livePatterns is the set of lanes that still have a mark.
	livePatterns uint32
	// safeAfter counts, by safe gift and by cell, the receiver's own safe gifts once
	// it is placed there. A safe gift is one that wins on no cell. A taken cell has none.
	safeAfter [16][16]uint8

	// sets is the node as the endgame sees it, once it is tabulated.
	tabulated bool
	sets      cellSets
}

// load sets n to position, with any piece in hand back in the pool. It lists the safe
// gifts, or only the piece in hand.
func (n *node) load(position engine.Position, gifts *moveList) {
	*n = node{free: 0xffff, pool: 0xffff}
	for pattern := range position.Rules().Patterns() {
		n.fours = n.fours.or(laneOf(pattern))
	}
	n.fours = n.fours.and(fill(marks(position.Rules().Traits) * 0x11))
	for cell := range (^position.Free()).All() {
		piece, _ := position.At(cell)
		n.put(n, int(piece), int(cell))
	}
	gifts.clear(distinct(n.pool, position.Rules().Traits))
	if hand, placing := position.Hand(); placing {
		gifts.clear(1 << hand)
	}
	n.survey(0, gifts)
}

// placePortable puts piece, a safe gift, on each of cells. It sets that cell's child in t,
// and lists each safe gift that may follow. It stops at a trap.
func placePortable(n *node, piece int, cells uint16, t *turn) {
	for ; cells != 0 && !t.moves.hasTrap(); cells &= cells - 1 {
		cell := lowest(cells)
		n.put(&t.children[cell], piece, cell)
		t.children[cell].survey(cell, &t.moves)
	}
}

func (n *node) put(child *node, piece, cell int) {
	touched := through[cell&15]
	kept := touched.and(fill(marksOf(piece)))
	child.ones = n.ones.andNot(touched).or(n.twos.and(kept))
	child.twos = n.twos.andNot(touched).or(n.threes.and(kept))
	child.threes = n.threes.andNot(touched).or(n.fours.and(kept))
	child.fours = n.fours.andNot(touched)
	child.board = n.board | boardOf[piece&15]<<(cell&15)
	child.free, child.pool = n.free&^(1<<(cell&15)), n.pool&^(1<<(piece&15))
}

func (n *node) live() lanes { return n.ones.or(n.twos).or(n.threes).or(n.fours) }

// survey counts the replies to each safe gift, and lists it as a move after placed.
func (n *node) survey(placed int, moves *moveList) {
	n.livePatterns, n.tabulated = n.live().nonZero(), false

	// A threat is a mark that wins on a cell. Once a piece is on a cell, the threats
	// are those away from it, and its own marks among the cell's pairs.
	threats, awayUpper, awayLower := n.threats()
	pairsUpper, pairsLower := n.twos.byCell()
	for gifts := moves.gifts &^ bearers[threats]; gifts != 0; gifts &= gifts - 1 {
		piece, cost := lowest(gifts), 0
		borne, rest, safeAfter := uint64(marksOf(piece))*eachByte, n.pool&^(1<<piece), &n.safeAfter[piece]
		var after [16]marks
		binary.LittleEndian.PutUint64(after[0:], awayUpper|pairsUpper&borne)
		binary.LittleEndian.PutUint64(after[8:], awayLower|pairsLower&borne)
		*safeAfter = [16]uint8{}
		for free := n.free; free != 0; free &= free - 1 {
			cell := lowest(free)
			safe := sizeOf(rest &^ bearers[after[cell]])
			safeAfter[cell] = uint8(safe)
			cost += int(replyWeights[safe&15])
		}
		moves.add(moveOf(cost, placed, piece))
	}
}

// threats returns all the threats, and by cell those that are on some other cell.
func (n *node) threats() (all marks, awayUpper, awayLower uint64) {
	upper, lower := n.ones.byCell()
	upper, lower = upper&bytesOf[n.free&0xff], lower&bytesOf[n.free>>8]
	once, twice := upper|lower, upper&lower
	once, twice = once|once>>32, twice|twice>>32|once&(once>>32)
	once, twice = once|once>>16, twice|twice>>16|once&(once>>16)
	once, twice = (once|once>>8)&0xff*eachByte, (twice|twice>>8|once&(once>>8))&0xff*eachByte
	return marks(once), once&^upper | twice, once&^lower | twice
}

// safeCells returns the cells on which piece, a safe gift, leaves its receiver a safe gift.
func (n *node) safeCells(piece int) uint16 {
	counts := &n.safeAfter[piece&15]
	return uint16(nonZeroBytes(binary.LittleEndian.Uint64(counts[0:])) | nonZeroBytes(binary.LittleEndian.Uint64(counts[8:]))<<8)
}
