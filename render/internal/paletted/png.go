package paletted

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"math/bits"
)

// usualSize spares most files a copy as they grow.
const usualSize = 32 << 10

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
	stream, above := newRunStream(data), make([]byte, width)
	for y := range picture.Rect.Dy() {
		row := picture.Pix[y*picture.Stride:][:width]
		stream.write(upFilter, 1)
		for x := 0; x < width; {
			difference, end := row[x]-above[x], x+1
			if difference == 0 {
				end += commonPrefix(row[end:], above[end:])
			} else {
				for end < width && row[end]-above[end] == difference {
					end++
				}
			}
			stream.write(difference, end-x)
			x = end
		}
		above = row
	}
	return stream.close()
}

// commonPrefix compares eight bytes at a time.
func commonPrefix(a, b []byte) (n int) {
	for ; len(a) >= 8 && len(b) >= 8; a, b, n = a[8:], b[8:], n+8 {
		if differing := binary.LittleEndian.Uint64(a) ^ binary.LittleEndian.Uint64(b); differing != 0 {
			return n + bits.TrailingZeros64(differing)/8
		}
	}
	for index := 0; index < len(a) && a[index] == b[index]; index++ {
		n++
	}
	return n
}
