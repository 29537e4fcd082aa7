package bottest

import (
	"slices"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
)

// Person is someone with the club's channel open.
type Person struct {
	*Club
	User   discordsim.User
	Client discordsim.Client
}

// Person adds an ordinary member to the club.
func (c *Club) Person(name string) Person { return c.Join(discordsim.User{Name: name}) }

// Join adds a user to the club.
func (c *Club) Join(user discordsim.User) Person {
	return Person{Club: c, User: c.Sim.AddUser(user)}.In(c.Channel)
}

// In returns the same person with another channel open.
func (p Person) In(channel discordsim.Channel) Person {
	p.Client = p.Sim.As(p.User, channel)
	return p
}

// Hastily returns the same person, whose next taps each come this soon after the one before.
func (p Person) Hastily(pause time.Duration) Person {
	p.Client = p.Client.Pausing(pause)
	return p
}

// String is the person's mention.
func (p Person) String() string { return "<@" + string(p.User.ID) + ">" }

// Types runs a command, and returns its answer.
func (p Person) Types(line string) Message {
	p.Helper()
	return p.Answered(p.Client.Run(p.Ctx, line))
}

// Taps a button of the person's board, by its label or its emoji's name.
func (p Person) Taps(button string) Message {
	p.Helper()
	return p.TapsOn(p.Board(), button)
}

// TapsOn taps a message as the person saw it, even if it has changed since.
func (p Person) TapsOn(seen Message, button string) Message {
	p.Helper()
	return p.Answered(p.Client.TapStale(p.Ctx, seen.Message, button))
}

// Gives taps a piece, named by its hex digit, after a moment's thought.
func (p Person) Gives(digit string) Message {
	p.Helper()
	if p.Clock != nil {
		p.Wait(time.Second)
	}
	piece, err := engine.ParsePiece(digit)
	p.Must(err)
	return p.Taps(p.Board().Spot(int(piece)))
}

// PieceButton names the button of a piece, given as its hex digit.
func PieceButton(digit string) string {
	piece, err := engine.ParsePiece(digit)
	if err != nil {
		panic(err)
	}
	return view.EmojiName(piece)
}

// Reacts calls Quarto with the board's reaction.
func (p Person) Reacts() {
	p.Helper()
	p.Must(p.Client.React(p.Board().ID, "❗"))
	p.Settle()
}

// Suggested lists the names that autocomplete offers for a line.
func (p Person) Suggested(line string) string {
	p.Helper()
	choices, err := p.Client.Autocomplete(p.Ctx, line)
	p.Must(err)
	var names []string
	for _, choice := range choices {
		names = append(names, choice.Name)
	}
	return strings.Join(names, ", ")
}

// Answered returns the message of an answer, once the bot is idle.
func (p Person) Answered(answer discordsim.Answer, err error) Message {
	p.Helper()
	p.Must(err)
	if p.Clock == nil && (answer.Type == discordsim.DeferredReply || answer.Type == discordsim.DeferredUpdate) {
		// On a busy machine, the released program can take long enough to put its answer off.
		answer.Message = p.belated(answer.Message)
	}
	p.watchdog.Reset(Patience)
	p.Settle()
	// Neither an edit nor a private message notifies, so neither has a reason to suppress a mention.
	if m := answer.Message; p.Clock != nil && (m.Edited || m.Ephemeral()) && len(m.Suppressed) > 0 {
		p.Fatalf("a client may show an unknown user for %v in:\n%s", m.Suppressed, m.Content)
	}
	return Message{answer.Message, p.Club}
}

// belated waits for an answer that was put off: a change to putOff, or a message after it.
func (p Person) belated(putOff discordsim.Message) (answer discordsim.Message) {
	p.Helper()
	p.Until(func() bool {
		for _, answer = range p.Client.Messages() {
			if answer.ID == putOff.ID && answer.Content != putOff.Content || answer.ID > putOff.ID && answer.Invoker == p.User.ID {
				return true
			}
		}
		return false
	})
	return answer
}

// Boards lists the public messages with buttons that mention the person.
func (p Person) Boards() []discordsim.Message {
	return slices.DeleteFunc(p.Client.Messages(), func(m discordsim.Message) bool {
		return m.Ephemeral() || len(m.Rows) == 0 || !strings.Contains(m.Content, p.String())
	})
}

// Board is the person's latest challenge, board or result.
func (p Person) Board() Message {
	p.Helper()
	boards := p.Boards()
	if len(boards) == 0 {
		p.Fatalf("%s has no board", p.User.Name)
	}
	return Message{boards[len(boards)-1], p.Club}
}

// Latest is the message at the bottom of the person's screen.
func (p Person) Latest() Message {
	messages := p.Client.Messages()
	return Message{messages[len(messages)-1], p.Club}
}

// ToMove reports whether the board names the person first.
func (p Person) ToMove() bool { return p.Board().Awaits(p) }

// WasPinged asserts how many pings the person has had in all.
func (p Person) WasPinged(times int) {
	p.Helper()
	Equal(p.Club, p.User.Name+"'s pings", len(p.Sim.Pings(p.User.ID)), times)
}

// Sends types a command whose answer may never come.
func (p Person) Sends(line string) {
	p.Helper()
	_, err := p.Client.StartRun(line)
	p.Must(err)
	p.Settle()
}

// Presses taps a button whose answer may never come.
func (p Person) Presses(button string) {
	p.Helper()
	_, err := p.Client.StartTap(p.Board().ID, button)
	p.Must(err)
	p.Settle()
}

// HasOneBoard asserts that the person has exactly one board, and what it says.
func (p Person) HasOneBoard(parts ...string) {
	p.Helper()
	Equal(p.Club, "boards", len(p.Boards()), 1)
	p.Board().Says(parts...)
}

// Moderator adds a member who may use the admin commands.
func (c *Club) Moderator() Person {
	return c.Join(discordsim.User{Name: "moderator", Granted: discordsim.ManageServer})
}

// Confirms runs a command that must ask first, and taps its red button.
func (p Person) Confirms(line string) Message {
	p.Helper()
	question := p.Types(line).Private("can't be undone")
	red := question.Rows[0][1]
	Equal(p.Club, "the button's style", red.Style, discordsim.Danger)
	return p.TapsOn(question, red.CustomID).Private()
}

// IsForgotten runs /quarto forget, and confirms it.
func (p Person) IsForgotten() {
	p.Helper()
	p.TapsOn(p.Types("/quarto forget"), "Yes, forget me").Private("I have forgotten you").Offers()
}

// The rows of the menu of settings.
const (
	TextBoard = iota
	HighContrast
	Reminders
	ChallengesFrom
)

// Switches moves a setting to its next choice.
func (p Person) Switches(setting int) {
	p.Helper()
	menu := p.Types("/quarto settings").Private()
	p.TapsOn(menu, menu.Rows[setting][0].CustomID).Private()
}
