package view

import (
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

// variantTexts names the words for each variant.
type variantTexts struct{ squares, traits, auto string }

var (
	fullVariants  = variantTexts{"rules.squares", "rules.traits", "rules.auto"}
	briefVariants = variantTexts{"board.squares", "board.traits", "board.auto"}
)

func (v View) variants(setup match.Setup) []string { return v.variantsIn(fullVariants, setup) }

func (v View) variantsIn(texts variantTexts, setup match.Setup) []string {
	var variants []string
	if setup.Rules.Squares {
		variants = append(variants, v.Text(texts.squares))
	}
	if setup.Rules.Traits != engine.AllTraits {
		variants = append(variants, v.Fill(texts.traits, i18n.Args{Traits: v.traitNames(setup.Rules.Traits)}))
	}
	if setup.AutoClaims {
		variants = append(variants, v.Text(texts.auto))
	}
	return variants
}

func (v View) rulesAndPace(setup match.Setup) []string {
	rules := v.variants(setup)
	if len(rules) == 0 {
		rules = []string{v.Text("rules.classic")}
	}
	return append(rules, v.Text(paceTexts[setup.Pace()].rule))
}
