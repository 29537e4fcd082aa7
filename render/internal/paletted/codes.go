package paletted

import "math/bits"

// The symbols of deflate (RFC 1951): 256 bytes, an end, and lengths of a repeat.
const (
	endOfBlock           = 256
	firstLength          = 257
	symbols              = 286
	minRepeat, maxRepeat = 3, 258
)

// code is bits in the order that they are written, lowest first.
type code struct {
	bits uint64
	size uint32
}

func (c code) then(next code) code { return code{c.bits | next.bits<<(c.size&63), c.size + next.size} }

// codeSize fixes a Huffman code that suits small differences. It must be
// complete: the sum of 2^-size over all symbols is 1.
func codeSize(symbol int) uint32 {
	switch difference := min(symbol, 256-symbol); {
	case symbol >= firstLength:
		return 8
	case symbol == endOfBlock, difference > 52:
		return 11
	case difference > 4:
		return 9
	default:
		return []uint32{2, 3, 5, 6, 6}[difference]
	}
}

// symbolCodes assigns the codes in deflate's order: by size, and then by symbol.
var symbolCodes = func() (codes [symbols]code) {
	var next uint32
	for size := uint32(1); size <= codeSize(endOfBlock); size, next = size+1, next<<1 {
		for symbol := range symbols {
			if codeSize(symbol) == size {
				codes[symbol] = huffman(next, size)
				next++
			}
		}
	}
	return codes
}()

// repeatCodes holds, by length, a repeat of the previous byte: the length's
// symbol, its extra bits, and one zero bit for the distance 1. Lengths below
// minRepeat have an empty code.
var repeatCodes = func() (codes [maxRepeat + 1]code) {
	length := minRepeat
	for index, symbol := range symbolCodes[firstLength : symbols-1] {
		extraSize := uint32(max(0, index/4-1))
		for extra := range uint64(1) << extraSize {
			codes[length] = code{symbol.bits | extra<<symbol.size, symbol.size + extraSize + 1}
			length++
		}
	}
	longest := symbolCodes[symbols-1]
	codes[maxRepeat] = code{longest.bits, longest.size + 1}
	return codes
}()

// literalCodes holds, by value, the start of a run with 0, 1, 2 and more bytes after its
// first. A repeat covers at least three, so a shorter run is spelled out whole.
var literalCodes = func() (codes [256][minRepeat + 1]code) {
	for value, once := range symbolCodes[:256] {
		codes[value] = [...]code{once, once.then(once), once.then(once).then(once), once}
	}
	return codes
}()

// huffman codes are written highest bit first.
func huffman(value, size uint32) code {
	return code{uint64(bits.Reverse32(value) >> (32 - size)), size}
}
