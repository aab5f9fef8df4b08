package state

import "github.com/mouche/mouche/app/words"

// The actions on what lies round the screen.
type (
	// SwitchLang switches the language, and remembers the choice.
	SwitchLang struct{ To words.Lang }
	// Dismiss closes the notice.
	Dismiss struct{}
	// Fold opens or closes a fold.
	Fold struct {
		Name string
		Open bool
	}
	// ToggleAwake keeps the screen on, or stops.
	ToggleAwake struct{}
	// TakeUpdate switches to the new release.
	TakeUpdate struct{}
)

// What the browser reports.
type (
	// Redraw shows what has been heard from other tabs.
	Redraw struct{}
	// Copied says how a Copy went.
	Copied struct{ OK bool }
	// AwakeRefused says that the screen cannot be kept on.
	AwakeRefused struct{}
	// OfflineReady says whether every file of the app is cached.
	OfflineReady struct{ Ready bool }
	// UpdateReady says that a new release is.
	UpdateReady struct{}
)

func (SwitchLang) Verb() string   { return "lang" }
func (Dismiss) Verb() string      { return "dismiss" }
func (Fold) Verb() string         { return "fold" }
func (ToggleAwake) Verb() string  { return "awake" }
func (TakeUpdate) Verb() string   { return "upgrade" }
func (Redraw) Verb() string       { return "redraw" }
func (Copied) Verb() string       { return "copied" }
func (AwakeRefused) Verb() string { return "no-awake" }
func (OfflineReady) Verb() string { return "offline-ready" }
func (UpdateReady) Verb() string  { return "update-ready" }

func (Fold) report()         {}
func (Redraw) report()       {}
func (Copied) report()       {}
func (AwakeRefused) report() {}
func (OfflineReady) report() {}
func (UpdateReady) report()  {}

func (a SwitchLang) play(m *Model) error {
	if a.To != words.FR && a.To != words.EN {
		return ErrUnhandled
	}
	m.Lang = a.To
	m.Forced = false
	m.ask(SaveLang{})
	return nil
}

// Any action of the user's closes the notice, and any action redraws.
func (Dismiss) play(*Model) error { return nil }
func (Redraw) play(*Model) error  { return nil }

func (a Fold) play(m *Model) error {
	m.Unfolded[a.Name] = a.Open
	return nil
}

func (ToggleAwake) play(m *Model) error {
	m.Awake = !m.Awake
	m.ask(KeepAwake{})
	return nil
}

func (TakeUpdate) play(m *Model) error {
	m.ask(Upgrade{})
	return nil
}

func (a Copied) play(m *Model) error {
	m.Notice = Notice{}
	if !a.OK {
		m.show(UncopiedDialog)
		return nil
	}
	m.tell(m.Lang.T("Copié.", "Copied."), nil)
	return nil
}

func (AwakeRefused) play(m *Model) error {
	m.Awake = false
	return words.New("Le navigateur refuse de garder l'écran allumé.", "The browser refuses to keep the screen awake.")
}

func (a OfflineReady) play(m *Model) error {
	m.OfflineReady = a.Ready
	return nil
}

func (UpdateReady) play(m *Model) error {
	m.UpdateReady = true
	return nil
}
