// Package state is the app's one state value, and the plain functions by which
// actions change it. The page, its title and its address all derive from it.
package state

import (
	"io"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/store"
	"github.com/mouche/mouche/app/words"
)

// A View is one of the app's pages, as the view key of an address names it.
type View string

// The views.
const (
	ShotView  View = ""
	RulesView View = "rules"
	FightView View = "fight"
)

// A Dialog is a window over the page.
type Dialog string

// The dialogs.
const (
	ShareDialog Dialog = "share"
	PasteDialog Dialog = "paste"
)

// A Device is what the browser offers. The server has none.
type Device struct {
	Storage  store.Storage
	CanShare bool // there is a system share sheet
	CanWake  bool // the screen can be kept awake
}

// A Model is the state of one page.
type Model struct {
	Games  all.Games
	Device *Device
	Root   string // the app's address, ending in a slash
	Lang   words.Lang
	Forced bool // the address chose the language

	View   View
	Single game.Draft // the shot of the front page
	Cut    bool       // the link opened was incomplete
	Combat Combat

	Unfolded map[string]bool // the folds that the user has opened or closed
	Dialog   Dialog
	Pasted   string
	Notice   Notice
	Held     Drag
	Throws   int // counts the rolls, so that a repeated verdict is still news

	OfflineReady, UpdateReady, Awake bool

	cutQuery string
	random   io.Reader
	forms    map[*game.Game]link.Form // what was typed in the other games
	effects  []Effect
}

// A Notice is a passing message.
type Notice struct {
	Text  string
	Bad   bool
	Offer link.Action // Undo, Redo or none
}

// New returns a model on the home page, in the language that the user prefers.
func New(games all.Games, l words.Lang, device *Device, random io.Reader) *Model {
	return &Model{Games: games, Lang: l, Device: device, random: random, Unfolded: map[string]bool{}, forms: map[*game.Game]link.Form{}}
}

// Draft returns the shot on screen, and false if there is none.
func (m *Model) Draft() (game.Draft, bool) {
	if m.View == FightView {
		return m.Combat.Draft, m.Combat.Screen == AimScreen || m.Combat.Screen == EntryScreen
	}
	return m.Single, m.View == ShotView && !m.Cut
}

// An EffectKind is something that only a browser can do.
type EffectKind int

// The kinds of effect.
const (
	Copy     EffectKind = iota // Text to the clipboard
	Share                      // Text to the system share sheet
	Download                   // Text as a file called Name
	PickFile
	SaveLang
	KeepAwake
	Persist // ask that the storage never be evicted
	Upgrade // switch to the new release
)

// An Effect is a request to the browser.
type Effect struct {
	Kind       EffectKind
	Name, Text string
}

func (m *Model) ask(kind EffectKind, name, text string) {
	m.effects = append(m.effects, Effect{kind, name, text})
}

// refuse shows a fault, if there is one, and reports whether there was.
func (m *Model) refuse(fault func(words.Lang) string) bool {
	if fault != nil {
		m.Notice = Notice{Text: fault(m.Lang), Bad: true}
	}
	return fault != nil
}
