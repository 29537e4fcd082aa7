package button

import "github.com/quarto-bot/quartobot/bot/internal/explore"

// Explore is a button of the analysis board. It holds the whole screen that it leads to, so
// nothing is stored, and a repeated tap changes nothing more.
type Explore struct {
	Line   explore.Line
	Hidden bool
	Screen ExploreScreen
	// Spot is the place that [ChoosePiece] fills. Otherwise it only keeps apart two
	// buttons that lead to one screen.
	Spot int
}

// ExploreScreen is how an Explore button shows its line.
type ExploreScreen string

// The screens.
const (
	// NewBoard is the board in a new private message. The others replace the one that was tapped.
	NewBoard    ExploreScreen = ""
	SameBoard   ExploreScreen = "board"
	ExploreMenu ExploreScreen = "menu"
	// ChooseCell and ChoosePiece set a position up.
	ChooseCell  ExploreScreen = "cell"
	ChoosePiece ExploreScreen = "piece"
)

func (b *Explore) layout() layout {
	return layout{"explore", number(&b.Spot), flagField{&b.Hidden}, word(&b.Screen), lineField{&b.Line}}
}

// The buttons that take a line out of the analysis board.
type (
	// PlayFrom starts a game against the computer, from where the line leads.
	PlayFrom struct{ Line explore.Line }
	// Share posts the line's position.
	Share struct{ Line explore.Line }
)

func (b *PlayFrom) layout() layout { return layout{verb: "from", d: lineField{&b.Line}} }
func (b *Share) layout() layout    { return layout{verb: "share", d: lineField{&b.Line}} }

type lineField struct{ value *explore.Line }

func (f lineField) write() string { return f.value.Code() }

func (f lineField) read(text string) { *f.value, _ = explore.Decode(text) }

type flagField struct{ value *bool }

func (f flagField) write() string {
	if *f.value {
		return "1"
	}
	return "0"
}

func (f flagField) read(text string) { *f.value = text == "1" }
