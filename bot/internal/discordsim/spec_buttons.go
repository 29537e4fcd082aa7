package discordsim

import (
	"maps"
	"slices"
	"strings"
)

// object is JSON as the validator takes it.
type object = map[string]any

// buttonKey is all that decides whether a button matches the spec.
type buttonKey struct {
	route                     Route
	callbackType, row, button string
}

// dropPassedButtons takes the buttons that have matched the spec before out of a body,
// and returns the keys of the others. Boards repeat their buttons, and validating each
// one again would take a third of the tests' time. The simulator counts buttons and rows itself.
func (s *spec) dropPassedButtons(route Route, body any) (fresh []buttonKey) {
	message, _ := body.(object)
	key := buttonKey{route: route, callbackType: string(encode(message["type"]))}
	if data, isCallback := message["data"].(object); isCallback {
		message = data
	}
	rows, _ := message["components"].([]any)
	if len(rows) == 0 {
		return nil
	}
	message["components"] = slices.DeleteFunc(rows, func(value any) bool {
		row, _ := value.(object)
		buttons, _ := row["components"].([]any)
		if len(buttons) == 0 {
			return false
		}
		delete(row, "components")
		key.row = string(encode(row))
		buttons = slices.DeleteFunc(buttons, func(button any) bool {
			key.button = string(encode(withBlankID(button)))
			_, passed := s.passed.Load(key)
			if !passed {
				fresh = append(fresh, key)
			}
			return passed
		})
		row["components"] = buttons
		return len(buttons) == 0
	})
	return fresh
}

// withBlankID keeps only the length of a button's custom id, which is all that the spec limits.
func withBlankID(value any) any {
	button, _ := value.(object)
	id, hasID := button["custom_id"].(string)
	if !hasID {
		return value
	}
	button = maps.Clone(button)
	button["custom_id"] = strings.Map(func(rune) rune { return '_' }, id)
	return button
}
