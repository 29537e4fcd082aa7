package words

import (
	"regexp"
	"strconv"
	"strings"
)

var oneNumber = regexp.MustCompile(`^[^\d-]*(\d+)\D*$`)

// GameNumber reads "12", "#12" or "Game 12". It also reads a whole suggestion, such as
// "Game 12 · Won against R2D2", which Discord's clients sometimes send in place of its value.
func GameNumber(text string) (number uint64, ok bool) {
	name, _, _ := strings.Cut(text, "·")
	found := oneNumber.FindStringSubmatch(name)
	if found == nil {
		return 0, false
	}
	number, err := strconv.ParseUint(found[1], 10, 64)
	return number, err == nil && number > 0
}
