// Package docs has no code. Its test keeps the manual's links working.
package docs

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock   = regexp.MustCompile("(?s)```.*?```")
	link        = regexp.MustCompile(`(?:\]\(|src=")([^)"]+)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func prose(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return codeBlock.ReplaceAllString(string(text), "")
}

// anchors names a page's headings as GitHub does.
func anchors(t *testing.T, page string) (names []string) {
	t.Helper()
	for _, title := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
	}
	return names
}

func TestEveryLinkLeadsSomewhereAndEveryFileIsLinked(t *testing.T) {
	files, _ := filepath.Glob("*/*") // The pattern is well formed.
	linked := map[string]bool{}
	for _, page := range append([]string{"../README.md", "CONTRIBUTING.md"}, files...) {
		if filepath.Ext(page) != ".md" {
			continue
		}
		for _, found := range link.FindAllStringSubmatch(prose(t, page), -1) {
			if strings.Contains(found[1], "://") {
				continue
			}
			target := page
			file, anchor, _ := strings.Cut(found[1], "#")
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
				linked[strings.TrimPrefix(filepath.ToSlash(target), "../docs/")] = true
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which doesn't exist", page, found[1])
			} else if anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s links to %s, which has no such heading", page, found[1])
			}
		}
	}
	for _, file := range files {
		if !linked[filepath.ToSlash(file)] {
			t.Errorf("nothing links to %s", file)
		}
	}
}
