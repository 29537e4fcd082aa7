package match_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/quarto-bot/quartobot/engine/match"
)

// A match that can be read can be written, and then reads as the same match.
func FuzzAMatchReadsBackWhatItWrites(f *testing.F) {
	const setup = `{"version":1,"rules":"squares:f","claimWindow":"30s","starter":0,"created":"2030-01-01T00:00:00Z",`
	f.Add(setup + `"actions":"2100 1 accept,3500 0 give a,1200 1 place b2,9 0 resume,5 0 resign"}`)
	f.Add(setup + `"daily":true,"autoClaims":true,"actions":"0 1 accept easy,1 0 give 0,86400000 0 timeout"}`)
	f.Fuzz(func(t *testing.T, text string) {
		var first, second match.Match
		if first.UnmarshalJSON([]byte(text)) != nil {
			return
		}
		written, err := json.Marshal(first)
		if err == nil {
			err = json.Unmarshal(written, &second)
		}
		if err != nil || !reflect.DeepEqual(first, second) {
			t.Errorf("%s is written as %s, and reads otherwise: %v", text, written, err)
		}
	})
}
