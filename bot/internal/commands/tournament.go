package commands

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/calendar"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// maxTournamentName keeps a name within two lines of a phone.
const maxTournamentName = 40

func tournamentOptions() []option {
	var formats []*choice
	for _, format := range []scoring.Format{scoring.Arena, scoring.Swiss, scoring.League} {
		formats = append(formats, newChoice(view.FormatChoiceText(format), string(format)))
	}
	name := textOption("option.name")
	name.MaxLength = maxTournamentName
	options := with(
		required(textOption("option.format", formats...)), name, textOption("option.starts"),
		numberOption("option.minutes", 5, 180), numberOption("option.rounds", 1, 15), numberOption("option.days", 1, 30),
		textOption("option.repeat", newChoice("choice.weekly", "weekly")), boolOption("option.rated"))
	return append(options, ruleOptionsAt(match.Blitz, match.Rapid, match.Live, match.Daily, match.ThreeDays)...)
}

// lengthOptions names the option that sets each format's length.
var lengthOptions = map[scoring.Format]string{scoring.Arena: "minutes", scoring.Swiss: "rounds", scoring.League: "days"}

func (r request) createTournament(ctx context.Context) error {
	if _, err := r.organiser(ctx); err != nil {
		return err
	}
	if missing, lacks := r.reader.MissingPermissions(r.Interaction); lacks {
		return r.reply(ctx, missing)
	}
	format := scoring.Format(r.Options.String("format"))
	for other, name := range lengthOptions {
		if other != format && r.Options.Has(name) {
			return refusal("tournament.wrong_length")
		}
	}
	server, err := r.Settings.Server(ctx, r.who.Server)
	if err != nil {
		return err
	}
	var starts time.Time
	if r.Options.Has("starts") {
		if starts, err = calendar.Parse(r.Options.String("starts"), r.who.Language, r.Tournaments.Clock.Now(), server.Settings.Zone()); err != nil {
			return r.reply(ctx, r.reader.BadStart(err, server.Settings.Zone()))
		}
	}
	plan, err := r.tournamentPlan(format, server.Settings)
	if err != nil {
		return err
	}
	post, err := r.Tournaments.Create(ctx, r.who, plan, starts, r.Options.Has("repeat"))
	if err != nil {
		return err
	}
	r.Sender.Deliver(ctx, post, r.inNewMessage)
	r.Playing(ctx, r.who.Server)
	return nil
}

// tournamentPlan takes the server's default rules, but not its pace: each format has its own.
func (r request) tournamentPlan(format scoring.Format, rules store.Settings) (store.TournamentPlan, error) {
	rules.Pace = ""
	err := r.overrideRules(&rules)
	language := cmp.Or(rules.Language, r.who.Language)
	return store.TournamentPlan{
		Language: language, Format: string(format), Threads: r.canOpenThreads(),
		Name:   cmp.Or(strings.TrimSpace(r.Options.String("name")), r.View(language).Text(view.FormatText(format))),
		Length: time.Duration(r.Options.Int("minutes"))*time.Minute + time.Duration(r.Options.Int("days"))*24*time.Hour,
		Rounds: r.Options.Int("rounds"), Unrated: r.Options.Has("rated") && !r.Options.Bool("rated"),
		Squares: rules.Squares, Traits: rules.Setup().Rules.Traits, AutoClaims: rules.AutoClaims, Pace: rules.Pace,
	}, err
}

func (r request) tournament(id store.TournamentID) tournament.Ref {
	return tournament.Ref{Server: r.who.Server, ID: id}
}

func (r request) listTournaments(ctx context.Context) error {
	return r.pageTournaments(ctx, button.Tournaments{})
}

func (r request) pageTournaments(ctx context.Context, tapped button.Tournaments) error {
	list, err := r.Tournaments.List(ctx, r.who.Server, tapped.Page, view.TournamentsPage)
	if err != nil {
		return err
	}
	return r.privately(ctx, r.reader.Tournaments(list))
}

func (r request) pageStandings(ctx context.Context, tapped button.Standings) error {
	standings, err := r.Tournaments.Standings(ctx, r.tournament(tapped.Tournament))
	if err != nil {
		return err
	}
	return r.privately(ctx, r.reader.TournamentStandings(standings, tapped.Page, r.who.User))
}

// enter does what a player's button says, and then tells them where they stand.
func (r request) enter(ctx context.Context, tapped button.Enter) (err error) {
	ref := r.tournament(tapped.Tournament)
	if tapped.From == button.FromPost {
		defer func() {
			r.warn(ctx, "noting a tournament's post", r.Tournaments.PostTapped(ctx, ref, store.MessageID(r.MessageID)))
		}()
	}
	var t *store.Tournament
	switch tapped.Step {
	case button.Join:
		_, err = r.Tournaments.Join(ctx, r.who, ref.ID)
	case button.Leave, button.LeaveAnyway:
		t, err = r.Tournaments.Leave(ctx, ref, r.who.User, tapped.Step == button.LeaveAnyway)
	case button.PlayFixture:
		_, err = r.Tournaments.Play(ctx, ref, r.who.User)
	case button.MyGame:
	default:
		err = button.ErrUnknown
	}
	if errors.Is(err, tournament.ErrLeavingCosts) {
		return r.privately(ctx, r.reader.AskLeave(t))
	} else if err != nil {
		return err
	}
	seat, err := r.Tournaments.Seat(ctx, ref, r.who.User)
	if err != nil {
		return err
	}
	return r.privately(ctx, r.reader.TournamentSeat(seat))
}
