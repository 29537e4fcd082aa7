package commands

import (
	"context"
	"slices"
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

func exploreOptions() []option {
	return with(textOption("option.position"), suggested("option.squares", request.suggestYesOrNo), textOption("option.explored_traits"))
}

// explore takes its rules from the options, or else from the position, or else from the server.
func (r request) explore(ctx context.Context) error {
	server, err := r.Settings.Server(ctx, r.who.Server)
	if err != nil {
		return err
	}
	pasted := r.Options.String("position")
	squares, squaresChosen := yesOrNo(r.Options.String("squares"))
	if r.Options.Has("squares") && !squaresChosen {
		// A client may take the "squares:f" of a pasted position for this option, which is
		// why it takes text. The two halves are joined again.
		pasted += " squares:" + r.Options.String("squares")
	}
	line := explore.From(engine.Start(server.Settings.Setup().Rules))
	if strings.TrimSpace(pasted) != "" {
		if line, err = explore.Parse(pasted, line.Position().Rules()); err != nil {
			return err
		}
	}
	rules := line.Position().Rules()
	if squaresChosen {
		rules.Squares = squares
	}
	if r.Options.Has("traits") {
		if rules.Traits, err = words.Traits(r.Options.String("traits")); err != nil {
			return err
		}
	}
	return r.openExplorer(ctx, button.Explore{Line: line.Under(rules)})
}

func (r request) suggestYesOrNo(context.Context, string) []*choice {
	return []*choice{{Name: r.reader.Text("choice.yes"), Value: "true"}, {Name: r.reader.Text("choice.no"), Value: "false"}}
}

// yesOrNo reads a suggestion's value, or its name in any language.
func yesOrNo(typed string) (yes, understood bool) {
	is := func(value, name string) bool {
		return strings.EqualFold(typed, value) ||
			slices.ContainsFunc(i18n.All(), func(language i18n.Language) bool { return strings.EqualFold(typed, language.Text(name)) })
	}
	yes = is("true", "choice.yes")
	return yes, yes || is("false", "choice.no")
}

func (r request) tapExplore(ctx context.Context, tapped button.Explore) error {
	if tapped.Screen == button.NewBoard {
		return r.openExplorer(ctx, tapped)
	} else if !r.MessagePrivate {
		return button.ErrUnknown
	}
	var draw func(button.Explore) discord.Message
	switch {
	case tapped.Screen == button.SameBoard:
		return r.redrawExplorer(ctx, tapped)
	case tapped.Screen == button.ExploreMenu:
		draw = r.reader.ExploreMenu
	case tapped.Screen == button.ChooseCell:
		draw = r.reader.ChooseCell
	case tapped.Screen == button.ChoosePiece && tapped.Spot <= explore.Hand:
		draw = r.reader.ChoosePiece
	default:
		return button.ErrUnknown
	}
	// These screens show no value, so their position isn't guarded. Someone who sets up a
	// position that is refused can then still change it.
	if err := r.Guard.Check(ctx, r.who.User); err != nil {
		return err
	}
	_, writer := r.writers.begin(ctx, r.who.User, r.MessageID)
	defer writer.end()
	return r.rewrite(ctx, draw(tapped))
}

func (r request) openExplorer(ctx context.Context, at button.Explore) error {
	return r.showValues(ctx, at, "", func(board discord.Message) (string, error) { return r.Discord.Reply(ctx, r.Interaction, board) })
}

func (r request) redrawExplorer(ctx context.Context, at button.Explore) error {
	return r.showValues(ctx, at, r.MessageID, func(board discord.Message) (string, error) {
		return r.MessageID, r.Discord.Rewrite(ctx, r.Interaction, board)
	})
}

// showValues answers with the analysis board, and then edits in the values that were late,
// until the board is tapped again. message is the board's id, or empty if answer posts a new one.
func (r request) showValues(ctx context.Context, at button.Explore, message string, answer func(discord.Message) (string, error)) error {
	if err := r.Guard.Check(ctx, r.who.User, at.Line.Position()); err != nil {
		return err
	}
	wanted, writer := r.writers.begin(ctx, r.who.User, message)
	defer writer.end()
	var answered bool
	var err error
	for known := range r.Explorer.Values(wanted, at.Line) {
		board := r.reader.Explore(at, known)
		if answered {
			err = r.Discord.EditReply(ctx, r.Interaction, message, board)
		} else {
			message, err = answer(board)
			answered = true
			writer.wrote(message)
		}
		if err != nil {
			break
		}
	}
	r.warn(ctx, "showing the analysis board", err)
	return nil
}

// playFrom gives the person the move. The computer plays perfectly, so that the board's values hold.
func (r request) playFrom(ctx context.Context, tapped button.PlayFrom) error {
	if tapped.Line.Over() {
		return button.ErrUnknown
	}
	server, err := r.Settings.Server(ctx, r.who.Server)
	if err != nil {
		return err
	}
	position := tapped.Line.Position()
	setup := server.Settings.Setup().WithPace(match.Untimed).WithStart(position)
	if _, holding := position.Hand(); holding {
		setup.Starter = match.Opponent
	}
	return r.challenge(ctx, games.Challenge{Level: match.Perfect, StarterChosen: true, Setup: setup})
}

func (r request) share(ctx context.Context, tapped button.Share) error {
	if err := r.Guard.Check(ctx, r.who.User, tapped.Line.Position()); err != nil {
		return err
	}
	public := r.reader
	public.Language = i18n.For(r.publicLanguage(ctx))
	return r.reply(ctx, public.Shared(tapped.Line, r.who.User))
}
