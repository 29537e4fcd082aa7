package settings

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

// maxChannels keeps the list of channels within one message.
const maxChannels = 25

// Why a setting can be refused.
var (
	ErrTooManyChannels = errors.New("too many channels")
	ErrNotListed       = errors.New("the channel is not in the list")
)

// EditChannels adds one channel to those where games may start, and removes
// another. Either may be empty.
func EditChannels(settings *store.Settings, add, remove store.ChannelID) error {
	if add != "" && !slices.Contains(settings.Channels, add) {
		settings.Channels = append(settings.Channels, add)
	}
	if index := slices.Index(settings.Channels, remove); index >= 0 {
		settings.Channels = slices.Delete(settings.Channels, index, index+1)
	} else if remove != "" {
		return ErrNotListed
	}
	if len(settings.Channels) > maxChannels {
		return ErrTooManyChannels
	}
	return nil
}

// ChannelDeleted takes a channel off the list of those where games may start,
// since a moderator can no longer pick it.
func (s Service) ChannelDeleted(ctx context.Context, id store.ServerID, channel store.ChannelID) error {
	err := s.ChangeServer(ctx, id, func(server *store.Server) error { return EditChannels(&server.Settings, "", channel) })
	if errors.Is(err, ErrNotListed) {
		return nil
	}
	return err
}

// The claim windows that a moderator can choose.
const (
	MinClaimWindow = 10 * time.Second
	MaxClaimWindow = 2 * time.Minute
)

// Setting names what is reset together.
type Setting string

// The settings.
const (
	Channels    Setting = "channels"
	Threads     Setting = "threads"
	Language    Setting = "language"
	Rules       Setting = "rules"
	ClaimWindow Setting = "window"
	Puzzle      Setting = "puzzle"
	Organisers  Setting = "organisers"
	TimeZone    Setting = "timezone"
)

// Reset gives a setting its default.
func Reset(s *store.Settings, setting Setting) {
	switch setting {
	case Channels:
		s.Channels = nil
	case Threads:
		s.Threads = false
	case Language:
		s.Language = ""
	case Rules:
		s.Squares, s.Traits, s.AutoClaims, s.Daily, s.Pace = false, 0, false, false, ""
	case ClaimWindow:
		s.ClaimWindow = 0
	case Puzzle:
		s.PuzzleChannel = ""
	case Organisers:
		s.Organisers = ""
	case TimeZone:
		s.TimeZone = ""
	}
}
