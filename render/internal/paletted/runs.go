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
// It searches for nothing and uses the same codes for every picture, which spares
// the work that a compressor spends its time on.
type runStream struct {
	data []byte
	// pending is the bits that don't yet fill a byte.
	pending code
	// The two sums of Adler-32. They can't overflow below 300 megapixels.
	sum, sumOfSums uint64
}

func newRunStream(data []byte) *runStream {
	fillEncodedRuns()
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

// write adds a line, a block at a time.
func (s *runStream) write(line []byte) {
	length := len(line)
	line = line[:length+padding]
	// No byte takes 16 bits, and each code is stored as a whole word.
	s.data = slices.Grow(s.data, 2*length+8)
	for start, offset := 0, 0; offset < length; offset += block {
		bytes := (*[block + 1]byte)(line[offset:])
		ends := runEnds(bytes)
		if rest := length - offset; rest <= block {
			endOfLine := uint64(1) << (rest - 1)
			ends = ends&(endOfLine-1) | endOfLine
		} else if ends == 0 && offset+2*block-start > maxRun {
			// The next block could make this run too long for the table, so end it here.
			ends = 1 << (block - 1)
		}
		if ends != 0 {
			s.writeRuns(bytes, ends, start-offset)
			start = offset + bits.Len64(ends)
		}
	}
}

// writeRuns adds the runs that end in a block. If the first began in an earlier block,
// start is negative. Runs are short and irregular, so each is looked up whole: a branch
// for each would be mispredicted, and cost more than the rest.
//
//go:norace
func (s *runStream) writeRuns(bytes *[block + 1]byte, ends uint64, start int) {
	written, data, pending := len(s.data), s.data[:cap(s.data)], s.pending
	for ; ends != 0; ends &= ends - 1 {
		last := bits.TrailingZeros64(ends)
		run := &encodedRuns[bytes[last]][uint8(last+1-start)]
		start = last + 1
		s.sumOfSums += uint64(run.length)*s.sum + uint64(run.sumOfSums)
		s.sum += uint64(run.sum)
		written, pending = store(data, written, pending.then(code{run.bits, uint32(run.size)}))
	}
	s.data, s.pending = s.data[:written], pending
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
	binary.LittleEndian.PutUint64(data[at:at+8], c.bits)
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
