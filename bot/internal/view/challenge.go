package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func (v View) challenge(game *store.Game) discord.Message {
	args := v.about(game, match.Challenger)
	args.Time = countdown(game.Match.Deadline)
	switch ending := game.Match.Outcome.Ending; {
	case ending == match.Declined:
		return discord.Message{Content: v.Fill("challenge.declined", args)}
	case ending == match.Cancelled:
		return discord.Message{Content: v.Fill("challenge.cancelled", args)}
	case game.Annulled:
		return discord.Message{Content: v.Fill("challenge.annulled", args)}
	case !game.Live():
		return discord.Message{Content: v.Fill("challenge.expired", args)}
	}

	headline, pitch := "challenge.named", v.Text("challenge.pitch")
	switch {
	case openToAnyone(game):
		headline = "challenge.open"
	case game.RematchOf != 0:
		headline, pitch = "challenge.rematch", ""
	}
	if game.Series.Games() > 0 {
		args.Word = seriesScore(game, match.Challenger)
		pitch = v.Fill("challenge.series", args)
	}
	if game.Board.LevelsShown {
		pitch = v.Fill("challenge.levels", args)
	}
	return discord.Message{
		Content: lines(v.Fill(headline, args), pitch, small(v.agreedRules(game)...), small(v.Fill("challenge.expires", args))),
		Rows:    v.challengeButtons(game),
	}
}

// Accepted replaces a challenge, above the first board.
func (v View) Accepted(game *store.Game) discord.Message {
	return discord.Message{Content: small(v.Fill("challenge.accepted", v.about(game, match.Challenger)))}
}

func openToAnyone(game *store.Game) bool {
	return game.Players[match.Opponent] == "" && game.Match.Level == match.Human
}

func (v View) agreedRules(game *store.Game) []string {
	stakes := "rules.unrated"
	switch {
	case games.Rated(game):
		stakes = "rules.rated"
	case game.Match.Coach:
		stakes = "rules.unrated_coach"
	case game.Match.Pace() == match.Untimed:
		stakes = "rules.unrated_untimed"
	case !games.Ratable(game.Match.Rules):
		stakes = "rules.unrated_traits"
	}
	return slices.Concat(v.rulesAndPace(game.Match.Setup), v.whoStarts(game), []string{v.Text(stakes)})
}

// whoStarts is empty if the starter is drawn at random.
func (v View) whoStarts(game *store.Game) []string {
	switch starter := game.Match.Starter; {
	case !game.StarterChosen && game.RematchOf == 0:
		return nil
	case game.Players[starter] == "":
		return []string{v.Text("rules.taker_starts")}
	default:
		return []string{v.Fill("rules.starts", v.about(game, starter))}
	}
}

func (v View) challengeButtons(game *store.Game) [][]discordgo.Button {
	answers := []discordgo.Button{v.moveButton(game, match.Accept, "button.accept", discordgo.SuccessButton)}
	var levels []discordgo.Button
	switch {
	case !openToAnyone(game):
		answers = append(answers, v.moveButton(game, match.Decline, "button.decline", discordgo.SecondaryButton))
	case !game.Board.LevelsShown:
		answers = append(answers, discordgo.Button{CustomID: button.ID(button.Levels(button.On(game))), Label: v.Text("button.computer"), Style: discordgo.PrimaryButton})
	default:
		for _, level := range match.Levels() {
			id := button.ID(button.MoveIn(game, match.Action{Kind: match.Accept, Level: level}))
			levels = append(levels, discordgo.Button{CustomID: id, Label: v.Text(LevelText(level)), Style: discordgo.PrimaryButton})
		}
	}
	others := []discordgo.Button{v.helpButton("button.help"), v.moveButton(game, match.Cancel, "button.cancel", discordgo.SecondaryButton)}
	if levels != nil {
		return [][]discordgo.Button{levels, append(answers, others...)}
	}
	return [][]discordgo.Button{answers, others}
}
