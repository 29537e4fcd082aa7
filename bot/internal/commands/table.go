// Package commands answers what people type and tap. [table] lists every command,
// with its options, its handler, its suggestions and the buttons of its screens.
package commands

import "context"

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
	// movesOnly says that the answer is a game's board. A game holds its players' names
	// and preferences, so the router skips reading the asker's.
	movesOnly bool
}

// table lists every command. A new one is an entry here, its handler, its view and its texts.
func table() []command {
	game := suggested("option.game", request.suggestGames)
	player := userOption("option.player")
	from := userOption("option.from")
	member := required(userOption("option.member"))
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
			{
				text: "command.explore", options: exploreOptions(), run: request.explore,
				buttons: on(page(request.tapExplore), tap(request.playFrom), tap(request.share)),
			},
			{
				text: "command.review", options: with(game), run: request.review,
				buttons: on(page(request.tapReview), page(request.tapReviewLine), tap(request.retryMove)),
			},
			{text: "command.replay", options: with(game), run: request.replay, buttons: on(tap(request.tapReplay), tap(request.tapReplayLine))},
			{text: "command.leaderboard", run: request.leaderboard, buttons: on(page(request.pageLeaderboard))},
			{text: "command.hint", run: request.hint, buttons: on(tap(request.tapHint))},
			{text: "command.undo", run: request.undo, buttons: on(tap(request.undoLoss))},
			{text: "command.stats", options: with(player), run: request.stats, buttons: on(page(request.tapStats))},
			{text: "command.history", options: with(player), run: request.history, buttons: on(page(request.pageHistory), tap(request.download))},
			{text: "command.games", run: request.liveGames, buttons: on(page(request.pageLiveGames))},
			{text: "command.preferences", run: request.preferences, buttons: on(tap(request.prefer))},
			{text: "command.forget", run: request.askForget, buttons: on(tap(request.forget))},
			{text: "command.help", run: request.help, buttons: on(page(request.tapHelp), tap(request.learn))},
		}},
		{text: "command.give", options: with(required(suggested("option.piece", request.suggestPieces))), run: request.give, movesOnly: true},
		{
			text: "command.place", options: with(required(suggested("option.cell", request.suggestCells))), run: request.place,
			buttons: on(selfChecked(request.move), tap(request.answerCoach)), movesOnly: true,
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
		{text: "command.admin", forModerators: true, buttons: on(tap(request.confirm)), subcommands: []command{
			{text: "command.admin_settings", run: request.serverSettings},
			{text: "command.admin_channels", options: channelsOptions(), run: configure(request.editChannels)},
			{text: "command.admin_threads", options: with(required(boolOption("option.enabled"))), run: configure(request.editThreads)},
			{text: "command.admin_language", options: with(languageOption()), run: configure(request.editLanguage)},
			{text: "command.admin_rules", options: append(ruleOptions(), windowOption()), run: configure(request.editRules)},
			{text: "command.admin_puzzle", options: with(puzzleChannelOption()), run: configure(request.editPuzzle), needsBot: true},
			{text: "command.admin_organisers", options: with(required(roleOption("option.organisers"))), run: configure(request.editOrganisers)},
			{text: "command.admin_timezone", options: with(required(suggested("option.zone", request.suggestZones))), run: request.setZone},
			{text: "command.admin_champion", options: with(required(roleOption("option.champion"))), run: request.setChampion, needsBot: true},
			{text: "command.admin_reset", options: with(settingOption()), run: request.reset},
			{text: "command.admin_end", options: with(userOption("option.stuck")), run: request.askEnd},
			{text: "command.admin_void", options: with(voidedOption()), run: request.askVoid},
			{text: "command.admin_hide", options: with(member), run: hide(true)},
			{text: "command.admin_unhide", options: with(member), run: hide(false)},
			{text: "command.admin_season", run: request.askSeason},
			{text: "command.admin_check", run: request.checkPermissions, needsBot: true},
		}},
	}
}

func with(options ...option) []option { return options }

func on(buttons ...tapHandler) []tapHandler { return buttons }
