package store

// memoryPrefix starts the keys of the Memory. It lies outside Prefix, since a
// release that does not know them would take them for a fight's.
const memoryPrefix = "mouche-2."

// A Memory holds the small things that the device remembers, each a text
// under a key. The last tab to write one wins.
type Memory struct {
	storage Storage
	// refused holds what the storage would not take, for as long as the tab
	// lasts. None of it is worth a warning: a shot is also in its address.
	refused map[string]string
}

// NewMemory returns the memory of a storage.
func NewMemory(storage Storage) *Memory { return &Memory{storage, map[string]string{}} }

// Get returns what is remembered under a key, or "".
func (m *Memory) Get(key string) string {
	if text, there := m.refused[key]; there {
		return text
	}
	text, _ := m.storage.Get(memoryPrefix + key) // a blocked storage remembers nothing
	return text
}

// Set remembers a text under a key.
func (m *Memory) Set(key, text string) {
	if m.Get(key) == text {
		return
	}
	delete(m.refused, key)
	if m.storage.Set(memoryPrefix+key, text) != nil {
		m.refused[key] = text
	}
}
