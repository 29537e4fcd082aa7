package view

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

func puzzleTapID(board puzzle.Board, kind puzzle.Kind, spot int) string {
	return button.ID(button.PuzzleTap{Step: board.Standing.Step, Kind: kind, Spot: spot})
}

// Puzzle is a person's attempt, in private.
func (v View) Puzzle(board puzzle.Board) discord.Message {
	if board.Verdict() == puzzle.Playing {
		return v.puzzleScreen(board, small(v.progress(board), v.puzzleRating(board)))
	}
	return v.puzzleScreen(board, small(v.puzzleRating(board)))
}

// puzzleScreen has a title, a status and an instruction or a verdict. In play, the last
// two each fit a phone's width, so that the grid stays still.
func (v View) puzzleScreen(board puzzle.Board, status string) discord.Message {
	title, args := "puzzle.title", i18n.Args{Count: board.Puzzle.Number, Word: v.winIn(board.Puzzle.Turns)}
	if board.Difficulty() == puzzle.Daily {
		title = "puzzle.daily_title"
	}
	message := private("")
	var body string
	var icons render.Icons
	if board.Verdict() == puzzle.Playing {
		body, icons = v.puzzleTask(board), moveIcon(board.Position)
		message.Rows = v.grid(board.Position, func(spot int) string { return puzzleTapID(board, puzzle.Spot, spot) })
	} else {
		// Only a failure has a blame, and only a success has a streak.
		body = strings.TrimSpace(v.tryVerdict(tryOf(board)) + " " + v.blame(tryOf(board)) + v.streak(board))
	}
	if board.Verdict() == puzzle.Solved {
		icons = render.WinIcon
	}
	message.Content = lines("**"+v.Fill(title, args)+"**", status, body)
	message.Rows = append(message.Rows, v.puzzleControls(board))
	scene := puzzleScene(board)
	scene.Strip = v.practiceStrip(icons, puzzleTurn(board), board.Puzzle.Turns)
	return v.withBoard(message, scene)
}

// puzzleTurn counts the solver's turns from 1, up to the one in play or the one that was judged.
func puzzleTurn(board puzzle.Board) int {
	if board.Verdict() == puzzle.Playing {
		return len(board.Turns)/2 + 1
	}
	return (len(board.Turns) + 1) / 2
}

// DailyPuzzle is the public post of a day's puzzle.
func (v View) DailyPuzzle(daily puzzle.Puzzle) discord.Message {
	open := discordgo.Button{CustomID: button.ID(button.OpenPuzzle{Difficulty: puzzle.Daily}), Label: v.Text("puzzle.solve_daily"), Style: discordgo.PrimaryButton}
	return v.withBoard(discord.Message{
		Content: lines("### 🧩 "+v.Fill("puzzle.daily_title", i18n.Args{Word: v.winIn(daily.Turns)}), v.Text("puzzle.posted")),
		Rows:    [][]discordgo.Button{{open}},
	}, render.Scene{Position: daily.Position})
}

// StalePuzzle replaces a message whose buttons are out of date.
func (v View) StalePuzzle(board puzzle.Board) discord.Message {
	return v.puzzleScreen(board, small(v.Text("puzzle.stale")))
}

func (v View) winIn(turns int) string { return v.Fill("puzzle.win_in", i18n.Args{Count: turns}) }

// progress tells how the last right move was answered, or else what a puzzle asks.
func (v View) progress(board puzzle.Board) string {
	switch answers := len(board.Turns) / 2; {
	case answers > 0:
		return v.Fill("puzzle.right", i18n.Args{Word: board.Turns[2*answers-1].Cell.String()})
	case board.Puzzle.Turns > 1:
		return v.Text("puzzle.aim")
	default:
		return v.Text("board.aim")
	}
}

func (v View) puzzleTask(board puzzle.Board) string {
	if board.Solution != nil {
		return v.solution(board)
	}
	return v.task(board.Position, board.TurnsLeft() == 1)
}

// strayed reports whether the person has just placed on another cell than the solution's.
func strayed(board puzzle.Board) bool {
	count := len(board.Turns)
	return board.Solution != nil && count%2 == 1 && board.Turns[count-1].Cell != board.Solution.Cell
}

func (v View) solution(board puzzle.Board) string {
	switch turn := board.Solution; {
	case strayed(board):
		return v.Fill("puzzle.solution_back", i18n.Args{Word: turn.Cell.String()})
	case len(board.Turns)%2 == 1:
		return v.Fill("puzzle.solution_give", i18n.Args{Piece: v.pieceInBrief(turn.Gift)})
	case turn.HasGift:
		return v.Fill("puzzle.solution", i18n.Args{Word: turn.Cell.String(), Piece: v.pieceInBrief(turn.Gift)})
	default:
		return v.Fill("puzzle.solution_last", i18n.Args{Word: turn.Cell.String()})
	}
}

func (v View) streak(board puzzle.Board) string {
	standing := board.Standing
	args := i18n.Args{Count: board.Streak, Total: standing.BestStreak}
	next := v.Fill("puzzle.tomorrow", i18n.Args{Time: countdown(board.Tomorrow())})
	if board.DayOver {
		next = v.Text("puzzle.today")
	}
	switch day := standing.Attempt.Day; {
	case board.Difficulty() != puzzle.Daily || board.Verdict() != puzzle.Solved:
		return ""
	case day.Equal(standing.SolvedDay):
		return v.Fill("puzzle.streak", args) + " " + next
	case day.Equal(standing.ShownDay):
		return v.Text("puzzle.streak_shown") + " " + next
	default:
		return v.Text("puzzle.streak_late")
	}
}

func (v View) puzzleRating(board puzzle.Board) string {
	switch change := board.Standing.Attempt.Change; {
	case board.FirstTry():
		return v.Text("puzzle.first_try")
	case change == nil:
		return v.Text("puzzle.unrated")
	default:
		return v.Fill("puzzle.rating", i18n.Args{Word: newRating(*change)})
	}
}

func (v View) puzzleControls(board puzzle.Board) []discordgo.Button {
	tap := func(kind puzzle.Kind, label string) discordgo.Button {
		return discordgo.Button{CustomID: puzzleTapID(board, kind, 0), Label: v.Text(label)}
	}
	next := v.puzzleButton(board.Difficulty(), "puzzle.next")
	var controls []discordgo.Button
	if board.Difficulty() == puzzle.Daily {
		next = v.puzzleButton(puzzle.Suited, "puzzle.next")
	}
	switch board.Verdict() {
	case puzzle.Solved:
		next.Style = discordgo.PrimaryButton
		controls = append(controls, next)
	case puzzle.Playing:
		back, show := tap(puzzle.Back, "button.take_back"), tap(puzzle.Show, "puzzle.show")
		back.Disabled, show.Disabled = len(board.Turns)%2 == 0, board.Solution != nil
		if strayed(board) {
			back.Style = discordgo.PrimaryButton // A phone may cut off the text that asks for it.
		}
		controls = append(controls, back, show)
		if !board.FirstTry() {
			return append(controls, next)
		}
	default:
		again := tap(puzzle.Back, "puzzle.again")
		again.Style = discordgo.PrimaryButton
		return append(controls, again, tap(puzzle.Show, "puzzle.show"), next)
	}
	if board.Difficulty() != puzzle.Daily || board.DayOver {
		controls = append(controls, v.puzzleButton(puzzle.Daily, "puzzle.daily"))
	}
	return controls
}

func (v View) puzzleButton(difficulty puzzle.Difficulty, label string) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.OpenPuzzle{Difficulty: difficulty}), Label: v.Text(label)}
}

func puzzleScene(board puzzle.Board) render.Scene {
	scene := tryOf(board).scene()
	if turn := board.Solution; turn != nil && board.Verdict() == puzzle.Playing && !strayed(board) {
		scene.Good.Cells = engine.SetOf(turn.Cell)
		if turn.HasGift {
			scene.Good.Pieces = engine.SetOf(turn.Gift)
		}
	}
	return scene
}
