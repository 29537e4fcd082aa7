package shard

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// maxCount is far above any bot's, and keeps a mistyped count from filling the memory.
const maxCount = 1 << 14

// mine is the byte of Set.marks for a shard that is in the set.
const mine = "x"

var errForm = errors.New("write this process's shards and then their total, as in 2/16, 0-3/16 or 0,2,8-11/16")

// Set is the shards of one process. The zero Set is all of them, in the number
// that Discord recommends.
type Set struct {
	// marks has a byte for each shard. Unlike a slice, it lets sets be compared.
	marks string
}

// Parse reads a set such as 0,2,8-11/16. Empty text is the zero Set. No error
// quotes the text.
func Parse(text string) (Set, error) {
	if strings.TrimSpace(text) == "" {
		return Set{}, nil
	}
	list, total, _ := strings.Cut(text, "/")
	count, err := number(total)
	if err != nil {
		return Set{}, err
	} else if count < 1 || count > maxCount {
		return Set{}, fmt.Errorf("the total after the / must be from 1 to %d", maxCount)
	}
	marks := make([]byte, count)
	for span := range strings.SplitSeq(list, ",") {
		first, last, err := parseSpan(span, count)
		if err != nil {
			return Set{}, err
		}
		for index := first; index <= last; index++ {
			if marks[index] == mine[0] {
				return Set{}, fmt.Errorf("shard %d is named twice, so remove one", index)
			}
			marks[index] = mine[0]
		}
	}
	return Set{string(marks)}, nil
}

func parseSpan(text string, count int) (first, last int, err error) {
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	if first, err = number(from); err == nil {
		last, err = number(to)
	}
	switch {
	case err != nil:
	case first > last:
		err = fmt.Errorf("write the lower shard first, as in %d-%d", last, first)
	case last >= count:
		err = fmt.Errorf("shards count from 0, so the last of %d is %d", count, count-1)
	}
	return first, last, err
}

func number(text string) (int, error) {
	value, err := strconv.ParseUint(strings.TrimSpace(text), 10, 31)
	if err != nil {
		return 0, errForm
	}
	return int(value), nil
}

// Automatic reports whether the number of shards is left to Discord.
func (s Set) Automatic() bool { return s.marks == "" }

// Whole reports whether no shard is left to another process.
func (s Set) Whole() bool { return strings.Count(s.marks, mine) == len(s.marks) }

// Share is the set's fraction of all shards.
func (s Set) Share() float64 {
	if s.Whole() {
		return 1
	}
	return float64(strings.Count(s.marks, mine)) / float64(len(s.marks))
}

// Owns reports whether a server is on one of the set's shards. The empty id
// stands for direct messages.
func (s Set) Owns(server string) bool {
	return s.Automatic() || s.marks[Of(server, len(s.marks)).Index] == mine[0]
}

// Shards lists the set in order. Only an automatic set uses Discord's recommended count.
func (s Set) Shards(recommended int) (shards []Shard) {
	marks := s.marks
	if s.Automatic() {
		marks = strings.Repeat(mine, recommended)
	}
	for index := range len(marks) {
		if marks[index] == mine[0] {
			shards = append(shards, Shard{index, len(marks)})
		}
	}
	return shards
}

// Overlaps reports whether any server is in both sets, whatever their totals.
func (s Set) Overlaps(other Set) bool {
	if s.Automatic() || other.Automatic() {
		return true
	}
	// Two shards share servers if they leave the same remainder when divided by
	// the greatest common divisor of their totals.
	divisor := len(s.marks)
	for rest := len(other.marks); rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	remainders := make([]bool, divisor)
	for _, own := range s.Shards(0) {
		remainders[own.Index%divisor] = true
	}
	return slices.ContainsFunc(other.Shards(0), func(theirs Shard) bool { return remainders[theirs.Index%divisor] })
}

// String returns the set as [Parse] reads it. An automatic one is 0/1, which has the same servers.
func (s Set) String() string {
	marks := cmp.Or(s.marks, mine)
	var spans []string
	for first := 0; first < len(marks); first++ {
		switch length := len(marks[first:]) - len(strings.TrimLeft(marks[first:], mine)); length {
		case 0:
		case 1:
			spans = append(spans, strconv.Itoa(first))
		default:
			spans = append(spans, fmt.Sprintf("%d-%d", first, first+length-1))
			first += length
		}
	}
	return fmt.Sprintf("%s/%d", strings.Join(spans, ","), len(marks))
}
