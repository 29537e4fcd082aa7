package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
)

// maxTokenFile is far more bytes than a token takes.
const maxTokenFile = 4096

var (
	botPrefix = regexp.MustCompile(`^(?i:bot)[\s\pZ]+`)
	printable = regexp.MustCompile(`^[!-~]+$`)

	errNoToken = errors.New("DISCORD_TOKEN is not set: copy .env.example to .env and put your bot's token there, or try `quartobot demo`, which needs none")
)

func (e environment) token() (string, error) {
	switch token, path := e["DISCORD_TOKEN"], e["DISCORD_TOKEN_FILE"]; {
	case token != "" && path != "":
		return "", errors.New("DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set: keep one of them")
	case token != "":
		return cleanToken("DISCORD_TOKEN", token)
	case path != "":
		return readTokenFile(fromHome(path))
	default:
		return "", errNoToken
	}
}

// readTokenFile never names the path, which could be the token itself.
func readTokenFile(path string) (string, error) {
	const source = "the file that DISCORD_TOKEN_FILE names"
	var data []byte
	file, err := os.Open(path)
	if err == nil {
		defer func() { _ = file.Close() }()
		data, err = io.ReadAll(io.LimitReader(asUTF8(file), maxTokenFile))
	}
	if withPath, is := errors.AsType[*fs.PathError](err); is {
		err = withPath.Err
	}
	if err != nil {
		return "", fmt.Errorf("%s can't be read (%w): correct the path, or let the bot's user read it", source, err)
	}
	return cleanToken(source, string(data))
}

// cleanToken drops what comes along with a paste.
func cleanToken(source, text string) (string, error) {
	token := botPrefix.ReplaceAllString(strings.Trim(strings.TrimPrefix(trim(text), "DISCORD_TOKEN="), `"'`), "")
	switch {
	case token == "":
		return "", fmt.Errorf("%s is empty: copy the token from the Bot page of the Developer Portal", source)
	case !printable.MatchString(token):
		return "", fmt.Errorf("%s holds a space or a character that no token has: copy it again from the Bot page of the Developer Portal", source)
	default:
		return token, nil
	}
}
