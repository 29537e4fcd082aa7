package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"debug/buildinfo"
	"io"
	"io/fs"
	"runtime/debug"
	"testing"
	"testing/fstest"
	"time"
)

func TestArchivesHoldAnExecutableInOneFolder(t *testing.T) {
	files := []file{{"quartobot", []byte("program"), 0o755}}
	check := func(info fs.FileInfo, content io.Reader) {
		t.Helper()
		if data, err := io.ReadAll(content); err != nil || string(data) != "program" || info.Mode() != 0o755 {
			t.Errorf("got %q with mode %v, and %v", data, info.Mode(), err)
		}
	}

	data := must(zipped("folder", files, time.Unix(1e9, 0)))
	entry := must(must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).Open("folder/quartobot"))
	check(must(entry.Stat()), entry)

	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(tarball("folder", files, time.Unix(1e9, 0)))))))
	header := must(archive.Next())
	check(header.FileInfo(), archive)
	if header.Name != "folder/quartobot" {
		t.Errorf("the entry is %s", header.Name)
	}
}

func TestTheFontAndFreeTypeBringTheirOwnLicences(t *testing.T) {
	text := must(thirdPartyLicences(&buildinfo.BuildInfo{Deps: []*debug.Module{{Path: "golang.org/x/image"}, {Path: "github.com/golang/freetype"}}}))
	for _, want := range []string{"The Go Authors", "Bigelow & Holmes", "The FreeType Project LICENSE"} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("%q is missing", want)
		}
	}
}

func TestAModuleWithoutALicenceStopsTheRelease(t *testing.T) {
	if _, err := licencesOf("module", fstest.MapFS{"main.go": {}}); err == nil {
		t.Error("it was accepted")
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
