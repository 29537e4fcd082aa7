package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestBench(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the peers here are shell commands")
	}
	const positions = "3......1...0..c. 6 lines:f draw 12\n\n012............. 3 lines:f win 1\n"
	for _, c := range []struct{ name, file, peer, report, failure string }{
		{name: "a peer that agrees", file: positions, peer: "echo draw 12 a1 0; echo win 1", report: "agrees on all 2 positions\nratio "},
		{name: "no peer", file: positions, report: "nodes a second"},
		{name: "another distance", file: positions, peer: "echo draw 12; echo win 3", failure: `says "win 1" and the peer "win 3"`},
		{name: "a peer that copies labels", file: positions, peer: "cut -d' ' -f4-", failure: `the peer ""`},
		{name: "a missing answer", file: positions, peer: "echo draw 12", failure: "1 lines for 2 positions"},
		{name: "a peer that fails", file: positions, peer: "exit 3", failure: "exit status 3"},
		{name: "a bad line", file: positions + "012 3\n", failure: "line 4"},
		{name: "an empty file", failure: "holds no position"},
	} {
		t.Run(c.name, func(t *testing.T) {
			args := []string{filepath.Join(t.TempDir(), "positions.txt")}
			if err := os.WriteFile(args[0], []byte(c.file), 0o600); err != nil {
				t.Fatal(err)
			}
			if c.peer != "" {
				args = append(args, "sh", "-c", c.peer)
			}
			var out strings.Builder
			err := bench(t.Context(), &out, options{threads: 1}, args)
			if (err == nil) != (c.failure == "") || err != nil && !strings.Contains(err.Error(), c.failure) {
				t.Errorf("the error is %v, want %q", err, c.failure)
			}
			if !strings.Contains(out.String(), c.report) {
				t.Errorf("the report is %q, want %q in it", out.String(), c.report)
			}
		})
	}
}

func TestTheSeedChoosesTheFreshPositions(t *testing.T) {
	list := func(seed uint64) string {
		var out strings.Builder
		if err := bench(t.Context(), &out, options{threads: 1, seed: seed, list: true}, []string{"squares:7"}); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	if one, again := list(1), list(1); strings.Count(one, " squares:7\n") != 330 || one != again || one == list(2) {
		t.Errorf("seed 1 gives\n%s", one)
	}
}

func TestEveryStageIsTimed(t *testing.T) {
	var out strings.Builder
	if err := bench(t.Context(), &out, options{threads: 1, stages: 1}, []string{"squares:1"}); err != nil {
		t.Fatal(err)
	}
	if got := out.String(); strings.Count(got, "giving") != 16 || strings.Count(got, "placing") != 16 {
		t.Errorf("the report is\n%s", got)
	}
}
