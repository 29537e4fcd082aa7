package demo

import (
	"bytes"
	"html/template"
	"image"
	_ "image/gif" // The formats that the bot posts.
	_ "image/png"
	"slices"

	"github.com/quarto-bot/quartobot/bot/demo/internal/markdown"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// messageView is a message as one visitor sees it.
type messageView struct {
	discordsim.Message
	Texts  *texts
	Author string
	// Pinged names the people that the message notified.
	Pinged []string

	viewer    *person
	directory markdown.Directory
}

type pictureView struct {
	URL, Alt      string
	Width, Height int
}

type reactionView struct {
	Emoji string
	Count int
	Mine  bool
}

func (r *room) messagesFor(v visitor) []messageView {
	messages := r.seenBy(v.person).Messages()
	directory, pinged := r.directory(), r.pingedByMessage()
	var views []messageView
	for _, message := range messages[max(0, len(messages)-maxMessagesShown):] {
		views = append(views, messageView{
			Message:   message,
			Texts:     v.texts,
			Author:    r.sim.Bot().Name,
			Pinged:    pinged[message.ID],
			viewer:    v.person,
			directory: directory,
		})
	}
	return views
}

func (r *room) directory() markdown.Directory {
	directory := markdown.Directory{UserNames: map[string]string{}, EmojiURLs: map[string]string{}}
	directory.ChannelNames = map[string]string{string(r.channel.ID): r.channel.Name}
	for _, user := range r.sim.Users() {
		directory.UserNames[string(user.ID)] = user.Name
	}
	for _, emoji := range r.sim.Emojis() {
		directory.EmojiURLs[string(emoji.ID)] = emojiURL(emoji.ID)
	}
	return directory
}

func (r *room) pingedByMessage() map[discordsim.ID][]string {
	names := map[discordsim.ID][]string{}
	for _, p := range r.people {
		for _, ping := range r.sim.Pings(p.user.ID) {
			names[ping.Message] = append(names[ping.Message], p.user.Name)
		}
	}
	return names
}

func (m messageView) Body() (template.HTML, error) {
	return m.directory.Render(m.Content)
}

func (m messageView) InvokerName() string {
	return m.directory.UserNames[string(m.Invoker)]
}

func (m messageView) PingedViewer() bool {
	return slices.Contains(m.Pinged, m.viewer.user.Name)
}

func (m messageView) EmojiURL(emoji discordsim.ButtonEmoji) string {
	return m.directory.EmojiURLs[string(emoji.ID)]
}

func (m messageView) Pictures() []pictureView {
	var pictures []pictureView
	for _, file := range m.Attachments {
		// With its size known, a picture does not move the buttons as it loads.
		if size, _, err := image.DecodeConfig(bytes.NewReader(file.Data)); err == nil {
			pictures = append(pictures, pictureView{attachmentURL(m.ID, file.ID, m.viewer), file.AltText, size.Width, size.Height})
		}
	}
	return pictures
}

func (m messageView) Tallies() []reactionView {
	var tallies []reactionView
	for _, reaction := range m.Reactions {
		tallies = append(tallies, reactionView{reaction.Emoji, len(reaction.Users), m.Reacted(m.viewer.user.ID, reaction.Emoji)})
	}
	return tallies
}
