package bot

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/install"
)

// Diagnosis is what [Diagnose] found. Each fault is a sentence for the host.
type Diagnosis struct {
	// Application is the name that goes with the token.
	Application string
	// Invite is the link that adds the bot to a server.
	Invite string
	// Public means that anyone may use that link, not only the owner.
	Public bool
	// Settings lists the faults to mend in the Developer Portal.
	Settings []string
	// Commands and Emojis list the faults that [Run] mends when it starts.
	Commands, Emojis []string
	// AddApp does the same for the button on the application's profile.
	AddApp []string
	// UserInstall is the link that adds the app to an account. It is empty if the
	// application has User Install off.
	UserInstall string
}

// Diagnose reads how the bot is set up on Discord. It changes nothing and starts
// no gateway session, so it is safe beside a running bot. It can fail with
// [ErrTokenRefused].
func Diagnose(ctx context.Context, config Config) (Diagnosis, error) {
	found, err := install.Diagnose(ctx, discord.Config{Token: config.Token, APIURL: config.APIURL})
	return Diagnosis(found), err
}
