package view

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Modifiers is a list of labelled numbers, which ends with a blank one to
// type in.
type Modifiers struct {
	Lang     words.Lang
	Declared *link.Field
	Rows     []Modifier
}

// A Modifier is one row of such a list.
type Modifier struct {
	Value, Label Field
	Off          bool
	Remove       string // the name of its × button; empty for the row to type in
}

func (s sheet) modifiers(f *link.Field) Modifiers {
	l, count := s.lang, s.rowCount(f)
	list := Modifiers{Lang: l, Declared: f}
	end := count
	lastIsBlank := count > s.lasting && s.Form.Line(f, count-1).Blank()
	if !lastIsBlank && len(f.In(s.Values).Rows) < f.Most && count < f.MostRows() && count == len(s.Form[f.Key]) {
		end++
	}
	for row := min(s.lasting, count); row < end; row++ {
		cells := s.cells(f, row)
		m := Modifier{Value: cells[0], Label: cells[1], Off: s.Form.Line(f, row).Off || slices.Contains(s.idle, cells[0].Control)}
		m.Label.Placeholder = l.Say(m.Label.Declared.Label)
		// Typed after a 0, a 2 would make 20.
		if zero := game.ModifierValue.Default; m.Value.Text == zero && m.Value.Control != s.typing.Control {
			m.Value.Text, m.Value.Placeholder = "", zero
		}
		if row < count {
			m.Remove = l.T("Retirer : {} {}", "Remove: {} {}", l.Say(f.Label), words.Int(row+1))
		}
		list.Rows = append(list.Rows, m)
	}
	return list
}

func (m Modifiers) node() ui.Node { return ui.Component(m) }

// Render implements ui.Props.
func (m Modifiers) Render() ui.Node {
	l, f := m.Lang, m.Declared
	nodes := []ui.Node{ui.Box("span.label", ui.Text("span", l.Say(f.Label)), ui.Text("small", l.Say(f.Hint)))}
	for _, row := range m.Rows {
		nodes = append(nodes, ui.Component(row))
	}
	return ui.Box(ui.Keyed(f.Key, "field stacked"), nodes...)
}

// Render implements ui.Props.
func (m Modifier) Render() ui.Node {
	remove := ui.Slot(false, nil)
	if m.Remove != "" {
		remove = sign(link.RemoveRow{Control: m.Value.Control}, "×", m.Remove)
	}
	return ui.Box("div.modifier"+ui.If(m.Off, " off"),
		m.Value.stepper(), m.Label.input(), remove, m.Value.error(), m.Label.error())
}

// switches returns a chip for each modifier, to switch it off and on.
func (s sheet) switches(f *link.Field) []game.Choice {
	var chips []game.Choice
	for row := range s.rowCount(f) {
		line := s.Form.Line(f, row)
		value, _ := game.ModifierValue.Read(line.Cells[0]) // one in error shows as 0, and in the form
		label := words.Excerpt(strings.TrimSpace(line.Cells[1]))
		if value.N == 0 && label == "" && row >= s.lasting {
			continue
		}
		chips = append(chips, game.Choice{
			Label:  strings.TrimSpace(label + " " + words.Signed(value.N)),
			Chosen: !line.Off,
			Do:     link.SwitchRow{Control: f.Cell(row, 0), On: line.Off},
		})
	}
	return chips
}
