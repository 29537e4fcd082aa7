package discordsim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"
)

// Why a button cannot be tapped.
var (
	ErrNoButton       = errors.New("no such button")
	ErrButtonDisabled = errors.New("the button is disabled")
)

// Tap taps a button of the message as it is now, and waits for the answer. The
// button is named as for [Message.Button].
func (c Client) Tap(ctx context.Context, messageID ID, button string) (Answer, error) {
	pending, err := c.StartTap(messageID, button)
	return await(ctx, pending, err)
}

// StartTap is [Client.Tap] without the wait.
func (c Client) StartTap(messageID ID, button string) (*Pending, error) {
	m, visible := c.Message(messageID)
	if !visible {
		return nil, ErrNoMessage
	}
	return c.StartTapStale(m, button)
}

// TapStale taps a button of an earlier snapshot, as a client does that has
// missed an edit or a deletion.
func (c Client) TapStale(ctx context.Context, seen Message, button string) (Answer, error) {
	pending, err := c.StartTapStale(seen, button)
	return await(ctx, pending, err)
}

// StartTapStale is [Client.TapStale] without the wait.
func (c Client) StartTapStale(seen Message, button string) (*Pending, error) {
	found, present := seen.Button(button)
	switch {
	case !present || found.Style == Link:
		names := convert(seen.Buttons(), func(b Button) string { return cmp.Or(b.Label, b.Emoji.Name) })
		return nil, fmt.Errorf("%w: %q among %q", ErrNoButton, button, names)
	case found.Disabled:
		return nil, fmt.Errorf("%w: %q", ErrButtonDisabled, button)
	}
	return c.StartTapCustomID(seen, found.CustomID)
}

// TapCustomID sends any custom id, whether or not the message has such a button.
func (c Client) TapCustomID(ctx context.Context, seen Message, customID string) (Answer, error) {
	pending, err := c.StartTapCustomID(seen, customID)
	return await(ctx, pending, err)
}

// StartTapCustomID is [Client.TapCustomID] without the wait.
func (c Client) StartTapCustomID(seen Message, customID string) (*Pending, error) {
	s := c.sim
	s.mu.Lock()
	defer s.unlockAndNotify()
	user, channel, err := c.locate()
	if err != nil {
		return nil, err
	}
	if seen.Channel != c.channel || !seen.visibleTo(c.user) {
		return nil, ErrNoMessage
	}
	// A client sends only ids: the bot gets the message as Discord has it.
	tapped := cmp.Or(s.messages[seen.ID], &seen)
	data := wireInteractionData{CustomID: customID, ComponentType: componentButton}
	return s.send(channel, &interaction{id: c.nextTapID(), kind: componentInteraction, user: user}, fmt.Sprintf("a tap on %q", customID), data, tapped)
}

// tapTimes keeps people's taps apart; see [Options].
type tapTimes struct {
	pause time.Duration
	last  map[ID]time.Time
	count uint64
}

// Pausing returns the client with another TapPause than that of [Options].
func (c Client) Pausing(pause time.Duration) Client {
	c.tapPause = pause
	return c
}

func (c Client) nextTapID() ID {
	taps, at := &c.sim.taps, c.sim.clock.Now()
	if earliest := taps.last[c.user].Add(c.tapPause); earliest.After(at) {
		at = earliest
	}
	taps.last[c.user] = at
	taps.count++
	// A tap's id counts in the upper half of its low bits, which the simulator's other ids never reach.
	const half = 1 << (snowflakeTimeShift - 1)
	return ID(strconv.FormatUint(firstIDAt(at)|half|taps.count%half, 10))
}
