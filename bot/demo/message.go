package demo

import (
	"bytes"
	"cmp"
	"html/template"
	"image"
	_ "image/gif" // The formats that the bot posts.
	_ "image/png"
	"slices"
	"strings"

	"github.com/quarto-bot/quartobot/bot/demo/internal/markdown"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
)

// maxMessagesShown bounds the cost of an update in a long session. Live boards
// are shown however old they are.
const maxMessagesShown = 50

// Discord shrinks a picture to fit this frame, and a phone shrinks it further to fit its width.
const maxPictureWidth, maxPictureHeight = 550, 350

// messageView is a message as one visitor sees it.
type messageView struct {
	discordsim.Message
	Language i18n.Language
	Author   string
	// Pinged names the people that the message notified.
	Pinged []string
	// OwnBoard marks the board of the visitor's most pressing game.
	OwnBoard bool

	// commandName is the command that the message answers, in the visitor's language.
	commandName string
	viewer      member
	directory   markdown.Directory
}

// originView is the sentence that says who used a command, split around the command.
type originView struct {
	Before, Command, After string
}

type pictureView struct {
	URL, Alt      string
	Width, Height int
}

type downloadView struct {
	URL, Name string
}

type reactionView struct {
	Emoji string
	Count int
	Mine  bool
}

func (c *club) messagesFor(v visitor, live liveGames) []messageView {
	client := c.seenBy(v)
	messages, directory, pinged := client.Messages(), c.directoryFor(v), c.pingedByMessage()
	commandNames := map[string]string{}
	for _, command := range client.CommandsIn(v.locale()) {
		commandNames[command.DefaultName] = command.Name
	}
	own, playing := live.mostPressing(v.member, v.channel.ID)

	var views []messageView
	for i, message := range messages {
		if i < len(messages)-maxMessagesShown && !live.shownIn(message.ID) {
			continue
		}
		views = append(views, messageView{
			Message:     message,
			Language:    v.Language,
			Author:      c.sim.Bot().Name,
			commandName: cmp.Or(commandNames[message.Command], message.Command),
			Pinged:      pinged[message.ID],
			OwnBoard:    playing && discordsim.ID(own.Board.Message) == message.ID,
			viewer:      v.member,
			directory:   directory,
		})
	}
	return views
}

func (c *club) directoryFor(v visitor) markdown.Directory {
	directory := markdown.Directory{
		UserNames: map[string]string{}, RoleNames: map[string]string{}, Channels: map[string]markdown.Channel{},
		EmojiURLs: map[string]string{}, EmojiLabels: map[string]string{},
	}
	for _, user := range c.sim.Users() {
		directory.UserNames[string(user.ID)] = user.Name
	}
	for _, role := range c.roles() {
		directory.RoleNames[string(role.ID)] = role.Name
	}
	for _, channel := range c.sim.Channels(v.member.User) {
		l := c.channelLink(v, channel, nil)
		directory.Channels[string(channel.ID)] = markdown.Channel{Name: l.Name, URL: l.URL, Current: l.Current}
	}
	emojis := c.sim.Emojis()
	for _, emoji := range emojis {
		directory.EmojiURLs[string(emoji.ID)] = emojiURL(emoji.ID)
	}
	// An emoji is named after its piece in English, which a screen reader would read out.
	for piece := range engine.Piece(16) {
		name, label := view.EmojiName(piece), view.View{Language: v.Language}.PieceName(piece)
		for _, emoji := range emojis {
			if strings.Contains(emoji.Name, name) {
				directory.EmojiLabels[string(emoji.ID)] = label
			}
		}
	}
	return directory
}

func (c *club) pingedByMessage() map[discordsim.ID][]string {
	names := map[discordsim.ID][]string{}
	for _, m := range c.members {
		for _, ping := range c.sim.Pings(m.ID) {
			names[ping.Message] = append(names[ping.Message], m.Name)
		}
	}
	return names
}

func (m messageView) Body() (template.HTML, error) {
	return m.directory.Render(m.Content)
}

// Origin is nil unless the message answers a command.
func (m messageView) Origin() *originView {
	if m.Command == "" {
		return nil
	}
	command := "/" + m.commandName
	sentence := m.Language.Fill("demo.used", i18n.Args{Player: m.directory.UserNames[string(m.Invoker)], Word: command})
	before, after, _ := strings.Cut(sentence, command)
	return &originView{before, command, after}
}

func (m messageView) ThinkingNote() string {
	return m.Language.Fill("demo.thinking", i18n.Args{Player: m.Author})
}

func (m messageView) PingNote() string {
	return m.Language.Fill("demo.pinged", i18n.Args{Player: m.Language.List(m.Pinged)})
}

func (m messageView) PingedViewer() bool {
	return slices.Contains(m.Pinged, m.viewer.Name)
}

// ForViewer reports whether the visitor asked for the message, or is asked for by it.
func (m messageView) ForViewer() bool {
	return m.OwnBoard || m.Invoker == m.viewer.ID || m.PingedViewer()
}

// Thread is the one that hangs from the message, whose id it shares.
func (m messageView) Thread() *markdown.Channel {
	if thread, found := m.directory.Channels[string(m.ID)]; found {
		return &thread
	}
	return nil
}

func (m messageView) LinkURL(button discordsim.Button) string {
	address, _ := m.directory.LocalURL(button.URL)
	return address
}

func (m messageView) EmojiURL(emoji discordsim.ButtonEmoji) string {
	return m.directory.EmojiURLs[string(emoji.ID)]
}

func (m messageView) EmojiLabel(emoji discordsim.ButtonEmoji) string {
	return cmp.Or(m.directory.EmojiLabels[string(emoji.ID)], emoji.Name)
}

func (m messageView) Pictures() []pictureView {
	var pictures []pictureView
	for _, file := range m.Attachments {
		// With its size known, a picture does not move the buttons as it loads.
		if size, _, err := image.DecodeConfig(bytes.NewReader(file.Data)); err == nil {
			width, height := float64(size.Width), float64(size.Height)
			scale := min(1, maxPictureWidth/width, maxPictureHeight/height)
			pictures = append(pictures, pictureView{attachmentURL(m.Message, file.ID, m.viewer), file.AltText, int(width * scale), int(height * scale)})
		}
	}
	return pictures
}

// Downloads lists the files that aren't pictures.
func (m messageView) Downloads() []downloadView {
	var downloads []downloadView
	for _, file := range m.Attachments {
		if _, _, err := image.DecodeConfig(bytes.NewReader(file.Data)); err != nil {
			downloads = append(downloads, downloadView{attachmentURL(m.Message, file.ID, m.viewer), file.Filename})
		}
	}
	return downloads
}

func (m messageView) Tallies() []reactionView {
	var tallies []reactionView
	for _, reaction := range m.Reactions {
		tallies = append(tallies, reactionView{reaction.Emoji, len(reaction.Users), m.Reacted(m.viewer.ID, reaction.Emoji)})
	}
	return tallies
}
