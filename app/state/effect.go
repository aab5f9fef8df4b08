package state

import (
	"time"

	"github.com/mouche/mouche/app/action"
)

// An Effect is something that only a browser can do.
type Effect interface{ effect() }

// The effects.
type (
	// Copy puts a text on the clipboard.
	Copy struct{ Text string }
	// Share gives an address to the system's share sheet.
	Share struct{ Address string }
	// Download saves a file.
	Download struct{ Name, Text string }
	// PickFile asks the user for a file to import.
	PickFile struct{}
	// SaveLang remembers the model's language.
	SaveLang struct{}
	// KeepAwake holds the screen on, or lets it go, as the model says.
	KeepAwake struct{}
	// Persist asks that the storage never be evicted.
	Persist struct{}
	// Upgrade switches to the new release.
	Upgrade struct{}
	// Checkpoint makes the next address a new entry of the browser's
	// history, so that Back comes back to this one.
	Checkpoint struct{}
	// Dial opens the socket at a relative address, and sends its first frame.
	Dial struct{ Path, Greeting string }
	// Transmit sends a frame, if the socket is open.
	Transmit struct{ Frame string }
	// HangUp closes the socket, of which nothing more is heard.
	HangUp struct{}
	// Probe gets a relative address, and reports Probed.
	Probe struct{ Path string }
	// Later plays an action after a delay.
	Later struct {
		Delay  time.Duration
		Action action.Action
	}
	// NameIt puts the focus in the name of a new combatant.
	NameIt struct{}
	// Retype puts the focus in a field, by its key, with its text selected.
	Retype struct{ Key string }
	// ShowError puts the focus in the first field that is in error.
	ShowError struct{}
)

func (Copy) effect()       {}
func (Share) effect()      {}
func (Download) effect()   {}
func (PickFile) effect()   {}
func (SaveLang) effect()   {}
func (KeepAwake) effect()  {}
func (Persist) effect()    {}
func (Upgrade) effect()    {}
func (Checkpoint) effect() {}
func (Dial) effect()       {}
func (Transmit) effect()   {}
func (HangUp) effect()     {}
func (Probe) effect()      {}
func (Later) effect()      {}
func (NameIt) effect()     {}
func (Retype) effect()     {}
func (ShowError) effect()  {}

func (m *Model) ask(e Effect) { m.effects = append(m.effects, e) }
