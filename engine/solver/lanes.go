package solver

import (
	"math/bits"

	"github.com/quarto-bot/quartobot/engine"
)

// lanes holds a byte for each pattern, so that one operation treats eight at once,
// or all of them in a vector register. A square has the number of its first cell.
//
//	word  a         b                   c
//	byte  0-2, 4-6  8-10     12-13      16-19  20-23
//	      squares   squares  diagonals  rows   columns
type lanes struct{ a, b, c, _ uint64 }

const eachByte = 0x0101010101010101

// through has, by cell, all ones in the lanes of its patterns.
var through = func() (masks [16]lanes) {
	for pattern := range (engine.Rules{Squares: true}).Patterns() {
		for _, cell := range pattern.Cells() {
			masks[cell] = masks[cell].or(laneOf(pattern))
		}
	}
	return masks
}()

// laneOf returns all ones in a pattern's lane.
func laneOf(pattern engine.Pattern) lanes {
	const firstDiagonal = 8
	lane := 16 + int(pattern)
	if pattern.IsSquare() {
		lane = int(pattern.Cells()[0])
	} else if pattern >= firstDiagonal {
		lane = 12 + int(pattern) - firstDiagonal
	}
	var words [3]uint64
	words[lane/8] = 0xff << (lane % 8 * 8)
	return lanes{a: words[0], b: words[1], c: words[2]}
}

// fill returns value in every lane.
func fill(value uint8) lanes {
	word := uint64(value) * eachByte
	return lanes{a: word, b: word, c: word}
}

func (l lanes) and(m lanes) lanes    { return lanes{a: l.a & m.a, b: l.b & m.b, c: l.c & m.c} }
func (l lanes) andNot(m lanes) lanes { return lanes{a: l.a &^ m.a, b: l.b &^ m.b, c: l.c &^ m.c} }
func (l lanes) or(m lanes) lanes     { return lanes{a: l.a | m.a, b: l.b | m.b, c: l.c | m.c} }

// shifted moves each lane's bits up. None may leave its lane.
func (l lanes) shifted(by int) lanes {
	return lanes{a: l.a << (by & 7), b: l.b << (by & 7), c: l.c << (by & 7)}
}

// count counts the bits of all lanes.
func (l lanes) count() int {
	return bits.OnesCount64(l.a) + bits.OnesCount64(l.b) + bits.OnesCount64(l.c)
}

// nonZero returns the lanes that are not zero: lane n is bit n.
func (l lanes) nonZero() uint32 {
	return nonZeroBytes(l.a) | nonZeroBytes(l.b)<<8 | nonZeroBytes(l.c)<<16
}

func nonZeroBytes(word uint64) uint32 {
	const low = 0x7f * eachByte
	return uint32((word&low + low | word) &^ low * 0x0002040810204081 >> 56)
}

// byCell returns a byte for each cell, with the bits of all the lanes through it. The
// first word has the upper two rows.
func (l *lanes) byCell() (upper, lower uint64) {
	// A square reaches one cell to the right, and one row down.
	high, low := l.a|l.a<<8, l.b&0xffffff|l.b&0xffffff<<8
	upper, lower = high|high<<32, high>>32|low|low<<32

	const row, falling, rising = 0x01010101, 1 | 1<<40, 1<<8 | 1<<32
	columns, first, second := l.c>>32|l.c>>32<<32, l.b>>32&0xff*falling, l.b>>40*rising
	upper |= (l.c&0xff|l.c&0xff00<<24)*row | columns | first | second<<16
	lower |= (l.c>>16&0xff|l.c&0xff000000<<8)*row | columns | first<<16 | second
	return upper, lower
}

// bytesOf holds, for a set of eight cells, all ones in the bytes of its members.
var bytesOf = func() (masks [256]uint64) {
	for set := 1; set < len(masks); set++ {
		masks[set] = masks[set&(set-1)] | 0xff<<(8*lowest(uint16(set)))
	}
	return masks
}()
