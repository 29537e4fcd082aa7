package discordsim

func (s *Sim) gatewayURL() string { return "ws://" + s.address }

type wireGateway struct {
	URL        string         `json:"url"`
	Shards     int            `json:"shards,omitempty"`
	StartLimit wireStartLimit `json:"session_start_limit,omitzero"`
}

type wireStartLimit struct {
	Total          int `json:"total"`
	Remaining      int `json:"remaining"`
	ResetAfter     int `json:"reset_after"`
	MaxConcurrency int `json:"max_concurrency"`
}

func (s *Sim) getGateway(*call) (reply, error) {
	return ok(wireGateway{URL: s.gatewayURL()}), nil
}

func (s *Sim) getGatewayBot(*call) (reply, error) {
	limit := wireStartLimit{Total: 1000, Remaining: 1000}
	if s.startLimit != nil {
		limit = *s.startLimit
	}
	limit.MaxConcurrency = max(1, s.sharding.Lanes)
	return ok(wireGateway{URL: s.gatewayURL(), Shards: max(1, s.sharding.Recommended), StartLimit: limit}), nil
}
