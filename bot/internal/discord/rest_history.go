package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"
)

// MaxListed is the most messages that Discord lists at once.
const MaxListed = 100

// ListedMessage is a message of a channel, by anyone.
type ListedMessage struct {
	ID string
	// Buttons holds the ids of its buttons.
	Buttons []string
}

// MessagesAfter lists the messages that follow an id. It lists none if the bot may
// not read the channel's history.
func (c *Client) MessagesAfter(ctx context.Context, channel Channel, id string) (listed []ListedMessage, err error) {
	messages, err := fetch(ctx, c, channel.request("list messages"), func(session *discordgo.Session) ([]*discordgo.Message, error) {
		return session.ChannelMessages(channel.ID, MaxListed, "", id, "")
	})
	for _, message := range messages {
		found := orZero(message)
		listed = append(listed, ListedMessage{found.ID, buttonIDs(found.Components)})
	}
	return listed, err
}

func buttonIDs(components []discordgo.MessageComponent) (ids []string) {
	for _, component := range components {
		switch component := component.(type) {
		case *discordgo.ActionsRow:
			ids = append(ids, buttonIDs(component.Components)...)
		case *discordgo.Button:
			ids = append(ids, component.CustomID)
		}
	}
	return ids
}
