package discordsim

import (
	"regexp"
	"slices"
)

const maxAllowedUsers = 100

// Ping is a notification that a user received.
type Ping struct {
	Channel ID
	Message ID
	Content string // as it was when the message was created
}

// Pings lists a user's latest notifications, oldest first. Edits, embeds, and
// silent or ephemeral messages notify nobody.
func (s *Sim) Pings(user ID) []Ping {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.pings[user])
}

type allowedMentions struct {
	Parse       []string `json:"parse"`
	Users       []ID     `json:"users"`
	Roles       []ID     `json:"roles"`
	RepliedUser bool     `json:"replied_user"`
}

func (a *allowedMentions) check() error {
	if a == nil {
		return nil
	}
	for _, kind := range a.Parse {
		switch {
		case kind != "users" && kind != "roles" && kind != "everyone":
			return invalid("allowed_mentions: cannot parse %q", kind)
		case kind == "users" && len(a.Users) > 0, kind == "roles" && len(a.Roles) > 0:
			return invalid("allowed_mentions: %q cannot be both parsed and listed", kind)
		}
	}
	return checkCount("allowed_mentions users", len(a.Users), 0, maxAllowedUsers)
}

var (
	userMention     = regexp.MustCompile(`<@!?(\d+)>`)
	everyoneMention = regexp.MustCompile(`@(everyone|here)`)
)

func (s *Sim) ping(c *channel, m *Message, body messageBody) {
	if m.Ephemeral() || body.Flags&flagSilent != 0 {
		return
	}
	for id := range s.mentioned(c, m, body.AllowedMentions) {
		if user, known := s.user(id); known && !user.Bot && c.admits(id) {
			s.pings[id] = appendRecent(s.pings[id], Ping{Channel: c.ID, Message: m.ID, Content: m.Content})
		}
	}
}

func (s *Sim) mentioned(c *channel, m *Message, allowed *allowedMentions) map[ID]bool {
	if allowed == nil {
		allowed = &allowedMentions{Parse: []string{"users"}}
		if m.Invoker == "" {
			allowed.Parse = append(allowed.Parse, "everyone")
		}
	}
	mentioned := map[ID]bool{}
	for _, match := range userMention.FindAllStringSubmatch(m.Content, -1) {
		if id := ID(match[1]); slices.Contains(allowed.Parse, "users") || slices.Contains(allowed.Users, id) {
			mentioned[id] = true
		}
	}
	if slices.Contains(allowed.Parse, "everyone") && s.botMay(c, MentionEveryone) && everyoneMention.MatchString(m.Content) {
		for _, user := range s.users {
			mentioned[user.ID] = true
		}
	}
	return mentioned
}
