package commands

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// offerLife is how long the offer of a thread stands.
const offerLife = 15 * time.Minute

// threadOffers holds each person's latest request that was answered with the offer of
// a thread. A command's options don't fit in a button's id, so they wait here.
type threadOffers struct {
	mu     sync.Mutex
	latest map[store.UserID]offered
}

// offered is what it takes to repeat a request: a command with its options, or a button's id.
type offered struct {
	id      string
	at      time.Time
	command string
	options discord.Options
	button  string
}

func (o *threadOffers) keep(r request) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.latest == nil {
		o.latest = map[store.UserID]offered{}
	}
	maps.DeleteFunc(o.latest, func(_ store.UserID, old offered) bool { return r.who.At.Sub(old.at) > offerLife })
	o.latest[r.who.User] = offered{id: r.ID, at: r.who.At, command: r.Command, options: r.Options, button: r.CustomID}
}

func (o *threadOffers) take(user store.UserID, id string) (offered, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	kept, found := o.latest[user]
	if !found || kept.id != id {
		return offered{}, false
	}
	delete(o.latest, user)
	return kept, true
}

// offerThread answers someone whose seat is taken, if the game that they were refused
// is a slow one and this channel can give it a thread.
func (r request) offerThread(refused *store.Game) (discord.Message, bool) {
	switch {
	case refused == nil || !r.canOpenThreads() || !refused.Match.Daily && refused.Match.Pace() != match.Untimed:
		return discord.Message{}, false
	case refused.ID == 0:
		r.offers.keep(r)
		return r.reader.OfferThread(button.InThread{Request: r.ID}), true
	case refused.Players[match.Challenger] == r.who.User:
		return discord.Message{}, false
	default:
		return r.reader.OfferThread(button.InThread{Game: refused.ID}), true
	}
}

func (r request) playInThread(ctx context.Context, tapped button.InThread) error {
	if tapped.Game != 0 {
		return r.acceptInThread(ctx, tapped.Game)
	}
	earlier, found := r.offers.take(r.who.User, tapped.Request)
	if !found {
		return r.rewrite(ctx, r.reader.Notice("thread.offer_over"))
	}
	_ = r.rewrite(ctx, r.reader.Notice("menu.replacing"))
	r.Command, r.Options, r.CustomID, r.who.OwnThread = earlier.command, earlier.options, earlier.button, true
	again, _ := r.route()
	return again.run(r, ctx)
}

// acceptInThread opens a thread under a challenge, which becomes the game's announcement.
func (r request) acceptInThread(ctx context.Context, id store.GameID) error {
	game, err := r.Games.Game(ctx, r.who, id)
	if err != nil || game.Match.Phase != match.Challenged || game.Board.Message == "" {
		return r.rewrite(ctx, r.reader.Notice("thread.offer_over"))
	}
	thread, err := r.openThread(ctx, game, string(game.Board.Message), game.Names[match.Challenger], r.who.Name)
	if err != nil {
		r.warn(ctx, "giving a game a thread", err)
		return r.rewrite(ctx, r.reader.Notice("thread.refused"))
	}
	if game, err = r.Games.AcceptInThread(ctx, r.who, id, thread); err != nil {
		return gameError{err, nil}
	}
	return r.showFresh(ctx, game)
}
