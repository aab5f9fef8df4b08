// Package storetest stands in for a browser's storage.
package storetest

import (
	"errors"
	"maps"
	"strings"
)

// A Storage holds records in memory.
type Storage struct {
	Records map[string]string
	Quota   int      // bytes that it has room for, unless 0
	Written int      // bytes
	Changed []string // keys, in the order that other tabs would hear of them

	dying      bool
	writesLeft int
}

// New returns an empty storage.
func New() *Storage { return &Storage{Records: map[string]string{}} }

// All implements store.Storage.
func (s *Storage) All(prefix string) (map[string]string, error) {
	records := maps.Clone(s.Records)
	maps.DeleteFunc(records, func(key, _ string) bool { return !strings.HasPrefix(key, prefix) })
	return records, nil
}

// Get implements store.Storage.
func (s *Storage) Get(key string) (string, error) { return s.Records[key], nil }

// Size returns the bytes in use.
func (s *Storage) Size() int {
	size := 0
	for key, text := range s.Records {
		size += len(key) + len(text)
	}
	return size
}

// Set implements store.Storage.
func (s *Storage) Set(key, text string) error {
	if s.dying {
		if s.writesLeft--; s.writesLeft < 0 {
			return nil // the tab is dead, so nobody is there to be told
		}
	}
	growth := len(text) - len(s.Records[key])
	if s.Records[key] == "" {
		growth += len(key)
	}
	switch {
	case text == "":
		delete(s.Records, key)
	case s.Quota > 0 && growth > 0 && s.Size()+growth > s.Quota:
		return errors.New("full")
	default:
		s.Records[key] = text
		s.Written += len(text)
	}
	s.Changed = append(s.Changed, key)
	return nil
}

// KillAfter runs something in a tab that dies after so many writes, and
// reports whether it died before it had finished.
func (s *Storage) KillAfter(writes int, run func()) bool {
	s.dying, s.writesLeft = true, writes
	run()
	s.dying = false
	return s.writesLeft < 0
}
