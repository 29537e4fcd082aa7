package solver

import (
	"encoding/binary"

	"github.com/quarto-bot/quartobot/engine"
)

// lanes holds a byte for each pattern, so that one operation treats eight at once,
// or all of them in a vector register.
//
//	word  a                 b          c                d
//	byte  0-3    4-7        8-9        16-23            24
//	      rows   columns    diagonals  eight squares    the ninth
type lanes struct{ a, b, c, d uint64 }

const (
	laneCount       = 32
	firstSquareLane = 16
	eachByte        = 0x0101010101010101
)

var everyPattern = engine.Rules{Squares: true}

// By cell, through has all ones in the lanes of its patterns, and lanesThrough has
// the same as a set: lane n is bit n.
var through, lanesThrough = func() (masks [16]lanes, sets [16]uint32) {
	for cell := range engine.Cell(16) {
		var mask [laneCount]uint8
		for pattern := range everyPattern.Patterns() {
			if pattern.Has(cell) {
				mask[laneOf(pattern)] = 0xff
			}
		}
		masks[cell] = lanesOf(&mask)
		sets[cell] = masks[cell].nonZero()
	}
	return masks, sets
}()

func laneOf(pattern engine.Pattern) int {
	const lineCount = 10
	if pattern.IsSquare() {
		return firstSquareLane + int(pattern) - lineCount
	}
	return int(pattern)
}

func lanesOf(all *[laneCount]uint8) lanes {
	word := binary.LittleEndian.Uint64
	return lanes{word(all[0:]), word(all[8:]), word(all[16:]), word(all[24:])}
}

// fill returns value in every lane.
func fill(value uint8) lanes {
	word := uint64(value) * eachByte
	return lanes{word, word, word, word}
}

func (l lanes) and(m lanes) lanes    { return lanes{l.a & m.a, l.b & m.b, l.c & m.c, l.d & m.d} }
func (l lanes) andNot(m lanes) lanes { return lanes{l.a &^ m.a, l.b &^ m.b, l.c &^ m.c, l.d &^ m.d} }
func (l lanes) or(m lanes) lanes     { return lanes{l.a | m.a, l.b | m.b, l.c | m.c, l.d | m.d} }
func (l lanes) minus(m lanes) lanes  { return lanes{l.a - m.a, l.b - m.b, l.c - m.c, l.d - m.d} }

// having returns all ones in the lanes that have the given bit, and zero in the others.
func (l lanes) having(bit uint) lanes {
	return lanes{l.a >> bit & eachByte * 0xff, l.b >> bit & eachByte * 0xff, l.c >> bit & eachByte * 0xff, l.d >> bit & eachByte * 0xff}
}

// union returns the bits that any lane has.
func (l lanes) union() uint8 {
	word := l.a | l.b | l.c | l.d
	word |= word >> 32
	word |= word >> 16
	return uint8(word | word>>8)
}

// nonZero returns the lanes that are not zero: lane n is bit n.
func (l lanes) nonZero() uint32 {
	const low = 0x7f * eachByte
	of := func(word uint64) uint32 { return uint32(topBits(word&low + low | word)) }
	return of(l.a) | of(l.b)<<8 | of(l.c)<<16 | of(l.d)<<24
}

// bytes returns the lanes one by one.
func (l lanes) bytes() (all [laneCount]uint8) {
	binary.LittleEndian.PutUint64(all[0:], l.a)
	binary.LittleEndian.PutUint64(all[8:], l.b)
	binary.LittleEndian.PutUint64(all[16:], l.c)
	binary.LittleEndian.PutUint64(all[24:], l.d)
	return all
}

// topBits gathers the top bit of each byte: that of byte n is bit n.
func topBits(word uint64) uint8 { return uint8(word >> 7 & eachByte * 0x0102040810204080 >> 56) }
