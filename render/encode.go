package render

import (
	"bytes"
	"image"
	"image/png"
)

// encodeSmall is for full-colour pictures, which aren't made at every move.
func encodeSmall(picture image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		panic(err) // Writing to memory fails only for a malformed image.
	}
	return file.Bytes()
}
