package discordsim

import (
	"errors"
	"strings"
)

const (
	maxEmbeds           = 10
	maxEmbedFields      = 25
	maxEmbedTitle       = 256
	maxEmbedDescription = 4096
	maxEmbedFieldValue  = 1024
	maxEmbedFooter      = 2048
	maxEmbedsText       = 6000
)

// Embed is a rich block of a message.
type Embed struct {
	Author      string
	Title       string
	Description string
	Fields      []EmbedField
	Footer      string
	Color       int
	// Image and Thumbnail are URLs; see [Message.Attachment].
	Image     string
	Thumbnail string
}

// EmbedField is a named value in an embed.
type EmbedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline"`
}

type wireEmbed struct {
	Type        string          `json:"type,omitempty"`
	URL         string          `json:"url,omitempty"`
	Timestamp   string          `json:"timestamp,omitempty"`
	Author      wireEmbedAuthor `json:"author,omitzero"`
	Title       string          `json:"title,omitempty"`
	Description string          `json:"description,omitempty"`
	Fields      []EmbedField    `json:"fields,omitempty"`
	Footer      wireEmbedFooter `json:"footer,omitzero"`
	Color       int             `json:"color,omitempty"`
	Image       wireEmbedImage  `json:"image,omitzero"`
	Thumbnail   wireEmbedImage  `json:"thumbnail,omitzero"`
}

type wireEmbedAuthor struct {
	Name    string `json:"name"`
	URL     string `json:"url,omitempty"`
	IconURL string `json:"icon_url,omitempty"`
}

type wireEmbedFooter struct {
	Text    string `json:"text"`
	IconURL string `json:"icon_url,omitempty"`
}

type wireEmbedImage struct {
	URL         string `json:"url"`
	Description string `json:"description,omitempty"`
}

func (e wireEmbed) embed() Embed {
	return Embed{
		Author: e.Author.Name, Title: e.Title, Description: e.Description, Fields: e.Fields,
		Footer: e.Footer.Text, Color: e.Color, Image: e.Image.URL, Thumbnail: e.Thumbnail.URL,
	}
}

func (e Embed) wire() wireEmbed {
	return wireEmbed{
		Type: "rich", Author: wireEmbedAuthor{Name: e.Author}, Title: e.Title, Description: e.Description,
		Fields: e.Fields, Footer: wireEmbedFooter{Text: e.Footer}, Color: e.Color,
		Image: wireEmbedImage{URL: e.Image}, Thumbnail: wireEmbedImage{URL: e.Thumbnail},
	}
}

func (e Embed) texts() []string {
	texts := []string{e.Author, e.Title, e.Description}
	for _, field := range e.Fields {
		texts = append(texts, field.Name, field.Value)
	}
	return append(texts, e.Footer)
}

func checkEmbeds(embeds []wireEmbed) error {
	problems := []error{checkCount("embeds", len(embeds), 0, maxEmbeds)}
	var texts []string
	for _, embed := range convert(embeds, wireEmbed.embed) {
		problems = append(problems, embed.check())
		texts = append(texts, embed.texts()...)
	}
	return errors.Join(append(problems, checkLength("embeds in all", strings.Join(texts, ""), 0, maxEmbedsText))...)
}

func (e Embed) check() error {
	if strings.Join(e.texts(), "") == "" && e.Image == "" && e.Thumbnail == "" {
		return invalid("embeds: an embed is empty")
	}
	problems := []error{
		checkLength("embed author", e.Author, 0, maxEmbedTitle),
		checkLength("embed title", e.Title, 0, maxEmbedTitle),
		checkLength("embed description", e.Description, 0, maxEmbedDescription),
		checkLength("embed footer", e.Footer, 0, maxEmbedFooter),
		checkCount("embed fields", len(e.Fields), 0, maxEmbedFields),
	}
	for _, field := range e.Fields {
		problems = append(problems,
			checkLength("embed field name", field.Name, 1, maxEmbedTitle),
			checkLength("embed field value", field.Value, 1, maxEmbedFieldValue))
	}
	return errors.Join(problems...)
}

func checkEmbedImages(m Message) error {
	for _, embed := range m.Embeds {
		for _, url := range []string{embed.Image, embed.Thumbnail} {
			if _, attached := m.Attachment(url); !attached && strings.HasPrefix(url, attachmentScheme) {
				return invalid("embeds: %s is not attached", url)
			}
		}
	}
	return nil
}
