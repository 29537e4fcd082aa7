package view

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/lesson"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

var lessonTexts = [lesson.Count]struct{ title, task, right, wrong string }{
	lesson.SpotTheTrait: {"lesson.trait.title", "lesson.trait.task", "lesson.trait.right", "lesson.trait.wrong"},
	lesson.PlaceToWin:   {"lesson.place.title", "lesson.place.task", "lesson.place.right", "lesson.place.wrong"},
	lesson.GiveSafely:   {"lesson.give.title", "lesson.give.task", "lesson.give.right", "lesson.give.wrong"},
	lesson.Steal:        {"lesson.steal.title", "lesson.steal.task", "lesson.steal.right", "lesson.steal.wrong"},
	lesson.DeadLine:     {"lesson.dead.title", "lesson.dead.task", "lesson.dead.right", "lesson.dead.wrong"},
}

// Exercise asks one of the lesson's questions.
func (v View) Exercise(e lesson.Exercise) discord.Message {
	answerID := func(answer int) string {
		return button.ID(button.Learn{Topic: e.Topic, Answer: strconv.Itoa(answer)})
	}
	hand, _ := e.Position.Hand()
	task := v.Fill(lessonTexts[e.Topic].task, i18n.Args{Piece: v.pieceInBrief(hand), Word: e.Last.String()})
	message := private(lines(v.lessonTitle(e), task), v.grid(e.Position, answerID)...)
	icons := moveIcon(e.Position)
	switch e.Topic {
	case lesson.SpotTheTrait:
		// Each trait is offered as the last piece has it.
		piece, _ := e.Position.At(e.Last)
		icons = render.CallIcon
		message.Rows = make([][]discordgo.Button, 2)
		for bit, texts := range traitTexts {
			label := v.Fill("lesson.all", i18n.Args{Traits: v.Text(texts.several[piece>>bit&1])})
			message.Rows[bit/2] = append(message.Rows[bit/2], discordgo.Button{CustomID: answerID(bit), Label: label})
		}
	case lesson.Steal, lesson.DeadLine:
		icons |= render.CallIcon
		message.Rows = append(message.Rows, []discordgo.Button{{CustomID: answerID(lesson.Call), Label: v.Text("button.quarto"), Style: discordgo.SuccessButton}})
	default:
	}
	return v.withBoard(message, render.Scene{Position: e.Position, Last: engine.SetOf(e.Last), Strip: v.lessonStrip(e, icons)})
}

// Answered explains an answer to an exercise, and leads on.
func (v View) Answered(e lesson.Exercise, o lesson.Outcome) discord.Message {
	text, buttons := lessonTexts[e.Topic].right, []discordgo.Button{v.learnButton(e.Topic+1, "button.next")}
	var closing string
	switch {
	case !o.Right:
		text, buttons = lessonTexts[e.Topic].wrong, []discordgo.Button{v.learnButton(e.Topic, "puzzle.again")}
	case e.Topic == lesson.Count-1:
		closing = v.Text("lesson.done")
		buttons = []discordgo.Button{
			{CustomID: button.ID(button.FirstGame{}), Label: v.Text("button.computer"), Style: discordgo.PrimaryButton},
			v.puzzleButton(puzzle.Suited, "puzzle.first"),
		}
	}
	args := v.aboutQuarto(o.Position, o.Quartos)
	args.Word = o.Last.String()
	message := private(lines(v.lessonTitle(e), v.Fill(text, args), closing), buttons)
	scene := answerScene(e, o)
	scene.Strip = v.lessonStrip(e, 0)
	if o.Right {
		scene.Strip = v.lessonStrip(e, render.WinIcon)
	}
	return v.withBoard(message, scene)
}

func (v View) lessonStrip(e lesson.Exercise, icons render.Icons) render.Strip {
	return v.practiceStrip(icons, int(e.Topic)+1, lesson.Count)
}

func answerScene(e lesson.Exercise, o lesson.Outcome) render.Scene {
	scene := render.Scene{Position: o.Position, Last: engine.SetOf(o.Last), Winning: o.Quartos}
	switch hand, _ := o.Position.Hand(); {
	case e.Topic == lesson.GiveSafely && o.Right:
		scene.Good.Pieces = engine.SetOf(hand)
	case e.Topic == lesson.DeadLine:
		for cell := range engine.Cell(16) {
			if len(e.Position.QuartosThrough(cell)) > 0 {
				scene.Bad.Cells |= engine.SetOf(cell)
			}
		}
	case e.Topic != lesson.SpotTheTrait && !o.Right:
		scene.Bad.Cells = scene.Last
	}
	return scene
}

func (v View) lessonTitle(e lesson.Exercise) string {
	return small(v.Fill("lesson.title", i18n.Args{Count: int(e.Topic) + 1, Total: lesson.Count, Word: v.Text(lessonTexts[e.Topic].title)}))
}

func (v View) learnButton(topic lesson.Topic, label string) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Learn{Topic: topic}), Label: v.Text(label), Style: discordgo.PrimaryButton}
}
