package discordsim

import (
	"fmt"
	"strings"
	"testing"
)

func TestAButtonThatPassedTheSpecExcusesNoOther(t *testing.T) {
	if SpecForTests() == "" {
		t.Skip("QUARTO_TEST_DATA names no folder with Discord's spec")
	}
	loaded, err := loadSpec(SpecForTests())
	if err != nil {
		t.Fatal(err)
	}
	const good = `{"type":2,"style":1,"label":"a","custom_id":"a"}`
	check := func(content string, rowType int, second string) error {
		return loaded.check(RoutePostMessage, fmt.Appendf(nil, `{"content":%s,"components":[{"type":%d,"components":[%s,%s]}]}`, content, rowType, good, second))
	}
	// The second round meets whatever the first one left behind.
	for range 2 {
		if err := check(`""`, 1, good); err != nil {
			t.Fatal(err)
		}
		for fault, err := range map[string]error{
			"content": check("5", 1, good),
			"row":     check(`""`, 99, good),
			"style":   check(`""`, 1, strings.Replace(good, "1", "99", 1)),
			"id":      check(`""`, 1, strings.Replace(good, `"a"}`, `"`+strings.Repeat("a", 101)+`"}`, 1)),
		} {
			if err == nil {
				t.Errorf("a bad %s passed", fault)
			}
		}
	}
}
