package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// mostSegments is the longest choice that is laid out in full rather than in
// a menu.
const mostSegments = 4

// A Field is one control with its label and its error: a field of a form, or
// one cell of a row.
type Field struct {
	Lang        words.Lang
	Declared    *link.Field
	Control     link.Control
	Text        string
	Placeholder string // the value that a blank stands for
	Spoken      string // the label for screen readers, where the visible one says too little
	Note        string // replaces the field's hint
	Problem     string
}

func (f Field) node() ui.Node { return ui.Component(f) }

// Render implements ui.Props.
func (f Field) Render() ui.Node {
	d, l := f.Declared, f.Lang
	label, labelled, class := "label.label", f.id(), "field"
	var input ui.Node
	switch {
	case d.Role == link.Roll || d.Kind == link.Name:
		class, input = "field typed", f.input()
	case d.Kind == link.Note:
		class, input = "field stacked", ui.E("textarea", f.attrs("value", f.Text, "rows", "3"))
	case d.Kind != link.Choice:
		input = f.stepper()
	case len(d.Options) > mostSegments:
		input = f.menu()
	default:
		label, labelled, class = "span.label", "", "field stacked"
		input = f.radios("segments", nil)
	}
	return ui.Box(f.spec(class),
		ui.E(label, ui.A{"for", labelled}, ui.Text("span", l.Say(d.Label)), ui.Text("small", cmp.Or(f.Note, l.Say(d.Hint)))),
		input, f.error())
}

// spec makes the field's element its own: one left over from another field
// would keep that one's focus.
func (f Field) spec(class string) string {
	return ui.Keyed(strings.ReplaceAll(f.Control.Name, ".", "-"), class)
}

func (f Field) id() string {
	return "f-" + f.Control.Name + ui.If(f.Control.Row > 0, "-"+strconv.Itoa(f.Control.Row))
}

func (f Field) error() ui.Node {
	return ui.Slot(f.Problem != "", ui.E("p.error", ui.A{"id", f.id() + "-error"}, ui.T(f.Problem)))
}

func (f Field) attrs(more ...string) ui.A {
	bad := f.Problem != ""
	return slices.Concat(more, ui.A{
		"id", f.id(),
		"name", f.Control.Name,
		"data-row", ui.If(f.Control.Row > 0, strconv.Itoa(f.Control.Row)),
		"aria-label", f.Spoken,
		"aria-invalid", ui.If(bad, "true"),
		"aria-describedby", ui.If(bad, f.id()+"-error"),
	})
}

func (f Field) input() ui.Node {
	mode := "numeric"
	switch f.Declared.Kind {
	case link.Name:
		mode = ""
	case link.Decimal:
		mode = "decimal"
	case link.Faces, link.TwoDice:
		mode = "tel" // the keypad that has a separator
	default:
	}
	if d := f.Declared; d.Min < 0 && d.Min <= -d.Max {
		mode = "" // a penalty is as likely as a bonus, and an iPhone's keypads have no minus
	}
	return ui.E("input", f.attrs("value", f.Text, "placeholder", f.Placeholder, "inputmode", mode, "enterkeyhint", "done"))
}

// stepper returns a number between its − and + buttons. The keyboard has the
// arrow keys instead.
func (f Field) stepper() ui.Node {
	l := f.Lang
	name := cmp.Or(f.Spoken, l.Say(f.Declared.Label))
	step := func(by int, symbol, label string) ui.Node {
		attrs := ui.A{"tabindex", "-1", "aria-label", name + ", " + label}
		return button("", link.Step{Control: f.Control, By: by}, attrs, ui.T(symbol))
	}
	unit := ""
	if f.Declared.Unit != nil {
		unit = l.Say(f.Declared.Unit.Symbol)
	}
	return ui.Box("div.stepper",
		step(-1, "−", l.T("moins", "less")), f.input(), ui.Text("span.unit", unit), step(+1, "+", l.T("plus", "more")))
}

func (f Field) chosen(o link.Option) bool { return strings.EqualFold(strings.TrimSpace(f.Text), o.Key) }

func (f Field) menu() ui.Node {
	options := ui.Each(f.Declared.Options, func(_ int, o link.Option) ui.Node {
		return ui.E("option", ui.A{"value", o.Key, "selected", flag(f.chosen(o))}, ui.T(f.Lang.Say(o.Label)))
	})
	if !slices.ContainsFunc(f.Declared.Options, f.chosen) {
		options = append(options, ui.E("option", ui.A{"value", f.Text, "selected", "true"}, ui.T("?")))
	}
	return ui.E("select", f.attrs(), options...)
}

// radios returns the options side by side, each with its detail if there are any.
func (f Field) radios(class string, details []string) ui.Node {
	options := ui.Each(f.Declared.Options, func(i int, o link.Option) ui.Node {
		var detail ui.Node
		if details != nil {
			detail = ui.Text("small", details[i])
		}
		attrs := ui.A{"type", "radio", "name", f.Control.Name, "value", o.Key, "checked", flag(f.chosen(o))}
		return ui.Box("label", ui.E("input", attrs), ui.Text("span", f.Lang.Say(o.Label)), detail)
	})
	return ui.E("div."+class, ui.A{"role", "radiogroup", "aria-label", f.Lang.Say(f.Declared.Label)}, options...)
}

// A Reading is a switch between readings of the rules.
type Reading struct {
	Field   Field
	Effects []string // of each option on the shot, if there is one
}

func (r Reading) node() ui.Node { return ui.Component(r) }

// Render implements ui.Props.
func (r Reading) Render() ui.Node {
	f := r.Field
	return ui.Box(f.spec("field stacked"),
		ui.Text("span.label", f.Lang.Say(f.Declared.Label)), f.radios("options", r.Effects), f.error())
}
