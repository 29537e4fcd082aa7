package paletted

import (
	"encoding/binary"
	"math/bits"
)

// The symbols of deflate (RFC 1951): 256 bytes, an end, and lengths of a repeat.
const (
	endOfBlock           = 256
	firstLength          = 257
	symbols              = 286
	minRepeat, maxRepeat = 3, 258
)

// code is bits in the order that they are written, lowest first.
type code struct{ bits, size uint32 }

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
// symbol, its extra bits, and one zero bit for the distance 1.
var repeatCodes = func() (codes [maxRepeat + 1]code) {
	length := minRepeat
	for index, symbol := range symbolCodes[firstLength : symbols-1] {
		extraSize := uint32(max(0, index/4-1))
		for extra := range uint32(1) << extraSize {
			codes[length] = code{symbol.bits | extra<<symbol.size, symbol.size + extraSize + 1}
			length++
		}
	}
	longest := symbolCodes[symbols-1]
	codes[maxRepeat] = code{longest.bits, longest.size + 1}
	return codes
}()

// huffman codes are written highest bit first.
func huffman(value, size uint32) code { return code{bits.Reverse32(value) >> (32 - size), size} }

// runStream writes runs of equal bytes as a zlib stream (RFC 1950) of one block.
// It searches for nothing and builds no table, which is what a compressor spends
// its time on.
type runStream struct {
	data     []byte
	pending  uint64
	nPending uint32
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

func (s *runStream) write(value byte, count int) {
	n := uint64(count)
	s.sumOfSums += n*s.sum + uint64(value)*n*(n+1)/2
	s.sum += n * uint64(value)

	s.put(symbolCodes[value])
	for count--; count >= minRepeat; count -= min(count, maxRepeat) {
		s.put(repeatCodes[min(count, maxRepeat)])
	}
	for range count {
		s.put(symbolCodes[value])
	}
}

func (s *runStream) put(c code) {
	s.pending |= uint64(c.bits) << (s.nPending & 63)
	if s.nPending += c.size; s.nPending >= 32 {
		s.data = binary.LittleEndian.AppendUint32(s.data, uint32(s.pending))
		s.pending, s.nPending = s.pending>>32, s.nPending-32
	}
}

func (s *runStream) close() []byte {
	const adlerBase = 65521
	s.put(symbolCodes[endOfBlock])
	data := binary.LittleEndian.AppendUint32(s.data, uint32(s.pending))[:len(s.data)+int(s.nPending+7)/8]
	return binary.BigEndian.AppendUint32(data, uint32(s.sumOfSums%adlerBase<<16|s.sum%adlerBase))
}
