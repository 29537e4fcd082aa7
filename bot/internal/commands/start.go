package commands

import (
	"cmp"
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func startOptions() []option {
	var levels []*choice
	for _, level := range match.Levels() {
		levels = append(levels, newChoice(view.LevelText(level), string(level)))
	}
	first := textOption("option.first", newChoice("choice.me", "me"), newChoice("choice.opponent", "opponent"))
	options := with(userOption("option.opponent"), textOption("option.level", levels...))
	return append(append(options, ruleOptions()...), boolOption("option.rated"), first, boolOption("option.coach"))
}

func ruleOptions() []option { return ruleOptionsAt(match.Paces()...) }

func ruleOptionsAt(allowed ...match.Pace) []option {
	var paces []*choice
	for _, pace := range allowed {
		paces = append(paces, newChoice(view.PaceChoiceText(pace), string(pace)))
	}
	return with(
		boolOption("option.squares"),
		textOption("option.traits"),
		textOption("option.claims", newChoice("choice.call", "call"), newChoice("choice.auto", "auto")),
		textOption("option.pace", paces...))
}

func (r request) start(ctx context.Context) error {
	challenge, err := r.opponent()
	if err != nil {
		return err
	}
	if r.who.TokenOnly && r.Options.Has("pace") && match.Pace(r.Options.String("pace")) != match.Untimed {
		return r.reply(ctx, r.reader.NoClockHere(r.Invite()))
	}
	server, err := r.Settings.Server(ctx, r.who.Server)
	if err != nil {
		return err
	}
	if err := r.overrideRules(&server.Settings); err != nil {
		return err
	}
	challenge.Unrated = r.Options.Has("rated") && !r.Options.Bool("rated")
	challenge.Setup = server.Settings.Setup()
	challenge.Setup.Coach = r.Options.Bool("coach")
	challenge.StarterChosen = r.Options.Has("first")
	if r.Options.String("first") == "opponent" {
		challenge.Setup.Starter = match.Opponent
	}
	return r.challenge(ctx, challenge)
}

// challengeAnyone is /quarto start with no options.
func (r request) challengeAnyone(ctx context.Context, _ button.ChallengeAnyone) error {
	return r.start(ctx)
}

func (r request) challenge(ctx context.Context, challenge games.Challenge) error {
	game, err := r.Games.Start(ctx, r.who, challenge)
	if err != nil {
		return gameError{err, game}
	}
	if r.canAlert() && game.Match.Phase == match.Challenged && game.Players[match.Opponent] == "" {
		defer r.alert(ctx, game.ID)
	}
	return r.showNew(ctx, game)
}

func (r request) rematch(ctx context.Context, tapped button.Rematch) error {
	game, err := r.Games.Rematch(ctx, r.who, tapped.Game)
	if err != nil {
		return gameError{err, game}
	}
	return r.showNew(ctx, game)
}

// drop takes the answer to a button that would have dropped a game, and repeats that
// button's tap if the person agrees.
func (r request) drop(ctx context.Context, tapped button.Drop) error {
	then, known := r.buttons[button.Verb(tapped.Then())]
	if tapped.Game == 0 {
		return r.rewrite(ctx, r.reader.Notice("menu.kept"))
	} else if !known || then.forModerators || !r.MessagePrivate {
		return button.ErrUnknown
	}
	_ = r.rewrite(ctx, r.reader.Notice("menu.replacing"))
	r.CustomID, r.who.Drops = tapped.Then(), tapped.Game
	return then.run(r, ctx)
}

func (r request) showLevels(ctx context.Context, tapped button.Levels) error {
	if r.MessagePrivate {
		return button.ErrUnknown
	}
	tap := r.tapOn(button.OnGame(tapped))
	game, err := r.Games.ShowLevels(ctx, r.who, tap)
	if err != nil {
		return r.tapRefused(ctx, tap, game, err)
	}
	return r.show(ctx, game, r.inTappedMessage)
}

// overrideRules replaces the rules that the command's options name, and no other.
func (r request) overrideRules(rules *store.Settings) (err error) {
	if r.Options.Has("squares") {
		rules.Squares = r.Options.Bool("squares")
	}
	if r.Options.Has("claims") {
		rules.AutoClaims = r.Options.String("claims") == "auto"
	}
	if r.Options.Has("pace") {
		pace := match.Pace(r.Options.String("pace"))
		rules.Pace, rules.Daily = pace, pace == match.Daily
	}
	if r.Options.Has("traits") {
		rules.Traits, err = words.Traits(r.Options.String("traits"))
	}
	return err
}

// opponent returns whom the command challenges.
func (r request) opponent() (challenge games.Challenge, err error) {
	user, named := r.Options.User("opponent")
	level := match.Level(r.Options.String("level"))
	direct := r.GuildID == "" && !r.AmongFriends
	switch {
	case named && user.ID == r.reader.BotID, !named && (level != match.Human || direct):
		challenge.Level = cmp.Or(level, match.Medium)
	case !named:
	case user.Bot:
		err = refusal("refusal.other_bot")
	case level != match.Human:
		err = refusal("refusal.level_with_person")
	case direct:
		err = refusal("refusal.direct_opponent")
	default:
		challenge.Opponent = store.UserID(user.ID)
	}
	return challenge, err
}
