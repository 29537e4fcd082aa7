package button

import "github.com/quarto-bot/quartobot/store"

// Tournaments shows a page of the server's tournaments.
type Tournaments struct{ Page int }

func (b *Tournaments) layout() layout { return layout{verb: "tournaments", b: number(&b.Page)} }

// Standings shows a page of a tournament's table, in private.
type Standings struct {
	Tournament store.TournamentID
	Page       int
}

func (b *Standings) layout() layout {
	return layout{verb: "standings", a: number(&b.Tournament), b: number(&b.Page)}
}

// Enter is a player's tap in a tournament.
type Enter struct {
	Tournament store.TournamentID
	Step       EntryStep
	// From is FromPost on the tournament's public post, and otherwise empty.
	From string
}

// FromPost marks the buttons of a tournament's post, by which a second copy of it is noticed.
const FromPost = "post"

// EntryStep is what an Enter button does.
type EntryStep string

// The steps.
const (
	Join        EntryStep = "join"
	Leave       EntryStep = "leave"
	LeaveAnyway EntryStep = "quit"
	MyGame      EntryStep = "mine"
	PlayFixture EntryStep = "play"
)

func (b *Enter) layout() layout {
	return layout{verb: "enter", a: number(&b.Tournament), c: word(&b.Step), d: word(&b.From)}
}

// Manage shows an organiser a screen.
type Manage struct {
	Tournament store.TournamentID
	Screen     ManageScreen
	// Index is that of the screen's entrant or pairing.
	Index, Page int
}

// ManageScreen is what a Manage button shows.
type ManageScreen string

// The screens.
const (
	ManageMenu    ManageScreen = ""
	ManagePlayers ManageScreen = "players"
	ManagePlayer  ManageScreen = "player"
	AskResult     ManageScreen = "result"
	AskRemove     ManageScreen = "remove"
	AskEnd        ManageScreen = "end"
	AskCancel     ManageScreen = "cancel"
)

func (b *Manage) layout() layout {
	return layout{"manage", number(&b.Tournament), number(&b.Index), word(&b.Screen), number(&b.Page)}
}

// Organise is an organiser's decision.
type Organise struct {
	Tournament store.TournamentID
	Decision   Decision
	// Index is that of the entrant to remove, or of the pairing whose result is set.
	Index int
}

// Decision is what an Organise button does.
type Decision string

// The decisions.
const (
	StartTournament  Decision = "start"
	EndTournament    Decision = "end"
	CancelTournament Decision = "cancel"
	ExtendDeadline   Decision = "extend"
	DownloadResults  Decision = "csv"
	RemovePlayer     Decision = "remove"
	SetFirstWins     Decision = "first"
	SetSecondWins    Decision = "second"
	SetDraw          Decision = "draw"
	SetNoPoints      Decision = "none"
)

func (b *Organise) layout() layout {
	return layout{verb: "organise", a: number(&b.Tournament), b: number(&b.Index), c: word(&b.Decision)}
}
