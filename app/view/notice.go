package view

import (
	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/wire"
	"github.com/mouche/mouche/app/words"
)

// A Named is a fight or a combatant, as a list shows it.
type Named struct {
	ID   fight.ID
	Name string
}

// Banners show what must stay in sight until it is dealt with.
type Banners struct {
	Lang        words.Lang
	Blocked     bool // the storage cannot be used at all
	Unsaved     []Named
	UpdateReady bool
	Replaced    bool    // as the host of the live table
	Offers      []Offer // of players' characters
}

func bannersOf(m *state.Model) Banners {
	b := Banners{Lang: m.Lang, UpdateReady: m.UpdateReady}
	b.Replaced = m.Line.Hosting() && m.Line.Refusal == wire.Replaced
	for _, o := range m.Offers() {
		b.Offers = append(b.Offers, Offer{Label: o.Character.Name, Detail: outline(m.Lang, o.Book, &o.Character)})
	}
	for _, f := range m.Unsaved() {
		b.Unsaved = append(b.Unsaved, Named{f.ID, state.NameOf(m.Lang, f)})
	}
	if live(m) && (m.View() == state.FightView && m.Guest == nil || b.Unsaved != nil) {
		b.Blocked = m.Library().Blocked
	}
	return b
}

// Render implements ui.Props.
func (b Banners) Render() ui.Node {
	l := b.Lang
	banners := b.hostBanners()
	if b.Blocked || b.Unsaved != nil {
		banners = append(banners, b.storage())
	}
	if b.UpdateReady {
		banners = append(banners, ui.Box("div.banner",
			ui.Text("p", l.T("Une nouvelle version de Mouche est prête.", "A new version of Mouche is ready.")),
			button("button", state.TakeUpdate{}, ui.A{"id", "update"}, ui.T(l.T("Mettre à jour", "Update")))))
	}
	return ui.Box("div.banners", banners...)
}

func (b Banners) storage() ui.Node {
	l := b.Lang
	text := l.T(
		"Le stockage de cet appareil est plein : vos derniers changements ne sont pas enregistrés. Exportez le combat pour ne rien perdre.",
		"This device's storage is full, so your last changes are not saved. Export the fight to lose nothing.")
	if b.Blocked {
		text = l.T(
			"Ce navigateur bloque le stockage : vos combats ne sont pas enregistrés. Exportez-les avant de fermer la page.",
			"This browser blocks storage, so your fights are not saved. Export them before you close the page.")
	}
	exports := ui.Each(b.Unsaved, func(_ int, f Named) ui.Node {
		return press("button", state.Export{Fight: f.ID}, l.T("Exporter « {} »", "Export “{}”", f.Name))
	})
	return ui.E("div.banner bad", ui.A{"role", "alert"}, ui.Text("p", text), ui.Box("div.row", exports...))
}

// Toast shows the passing notice.
type Toast struct {
	Lang   words.Lang
	Notice state.Notice
}

func toastOf(m *state.Model, here bool) Toast {
	if !here {
		return Toast{Lang: m.Lang}
	}
	return Toast{m.Lang, m.Notice}
}

// Render implements ui.Props.
func (t Toast) Render() ui.Node {
	l, n := t.Lang, t.Notice
	var content ui.Node
	if n.Text != "" {
		content = ui.Box("div"+ui.If(n.Bad, ".bad"),
			ui.Text("p", n.Text),
			ui.If(n.Offer != nil, press("quiet", n.Offer, offerLabel(l, n.Offer))),
			sign(state.Dismiss{}, "×", l.T("Fermer le message", "Close the message")))
	}
	return ui.E("div.toast", ui.A{"role", "status"}, content)
}

func offerLabel(l words.Lang, offer action.Action) string {
	switch offer.(type) {
	case state.Redo:
		return l.T("Refaire", "Redo")
	case state.BackUp:
		return l.T("Sauvegarder", "Back up")
	case state.PickImport:
		return l.T("Importer", "Import")
	case state.Resume:
		return l.T("Reprendre", "Resume")
	}
	return l.T("Défaire", "Undo")
}

// UndoBar names what Undo would take back, and what Redo would do again.
type UndoBar struct {
	Lang       words.Lang
	Undo, Redo string
}

func undoBarOf(m *state.Model) UndoBar {
	undo, redo := m.Undoable()
	return UndoBar{m.Lang, undo, redo}
}

// Render implements ui.Props.
func (u UndoBar) Render() ui.Node {
	l := u.Lang
	undo, redo := l.T("Rien à défaire", "Nothing to undo"), l.T("Rien à refaire", "Nothing to redo")
	if u.Undo != "" {
		undo = l.T("Défaire : {}", "Undo: {}", u.Undo)
	}
	if u.Redo != "" {
		redo = l.T("Refaire : {}", "Redo: {}", u.Redo)
	}
	return ui.Box("div.history",
		button("", when(u.Undo != "", state.Undo{}), ui.A{"id", "undo"}, icon(undoIcon), ui.Text("span", undo)),
		button("sign", when(u.Redo != "", state.Redo{}), ui.A{"id", "redo", "aria-label", redo, "title", redo}, icon(redoIcon)))
}
