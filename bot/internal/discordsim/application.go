package discordsim

// Portal holds the application's settings in the Developer Portal. They are only
// reported, and the zero value suits a gateway bot.
type Portal struct {
	Private              bool
	RequiresCodeGrant    bool
	InteractionsEndpoint string
	NoGuildInstall       bool
}

// SetPortal replaces the application's settings.
func (s *Sim) SetPortal(portal Portal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.portal = portal
}

type wirePrivateApplication struct {
	wireApplication
	Public               bool                `json:"bot_public"`
	RequiresCodeGrant    bool                `json:"bot_require_code_grant"`
	InteractionsEndpoint *string             `json:"interactions_endpoint_url"`
	InstallTypes         map[string]struct{} `json:"integration_types_config"`
}

func (s *Sim) getApplication(*call) (reply, error) {
	const byGuild, byUser = "0", "1"
	application := wirePrivateApplication{
		wireApplication: s.application(), Public: !s.portal.Private, RequiresCodeGrant: s.portal.RequiresCodeGrant,
		InstallTypes: map[string]struct{}{byGuild: {}, byUser: {}},
	}
	if s.portal.InteractionsEndpoint != "" {
		application.InteractionsEndpoint = &s.portal.InteractionsEndpoint
	}
	if s.portal.NoGuildInstall {
		delete(application.InstallTypes, byGuild)
	}
	return ok(application), nil
}

// listCommands gives translations only when asked to, as Discord does.
func (s *Sim) listCommands(r *call) (reply, error) {
	commands := append([]wireCommand{}, s.commands[globalScope]...)
	if r.URL.Query().Get("with_localizations") != "true" {
		for i := range commands {
			commands[i].NameLocalizations, commands[i].DescriptionLocalizations = nil, nil
		}
	}
	return ok(commands), nil
}
