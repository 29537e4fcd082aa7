// Package button says what each button remembers, and writes and reads that as the
// id that Discord hands back with a tap.
//
// An id is "VERSION:VERB:A:B:C:D". The buttons of posted messages must work for
// ever, so a verb and the meaning of its fields never change.
package button

import (
	"errors"
	"strconv"
	"strings"
)

const version = "1"

// ErrUnknown refuses an id that no release wrote.
var ErrUnknown = errors.New("unknown button")

// Type is a pointer to one of this package's buttons.
type Type[B any] interface {
	*B
	layout() layout
}

// layout says where a button keeps each part of its id. A nil field is blank.
type layout struct {
	verb       string
	a, b, c, d field
}

var blank = [4]string{"0", "0", "", ""}

func (l layout) fields() [4]field { return [4]field{l.a, l.b, l.c, l.d} }

type field interface {
	write() string
	// read may take a spelling that write wouldn't give, which [Parse] then refuses.
	read(string)
}

type numberField[N ~int | ~uint64] struct{ value *N }

func number[N ~int | ~uint64](value *N) field { return numberField[N]{value} }

func (f numberField[N]) write() string { return strconv.FormatUint(uint64(*f.value), 10) }

func (f numberField[N]) read(text string) {
	// An int is a step or a page, and stays small enough to be multiplied.
	bits := 64
	if ^N(0) < 0 {
		bits = 31
	}
	parsed, _ := strconv.ParseUint(text, 10, bits)
	*f.value = N(parsed)
}

type wordField[W ~string] struct{ value *W }

func word[W ~string](value *W) field { return wordField[W]{value} }

func (f wordField[W]) write() string { return string(*f.value) }

func (f wordField[W]) read(text string) { *f.value = W(text) }

// ID returns a button's id.
func ID[B any, P Type[B]](b B) string {
	l, parts := P(&b).layout(), blank
	for index, f := range l.fields() {
		if f != nil {
			parts[index] = f.write()
		}
	}
	return version + ":" + l.verb + ":" + strings.Join(parts[:], ":")
}

// Parse reads what [ID] wrote for a B, and fails with ErrUnknown on anything else.
func Parse[B any, P Type[B]](id string) (b B, err error) {
	if parts := strings.Split(id, ":"); len(parts) == 2+len(blank) {
		for index, f := range P(&b).layout().fields() {
			if f != nil {
				f.read(parts[2+index])
			}
		}
	}
	if ID[B, P](b) != id {
		return *new(B), ErrUnknown
	}
	return b, nil
}

// Verb returns the part of an id that tells the types of button apart.
func Verb(id string) string {
	_, rest, _ := strings.Cut(id, ":")
	verb, _, _ := strings.Cut(rest, ":")
	return verb
}
