package demo

import (
	"context"
	"errors"
	"net/http"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// action is something that a person does in the channel.
type action func(ctx context.Context, v visitor, client discordsim.Client, r *http.Request) error

// action answers with nothing, since the outcome comes as an update, or with a
// sentence for the visitor.
func (s site) action(act action) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), s.club.answerTimeout)
		defer cancel()
		v := s.club.visitorOf(r)
		s.club.attention.turnTo(v.member)
		err := act(ctx, v, s.club.actAs(v), r)
		switch refused, isCommand := errors.AsType[discordsim.CommandError](err); {
		case err == nil:
			w.WriteHeader(http.StatusNoContent)
		case isCommand:
			http.Error(w, v.explain(refused), http.StatusBadRequest)
		case errors.Is(err, discordsim.ErrNoMessage), errors.Is(err, discordsim.ErrNoButton), errors.Is(err, discordsim.ErrButtonDisabled):
			http.Error(w, v.Text("demo.changed"), http.StatusConflict)
		default:
			s.logger.Warn("an action in the demo failed", "error", err, "violations", s.club.sim.Violations())
			http.Error(w, v.Text("demo.no_answer"), http.StatusBadGateway)
		}
	}
}

func tapButton(ctx context.Context, _ visitor, client discordsim.Client, r *http.Request) error {
	_, err := client.Tap(ctx, messageID(r), r.PostFormValue("button"))
	return err
}

func toggleReaction(_ context.Context, _ visitor, client discordsim.Client, r *http.Request) error {
	return client.React(messageID(r), r.PostFormValue("emoji"))
}

func (s site) dismissMessage(_ context.Context, _ visitor, client discordsim.Client, r *http.Request) error {
	message, visible := client.Message(messageID(r))
	if !visible || !message.Ephemeral() {
		return discordsim.ErrNoMessage
	}
	return s.club.sim.DeleteMessage(message.ID)
}

func (s site) switchAutoplay(_ context.Context, _ visitor, _ discordsim.Client, r *http.Request) error {
	s.club.autoplay.Store(r.PostFormValue("on") == "true")
	s.club.changes.announce()
	return nil
}

func messageID(r *http.Request) discordsim.ID {
	return discordsim.ID(r.PostFormValue("message"))
}
