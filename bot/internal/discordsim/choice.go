package discordsim

import (
	"encoding/json"
	"errors"
)

const (
	maxChoices    = 25
	maxChoiceText = 100
)

// Choice is a fixed choice of an option, or a suggestion from autocomplete.
type Choice struct {
	Name  string
	Value string // a number is written out
}

type wireChoice struct {
	Name              string          `json:"name"`
	NameLocalizations localizations   `json:"name_localizations,omitempty"`
	Value             json.RawMessage `json:"value"`
}

func choicesIn(locale string, choices []wireChoice) []Choice {
	return convert(choices, func(choice wireChoice) Choice {
		return Choice{Name: choice.NameLocalizations.in(locale, choice.Name), Value: scalarText(choice.Value)}
	})
}

func decodeSuggestions(data json.RawMessage, i *interaction) ([]Choice, error) {
	body, err := decode[struct {
		messageBody              // discordgo always sends a message's empty fields
		Choices     []wireChoice `json:"choices"`
	}](data)
	if err != nil {
		return nil, err
	}
	return choicesIn(i.user.Locale, body.Choices), checkChoices(body.Choices, i.focused)
}

func checkChoices(choices []wireChoice, kind OptionType) error {
	problems := []error{checkCount("choices", len(choices), 0, maxChoices)}
	for _, choice := range choices {
		problems = append(problems, choice.NameLocalizations.check(), choice.checkValue(kind))
		for _, name := range choice.NameLocalizations.with(choice.Name) {
			problems = append(problems, checkLength("choice name", name, 1, maxChoiceText))
		}
	}
	return errors.Join(problems...)
}

func (c wireChoice) checkValue(kind OptionType) error {
	if kind == StringOption && isString(c.Value) {
		return checkLength("choice value", scalarText(c.Value), 1, maxChoiceText)
	}
	if _, fits := (Option{Type: kind}).scalar(string(c.Value)); kind == StringOption || !fits {
		return invalid("choice value: %s does not fit an option of type %d", c.Value, kind)
	}
	return nil
}
