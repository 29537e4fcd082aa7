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

// Pings lists a user's latest notifications, oldest first. Edits, and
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

// split divides the users that content mentions. With no rule, all are allowed.
func (a *allowedMentions) split(content string) (allowed, suppressed []ID) {
	for _, match := range userMention.FindAllStringSubmatch(content, -1) {
		switch id := ID(match[1]); {
		case slices.Contains(allowed, id), slices.Contains(suppressed, id):
		case a == nil || slices.Contains(a.Parse, "users") || slices.Contains(a.Users, id):
			allowed = append(allowed, id)
		default:
			suppressed = append(suppressed, id)
		}
	}
	return allowed, suppressed
}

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
	mentioned := map[ID]bool{}
	for _, id := range m.mentions {
		mentioned[id] = true
	}
	everyone := m.Invoker == ""
	if allowed != nil {
		everyone = slices.Contains(allowed.Parse, "everyone")
	}
	if everyone && s.botMay(c, MentionEveryone) && everyoneMention.MatchString(m.Content) {
		for _, user := range s.users {
			mentioned[user.ID] = true
		}
	}
	return mentioned
}
