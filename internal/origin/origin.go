// Package origin reads the address of Discord's API. The program checks its setting with
// it, before the bot is started.
package origin

import (
	"errors"
	"net/url"
	"strings"
)

// Parse reads a scheme and a host, which a slash may follow, and returns them without it.
func Parse(text string) (string, error) {
	origin := strings.TrimSuffix(text, "/")
	parsed, err := url.Parse(origin)
	if err != nil || parsed.Host == "" || (origin != "http://"+parsed.Host && origin != "https://"+parsed.Host) {
		return "", errors.New("the API address must be an origin such as http://127.0.0.1:8080, with no path")
	}
	return origin, nil
}
