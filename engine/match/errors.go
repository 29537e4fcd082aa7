package match

import "errors"

// Why an action can be refused at any time.
var (
	ErrInvalid    = errors.New("no such action")
	ErrOver       = errors.New("the match is over")
	ErrNotStarted = errors.New("the challenge has not been accepted")
	ErrShowing    = errors.New("a call is waiting to be shown")
)

// Why an answer to a challenge can be refused.
var (
	ErrStarted       = errors.New("the challenge was already accepted")
	ErrOwnChallenge  = errors.New("the challenger can't answer the challenge")
	ErrNotChallenger = errors.New("only the challenger can cancel")
)

// Why a move can be refused, besides engine's errors.
var (
	ErrNotYourTurn = errors.New("it is the other seat's turn")
	ErrBoardFull   = errors.New("the board is full: call or pass")
	ErrNoTakeBack  = errors.New("there is no placement to take back")
	ErrNoPass      = errors.New("only the last call can be passed")
)

// Why a call can be refused. A refused call costs nothing.
var (
	ErrAutoClaims    = errors.New("this match has no calls")
	ErrNothingToCall = errors.New("no full pattern runs through the last piece")
	ErrNotYourWindow = errors.New("it is not this seat's moment to call")
	ErrWindowClosed  = errors.New("the countdown to call has ended")
	ErrWindowUsed    = errors.New("this seat has already called")
	ErrNoMoreSteals  = errors.New("two wrong calls have cost this seat its steals")
	ErrNotCounted    = errors.New("that pattern doesn't count under these rules")
	ErrNotFull       = errors.New("that pattern is not full")
	ErrDead          = errors.New("that pattern misses the last piece")
)

// Why a draw offer or its acceptance can be refused.
var (
	ErrComputerDraw   = errors.New("the computer takes no draw offers")
	ErrAlreadyOffered = errors.New("this seat has already offered a draw this turn")
	ErrNoOffer        = errors.New("no draw offer stands")
)

// Why a request to undo or its answer can be refused. The first two refuse draw offers too.
var (
	ErrRequestPending = errors.New("another request is waiting for its answer")
	ErrAskedRecently  = errors.New("an undo was asked for too recently")
	ErrOwnRequest     = errors.New("only the other seat can answer the request")
	ErrNoRequest      = errors.New("no request to undo stands")
)

// ErrNoAbort refuses to abort a match in which both seats have moved.
var ErrNoAbort = errors.New("it is too late to abort")

// Why a hint or an undo can be refused.
var (
	ErrNoAssist = errors.New("only a person playing the computer gets help")
	ErrNoUndo   = errors.New("this seat has made no move to undo")
)
