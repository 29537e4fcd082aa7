package discordsim

import (
	"fmt"
	"slices"
	"time"
)

// Client is one user's Discord app, open on one channel.
type Client struct {
	sim     *Sim
	user    ID
	channel ID
	// tapPause is as in [Options].
	tapPause time.Duration
}

// As acts as a user in a channel. Clients hold no state, and cost nothing.
func (s *Sim) As(user User, channel Channel) Client {
	return Client{sim: s, user: user.ID, channel: channel.ID, tapPause: s.taps.pause}
}

// Messages lists what the user sees in the channel, oldest first.
func (c Client) Messages() []Message {
	c.sim.mu.Lock()
	defer c.sim.mu.Unlock()
	_, channel, err := c.locate()
	if err != nil {
		return nil
	}
	var seen []Message
	for _, m := range channel.messages {
		if m.visibleTo(c.user) {
			seen = append(seen, m.snapshot())
		}
	}
	return seen
}

// LatestPublic returns the lowest message that everyone in the channel sees.
func (c Client) LatestPublic() (Message, bool) {
	c.sim.mu.Lock()
	defer c.sim.mu.Unlock()
	if _, channel, err := c.locate(); err == nil {
		for _, m := range slices.Backward(channel.messages) {
			if !m.Ephemeral() {
				return m.snapshot(), true
			}
		}
	}
	return Message{}, false
}

// Message returns a message as it is now, if the user sees it.
func (c Client) Message(id ID) (Message, bool) {
	c.sim.mu.Lock()
	defer c.sim.mu.Unlock()
	m, visible := c.find(id)
	if !visible {
		return Message{}, false
	}
	return m.snapshot(), true
}

func (c Client) find(id ID) (*Message, bool) {
	m, known := c.sim.messages[id]
	if !known || m.Channel != c.channel || !m.visibleTo(c.user) || !c.sim.channels[c.channel].admits(c.user) {
		return nil, false
	}
	return m, true
}

func (c Client) locate() (User, *channel, error) {
	user, known := c.sim.user(c.user)
	if !known {
		return User{}, nil, fmt.Errorf("user %q was never added", c.user)
	}
	channel, known := c.sim.channels[c.channel]
	if !known || !channel.admits(c.user) {
		return User{}, nil, ErrNoChannel
	}
	return user, channel, nil
}
