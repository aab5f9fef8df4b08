package view

import (
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/ui"
)

// mostSegments is the longest choice that is laid out in full rather than in a menu.
const mostSegments = 4

// A control is one input: a field, or one cell of a row.
type control struct {
	*link.Field
	name    string
	row     int
	text    string
	label   string // for screen readers, where the visible one says too little
	note    string // replaces the field's hint
	problem string
}

func (c control) id() string { return "f-" + c.name + ui.If(c.row > 0, "-"+strconv.Itoa(c.row)) }

// controlOf returns the control of a field that does not repeat.
func (p *Page) controlOf(s link.Sheet, f *link.Field) control {
	c := control{Field: f, name: f.Key, text: s.Form.Get(f.Key), problem: p.problem(s, func(e link.Error) bool { return e.Field.Key == f.Key })}
	if len(s.Form[f.Key]) == 0 || f.Kind == link.Choice && c.problem == "" {
		c.text = s.Values.Text(f.Key)
	}
	return c
}

func (p *Page) problem(s link.Sheet, concerns func(link.Error) bool) string {
	for _, e := range s.Errors {
		if concerns(e) {
			return e.Message(p.l)
		}
	}
	return ""
}

// fields returns the fields of some keys, with a place kept for those that do not apply.
func (p *Page) fields(s link.Sheet, keys ...string) []ui.Node {
	return ui.Each(keys, func(_ int, key string) ui.Node {
		switch f := s.Field(key); {
		case f == nil:
			return ui.Slot(false, nil)
		case f.Kind == link.Rows:
			return p.modifiers(s, f)
		default:
			return p.field(p.controlOf(s, f))
		}
	})
}

// field returns a control with its label and its error.
func (p *Page) field(c control) ui.Node {
	return p.memo.Part(c.id(), key(c.text, c.problem, c.note, c.label, c.Label[0], ui.If(c.Whole, "whole")), func() ui.Node {
		if c.note == "" {
			c.note = p.l.Say(c.Hint)
		}
		tag, class, input := "label", "field", ui.Node(nil)
		switch {
		case c.Role == link.Roll || c.Kind == link.Name:
			class, input = "field typed", p.input(c, nil)
		case c.Kind != link.Choice:
			input = p.stepper(c)
		case len(c.Options) > mostSegments:
			input = p.menu(c)
		default:
			tag, class, input = "span", "field stacked", p.segments(c, "segments", func(link.Option) string { return "" })
		}
		label := ui.E(tag+".label", ui.A{"for", ui.If(tag == "label", c.id())}, ui.Text("span", p.l.Say(c.Label)), ui.Text("small", c.note))
		return ui.Box(ui.Keyed(strings.ReplaceAll(c.name, ".", "-"), class), label, input, errorOf(c))
	})
}

func errorOf(c control) ui.Node {
	return ui.E("p.error", ui.A{"id", c.id() + "-error"}, ui.If(c.problem != "", ui.T(c.problem)))
}

func (c control) attrs(more ...string) ui.A {
	bad := c.problem != ""
	return append(more, "id", c.id(), "name", c.name, "data-row", ui.If(c.row > 0, strconv.Itoa(c.row)), "aria-label", c.label,
		"aria-invalid", ui.If(bad, "true"), "aria-describedby", ui.If(bad, c.id()+"-error"))
}

func (p *Page) input(c control, more ui.A) ui.Node {
	mode := "numeric"
	switch c.Kind {
	case link.Name:
		mode = ""
	case link.Decimal:
		if mode = "decimal"; c.problem == "" {
			c.text = p.l.Point(c.text)
		}
	case link.Faces, link.TwoDice:
		mode = "tel" // the keypad that has a separator
	default:
	}
	return ui.E("input", c.attrs(append(more, "value", c.text, "inputmode", mode, "enterkeyhint", "done")...))
}

// stepper returns a number between its − and + buttons. The keyboard has the arrow keys instead.
func (p *Page) stepper(c control) ui.Node {
	l, name := p.l, c.label
	if name == "" {
		name = l.Say(c.Label)
	}
	step := func(by int, symbol, label string) ui.Node {
		return button("", link.Step(c.name, c.row, by), ui.A{"tabindex", "-1", "aria-label", name + ", " + label}, ui.T(symbol))
	}
	unit := ""
	if c.Unit != nil {
		unit = l.Say(c.Unit.Symbol)
	}
	return ui.Box("div.stepper",
		step(-1, "−", l.T("moins", "less")), p.input(c, ui.A{"placeholder", c.Default}), ui.Text("span.unit", unit), step(+1, "+", l.T("plus", "more")))
}

func (c control) chosen(o link.Option) bool {
	return c.problem == "" && strings.EqualFold(strings.TrimSpace(c.text), o.Key)
}

func (p *Page) menu(c control) ui.Node {
	options := ui.Each(c.Options, func(_ int, o link.Option) ui.Node {
		return ui.E("option", ui.A{"value", o.Key, "selected", flag(c.chosen(o))}, ui.T(p.l.Say(o.Label)))
	})
	if c.problem != "" {
		options = append(options, ui.E("option", ui.A{"value", c.text, "selected", "true"}, ui.T("?")))
	}
	return ui.E("select", c.attrs(), options...)
}

func (p *Page) segments(c control, class string, detail func(link.Option) string) ui.Node {
	return ui.E("div."+class, ui.A{"role", "radiogroup", "aria-label", p.l.Say(c.Label)}, ui.Each(c.Options, func(_ int, o link.Option) ui.Node {
		text := detail(o)
		return ui.Box("label",
			ui.E("input", ui.A{"type", "radio", "name", c.name, "value", o.Key, "checked", flag(c.chosen(o))}),
			ui.Text("span", p.l.Say(o.Label)), ui.If(text != "", ui.Text("small", text)))
	})...)
}

func hidden(name, value string) ui.Node {
	return ui.E("input", ui.A{"type", "hidden", "name", name, "value", value})
}
