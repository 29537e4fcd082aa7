package discordsim

import "net/http"

const maxThreadName = 100

var (
	errWrongChannelKind = botsMistake(http.StatusBadRequest, 50024, "Cannot execute action on this channel type")
	errTitleBlocked     = refusal{status: http.StatusBadRequest, code: 200001, message: "Title was blocked by automatic moderation"}
	errThreadExists     = botsMistake(http.StatusBadRequest, 160004, "A thread has already been created for this message")
)

type threadBody struct {
	Name           string `json:"name"`
	ArchiveMinutes int    `json:"auto_archive_duration"`
	// Invitable means nothing for a public thread, but discordgo always sends it.
	Invitable bool `json:"invitable"`
}

// startThread opens a thread under a message, whose id it shares.
func (s *Sim) startThread(r *call) (reply, error) {
	c, m, err := s.channelMessage(r)
	if err != nil {
		return reply{}, err
	}
	body, err := decode[threadBody](r.body)
	switch {
	case err != nil:
		return reply{}, err
	case c.Kind != TextChannel && c.Kind != Announcements:
		return reply{}, errWrongChannelKind
	case !s.botMay(c, CreatePublicThreads|ReadMessageHistory):
		return reply{}, errMissingPermissions
	case s.channels[m.ID] != nil:
		return reply{}, errThreadExists
	}
	return s.addNamedThread(c, m.ID, body.Name)
}

type openThreadBody struct {
	threadBody
	Type ChannelKind `json:"type"`
}

// openThread opens a public thread under no message. Discord makes a private one if the
// type is left out, which the bot never wants.
func (s *Sim) openThread(r *call) (reply, error) {
	c, err := s.reachableChannel(r)
	if err != nil {
		return reply{}, err
	}
	body, err := decode[openThreadBody](r.body)
	switch {
	case err != nil:
		return reply{}, err
	case body.Type != Thread:
		return reply{}, errWrongChannelKind
	case c.Kind != TextChannel:
		// An announcement channel takes only its own type of thread.
		return reply{}, errWrongChannelKind.excused()
	case !s.botMay(c, CreatePublicThreads):
		return reply{}, errMissingPermissions
	}
	return s.addNamedThread(c, s.newID(), body.Name)
}

func (s *Sim) addNamedThread(c *channel, id ID, name string) (reply, error) {
	if s.autoModBlocks(name) {
		return reply{}, errTitleBlocked
	}
	if err := checkLength("name", name, 1, maxThreadName); err != nil {
		return reply{}, err
	}
	thread := Channel{ID: id, Kind: Thread, Name: name, Guild: c.Guild, Parent: c.ID}
	return created(s.wireChannel(s.openChannel(thread))), nil
}
