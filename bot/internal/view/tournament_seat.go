package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// TournamentSeat tells a player, in private, what they are to do or wait for.
func (v View) TournamentSeat(seat tournament.Seat) discord.Message {
	t, entrant := seat.Tournament, seat.Entrants[seat.Player]
	bye, someoneSitsOut := tournament.Bye(t)
	switch {
	case t.Over():
		return private(v.Text("seat.over"), []discordgo.Button{v.standingsButton(t.ID)})
	case entrant.Status == store.Removed:
		return v.Notice("seat.removed")
	case entrant.Status == store.Left:
		return v.Notice("seat.left")
	case entrant.Status == store.Paused:
		return private(v.Text("seat.paused"), []discordgo.Button{v.joinButton(t.ID, "")})
	case !t.Running():
		return private(v.Text("seat.entered"), []discordgo.Button{v.helpButton("button.help")})
	case seat.Pairing != nil:
		return v.currentPairing(seat)
	case tournament.Format(t) == scoring.Arena:
		return v.Notice("seat.arena")
	case someoneSitsOut && bye == seat.Player:
		return v.Notice("seat.bye")
	default:
		return v.Notice("seat.next_round")
	}
}

func (v View) currentPairing(seat tournament.Seat) discord.Message {
	p := seat.Pairing
	own := slices.Index(p.Players[:], seat.Player)
	args := i18n.Args{Other: v.entrantMention(seat.Tournament, p.Players[1-own]), Count: p.Round, Time: dateAndTime(seat.Deadline)}
	switch {
	case seat.Game != nil && seat.Game.Board.Message == "":
		return private(v.Fill("seat.board_coming", args))
	case seat.Game != nil:
		args.Word = linkTo(seat.Game)
		return private(v.Fill("seat.playing", args))
	case p.Challenge != nil && int(p.Challenge.Seat) == own:
		return private(v.Fill("seat.challenged", args))
	default:
		return private(v.Fill("seat.fixture", args), []discordgo.Button{v.playButton(seat.ID, "")})
	}
}

// AskLeave asks before a player forfeits anything by leaving.
func (v View) AskLeave(t *store.Tournament) discord.Message {
	question := "seat.ask_leave"
	if tournament.Format(t) == scoring.League {
		question = "seat.ask_leave_league"
	}
	return private(v.Text(question), []discordgo.Button{
		v.enterButton(t.ID, "button.stay", button.MyGame, ""),
		styled(v.enterButton(t.ID, "button.confirm_leave", button.LeaveAnyway, ""), discordgo.DangerButton),
	})
}

// afterTournamentGame takes the place of Rematch, since the tournament chooses the next opponent.
func (v View) afterTournamentGame(game *store.Game) []discordgo.Button {
	buttons := []discordgo.Button{styled(v.standingsButton(game.Tournament), discordgo.PrimaryButton)}
	if paused(game) {
		return append(buttons, v.joinButton(game.Tournament, ""))
	}
	return buttons
}

// paused reports whether a tournament's game ended in a way that pauses a player.
func paused(game *store.Game) bool {
	ending := game.Match.Outcome.Ending
	return game.Tournament != 0 && (ending == match.Aborted || ending == match.Interrupted)
}
