package discordsim

import (
	"encoding/base64"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	maxEmojiBytes = 256 << 10
	maxEmojis     = 2000
)

var errTooManyEmojis = botsMistake(http.StatusBadRequest, 30008, "Maximum number of emojis reached (2000)")

var emojiName = regexp.MustCompile(`^\w{2,32}$`)

// Emoji is an emoji that the application uploaded.
type Emoji struct {
	ID    ID     `json:"id"`
	Name  string `json:"name"`
	Image []byte `json:"-"`
}

// Emojis lists the application's emojis, oldest first.
func (s *Sim) Emojis() []Emoji {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.emojis)
}

// AddEmoji gives the application an emoji that an earlier run uploaded.
func (s *Sim) AddEmoji(name string, image []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.emojis = append(s.emojis, Emoji{ID: s.newID(), Name: name, Image: image})
}

// AddEmojis gives the application emojis that another program uploaded.
func (s *Sim) AddEmojis(count int) {
	for number := range count {
		s.AddEmoji("old"+strconv.Itoa(number), nil)
	}
}

func (s *Sim) hasEmoji(id ID) bool {
	return slices.ContainsFunc(s.emojis, func(emoji Emoji) bool { return emoji.ID == id })
}

func (s *Sim) listEmojis(*call) (reply, error) {
	return ok(struct {
		Items []Emoji `json:"items"`
	}{append([]Emoji{}, s.emojis...)}), nil
}

func (s *Sim) createEmoji(r *call) (reply, error) {
	body, err := decode[struct {
		Name  string `json:"name"`
		Image string `json:"image"`
	}](r.body)
	if err != nil {
		return reply{}, err
	}
	if !emojiName.MatchString(body.Name) {
		return reply{}, invalid("name: %q is not 2 to 32 letters, digits or underscores", body.Name)
	}
	if slices.ContainsFunc(s.emojis, func(emoji Emoji) bool { return emoji.Name == body.Name }) {
		// A stopped process's last upload can land after its successor listed them.
		return reply{}, invalid("name: an emoji named %q already exists", body.Name).excused()
	}
	if len(s.emojis) >= maxEmojis {
		return reply{}, errTooManyEmojis
	}
	image, err := decodeImage(body.Image)
	if err != nil {
		return reply{}, err
	}
	emoji := Emoji{ID: s.newID(), Name: body.Name, Image: image}
	s.emojis = append(s.emojis, emoji)
	return created(emoji), nil
}

func decodeImage(dataURI string) ([]byte, error) {
	prefix, encoded, _ := strings.Cut(dataURI, ";base64,")
	image, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil || !strings.HasPrefix(prefix, "data:image/") || prefix != "data:"+http.DetectContentType(image) {
		return nil, invalid("image: not the data URI of an image")
	}
	return image, checkCount("image bytes", len(image), 1, maxEmojiBytes)
}
