package store

import (
	"bufio"
	"cmp"
	"container/heap"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"slices"
)

const (
	// runBytes is how much a sorter holds in memory.
	runBytes = 16 << 20
	// entryOverhead is roughly what an entry takes besides its key and value.
	entryOverhead = 128
)

// numberedEntry is an entry, and the line of the export that it comes from.
type numberedEntry struct {
	entry
	line int
}

func (e numberedEntry) compare(other numberedEntry) int {
	return cmp.Or(e.entry.compare(other.entry), cmp.Compare(e.line, other.line))
}

// sorter puts more entries in order than fit in memory. It writes them in sorted
// runs to a temporary file, and merges the runs.
type sorter struct {
	// folders lists where that file may go, best first.
	folders []string
	// limit is the bytes in a run.
	limit int

	held      []numberedEntry
	heldBytes int
	count     int
	file      *os.File
	runEnds   []int64
}

func (s *sorter) add(e numberedEntry) error {
	s.held = append(s.held, e)
	s.count++
	if s.heldBytes += len(e.key) + len(e.value) + entryOverhead; s.heldBytes < s.limit {
		return nil
	}
	return s.writeRun()
}

func (s *sorter) createFile() (err error) {
	for _, folder := range s.folders {
		if s.file, err = os.CreateTemp(folder, "quartobot-import-"); err == nil {
			// Where an open file can be removed, even a kill then leaves nothing behind.
			_ = os.Remove(s.file.Name())
			break
		}
	}
	return err
}

func (s *sorter) close() {
	if s.file != nil {
		_, _ = s.file.Close(), os.Remove(s.file.Name())
	}
}

func (s *sorter) writeRun() error {
	if s.file == nil {
		if err := s.createFile(); err != nil {
			return err
		}
	}
	slices.SortFunc(s.held, numberedEntry.compare)
	out := bufio.NewWriter(s.file)
	for _, e := range s.held {
		encoded := binary.AppendUvarint(out.AvailableBuffer(), uint64(e.line))
		for _, part := range [][]byte{[]byte(e.bucket), e.key, e.value} {
			encoded = append(binary.AppendUvarint(encoded, uint64(len(part))), part...)
		}
		_, _ = out.Write(encoded) // Flush reports a failure.
	}
	if err := out.Flush(); err != nil {
		return err
	}
	end, err := s.file.Seek(0, io.SeekCurrent)
	s.runEnds = append(s.runEnds, end)
	clear(s.held)
	s.held, s.heldBytes = s.held[:0], 0
	return err
}

// each visits the entries in order. It may be called again.
func (s *sorter) each(visit func(numberedEntry) error) error {
	if s.file != nil {
		return s.merge(visit)
	}
	slices.SortFunc(s.held, numberedEntry.compare)
	for _, e := range s.held {
		if err := visit(e); err != nil {
			return err
		}
	}
	return nil
}

func (s *sorter) merge(visit func(numberedEntry) error) error {
	if len(s.held) > 0 {
		if err := s.writeRun(); err != nil {
			return err
		}
	}
	var runs runHeap
	start := int64(0)
	for _, end := range s.runEnds {
		// The runs' buffers share the memory of one run.
		r := &run{from: bufio.NewReaderSize(io.NewSectionReader(s.file, start, end-start), s.limit/len(s.runEnds))}
		if err := r.advance(); err != nil {
			return err
		}
		runs, start = append(runs, r), end
	}
	for heap.Init(&runs); len(runs) > 0; {
		if err := visit(runs[0].head); err != nil {
			return err
		}
		if err := runs[0].advance(); errors.Is(err, io.EOF) {
			heap.Pop(&runs)
		} else if err != nil {
			return err
		} else {
			heap.Fix(&runs, 0)
		}
	}
	return nil
}

// run is a sorted part of the temporary file, and the next of its entries.
type run struct {
	from *bufio.Reader
	head numberedEntry
}

// advance returns io.EOF at the end of the run.
func (r *run) advance() error {
	line, err := binary.ReadUvarint(r.from)
	if err != nil {
		return err
	}
	var parts [3][]byte
	for index := range parts {
		size, err := binary.ReadUvarint(r.from)
		if err == nil {
			parts[index] = make([]byte, size)
			_, err = io.ReadFull(r.from, parts[index])
		}
		if errors.Is(err, io.EOF) {
			return io.ErrUnexpectedEOF
		} else if err != nil {
			return err
		}
	}
	r.head = numberedEntry{entry{bucket(parts[0]), parts[1], parts[2]}, int(line)}
	return nil
}

// runHeap keeps the run with the lowest entry first.
type runHeap []*run

func (h runHeap) Len() int           { return len(h) }
func (h runHeap) Less(a, b int) bool { return h[a].head.compare(h[b].head) < 0 }
func (h runHeap) Swap(a, b int)      { h[a], h[b] = h[b], h[a] }
func (h *runHeap) Push(r any)        { *h = append(*h, r.(*run)) }

func (h *runHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
