package paletted

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

const (
	// block is how many bytes are searched for the ends of runs at once, a bit for each.
	block = 64
	// padding is the spare capacity that write needs after a line, to read whole blocks.
	padding = block
	topBits = 0x8080808080808080
)

// runStream writes runs of equal bytes as a zlib stream (RFC 1950) of one block.
// It searches for nothing and builds no table, which is what a compressor spends
// its time on.
type runStream struct {
	data []byte
	// pending is the bits that don't yet fill a byte.
	pending code
	// The two sums of Adler-32. They can't overflow below 300 megapixels.
	sum, sumOfSums uint64
}

func newRunStream(data []byte) *runStream {
	s := &runStream{data: append(data, 0x78, 0x01), sum: 1}
	s.put(code{0b101, 3})                 // The last block, with its own codes.
	s.put(code{symbols - firstLength, 5}) // All the symbols,
	s.put(code{1, 5})                     // two distances,
	s.put(code{15, 4})                    // and all 19 codes for sizes.
	s.put(code{0, 3 * 3})                 // The three that repeat a size are unused,
	for range 16 {
		s.put(code{4, 3}) // so each size is written as itself, in four bits.
	}
	for _, symbol := range symbolCodes {
		s.put(huffman(symbol.size, 4))
	}
	for range 2 {
		s.put(huffman(1, 4))
	}
	return s
}

// write takes its codes from tables and keeps its state in registers: runs are short
// and irregular, so a branch for each would be mispredicted, and cost more than the rest.
//
//go:norace
func (s *runStream) write(line []byte) {
	length := len(line)
	line = line[:length+padding]
	// No byte takes 16 bits, and each code is stored as a whole word.
	written, data := len(s.data), slices.Grow(s.data, 2*length+8)
	data = data[:cap(data)]
	pending, sum, sumOfSums := s.pending, s.sum, s.sumOfSums
	for start, offset := 0, 0; offset < length; offset += block {
		ends := runEnds((*[block + 1]byte)(line[offset:]))
		if rest := length - offset; rest <= block {
			endOfLine := uint64(1) << (rest - 1)
			ends = ends&(endOfLine-1) | endOfLine
		}
		for ; ends != 0; ends &= ends - 1 {
			last := offset + bits.TrailingZeros64(ends)
			value, repeats := line[last], last-start
			start = last + 1

			n := uint64(repeats + 1)
			sumOfSums += n*sum + uint64(value)*n*(n+1)/2
			sum += n * uint64(value)

			for ; repeats > maxRepeat; repeats -= 1 + maxRepeat {
				written, pending = store(data, written, pending.then(symbolCodes[value]).then(repeatCodes[maxRepeat]))
			}
			run := literalCodes[value][min(repeats, minRepeat)].then(repeatCodes[repeats])
			written, pending = store(data, written, pending.then(run))
		}
	}
	s.data, s.pending, s.sum, s.sumOfSums = data[:written], pending, sum, sumOfSums
}

// runEnds has a bit for each byte of a block that differs from the next. It is
// written out because Go doesn't unroll loops, which costs a tenth of a board's time.
//
//go:norace
func runEnds(line *[block + 1]byte) uint64 {
	return endsInWord(line, 0) | endsInWord(line, 8) | endsInWord(line, 16) | endsInWord(line, 24) |
		endsInWord(line, 32) | endsInWord(line, 40) | endsInWord(line, 48) | endsInWord(line, 56)
}

// endsInWord finds runEnds' bits for the eight bytes from an index.
//
//go:norace
func endsInWord(line *[block + 1]byte, at int) uint64 {
	// Multiplying by gather moves the eight top bits of a word's bytes into its top byte.
	const gather = 0x0002040810204081
	differing := binary.LittleEndian.Uint64(line[at:]) ^ binary.LittleEndian.Uint64(line[at+1:])
	nonZero := (differing | ((differing | topBits) - topBits>>7)) & topBits
	return nonZero * gather >> 56 << at
}

// store writes a code at an index, and returns the index after its whole bytes, with the bits left over.
//
//go:norace
func store(data []byte, at int, c code) (int, code) {
	binary.LittleEndian.PutUint64(data[at:], c.bits)
	return at + int(c.size/8), code{c.bits >> (c.size & 56), c.size % 8}
}

func (s *runStream) put(c code) {
	data := slices.Grow(s.data, 8)
	written, pending := store(data[:cap(data)], len(data), s.pending.then(c))
	s.data, s.pending = data[:written], pending
}

func (s *runStream) close() []byte {
	const adlerBase = 65521
	s.put(symbolCodes[endOfBlock])
	s.put(code{size: 7}) // Fills the last byte.
	return binary.BigEndian.AppendUint32(s.data, uint32(s.sumOfSums%adlerBase<<16|s.sum%adlerBase))
}
