package demo

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// answerTimeout is how long Discord's own app waits for a bot.
const answerTimeout = 3 * time.Second

// action is something that a person does in the channel.
type action func(ctx context.Context, person discordsim.Client, r *http.Request) error

// action answers with nothing, since the outcome comes as an update, or with a
// sentence for the visitor.
func (s site) action(act action) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), answerTimeout)
		defer cancel()
		v := s.room.visitorOf(r)
		switch err := act(ctx, s.room.actAs(v), r); {
		case err == nil:
			w.WriteHeader(http.StatusNoContent)
		case errors.Is(err, discordsim.ErrBadCommand):
			reason := strings.TrimPrefix(err.Error(), discordsim.ErrBadCommand.Error()+": ")
			http.Error(w, strings.Replace(v.texts.BadCommand, "{reason}", reason, 1), http.StatusBadRequest)
		case errors.Is(err, discordsim.ErrNoMessage), errors.Is(err, discordsim.ErrNoButton), errors.Is(err, discordsim.ErrButtonDisabled):
			http.Error(w, v.texts.Changed, http.StatusConflict)
		default:
			s.logger.Warn("an action in the demo failed", "error", err, "violations", s.room.sim.Violations())
			http.Error(w, v.texts.NoAnswer, http.StatusBadGateway)
		}
	}
}

func runCommand(ctx context.Context, person discordsim.Client, r *http.Request) error {
	_, err := person.Run(ctx, "/"+withoutSlash(r.PostFormValue("line")))
	return err
}

func tapButton(ctx context.Context, person discordsim.Client, r *http.Request) error {
	_, err := person.Tap(ctx, messageID(r), r.PostFormValue("button"))
	return err
}

func toggleReaction(_ context.Context, person discordsim.Client, r *http.Request) error {
	return person.React(messageID(r), r.PostFormValue("emoji"))
}

func (s site) dismissMessage(_ context.Context, person discordsim.Client, r *http.Request) error {
	message, visible := person.Message(messageID(r))
	if !visible || !message.Ephemeral() {
		return discordsim.ErrNoMessage
	}
	return s.room.sim.DeleteMessage(message.ID)
}

func messageID(r *http.Request) discordsim.ID {
	return discordsim.ID(r.PostFormValue("message"))
}

// withoutSlash makes the slash optional: only commands can be typed here.
func withoutSlash(line string) string {
	return strings.TrimLeft(line, " /")
}
