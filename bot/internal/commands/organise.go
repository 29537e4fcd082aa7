package commands

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/store"
)

// isOrganiser reports whether the asker may run tournaments. Ask it at each command
// and tap, since a button outlasts a role.
func (r request) isOrganiser(ctx context.Context) (bool, error) {
	if r.GuildID == "" {
		return false, nil
	}
	if r.isModerator() || discord.Permits(r.MemberPermissions, discordgo.PermissionManageEvents) {
		return true, nil
	}
	server, err := r.Settings.Server(ctx, store.ServerID(r.GuildID))
	return err == nil && r.HasRole(string(server.Settings.Organisers)), err
}

// organiser refuses someone who isn't one.
func (r request) organiser(ctx context.Context) (tournament.Organiser, error) {
	may, err := r.isOrganiser(ctx)
	if err == nil && !may {
		err = tournament.ErrNotOrganiser
	}
	return tournament.Organiser{User: r.who.User, Moderator: r.isModerator()}, err
}

func (r request) manage(ctx context.Context, tapped button.Manage) error {
	if _, err := r.organiser(ctx); err != nil {
		return err
	}
	standings, err := r.Tournaments.Standings(ctx, r.tournament(tapped.Tournament))
	if err != nil {
		return err
	}
	screen, exists := r.reader.Manage(standings, tapped)
	if !exists {
		return button.ErrUnknown
	}
	return r.privately(ctx, screen)
}

var setResults = map[button.Decision]scoring.Result{
	button.SetFirstWins: scoring.FirstWins, button.SetSecondWins: scoring.SecondWins, button.SetDraw: scoring.Draw, button.SetNoPoints: scoring.NoPoints,
}

func (r request) organise(ctx context.Context, tapped button.Organise) error {
	by, err := r.organiser(ctx)
	if err != nil {
		return err
	}
	var t *store.Tournament
	ref := r.tournament(tapped.Tournament)
	switch tapped.Decision {
	case button.DownloadResults:
		return r.downloadResults(ctx, ref)
	case button.StartTournament:
		if _, err = r.Tournaments.Start(ctx, ref); err == nil {
			return r.privately(ctx, r.reader.Notice("manage.started"))
		}
	case button.EndTournament:
		t, err = r.Tournaments.End(ctx, ref)
	case button.CancelTournament:
		t, err = r.Tournaments.Cancel(ctx, ref)
	case button.ExtendDeadline:
		t, err = r.Tournaments.Extend(ctx, ref)
	case button.RemovePlayer:
		t, err = r.Tournaments.Remove(ctx, ref, by, tapped.Index)
	case button.SetFirstWins, button.SetSecondWins, button.SetDraw, button.SetNoPoints:
		t, err = r.Tournaments.SetResult(ctx, ref, by, tapped.Index, setResults[tapped.Decision])
	default:
		err = button.ErrUnknown
	}
	if err != nil {
		return err
	}
	return r.privately(ctx, r.reader.ManageMenu(t, "manage.done"))
}

func (r request) downloadResults(ctx context.Context, ref tournament.Ref) error {
	standings, err := r.Tournaments.Standings(ctx, ref)
	if err != nil {
		return err
	}
	return r.reply(ctx, r.reader.TournamentResults(standings))
}
