package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Crowd is the list of those who stand near a target.
type Crowd struct {
	Lang words.Lang
	Rows []Bystander
	Adds []game.Choice // without an edit once the list is full
	Hint string
}

// A Bystander is one of them.
type Bystander struct {
	Lang         words.Lang
	Fold         Fold
	Name, Detail string
	Risk         string
	Cells        []Field
}

// crowd returns a game's list of bystanders, and offers to add some
// combatants to it.
func (s sheet) crowd(g *game.Game, others []ui.Ref[fight.Combatant], open folds) Crowd {
	l, f := s.lang, s.Field(g.Crowd.Key)
	count := s.rowCount(f)
	c := Crowd{Lang: l}
	for row := range count {
		c.Rows = append(c.Rows, s.bystander(f, row, open))
	}
	add := func(label, name string, stats link.Values) {
		button := game.Choice{Label: label}
		if count < f.Most {
			button.Do = link.PutRow{Control: f.Cell(count, 0), Text: g.Fight.Bystander(name, stats, s.Values)}
		}
		c.Adds = append(c.Adds, button)
	}
	add(l.T("Ajouter une cible proche", "Add a bystander"), "", nil)
	for _, other := range others[:min(len(others), f.Most)] {
		who := other.Get()
		add("+ "+l.Called(who.Name), who.Name, who.Stats.Values())
	}
	switch {
	case count == 0:
		c.Hint = l.T("Un tir raté peut toucher quelqu'un d'autre.", "A miss can hit someone else.")
	case count >= f.Most:
		c.Hint = l.T("{} cibles proches au plus.", "{} bystanders at most.", words.Int(f.Most))
	}
	return c
}

func (s sheet) bystander(f *link.Field, row int, open folds) Bystander {
	l := s.lang
	b := Bystander{Lang: l, Cells: s.cells(f, row)}
	hour, metres, name := b.Cells[0], b.Cells[1], b.Cells[len(b.Cells)-1]
	b.Name = words.Excerpt(strings.TrimSpace(name.Text))
	if b.Name == "" {
		b.Name = l.Say(f.Label) + " " + words.Int(row+1)
	}
	bad := slices.ContainsFunc(b.Cells, func(cell Field) bool { return cell.Problem != "" })
	if !bad {
		b.Detail = l.T("à {} h, {} m", "{} o'clock, {} m", hour.Text+hour.Placeholder, metres.Text+metres.Placeholder)
	}
	typedIn := s.typing.Control.Key() == f.Key && s.typing.Control.Row == row
	for _, risk := range s.risks {
		if risk.Row == row {
			b.Risk = l.T("risque {}", "risk {}", risk.Percent)
		}
	}
	b.Fold = open.fold(f.Key+strconv.Itoa(row), row == s.rowCount(f)-1, bad || typedIn)
	return b
}

func (c Crowd) node() ui.Node { return ui.Component(c) }

// Render implements ui.Props.
func (c Crowd) Render() ui.Node {
	rows := ui.Each(c.Rows, func(_ int, b Bystander) ui.Node { return ui.Component(b) })
	adds := ui.Each(c.Adds, func(_ int, add game.Choice) ui.Node { return press("button", add.Do, add.Label) })
	return ui.Box("div.nearby", ui.Box("div.row", adds...), ui.Text("p.note", c.Hint), ui.Box("div.crowd", rows...))
}

// Render implements ui.Props.
func (b Bystander) Render() ui.Node {
	fields := ui.Each(b.Cells, func(_ int, cell Field) ui.Node { return cell.node() })
	remove := press("quiet", link.RemoveRow{Control: b.Cells[0].Control}, b.Lang.T("Retirer {}", "Remove {}", b.Name))
	summary := ui.Box("span", ui.Text("b", b.Name), ui.Text("small", b.Detail), ui.Text("small.risk", b.Risk))
	return b.Fold.draw(summary, append(fields, remove)...)
}
