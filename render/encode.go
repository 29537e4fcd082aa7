package render

import (
	"bytes"
	"image"
	"image/png"
)

// encodeFullColour uses image/png, which is slow. It is for pictures that aren't made at every move.
func encodeFullColour(picture image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		panic(err) // Writing to memory fails only for a malformed image.
	}
	return file.Bytes()
}
