package paletted

import (
	"math/bits"
	"sync"
)

// The symbols of deflate (RFC 1951): 256 bytes, an end, and lengths of a repeat.
const (
	endOfBlock  = 256
	firstLength = 257
	symbols     = 286
	minRepeat   = 3
)

// code is bits in the order that they are written, lowest first.
type code struct {
	bits uint64
	size uint32
}

func (c code) then(next code) code { return code{c.bits | next.bits<<(c.size&63), c.size + next.size} }

// codeSize fixes a Huffman code that suits a board's small differences and short runs.
// It must be complete: the sum of 2^-size over all symbols is 1.
func codeSize(symbol int) uint32 {
	switch difference := min(symbol, 256-symbol); {
	case symbol >= firstLength+9:
		return 8
	case symbol >= firstLength:
		return 7
	case symbol == endOfBlock, difference > 72:
		return 13
	case difference > 45:
		return 10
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

// repeatCodes holds, by length from minRepeat up, a repeat of the previous byte: the
// length's symbol, its extra bits, and one zero bit for the distance 1.
var repeatCodes = func() (codes []code) {
	for index, symbol := range symbolCodes[firstLength : symbols-1] {
		extraSize := uint32(max(0, index/4-1))
		for extra := range uint64(1) << extraSize {
			codes = append(codes, code{symbol.bits | extra<<symbol.size, symbol.size + extraSize + 1})
		}
	}
	return codes
}()

// maxRun is the longest run in [encodedRuns].
const maxRun = 255

// encodedRun is the code of a run of equal bytes, and what the run adds to Adler-32's
// sums. Its fields are narrow, so that the usual runs stay in the processor's cache.
type encodedRun struct {
	bits         uint64
	size, length uint8
	sum          uint16
	sumOfSums    uint32
}

// encodedRuns holds every run, by its value and its length.
var encodedRuns [256][maxRun + 1]encodedRun

// fillEncodedRuns waits for the first picture, since the table takes a megabyte.
var fillEncodedRuns = sync.OnceFunc(func() {
	for value := range encodedRuns {
		for length := 1; length <= maxRun; length++ {
			run, sum := runCode(value, length), value*length
			encodedRuns[value][length] = encodedRun{
				bits: run.bits, size: uint8(run.size), length: uint8(length),
				sum: uint16(sum), sumOfSums: uint32(sum * (length + 1) / 2),
			}
		}
	}
})

// runCode is a byte and its repeat. A run too short for a repeat is spelled out.
func runCode(value, length int) (run code) {
	if repeats := length - 1; repeats >= minRepeat {
		return symbolCodes[value].then(repeatCodes[repeats-minRepeat])
	}
	for range length {
		run = run.then(symbolCodes[value])
	}
	return run
}

// huffman codes are written highest bit first.
func huffman(value, size uint32) code {
	return code{uint64(bits.Reverse32(value) >> (32 - size)), size}
}
