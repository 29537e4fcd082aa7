package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

func readPositions(path string) ([]engine.Position, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var positions []engine.Position
	for index, line := range strings.Split(string(text), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		position, err := engine.ParsePosition(firstFields(line, 3))
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, index+1, err)
		}
		positions = append(positions, position)
	}
	if len(positions) == 0 {
		return nil, fmt.Errorf("%s holds no position", path)
	}
	return positions, nil
}

func listOf(positions []engine.Position) string {
	var list strings.Builder
	for _, position := range positions {
		fmt.Fprintln(&list, position)
	}
	return list.String()
}

func firstFields(line string, count int) string {
	fields := strings.Fields(line)
	return strings.Join(fields[:min(count, len(fields))], " ")
}

func runSolver(ctx context.Context, positions []engine.Position, threads int) (r run, nodes uint64, err error) {
	start, startCPU := time.Now(), cpuTime()
	s := solver.New(solver.Options{Threads: threads, NoBook: true})
	for _, position := range positions {
		solution, err := s.Solve(ctx, position)
		if err != nil {
			return run{}, 0, err
		}
		r.answers = append(r.answers, fmt.Sprint(solution.Result, " ", solution.Placements))
		nodes += solution.Nodes
	}
	r.wall, r.cpu = time.Since(start), cpuTime()-startCPU
	return r, nodes, nil
}

// runPeer hands over the positions alone, so that a peer can't copy a file's labels.
func runPeer(ctx context.Context, positions []engine.Position, command []string) (run, error) {
	peer := exec.CommandContext(ctx, command[0], command[1:]...)
	peer.Stdin, peer.Stderr = strings.NewReader(listOf(positions)), os.Stderr
	start := time.Now()
	output, err := peer.Output()
	if err != nil {
		return run{}, fmt.Errorf("the peer failed: %w", err)
	}
	r := run{wall: time.Since(start), cpu: peer.ProcessState.UserTime() + peer.ProcessState.SystemTime()}
	for line := range strings.Lines(string(output)) {
		r.answers = append(r.answers, firstFields(line, 2))
	}
	return r, nil
}

func compare(positions []engine.Position, ours, theirs []string) error {
	if len(theirs) != len(ours) {
		return fmt.Errorf("the peer printed %d lines for %d positions", len(theirs), len(ours))
	}
	for index, position := range positions {
		if ours[index] != theirs[index] {
			return fmt.Errorf("on %v the solver says %q and the peer %q", position, ours[index], theirs[index])
		}
	}
	return nil
}
