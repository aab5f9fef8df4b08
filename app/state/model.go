// Package state is the app's one state value, and the actions that change
// it. The page, its title and its address all derive from it.
//
// An action either changes the screen, or gives a fight a command. What
// only a browser can do comes back from Update as effects.
package state

import (
	"io"
	"time"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/store"
	"github.com/mouche/mouche/app/words"
)

// A Device is what the browser offers. The server has none.
type Device struct {
	Storage    store.Storage
	Now        func() time.Time
	CanShare   bool // there is a system share sheet
	CanWake    bool // the screen can be kept awake
	HomeScreen HomeScreen
	WasHosting bool // this tab ran a live table before it was reloaded
}

// A Model is the state of one tab, or of one page on the server.
type Model struct {
	Games  all.Games
	Device *Device
	Root   string // the app's address, ending in a slash
	Lang   words.Lang
	Forced bool // the address chose the language

	Screen    Screen
	Input     Input
	Game      *game.Game // the one that the Shot page is on, or was left on
	LastFight fight.ID   // the one that the Fight page was left on
	LastTable string     // likewise, if that was someone else's live table
	Previous  fight.ID   // the character that was in hand before this one
	Hand      Hand
	Grid      bool // the board shows the grid in place of the map

	Unfolded map[string]bool // the folds that the user has opened or closed
	Dialog   Dialog
	Typed    string // in the dialog
	Notice   Notice
	Effect   DraftEffect       // in its dialog
	Replies  []Reply           // likewise
	Uncopied string            // the text last copied, to show if the browser refuses
	Muster   map[Candidate]int // likewise
	Held     Drag
	Gesture  Gesture
	Viewport Viewport
	Throws   int // counts the rolls, so that a repeated verdict is still news

	Line  Line
	Reach Reach
	Guest *Guest // nil unless someone else's table is on screen

	OfflineReady, UpdateReady, Awake bool
	Evictable                        bool // the browser has not promised to keep the storage

	Cache  fight.OddsCache
	Wounds fight.Wounds

	random    io.Reader
	library   *store.Library            // nil until it is needed
	memory    *store.Memory             // nil on the server
	lastRoll  string                    // the link that noteRoll would amend
	shots     map[*game.Game]ShotScreen // as each game's page was left
	sittings  map[fight.ID]*Sitting
	histories map[scope]*history
	abandoned moment // what Resume goes back to
	host      host
	effects   []Effect

	changesNoted    int // of the library's
	backupSuggested bool
}

// New returns a model in the language that the user prefers. It has no
// screen until it opens an address.
func New(games all.Games, l words.Lang, device *Device, random io.Reader) *Model {
	m := &Model{
		Games:     games,
		Device:    device,
		Lang:      l,
		Game:      games[0],
		Unfolded:  map[string]bool{},
		Viewport:  Viewport{Width: 344, Height: 350}, // a phone's, until the browser says
		random:    random,
		shots:     map[*game.Game]ShotScreen{},
		sittings:  map[fight.ID]*Sitting{},
		histories: map[scope]*history{},
	}
	if device != nil {
		m.memory = store.NewMemory(device.Storage)
		m.host.resuming = device.WasHosting
		m.wake()
		m.greetInstalled()
	}
	return m
}

// Library returns the fights of the device. It reads them when they are first
// needed, so that a single shot never waits for them.
func (m *Model) Library() *store.Library {
	m.casts().ReadAll()
	return m.library
}

// casts returns a library that may have read nothing but the casts.
func (m *Model) casts() *store.Library {
	if m.library == nil {
		m.library = store.Open(fight.NewRulebooks(m.Games), m.Device.Storage)
	}
	return m.library
}

// Unsaved lists the fights that hold changes which the storage has refused.
func (m *Model) Unsaved() []*fight.Fight {
	if m.library == nil {
		return nil
	}
	return m.library.Unsaved()
}

// Hear takes in that another tab has changed a key of the storage, or any
// if it is empty. The screen follows at the next action, such as Redraw.
func (m *Model) Hear(key string) {
	switch {
	case m.library == nil:
	case key == "":
		m.library.Reload()
	default:
		m.library.Refresh(key)
	}
}

// Odds returns the odds of one combatant on another.
func (m *Model) Odds(f *fight.Fight, who, foe *fight.Combatant) fight.Odds {
	return m.Cache.Odds(f, who, foe)
}

// A Notice is a passing message.
type Notice struct {
	Text  string
	Bad   bool
	Offer action.Action // which offerLabel names, or nil
}

// tell adds to the notice of the action being played.
func (m *Model) tell(text string, offer action.Action) {
	if m.Notice.Text != "" {
		text = m.Notice.Text + " " + text
	}
	m.Notice.Text = text
	if offer != nil {
		m.Notice.Offer = offer
	}
}

// warn is tell for something that has gone wrong.
func (m *Model) warn(err error) {
	m.tell(words.Cause(err)[m.Lang], nil)
	m.Notice.Bad = true
}
