package bottest

import (
	"slices"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// PostPause is how long a tournament's post may lag behind its record.
const PostPause = 3 * time.Second

// Event is a tournament of the club's, with those who have joined it.
type Event struct {
	*Club
	Host    Person
	Players []Person
	post    discordsim.ID
}

// NewEvent has an organiser create a tournament with the given options, which new people with these names join.
func (c *Club) NewEvent(options string, names ...string) *Event {
	c.Helper()
	return c.Organiser().Creates(options, names...)
}

// Creates is [Club.NewEvent] in the person's channel.
func (p Person) Creates(options string, names ...string) *Event {
	p.Helper()
	post := p.Types("/quarto-tournament create " + options).Public()
	e := &Event{Club: p.Club, Host: p, post: post.ID}
	for _, name := range names {
		player := p.Person(name)
		player.Client = p.Sim.As(player.User, p.channelOf(post.Message))
		player.TapsOn(post, "Join").Private("You're in")
		e.Players = append(e.Players, player)
	}
	return e
}

func (p Person) channelOf(message discordsim.Message) discordsim.Channel {
	channels := p.Sim.Channels(p.User)
	return channels[slices.IndexFunc(channels, func(c discordsim.Channel) bool { return c.ID == message.Channel })]
}

// Post is the tournament's post as it stands, without waiting for it to catch up.
func (e *Event) Post() Message {
	e.Helper()
	post, found := e.Host.Client.Message(e.post)
	if !found {
		e.Fatal("the tournament's post is gone")
	}
	return e.Sees(post)
}

// Standings is the post once it has caught up.
func (e *Event) Standings() Message {
	e.Helper()
	e.Wait(PostPause)
	return e.Post()
}

// Begin has the organiser tap Start.
func (e *Event) Begin() *Event {
	e.Helper()
	e.Host.TapsOn(e.Post(), "Start").Private("It has begun")
	return e
}

// Manages has the organiser tap Manage and then each of the buttons, and returns the last screen.
func (e *Event) Manages(buttons ...string) Message {
	e.Helper()
	return e.Host.Follows(e.Post(), append([]string{"Manage"}, buttons...)...)
}

// Follows taps a button of a message, and each further button on the answer to the one before.
func (p Person) Follows(screen Message, buttons ...string) Message {
	p.Helper()
	for _, button := range buttons {
		screen = p.TapsOn(screen, button)
	}
	return screen
}

// Opponent returns whom a player has a live board with, and the channel or thread that it is in.
func (e *Event) Opponent(player Person) (opponent Person, place discordsim.Channel, found bool) {
	for _, place := range slices.Backward(e.Sim.Channels(player.User)) {
		for _, board := range player.In(place).Boards() {
			if len(board.Attachments) == 0 || e.Sees(board).IsResult() {
				continue
			}
			for _, other := range e.Players {
				if other.User.ID != player.User.ID && strings.Contains(board.Content, other.String()) {
					return other, place, true
				}
			}
		}
	}
	return Person{}, discordsim.Channel{}, false
}

// TableFor returns the table of a player's game under way.
func (e *Event) TableFor(player Person) *Table {
	e.Helper()
	opponent, place, found := e.Opponent(player)
	if !found {
		e.Fatalf("%s has no game", player.User.Name)
	}
	return e.TableOf(player.In(place), opponent.In(place))
}

// Wins has a player's opponent resign once both have moved, and returns the result.
func (e *Event) Wins(winner Person) Message {
	e.Helper()
	table := e.TableFor(winner)
	table.Play(Opening)
	loser := table.Mover
	if loser.User.ID == winner.User.ID {
		loser = table.Waiter
	}
	loser.Follows(loser.Board(), "More", "Resign", "Yes, resign")
	return loser.Board().WonBy(winner)
}

// FinishRound has every game under way won by whichever of its players joined first.
func (e *Event) FinishRound() {
	e.Helper()
	for _, player := range e.Players {
		if _, _, playing := e.Opponent(player); playing {
			e.Wins(player)
		}
	}
}
