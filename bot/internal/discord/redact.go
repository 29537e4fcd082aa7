package discord

import (
	"errors"
	"net/url"
	"strings"
)

// secrets are the tokens that must not leave the package.
type secrets []string

func (s secrets) redact(text string) string {
	for _, secret := range s {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[token]")
		}
	}
	return text
}

// redactError drops the address that net/http adds to errors, and any token
// that a server echoed.
func (s secrets) redactError(err error) error {
	if withAddress, ok := errors.AsType[*url.Error](err); ok {
		err = withAddress.Err
	}
	if text := s.redact(err.Error()); text != err.Error() {
		return errors.New(text)
	}
	return err
}
