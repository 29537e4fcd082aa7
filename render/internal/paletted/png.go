package paletted

import (
	"encoding/binary"
	"hash/crc32"
	"image"
)

// usualSize spares most files a copy as they grow.
const usualSize = 40 << 10

// PNG encodes an opaque picture. It is faster than image/png on
// drawings whose rows resemble the one above, and poor on any other.
func PNG(picture *image.Paletted) []byte {
	file := append(make([]byte, 0, usualSize), "\x89PNG\r\n\x1a\n"...)
	file = appendChunk(file, "IHDR", func(data []byte) []byte {
		const bitDepth, indexedColour = 8, 3
		data = binary.BigEndian.AppendUint32(data, uint32(picture.Rect.Dx()))
		data = binary.BigEndian.AppendUint32(data, uint32(picture.Rect.Dy()))
		return append(data, bitDepth, indexedColour, 0, 0, 0)
	})
	file = appendChunk(file, "PLTE", func(data []byte) []byte {
		for _, c := range picture.Palette {
			r, g, b, _ := c.RGBA()
			data = append(data, byte(r>>8), byte(g>>8), byte(b>>8))
		}
		return data
	})
	file = appendChunk(file, "IDAT", func(data []byte) []byte { return appendPixels(data, picture) })
	return appendChunk(file, "IEND", func(data []byte) []byte { return data })
}

func appendChunk(file []byte, kind string, appendData func([]byte) []byte) []byte {
	start := len(file)
	file = appendData(append(append(file, 0, 0, 0, 0), kind...))
	binary.BigEndian.PutUint32(file[start:], uint32(len(file)-start-8))
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start+4:]))
}

// appendPixels uses PNG's Up filter, which writes each pixel as its difference
// from the one above. Nine in ten are then zero, and come in long runs.
func appendPixels(data []byte, picture *image.Paletted) []byte {
	const upFilter = 2
	width := picture.Rect.Dx()
	stream, above, line := newRunStream(data), make([]byte, width), make([]byte, 1+width, 1+width+padding)
	line[0] = upFilter
	for y := range picture.Rect.Dy() {
		row := picture.Pix[y*picture.Stride:][:width]
		subtract(line[1:], row, above)
		stream.write(line)
		above = row
	}
	return stream.close()
}

// subtract sets each byte of differences to a's minus b's, eight at a time. The race
// detector would check every byte, here and in writeRuns, which slows every test that draws.
//
//go:norace
func subtract(differences, a, b []byte) {
	// Equal bounds spare the loop most of its checks.
	length, at := len(a), 0
	differences, a, b = differences[:length:length], a[:length:length], b[:length:length]
	for ; at <= length-8; at += 8 {
		x, y := binary.LittleEndian.Uint64(a[at:at+8]), binary.LittleEndian.Uint64(b[at:at+8])
		// The top bits are done apart, so that no byte borrows from its neighbour.
		binary.LittleEndian.PutUint64(differences[at:at+8], ((x|topBits)-(y&^topBits))^(^(x^y)&topBits))
	}
	for ; at < length; at++ {
		differences[at] = a[at] - b[at]
	}
}
