package demo

import (
	"net/http"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func emojiURL(id discordsim.ID) string {
	return "/emojis/" + string(id)
}

func attachmentURL(message discordsim.Message, attachment discordsim.ID, viewer member) string {
	return "/attachments/" + string(message.ID) + "/" + string(attachment) + "?as=" + viewer.key + "&in=" + string(message.Channel)
}

func (s site) showEmoji(w http.ResponseWriter, r *http.Request) {
	for _, emoji := range s.club.sim.Emojis() {
		if string(emoji.ID) == r.PathValue("id") {
			showFile(w, emoji.Image)
			return
		}
	}
	http.NotFound(w, r)
}

func (s site) showAttachment(w http.ResponseWriter, r *http.Request) {
	message, _ := s.club.seenBy(s.club.visitorOf(r)).Message(discordsim.ID(r.PathValue("message")))
	for _, attachment := range message.Attachments {
		if string(attachment.ID) == r.PathValue("id") {
			showFile(w, attachment.Data)
			return
		}
	}
	http.NotFound(w, r)
}

// showFile lets browsers keep the file: an id is never used again.
func showFile(w http.ResponseWriter, data []byte) {
	w.Header().Set("Content-Type", http.DetectContentType(data))
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = w.Write(data)
}
