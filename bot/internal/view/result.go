package view

import (
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

var endingTexts = map[match.Ending]string{
	match.Quarto:      "result.quarto",
	match.Stolen:      "result.quarto",
	match.Resigned:    "result.resigned",
	match.OutOfTime:   "result.time",
	match.FullBoard:   "result.full",
	match.Agreed:      "result.agreed",
	match.Aborted:     "result.aborted",
	match.Interrupted: "result.interrupted",
	match.Dropped:     "result.dropped",
}

// result is a headline, and how the game ended.
func (v View) result(game *store.Game) string {
	outcome := game.Match.Outcome
	args := v.about(game, outcome.Winner)
	headline, detail := "result.none", ""
	switch {
	case outcome.Decisive():
		headline = "result.wins"
	case outcome.Drawn():
		headline = "result.draw"
	}
	if outcome.ByQuarto() {
		args.Pattern, args.Traits = v.PatternName(outcome.Pattern), v.sharedNames(game.Match.Position, outcome.Pattern)
	}
	switch outcome.Ending {
	case match.Stolen:
		detail = v.Fill("result.stolen", args)
	case match.FullBoard:
		detail = v.lastWrongCall(game)
	default:
	}
	if seat, forfeited := games.Forfeiter(game); forfeited && game.Tournament != 0 {
		return lines(v.Text(headline), v.Fill("tournament.forfeit", v.about(game, seat))+" "+v.Text("tournament.rejoin"))
	} else if paused(game) {
		detail = v.Text("tournament.rejoin")
	}
	ending := v.ending(game, args)
	switch {
	case game.Annulled && outcome.HasResult():
		headline, detail = "result.none", v.Text("result.voided")
	case game.Annulled:
		ending = v.Text("result.ended")
	}
	return lines(v.Fill(headline, args), strings.TrimSpace(ending+" "+detail))
}

// ending says why a game ended. args are about the winner.
func (v View) ending(game *store.Game, args i18n.Args) string {
	actions := game.Match.Actions()
	if last := actions[len(actions)-1]; game.Match.Outcome.Ending == match.Aborted && last.Kind.ByPlayer() {
		return v.Fill("result.left", v.about(game, last.Seat))
	}
	return v.Fill(endingTexts[game.Match.Outcome.Ending], args)
}

// lastWrongCall explains a draw that a wrong call led to.
func (v View) lastWrongCall(game *store.Game) string {
	call := game.Match.WrongCall
	if call == nil {
		return ""
	}
	args := v.about(game, call.Seat)
	if !call.Shown {
		return v.Fill("result.unshown_call", args)
	}
	args.Pattern = v.PatternName(call.Pattern)
	return v.Fill("result.wrong_call", args)
}
