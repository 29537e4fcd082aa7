package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
)

// tapHandler answers the taps on one type of button.
type tapHandler struct {
	verb string
	run  handler
	// repeatable lets the second tap of a double tap through.
	repeatable bool
}

// tap is for a button that commits something. It takes the type of button from what handle
// accepts, and refuses one that was made for an earlier game with the same number.
func tap[B any, P button.Type[B]](handle func(request, context.Context, B) error) tapHandler {
	return selfChecked[B, P](func(r request, ctx context.Context, tapped B) error {
		if game := button.GameOf[B, P](tapped); game != 0 && r.Games.PredatesGame(ctx, r.tapOn(button.OnGame{Game: game})) {
			return button.ErrUnknown
		}
		return handle(r, ctx, tapped)
	})
}

// page is tap for a button that only shows something, and so may be tapped as fast as one likes.
func page[B any, P button.Type[B]](handle func(request, context.Context, B) error) tapHandler {
	h := tap[B, P](handle)
	h.repeatable = true
	return h
}

// selfChecked is tap for a handler that checks the game's age inside its own transaction,
// which spares each move a read.
func selfChecked[B any, P button.Type[B]](handle func(request, context.Context, B) error) tapHandler {
	return tapHandler{verb: button.Verb(button.ID[B, P](*new(B))), run: func(r request, ctx context.Context) error {
		tapped, err := button.Parse[B, P](r.CustomID)
		if err != nil {
			return err
		}
		return handle(r, ctx, tapped)
	}}
}
