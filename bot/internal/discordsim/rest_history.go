package discordsim

import (
	"slices"
	"strconv"
)

// listMessages gives the messages that follow "after", the latest of them first.
func (s *Sim) listMessages(r *call) (reply, error) {
	c, err := s.reachableChannel(r)
	if err != nil {
		return reply{}, err
	}
	after := ID(r.URL.Query().Get("after")).number()
	limit, err := strconv.Atoi(r.URL.Query().Get("limit"))
	if err != nil || limit < 1 || limit > 100 || after == 0 {
		return reply{}, invalid("the simulator lists messages only with an id in after, and a limit from 1 to 100")
	}
	listed := []*wireMessage{}
	for _, m := range c.messages {
		if m.ID.number() > after && !m.Ephemeral() && len(listed) < limit && s.botMay(c, ReadMessageHistory) {
			listed = append(listed, s.wireMessage(m))
		}
	}
	slices.Reverse(listed)
	return ok(listed), nil
}
