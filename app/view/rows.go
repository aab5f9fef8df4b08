package view

import (
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// cells returns the controls of one row. An error of the whole row goes to the first.
func (p *Page) cells(s link.Sheet, f *link.Field, row int) []control {
	texts, controls := s.Form.Cells(f, row), make([]control, len(f.Columns))
	name := p.l.Say(f.Label) + " " + words.Int(row+1) + ", "
	for i, column := range f.Columns {
		controls[i] = control{Field: column, name: f.Control(i), row: row, text: texts[i], label: name + p.l.Say(column.Label)}
		controls[i].problem = p.problem(s, func(e link.Error) bool {
			return e.Field.Key == f.Key && e.Row == row && (e.Column == column || e.Column == nil && i == 0)
		})
	}
	return controls
}

// shownRows counts the rows to show: all of them, or up to the first that is refused as one too many.
func shownRows(s link.Sheet, f *link.Field) int {
	for _, e := range s.Errors {
		if e.Field.Key == f.Key && e.Problem == link.TooMany {
			return e.Row + 1
		}
	}
	return len(s.Form[f.Key])
}

// modifiers returns a list of labelled numbers, which ends with a blank one to type in.
func (p *Page) modifiers(s link.Sheet, f *link.Field) ui.Node {
	l, count := p.l, shownRows(s, f)
	rows := []ui.Node{ui.Box("span.label", ui.Text("span", l.Say(f.Label)), ui.Text("small", l.Say(f.Hint)))}
	blank := count == 0 || count < f.Most && strings.Join(s.Form.Cells(f, count-1), "") != ""
	for row := range count + ui.If(blank, 1) {
		text := key(s.Form.Cells(f, row)...)
		problem := p.problem(s, func(e link.Error) bool { return e.Field.Key == f.Key && e.Row == row })
		rows = append(rows, p.memo.Part(f.Key+strconv.Itoa(row), key(text, problem, flag(row < count)), func() ui.Node {
			c := p.cells(s, f, row)
			value, label := c[0], c[1]
			return ui.Box("div.modifier",
				p.stepper(value), p.input(label, ui.A{"placeholder", l.Say(label.Label)}),
				sign(ui.If(row < count, link.Remove(f.Key, row)), "×", l.T("Retirer : {} {}", "Remove: {} {}", l.Say(f.Label), words.Int(row+1))),
				errorOf(value), errorOf(label))
		}))
	}
	return ui.Box(ui.Keyed(f.Key, "field stacked"), rows...)
}

// crowd returns the card of those who stand near the target, or nil if the game has none.
func (p *Page) crowd(g *game.Game, s link.Sheet, others []*fight.Combatant) ui.Node {
	if g.Crowd == "" {
		return nil
	}
	l, f := p.l, s.Field(g.Crowd)
	count := shownRows(s, f)
	var rows []ui.Node
	for row := range count {
		problem := p.problem(s, func(e link.Error) bool { return e.Field.Key == f.Key && e.Row == row })
		fold := f.Key + strconv.Itoa(row)
		open, chosen := p.m.Unfolded[fold]
		rows = append(rows, p.memo.Part(fold, key(s.Form[f.Key][row], problem, flag(open), flag(chosen), flag(row == count-1)), func() ui.Node {
			c := p.cells(s, f, row)
			name := c[len(c)-1]
			title := strings.TrimSpace(name.text)
			if title == "" {
				title = l.Say(f.Label) + " " + words.Int(row+1)
			}
			summary := ui.Box("span", ui.Text("b", title), ui.Text("small", ui.If(problem == "", l.T("à {} h, {} m", "{} o'clock, {} m", c[0].text, l.Point(c[1].text)))))
			fields := append(ui.Each(c, func(_ int, c control) ui.Node { return p.field(c) }), press("quiet", link.Remove(f.Key, row), l.T("Retirer {}", "Remove {}", title)))
			return p.fold(fold, row == count-1, problem != "", summary, fields...)
		}))
	}
	add := func(name, stats, label string) ui.Node {
		return press("button", ui.If(count < f.Most, link.Add(f.Key, g.Fight.Bystander(name, link.ParseQuery(stats), count))), label)
	}
	adds := append(ui.Each(others[:min(len(others), f.Most)], func(_ int, c *fight.Combatant) ui.Node {
		return add(c.Name, c.Stats, "+ "+state.Called(l, c.Name))
	}), add("", "", l.T("Ajouter un voisin", "Add a bystander")))
	hint := ui.If(count == 0, l.T("Un tir raté peut toucher quelqu'un d'autre.", "A miss can hit someone else."))
	if count >= f.Most {
		hint = l.T("{} voisins au plus.", "{} bystanders at most.", words.Int(f.Most))
	}
	return card(l.T("À proximité", "Nearby"), ui.Box("div.crowd", rows...), ui.Text("p.note", hint), ui.Box("div.row", adds...))
}
