package match

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/engine"
)

// stored is a match as JSON. Actions holds one "DELAY SEAT KIND [ARGUMENT]" an
// action, joined by commas, with the delay in milliseconds since the one before:
//
//	2100 1 accept,3500 0 give a,1200 1 place b2
type stored struct {
	Version     revision  `json:"version"`
	Rules       string    `json:"rules"`
	Start       string    `json:"start,omitempty"`
	AutoClaims  bool      `json:"autoClaims,omitempty"`
	Daily       bool      `json:"daily,omitempty"`
	Pace        Pace      `json:"pace,omitempty"`
	Coach       bool      `json:"coach,omitempty"`
	ClaimWindow string    `json:"claimWindow"`
	Starter     Seat      `json:"starter"`
	Created     time.Time `json:"created"`
	Actions     string    `json:"actions"`
}

// MarshalJSON writes the setup and the actions; the rest follows from them.
func (m Match) MarshalJSON() ([]byte, error) {
	var actions []byte
	previous := m.Created
	for index, action := range m.actions {
		if index > 0 {
			actions = append(actions, ',')
		}
		actions = appendAction(actions, action, previous)
		previous = action.At
	}
	record := stored{
		Version: cmp.Or(m.revision, firstRevision), Rules: m.Rules.String(), AutoClaims: m.AutoClaims, Daily: m.Daily, Pace: m.pace,
		Coach: m.Coach, ClaimWindow: m.ClaimWindow.String(), Starter: m.Starter, Created: m.Created, Actions: string(actions),
	}
	if start, chosen := m.Start(); chosen {
		record.Start = start.String()
	}
	return json.Marshal(record)
}

// UnmarshalJSON replays the stored actions under the rules that the match was
// begun under. It fails if one isn't legal, or with [ErrNewer].
func (m *Match) UnmarshalJSON(data []byte) error {
	var record stored
	if err := json.Unmarshal(data, &record); record.Version > latestRevision {
		return fmt.Errorf("%w: it has version %d, and this one reads up to %d", ErrNewer, record.Version, latestRevision)
	} else if err != nil {
		return err
	}
	setup, err := record.setup()
	if err != nil {
		return err
	}
	replay := newUnder(record.Version, setup)
	for text := range strings.FieldsFuncSeq(record.Actions, func(r rune) bool { return r == ',' }) {
		action, err := parseAction(text, replay.Changed())
		if err == nil {
			err = replay.apply(action)
		}
		if err != nil {
			return fmt.Errorf("action %d, %q: %w", len(replay.actions)+1, text, err)
		}
	}
	*m = replay
	return nil
}

func (s stored) setup() (Setup, error) {
	if s.Version < firstRevision {
		return Setup{}, fmt.Errorf("the match has version %d, and versions start at %d", s.Version, firstRevision)
	}
	if s.Starter > Opponent {
		return Setup{}, fmt.Errorf("the starter is seat %d, not 0 or 1", s.Starter)
	}
	if s.Pace != "" && !slices.Contains(Paces(), s.Pace) {
		return Setup{}, fmt.Errorf("%.20q is not a pace", s.Pace)
	}
	rules, rulesErr := engine.ParseRules(s.Rules)
	window, windowErr := time.ParseDuration(s.ClaimWindow)
	start, startErr := s.start(rules)
	return Setup{
		Rules: rules, AutoClaims: s.AutoClaims, Daily: s.Daily, Coach: s.Coach,
		ClaimWindow: window, Starter: s.Starter, Created: s.Created, pace: s.Pace, start: start,
	}, errors.Join(rulesErr, windowErr, startErr)
}

func (s stored) start(rules engine.Rules) (engine.Position, error) {
	if s.Start == "" {
		return engine.Position{}, nil
	}
	start, err := engine.ParsePosition(s.Start)
	if err == nil && (start.Rules() != rules || start.Free() == 0) {
		err = fmt.Errorf("a match under %v can't start from %v", rules, start)
	}
	return start, err
}

func appendAction(text []byte, action Action, previous time.Time) []byte {
	text = strconv.AppendInt(text, action.At.UnixMilli()-previous.UnixMilli(), 10)
	text = append(text, ' ', '0'+byte(action.Seat), ' ')
	text = append(text, action.Kind...)
	if argument := action.Argument(); argument != "" {
		text = append(append(text, ' '), argument...)
	}
	return text
}

func parseAction(text string, previous time.Time) (Action, error) {
	delay, text, _ := strings.Cut(text, " ")
	seat, text, _ := strings.Cut(text, " ")
	kind, argument, _ := strings.Cut(text, " ")
	milliseconds, err := strconv.ParseInt(delay, 10, 44)
	if err != nil || seat != "0" && seat != "1" {
		return Action{}, ErrInvalid
	}
	action, err := ParseAction(Kind(kind), argument)
	action.Seat, action.At = Seat(seat[0]-'0'), previous.Add(time.Duration(milliseconds)*time.Millisecond)
	return action, err
}

// Argument returns the piece, cell, pattern or level of the action, as text.
func (a Action) Argument() string {
	switch a.Kind {
	case Give:
		return a.Piece.String()
	case Place:
		return a.Cell.String()
	case Show:
		return a.Pattern.String()
	case Accept:
		return string(a.Level)
	default:
		return ""
	}
}

// ParseAction returns the action of that kind with that [Action.Argument].
func ParseAction(kind Kind, argument string) (action Action, err error) {
	action.Kind = kind
	switch kind {
	case Give:
		action.Piece, err = engine.ParsePiece(argument)
	case Place:
		action.Cell, err = engine.ParseCell(argument)
	case Show:
		action.Pattern, err = engine.ParsePattern(argument)
	case Accept:
		action.Level = Level(argument)
	default:
		if argument != "" {
			err = ErrInvalid
		}
	}
	return action, err
}
