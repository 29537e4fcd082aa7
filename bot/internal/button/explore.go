package button

import "github.com/quarto-bot/quartobot/bot/internal/explore"

// Explore is a button of the analysis board. It holds all that the board shows, so
// nothing is stored, and a repeated tap changes nothing more.
type Explore struct {
	Line explore.Line
	// Hidden is 1 while the values are hidden.
	Hidden int
	Do     Exploring
	// Spot is a cell or a piece, if Do needs one.
	Spot int
}

// Exploring is what an Explore button does with its line.
type Exploring string

// OpenBoard shows the line in a new private message.
const OpenBoard Exploring = ""

func (b *Explore) layout() layout {
	return layout{"explore", number(&b.Spot), number(&b.Hidden), word(&b.Do), lineField{&b.Line}}
}

type lineField struct{ value *explore.Line }

func (f lineField) write() string { return f.value.Code() }

func (f lineField) read(text string) { *f.value, _ = explore.Decode(text) }
