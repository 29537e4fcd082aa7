package discord

import (
	"bytes"
	"encoding/json"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// body is an encoded payload, or the reason that sending it will fail.
type body struct {
	contentType string
	data        []byte
	err         error
}

func jsonBody[T any](payload T) body {
	data, err := json.Marshal(payload)
	return body{"application/json", data, err}
}

// bodyWithImage uploads the image, if there is one, as attachment 0.
func bodyWithImage[T any](payload T, image *Image) body {
	if image == nil {
		return jsonBody(payload)
	}
	contentType, data, err := discordgo.MultipartBodyWithJSON(payload, []*discordgo.File{{
		Name:        image.Name,
		ContentType: http.DetectContentType(image.Data),
		Reader:      bytes.NewReader(image.Data),
	}})
	return body{contentType, data, err}
}
