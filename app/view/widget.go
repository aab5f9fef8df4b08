package view

import (
	"slices"
	"strconv"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// The small pieces that components are drawn with.

func flag(on bool) string { return strconv.FormatBool(on) }

// when returns an action if a condition holds. A button without one is
// disabled.
func when(cond bool, do action.Action) action.Action {
	if cond {
		return do
	}
	return nil
}

// button returns a button that plays an action.
func button(class string, do action.Action, attrs ui.A, children ...ui.Node) ui.Node {
	attrs = append(attrs, "name", state.ActionKey, "value", action.Encode(do), "disabled", flag(do == nil))
	return ui.E("button."+class, attrs, children...)
}

func press(class string, do action.Action, label string) ui.Node {
	return button(class, do, nil, ui.T(label))
}

// sign returns a button that shows a sign in place of its label.
func sign(do action.Action, symbol, label string) ui.Node {
	return button("sign", do, ui.A{"aria-label", label, "title", label}, ui.T(symbol))
}

func choice(c game.Choice) ui.Node {
	return button("", c.Do, ui.A{"aria-pressed", flag(c.Chosen)},
		ui.T(c.Label), ui.If(c.Detail != "", ui.Text("b", " "+c.Detail)))
}

func choices(spec string, all []game.Choice) ui.Node {
	return ui.Box(spec, ui.Each(all, func(_ int, c game.Choice) ui.Node { return choice(c) })...)
}

func linkTo(v state.Voice, class, query, label string) ui.Node {
	return ui.E("a."+class, ui.A{"href", v.Href(query)}, ui.T(label))
}

// The outlines of the icons, in a square of 24.
const (
	backIcon   = "M15 5l-7 7 7 7"
	downIcon   = "M6 9l6 6 6-6"
	undoIcon   = "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3"
	redoIcon   = "M15 4l5 5-5 5M20 9H10a6 6 0 0 0 0 12h3"
	repeatIcon = "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5"
	shareIcon  = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3"
	dieIcon    = "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1"
	inviteIcon = "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20c0-4 3-6 7-6s7 2 7 6M19 7v6M16 10h6"
	frameIcon  = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
	outIcon    = "M12 3a9 9 0 1 0 .01 0M6 6l12 12"
	inIcon     = "M12 3a9 9 0 1 0 .01 0M8 12l3 3 5-6"
)

func icon(path string) ui.Node {
	return ui.SVG("svg", ui.A{"viewBox", "0 0 24 24", "data-icon", "true", "aria-hidden", "true"},
		ui.SVG("path", ui.A{"d", path}))
}

func card(title string, children ...ui.Node) ui.Node {
	return ui.Box("section.card", slices.Concat([]ui.Node{ui.Text("h2", title)}, children)...)
}

func paragraphs(lines []string) []ui.Node {
	return ui.Each(lines, func(_ int, line string) ui.Node { return ui.Text("p", line) })
}

func hidden(name, value string) ui.Node {
	return ui.E("input", ui.A{"type", "hidden", "name", name, "value", value})
}

// form wraps controls. Its first button is the one that Enter presses, so
// Enter never rolls. That button shows only where no script recomputes.
func form(l words.Lang, live bool, class string, children ...ui.Node) ui.Node {
	enter := button("recompute", state.Commit{},
		ui.A{"tabindex", ui.If(live, "-1"), "aria-hidden", ui.If(live, "true")},
		ui.T(l.T("Recalculer", "Recompute")))
	attrs := ui.A{"method", "post", "action", "./", "autocomplete", "off"}
	return ui.E("form."+class, attrs, slices.Concat([]ui.Node{enter}, children)...)
}

// screen wraps a whole screen, which is built afresh when its name changes:
// the focus and the caret must not stay in a field that is now another's.
func screen(name string, content ui.Node) ui.Node { return ui.Box(ui.Keyed(name, "screen"), content) }

// A Fold is a section that stays as the user leaves it.
type Fold struct {
	Name string
	Open bool
}

// folds says which folds the user has opened or closed.
type folds map[string]bool

// fold returns a fold that is open byDefault until the user says otherwise,
// and always if it is forced.
func (f folds) fold(name string, byDefault, forced bool) Fold {
	open, chosen := f[name]
	return Fold{name, forced || open || !chosen && byDefault}
}

// needed reports whether a fold's content must be in the page. The app can
// wait to draw it, but a served page opens it unaided.
func (f Fold) needed(live bool) bool { return f.Open || !live }

func (f Fold) draw(summary ui.Node, children ...ui.Node) ui.Node {
	toggle := state.Fold{Name: f.Name, Open: !f.Open}
	head := ui.E("summary", ui.A{"data-do", action.Encode(toggle)}, summary)
	return ui.E("details", ui.A{"open", flag(f.Open)}, slices.Concat([]ui.Node{head}, children)...)
}

func pasteButton(l words.Lang, class string, live bool) ui.Node {
	return press(class, when(live, state.Show{Dialog: state.PasteDialog}), l.T("Coller un lien", "Paste a link"))
}
