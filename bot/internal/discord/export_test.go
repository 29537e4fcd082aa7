package discord

import (
	"crypto/tls"
)

func (c *Client) SetGatewayTLS(config *tls.Config) { c.gatewayTLS = config }

const (
	MaxHandlers    = maxHandlers
	MaxPreparing   = maxPreparing
	MaxBusyReplies = maxBusyReplies
	Remembered     = remembered
)
