// Package commands answers what people type and tap. [table] lists every command,
// with its options, its handler, its suggestions and the buttons of its screens.
package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
)

// handler answers a command. If it returns an error, it hasn't answered, and the
// person gets that error's explanation in private.
type handler func(request, context.Context) error

// command is a slash command, or a group of them.
type command struct {
	// text is the id, in the language files, of the command's name and description.
	text        string
	options     []option
	run         handler
	buttons     []tapHandler
	subcommands []command
	// forModerators covers the subcommands and the buttons too.
	forModerators bool
	// serverOnly keeps the command out of direct messages, and out of people's own installs.
	serverOnly bool
	// needsBot refuses the command and its buttons where the bot isn't a member.
	needsBot bool
	// perServer registers the command in each server that plays, and not globally.
	perServer bool
	// movesOnly says that the answer is a game's board. That holds its players'
	// preferences, so the asker's needn't be read.
	movesOnly bool
}

// A new command is one entry here, its handler, its view and its texts.
func table() []command {
	game := suggested("option.game", request.suggestGames)
	player := userOption("option.player")
	from := userOption("option.from")
	return []command{
		{text: "command.quarto", subcommands: []command{
			{
				text: "command.start", options: startOptions(), run: request.start,
				buttons: on(tap(request.showLevels), tap(request.rematch), tap(request.drop), tap(request.firstGame), tap(request.challengeAnyone), tap(request.playInThread)),
			},
			{text: "command.accept", options: with(from), run: request.accept},
			{text: "command.decline", options: with(from), run: request.decline},
			{text: "command.lobby", run: request.lobby, buttons: on(page(request.turnLobby), page(request.watch), tap(request.setAlerts))},
			{text: "command.claim", options: with(suggested("option.line", request.suggestLines)), run: request.claim},
			{text: "command.board", run: request.board, buttons: on(page(request.openMenu), tap(request.showBoard), tap(request.choose))},
			{text: "command.resign", run: request.resign, buttons: on(page(request.askResign))},
			{text: "command.draw", run: request.offerDraw},
			{text: "command.puzzle", options: with(difficultyOption()), run: request.puzzle, buttons: on(tap(request.openPuzzle), tap(request.tapPuzzle))},
			exploreCommand(),
			{text: "command.review", options: with(game), run: request.review, buttons: reviewButtons()},
			{text: "command.replay", options: with(game), run: request.replay, buttons: on(tap(request.tapReplay))},
			{text: "command.leaderboard", run: request.leaderboard, buttons: on(page(request.pageLeaderboard))},
			{text: "command.hint", run: request.hint, buttons: on(tap(request.tapHint))},
			{text: "command.undo", run: request.undo, buttons: on(tap(request.retry))},
			{text: "command.stats", options: with(player), run: request.stats, buttons: on(page(request.tapStats))},
			{text: "command.history", options: with(player), run: request.history, buttons: historyButtons()},
			{text: "command.games", run: request.liveGames, buttons: on(page(request.pageLiveGames))},
			{text: "command.preferences", run: request.preferences, buttons: on(tap(request.prefer))},
			{text: "command.forget", run: request.askForget, buttons: on(tap(request.forget))},
			{text: "command.help", run: request.help, buttons: on(page(request.tapHelp), tap(request.learn))},
		}},
		{text: "command.give", options: with(required(suggested("option.piece", request.suggestPieces))), run: request.give, movesOnly: true},
		{
			text: "command.place", options: with(required(suggested("option.cell", request.suggestCells))), run: request.place,
			buttons: on(tap(request.move), tap(request.answerCoach)), movesOnly: true,
		},
		// A command with subcommands can't be run bare, but a server's command may share its name.
		{text: "command.bare", run: request.claim, perServer: true},
		{text: "command.tournament", serverOnly: true, subcommands: []command{
			{
				text: "command.tournament_create", options: tournamentOptions(), run: request.createTournament, needsBot: true,
				buttons: on(tap(request.enter), page(request.manage), tap(request.organise)),
			},
			{text: "command.tournament_list", run: request.listTournaments, needsBot: true, buttons: on(page(request.pageTournaments), page(request.pageStandings))},
		}},
		adminCommand(),
	}
}

func with(options ...option) []option { return options }

func on(buttons ...tapHandler) []tapHandler { return buttons }

// tapHandler answers the taps on one type of button.
type tapHandler struct {
	verb string
	run  handler
	// instant exempts the button from the guard against double taps.
	instant bool
}

// tap takes the type of button from what handle accepts.
func tap[B any, P button.Type[B]](handle func(request, context.Context, B) error) tapHandler {
	return tapHandler{verb: button.Verb(button.ID[B, P](*new(B))), run: func(r request, ctx context.Context) error {
		tapped, err := button.Parse[B, P](r.CustomID)
		if err != nil {
			return err
		}
		// A move is checked inside its own transaction, which spares it a read.
		_, isMove := any(tapped).(button.Move)
		if game := button.GameOf[B, P](tapped); game != 0 && !isMove {
			if r.Games.CheckButton(ctx, r.tapOn(button.OnGame{Game: game})) != nil {
				return button.ErrUnknown
			}
		}
		return handle(r, ctx, tapped)
	}}
}

// page is tap for a button that only shows something, and so may be tapped as fast as one likes.
func page[B any, P button.Type[B]](handle func(request, context.Context, B) error) tapHandler {
	h := tap[B, P](handle)
	h.instant = true
	return h
}
