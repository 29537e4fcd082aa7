package discord

import (
	"crypto/tls"
	"time"
)

func (c *Client) SetCallTimeout(d time.Duration)      { c.Timing.Call = d }
func (c *Client) SetDeferAfter(d time.Duration)       { c.Timing.DeferAfter = d }
func (c *Client) SetHandshakeTimeout(d time.Duration) { c.Timing.Handshake = d }
func (c *Client) SetIdentifySpacing(d time.Duration)  { c.Timing.IdentifyEvery = d }
func (c *Client) SetGatewayTLS(config *tls.Config)    { c.gatewayTLS = config }

const (
	MaxHandlers    = maxHandlers
	MaxPreparing   = maxPreparing
	MaxBusyReplies = maxBusyReplies
	Remembered     = remembered
)
