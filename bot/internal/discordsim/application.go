package discordsim

import (
	"maps"
	"slices"
	"strconv"
)

// Portal holds the application's settings in the Developer Portal. The zero value
// is a new application.
type Portal struct {
	Private              bool
	RequiresCodeGrant    bool
	InteractionsEndpoint string
	NoGuildInstall       bool
	NoUserInstall        bool
	// CustomInstallURL is where Add App leads, in place of Discord's own link.
	CustomInstallURL string
}

// SetPortal replaces the application's settings.
func (s *Sim) SetPortal(portal Portal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.portal = portal; portal.NoUserInstall {
		delete(s.installTypes, byUser)
	}
}

// The ways to install an application.
const byGuild, byUser = "0", "1"

// installParams is what Add App asks for. Its permissions are taken as a number,
// and given back as a string.
type installParams[P Permissions | string] struct {
	Scopes      []string `json:"scopes"`
	Permissions P        `json:"permissions"`
}

type installType[P Permissions | string] struct {
	Params *installParams[P] `json:"oauth2_install_params,omitempty"`
}

// newInstallTypes are those of a new application, which leave the bot out.
func newInstallTypes() map[string]installType[Permissions] {
	commandsOnly := installType[Permissions]{&installParams[Permissions]{Scopes: []string{"applications.commands"}}}
	return map[string]installType[Permissions]{byGuild: commandsOnly, byUser: commandsOnly}
}

// AddApp installs the application as its profile's button does. That adds the bot
// only if the default install includes it, and then returns the bot's permissions.
func (s *Sim) AddApp(guild Guild) (Guild, Permissions) {
	s.mu.Lock()
	params := s.installTypes[byGuild].Params
	s.mu.Unlock()
	if params == nil || !slices.Contains(params.Scopes, "bot") {
		return s.AddCommandsOnly(guild), 0
	}
	return s.AddGuild(guild), params.Permissions
}

// UsersCanInstall reports whether User Install is on.
func (s *Sim) UsersCanInstall() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.installTypes[byUser].Params != nil
}

type wirePrivateApplication struct {
	wireApplication
	Public               bool                           `json:"bot_public"`
	RequiresCodeGrant    bool                           `json:"bot_require_code_grant"`
	InteractionsEndpoint *string                        `json:"interactions_endpoint_url"`
	CustomInstallURL     string                         `json:"custom_install_url,omitempty"`
	InstallTypes         map[string]installType[string] `json:"integration_types_config"`
}

func (s *Sim) getApplication(*call) (reply, error) {
	application := wirePrivateApplication{
		wireApplication: s.application(), Public: !s.portal.Private, RequiresCodeGrant: s.portal.RequiresCodeGrant,
		CustomInstallURL: s.portal.CustomInstallURL, InstallTypes: map[string]installType[string]{},
	}
	for kind, install := range s.installTypes {
		var wire installType[string]
		if install.Params != nil {
			wire.Params = &installParams[string]{install.Params.Scopes, strconv.FormatUint(uint64(install.Params.Permissions), 10)}
		}
		application.InstallTypes[kind] = wire
	}
	if s.portal.InteractionsEndpoint != "" {
		application.InteractionsEndpoint = &s.portal.InteractionsEndpoint
	}
	if s.portal.NoGuildInstall {
		delete(application.InstallTypes, byGuild)
	}
	return ok(application), nil
}

// editApplication replaces all the install types, so one that is left out is turned off.
func (s *Sim) editApplication(r *call) (reply, error) {
	body, err := decode[struct {
		InstallTypes map[string]installType[Permissions] `json:"integration_types_config"`
	}](r.body)
	switch {
	case err != nil:
		return reply{}, err
	case s.portal.Private:
		return reply{}, invalid("a private application cannot have a default authorization link")
	}
	s.installTypes = maps.Clone(body.InstallTypes)
	return s.getApplication(r)
}

// EnableActivities gives the application the command that launches its activity.
func (s *Sim) EnableActivities() {
	s.mu.Lock()
	defer s.mu.Unlock()
	const launchedByDiscord = 2
	id := s.newID()
	s.commands[globalScope] = append(s.commands[globalScope], wireCommand{
		naming: naming{Name: "launch", Description: "Launch an activity"},
		ID:     id, Version: id, Application: s.bot.ID, Type: entryPointCommand, Handler: launchedByDiscord,
	})
}

type wireApplication struct {
	ID    ID     `json:"id"`
	Name  string `json:"name"`
	Flags int    `json:"flags"`
}

func (s *Sim) application() wireApplication { return wireApplication{ID: s.bot.ID, Name: s.bot.Name} }
