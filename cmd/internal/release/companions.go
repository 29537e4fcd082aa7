package main

import (
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// The FreeType licence requires the sentence of credit in licencesHeading.
const licencesHeading = `quartobot includes the work below, under these licences.

It is based in part on the work of the FreeType Team (www.freetype.org), and uses
it under the FreeType License. The licence of golang.org/x/sys is also that of
Go's runtime and standard library.
`

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)
	// deeperLicences are those that aren't at the top of their module.
	deeperLicences = map[string][]string{
		"github.com/golang/freetype": {"licenses/ftl.txt"},
		"golang.org/x/image":         {"font/gofont/ttfs/README"},
	}
)

// companions returns what an archive holds besides the program.
func companions(system string, build *buildinfo.BuildInfo) ([]file, error) {
	licences, err := thirdPartyLicences(build)
	if err != nil {
		return nil, err
	}
	files := []file{{"THIRD-PARTY-LICENSES.txt", licences, 0o644}}
	checkout := os.DirFS(".")
	for _, pattern := range []string{"README.md", "LICENSE", ".env.example", "docs/*.md", "docs/*/*"} {
		names, _ := fs.Glob(checkout, pattern) // The patterns are well formed.
		for _, name := range names {
			data, err := fs.ReadFile(checkout, name)
			if err != nil {
				return nil, err
			}
			files = append(files, file{name, data, 0o644})
		}
	}
	if system != "linux" {
		return files, nil
	}
	unit, err := os.ReadFile(filepath.Join(program, "quartobot.service"))
	return append(files, file{"quartobot.service", unit, 0o644}), err
}

// thirdPartyLicences quotes the licences of the modules that a build links.
func thirdPartyLicences(build *buildinfo.BuildInfo) ([]byte, error) {
	list := exec.Command("go", "list", "-m", "-f", "{{.Path}} {{.Dir}}")
	list.Stderr = os.Stderr
	for _, module := range build.Deps {
		list.Args = append(list.Args, module.Path)
	}
	output, err := list.Output()
	if err != nil {
		return nil, err
	}
	text := []byte(licencesHeading)
	for line := range strings.Lines(string(output)) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		licences, err := licencesOf(module, os.DirFS(folder))
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", module, err)
		}
		text = append(text, licences...)
	}
	return text, nil
}

func licencesOf(module string, folder fs.FS) (text []byte, err error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	if len(names) == 0 {
		return nil, fs.ErrNotExist
	}
	for _, name := range append(names, deeperLicences[module]...) {
		licence, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n======== %s/%s ========\n\n%s", module, name, licence)
	}
	return text, nil
}
