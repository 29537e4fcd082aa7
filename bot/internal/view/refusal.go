package view

import (
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/lobby"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/bot/internal/settings"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

var refusalTexts = map[error]string{
	engine.ErrMustPlace: "refusal.must_place",
	engine.ErrMustGive:  "refusal.must_give",
	engine.ErrPieceUsed: "refusal.piece_used",
	engine.ErrCellTaken: "refusal.cell_taken",

	match.ErrNoAssist:       "refusal.no_assist",
	match.ErrNoUndo:         "refusal.no_undo",
	match.ErrRequestPending: "refusal.request_pending",
	match.ErrAskedRecently:  "refusal.asked_recently",
	match.ErrOwnRequest:     "refusal.own_request",
	match.ErrNoRequest:      "refusal.no_request",
	match.ErrInvalid:        "refusal.unknown_button",
	match.ErrOver:           "refusal.over",
	match.ErrNotStarted:     "refusal.not_started",
	match.ErrShowing:        "refusal.showing",
	match.ErrStarted:        "refusal.started",
	match.ErrOwnChallenge:   "refusal.own_challenge",
	match.ErrNotChallenger:  "refusal.not_challenger",
	match.ErrNotYourTurn:    "refusal.not_your_turn",
	match.ErrBoardFull:      "refusal.board_full",
	match.ErrNoTakeBack:     "refusal.no_take_back",
	match.ErrNoPass:         "refusal.no_pass",
	match.ErrAutoClaims:     "refusal.auto_claims",
	match.ErrNothingToCall:  "refusal.nothing_to_call",
	match.ErrNotYourWindow:  "refusal.not_your_window",
	match.ErrWindowClosed:   "refusal.window_closed",
	match.ErrWindowUsed:     "refusal.window_used",
	match.ErrNoMoreSteals:   "refusal.no_more_steals",
	match.ErrNotCounted:     "refusal.not_counted",
	match.ErrNotFull:        "refusal.not_full",
	match.ErrDead:           "refusal.dead",
	match.ErrComputerDraw:   "refusal.computer_draw",
	match.ErrAlreadyOffered: "refusal.already_offered",
	match.ErrNoAbort:        "refusal.no_abort",
	match.ErrNoOffer:        "refusal.no_offer",

	games.ErrNoGame:            "refusal.no_game",
	games.ErrSpectator:         "refusal.spectator",
	games.ErrNotInvited:        "refusal.not_invited",
	games.ErrOnlyOwner:         "refusal.only_owner",
	games.ErrSelf:              "refusal.self",
	games.ErrStale:             "refusal.stale",
	games.ErrDrawOffered:       "refusal.draw_offered",
	games.ErrNoChallenge:       "refusal.no_challenge",
	games.ErrSeveralChallenges: "refusal.several_challenges",
	games.ErrStillLive:         "refusal.still_live",
	games.ErrHasSeatHere:       "refusal.seat_taken",
	games.ErrUnwelcome:         "preference.unwelcome",
	games.ErrForgotten:         "forget.no_rematch",
	games.ErrNoFinishedGame:    "refusal.no_finished_game",
	games.ErrNoHintYet:         "hint.too_early",
	games.ErrRatedUndo:         "refusal.rated_undo",
	games.ErrNoResult:          "admin.no_result",
	games.ErrVoided:            "admin.already_void",
	games.ErrTooManyChallenges: "limit.challenges",
	games.ErrTooManyGames:      "limit.games",
	games.ErrTooManyTakeBacks:  "limit.take_backs",
	games.ErrTooManyBoards:     "limit.boards",
	games.ErrTooFast:           "limit.speed",
	games.ErrTournamentUndo:    "refusal.tournament_undo",

	tournament.ErrNotOrganiser:   "refusal.not_organiser",
	tournament.ErrNotFound:       "refusal.no_tournament",
	tournament.ErrTooManyOpen:    "refusal.too_many_tournaments",
	tournament.ErrUntimed:        "refusal.untimed_tournament",
	tournament.ErrSlowArena:      "refusal.slow_arena",
	tournament.ErrWeeklyNeedsDay: "refusal.weekly_needs_start",
	tournament.ErrOver:           "seat.over",
	tournament.ErrBegun:          "refusal.tournament_begun",
	tournament.ErrNotBegun:       "refusal.tournament_not_begun",
	tournament.ErrTooFew:         "refusal.too_few_players",
	tournament.ErrFull:           "refusal.tournament_full",
	tournament.ErrLeagueFull:     "refusal.league_full",
	tournament.ErrTooLate:        "refusal.too_late_to_join",
	tournament.ErrRemoved:        "seat.removed",
	tournament.ErrNotIn:          "refusal.not_in_tournament",
	tournament.ErrNoFixture:      "refusal.no_fixture",
	tournament.ErrChallenged:     "refusal.already_challenged",
	tournament.ErrNoDeadline:     "refusal.no_deadline",
	tournament.ErrNoPairing:      "refusal.no_pairing",
	tournament.ErrOwnResult:      "refusal.own_result",

	words.ErrNoRow:       "refusal.no_row",
	words.ErrNoColumn:    "refusal.no_column",
	words.ErrNotACell:    "refusal.not_a_cell",
	words.ErrNotAPattern: "refusal.not_a_pattern",

	explore.ErrPlayingLive: "guard.playing_live",
	explore.ErrOwnGame:     "guard.own_game",
	explore.ErrOwnPuzzle:   "guard.own_puzzle",

	standings.ErrSeasonOver:     "admin.season_over",
	settings.ErrTooManyChannels: "admin.too_many_channels",
	settings.ErrNotListed:       "admin.not_listed",
	lobby.ErrTooManyAlerts:      "lobby.too_many",
	puzzle.ErrInvalid:           "puzzle.unknown_button",
	button.ErrUnknown:           "refusal.unknown_button",
}

var notationTexts = map[explore.Problem]string{
	explore.NoNotation:   "notation.none",
	explore.BadRules:     "notation.rules",
	explore.BoardLength:  "notation.board_length",
	explore.NotAPiece:    "notation.not_a_piece",
	explore.PieceTwice:   "notation.piece_twice",
	explore.NotAMove:     "notation.not_a_move",
	explore.PieceUsed:    "notation.piece_used",
	explore.CellTaken:    "notation.cell_taken",
	explore.HandUnplaced: "notation.hand_unplaced",
	explore.WrongEnding:  "notation.wrong_ending",
	explore.NoMoves:      "notation.no_moves",
}

// Refusal explains err privately. game may be nil. It returns false, and an
// apology, if err is the bot's own trouble and not a refusal.
func (v View) Refusal(err error, game *store.Game) (discord.Message, bool) {
	if text, misread := v.misreading(err); misread {
		return private(text), true
	}
	if warning, is := errors.AsType[games.CoachError](err); is && game != nil {
		return v.Coach(game, warning), true
	}
	if elsewhere, is := errors.AsType[games.ElsewhereError](err); is {
		return private(v.Fill("refusal.elsewhere", i18n.Args{Word: v.channels(elsewhere.Channels)})), true
	}
	// The comparison is exact, since an error that wraps a refusal comes from replaying a
	// damaged record, and is not the player's fault.
	for refusal, id := range refusalTexts {
		if errors.Is(err, refusal) && errors.Unwrap(err) == nil {
			return private(v.Fill(id, v.aboutMover(game))), true
		}
	}
	switch {
	case errors.Is(err, store.ErrUnwritable):
		return v.Notice("refusal.unwritable"), false
	case errors.Is(err, store.ErrBusy):
		return v.Notice("limit.busy"), false
	default:
		return v.Notice("refusal.trouble"), false
	}
}

// NotYours refuses a tap on someone else's game, and leads to the asker's own.
func (v View) NotYours(own *store.Game) discord.Message {
	return private(v.Fill("refusal.not_yours", i18n.Args{Word: linkTo(own)}))
}

func (v View) aboutMover(game *store.Game) i18n.Args {
	if game == nil {
		return i18n.Args{}
	}
	args := v.about(game, game.Match.Mover)
	if hand, holding := game.Match.Position.Hand(); holding {
		args.Piece = v.pieceInText(hand)
	}
	return args
}

func (v View) misreading(err error) (string, bool) {
	if pasted, is := errors.AsType[explore.MisreadError](err); is {
		return v.Fill(notationTexts[pasted.Problem], i18n.Args{Word: echo(pasted.Word), Count: pasted.Count}), true
	}
	if unknown, is := errors.AsType[words.UnknownWordError](err); is {
		return v.Fill("refusal.unknown_word", i18n.Args{Word: echo(unknown.Word)}), true
	}
	if unknown, is := errors.AsType[words.UnknownTraitError](err); is {
		return v.Fill("refusal.not_a_trait", i18n.Args{Word: echo(unknown.Word)}), true
	}
	if both, is := errors.AsType[words.ContradictionError](err); is {
		return v.Fill("refusal.contradiction", i18n.Args{Traits: v.List(v.sides(both.Trait)[0])}), true
	}
	if several, is := errors.AsType[words.AmbiguousError](err); is {
		var choices []string
		for _, pair := range v.sides(several.Missing) {
			choices = append(choices, v.Alternatives(pair))
		}
		return v.Fill("refusal.ambiguous", i18n.Args{Traits: v.List(choices)}), true
	}
	return "", false
}
