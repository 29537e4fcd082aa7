package app

import (
	"cmp"
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func (r request) start(ctx context.Context) {
	challenge, refusal := r.opponent()
	if refusal != "" {
		r.reply(ctx, r.reader.Notice(refusal))
		return
	}
	server, err := r.office.Server(ctx, r.who.Server)
	if err == nil {
		err = r.overrideRules(&server.Settings)
	}
	if err != nil {
		r.refuse(ctx, nil, err)
		return
	}
	challenge.Unrated = r.Options.Has("rated") && !r.Options.Bool("rated")
	challenge.Setup = server.Settings.Setup()
	game, err := r.arena.Start(ctx, r.who, challenge)
	r.showNew(ctx, game, err)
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
		rules.Daily = r.Options.String("pace") == "daily"
	}
	if r.Options.Has("traits") {
		rules.Traits, err = words.Traits(r.Options.String("traits"))
	}
	return err
}

// opponent returns whom the command challenges, or the id of a refusal.
func (r request) opponent() (challenge arena.Challenge, refusal string) {
	user, named := r.Options.User("opponent")
	level := match.Level(r.Options.String("level"))
	direct := r.GuildID == ""
	switch {
	case named && user.ID == r.reader.BotID, !named && (level != match.Human || direct):
		challenge.Level = cmp.Or(level, match.Medium)
	case !named:
	case user.Bot:
		refusal = "refusal.other_bot"
	case level != match.Human:
		refusal = "refusal.level_with_person"
	case direct:
		refusal = "refusal.direct_opponent"
	default:
		challenge.Opponent = store.UserID(user.ID)
	}
	return challenge, refusal
}
