package discord

import "time"

func (c *Client) SetCallTimeout(d time.Duration)      { c.timing.call = d }
func (c *Client) SetDeferAfter(d time.Duration)       { c.timing.deferAfter = d }
func (c *Client) SetHandshakeTimeout(d time.Duration) { c.timing.handshake = d }
func (c *Client) SetIdentifySpacing(d time.Duration)  { c.timing.identifyEvery = d }
