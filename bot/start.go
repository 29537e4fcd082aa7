package bot

import (
	"cmp"
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func (r request) start(ctx context.Context) {
	challenge, refusal := r.opponent()
	if refusal != "" {
		r.reply(ctx, r.reader.Notice(refusal))
		return
	}
	traits, err := words.Traits(r.Options.String("traits"))
	if err != nil {
		r.refuse(ctx, nil, err)
		return
	}
	challenge.Setup = match.Setup{
		Rules:      engine.Rules{Squares: r.Options.Bool("squares"), Traits: traits},
		AutoClaims: r.Options.String("claims") == "auto",
		Daily:      r.Options.String("pace") == "daily",
	}
	game, err := r.arena.Start(ctx, r.who, challenge)
	r.show(ctx, game, err, r.withFreshBoard)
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
