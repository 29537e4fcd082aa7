package words

import (
	"fmt"

	"github.com/quarto-bot/quartobot/engine"
)

// UnknownTraitError names a word that is no trait.
type UnknownTraitError struct{ Word string }

func (e UnknownTraitError) Error() string { return fmt.Sprintf("unknown trait %q", e.Word) }

// Traits returns the traits that text names, or all of them if it is empty.
func Traits(text string) (engine.Traits, error) {
	var traits engine.Traits
	for _, w := range split(text) {
		if w.traits == 0 && w.role != filler {
			return 0, UnknownTraitError{w.typed}
		}
		traits |= w.traits
	}
	switch {
	case traits != 0:
		return traits, nil
	case text != "":
		return 0, UnknownTraitError{text}
	default:
		return engine.AllTraits, nil
	}
}
