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
	Most    int // records that it has room for, unless 0
	Written int // bytes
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

// Set implements store.Storage.
func (s *Storage) Set(key, text string) error {
	switch {
	case text == "":
		delete(s.Records, key)
	case s.Records[key] == "" && s.Most > 0 && len(s.Records) >= s.Most:
		return errors.New("full")
	default:
		s.Records[key] = text
		s.Written += len(text)
	}
	return nil
}
