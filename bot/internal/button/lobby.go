package button

import "github.com/quarto-bot/quartobot/store"

// Lobby shows a page of the channel's lobby.
type Lobby struct{ Page int }

func (b *Lobby) layout() layout { return layout{verb: "lobby", b: number(&b.Page)} }

// Watch shows a game of the lobby as it stands.
type Watch struct{ Game store.GameID }

func (b *Watch) layout() layout { return layout{verb: "watch", a: number(&b.Game)} }

// Alert sets whether the person is pinged for the channel's open challenges.
type Alert struct{ Choice AlertChoice }

// AlertChoice is what an Alert button does.
type AlertChoice string

// The choices.
const (
	AlertsOn  AlertChoice = "on"
	AlertsOff AlertChoice = "off"
)

func (b *Alert) layout() layout { return layout{verb: "alert", c: word(&b.Choice)} }

// InThread plays a second game of the person's in a thread. It accepts the challenge
// Game, or with no Game repeats the command or the tap whose id is Request.
type InThread struct {
	Game    store.GameID
	Request string
}

func (b *InThread) layout() layout {
	return layout{verb: "thread", a: number(&b.Game), c: word(&b.Request)}
}
