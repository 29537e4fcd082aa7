package render

import (
	"bytes"
	"image"
	"image/png"
	"sync"
)

var fastEncoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &encoderBuffers{}}

// encodeFast is for pictures made at every move.
func encodeFast(picture image.Image) []byte {
	return encode(&fastEncoder, picture)
}

// encodeSmall is for pictures made once.
func encodeSmall(picture image.Image) []byte {
	return encode(&png.Encoder{}, picture)
}

func encode(encoder *png.Encoder, picture image.Image) []byte {
	var file bytes.Buffer
	if err := encoder.Encode(&file, picture); err != nil {
		panic(err) // Writing to memory fails only for a malformed image.
	}
	return file.Bytes()
}

// encoderBuffers spares each picture the allocation of a compressor.
type encoderBuffers struct{ pool sync.Pool }

func (b *encoderBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (b *encoderBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }
