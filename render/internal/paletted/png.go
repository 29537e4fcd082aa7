package paletted

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// encoder is kept between pictures, since its compressor is large.
type encoder struct {
	compressor *zlib.Writer
	pixels     bytes.Buffer
}

var encoders = sync.Pool{New: func() any {
	compressor, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // Only a bad level fails.
	return &encoder{compressor: compressor}
}}

// PNG encodes an opaque picture. image/png would do, but accepts no other
// compressor than its own, which takes twice as long.
func PNG(picture *image.Paletted) []byte {
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	pixels := e.compress(picture)

	const bitDepth, indexedColour = 8, 3
	header := binary.BigEndian.AppendUint32(nil, uint32(picture.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(picture.Rect.Dy()))
	header = append(header, bitDepth, indexedColour, 0, 0, 0)
	palette := make([]byte, 0, 3*len(picture.Palette))
	for _, c := range picture.Palette {
		r, g, b, _ := c.RGBA()
		palette = append(palette, byte(r>>8), byte(g>>8), byte(b>>8))
	}

	file := append(make([]byte, 0, len(pixels)+1024), "\x89PNG\r\n\x1a\n"...)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", palette)
	file = appendChunk(file, "IDAT", pixels)
	return appendChunk(file, "IEND", nil)
}

// compress writes to memory, which can't fail.
func (e *encoder) compress(picture *image.Paletted) []byte {
	e.pixels.Reset()
	e.compressor.Reset(&e.pixels)
	unfiltered := []byte{0}
	for y := range picture.Rect.Dy() {
		_, _ = e.compressor.Write(unfiltered)
		_, _ = e.compressor.Write(picture.Pix[y*picture.Stride:][:picture.Rect.Dx()])
	}
	_ = e.compressor.Close()
	return e.pixels.Bytes()
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
