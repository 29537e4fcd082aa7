package discordsim

import (
	"slices"
	"strings"
)

// ThreadState says what a thread still allows.
type ThreadState int

// The states of a thread.
const (
	Active ThreadState = iota
	// Archived refuses edits and reactions, until a new message reopens it.
	Archived
	// Locked is archived, and refuses new messages and interactions too.
	Locked
)

// SetThreadState archives, locks or reopens a thread.
func (s *Sim) SetThreadState(id ID, state ThreadState) error {
	s.mu.Lock()
	defer s.unlockAndNotify()
	c, known := s.channels[id]
	if !known || c.Kind != Thread {
		return ErrNoChannel
	}
	c.archived, c.locked = state != Active, state == Locked
	s.channelUpdated(c)
	return nil
}

func (s *Sim) channelUpdated(c *channel) {
	name := "CHANNEL_UPDATE"
	if c.Kind == Thread {
		name = "THREAD_UPDATE"
	}
	if c.Guild != "" && s.guilds[c.Guild].serves() {
		s.dispatch(event{name: name, guild: c.Guild, intent: intentGuilds, data: encode(s.wireChannel(c))})
	}
}

// RefuseOldEdits uses up the quota of edits to messages over an hour old.
func (s *Sim) RefuseOldEdits() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.oldEditsRefused = true
}

// BlockWords makes AutoMod refuse the content that holds any of these words.
func (s *Sim) BlockWords(words ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.blockedWords = slices.Clone(words)
}

func (s *Sim) autoModBlocks(content string) bool {
	return slices.ContainsFunc(s.blockedWords, func(word string) bool { return strings.Contains(content, word) })
}

// CloseDM makes a DM refuse the bot's own posts, as when its user shares no
// server with the bot any more. Answers to interactions still arrive.
func (s *Sim) CloseDM(id ID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, known := s.channels[id]
	if !known || c.Kind != DM {
		return ErrNoChannel
	}
	c.closed = true
	return nil
}
