package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Crowd is the list of those who stand near a target.
type Crowd struct {
	Lang   words.Lang
	Rows   []Bystander
	Add    action.Action // nil once the list is full
	Spared []Offer
	Hint   string
}

// Around is what the map adds to the Crowd of a shot being aimed.
type Around struct {
	Aiming          bool
	Near            []string // the names of those in its last rows
	LeftOut, Spared []Named
}

func aroundOf(l words.Lang, crowd fight.Crowd) Around {
	named := func(neighbours []fight.Neighbour) (all []Named) {
		for _, n := range neighbours {
			all = append(all, Named{n.Who.ID, l.Called(n.Who.Name)})
		}
		return all
	}
	around := Around{Aiming: true, LeftOut: named(crowd.LeftOut), Spared: named(crowd.Spared)}
	for _, n := range named(crowd.Near) {
		around.Near = append(around.Near, n.Name)
	}
	return around
}

// A Bystander is one of them.
type Bystander struct {
	Lang         words.Lang
	Fold         Fold
	Name, Detail string
	Risk         string
	Cells        []Field
	OnMap        bool // so its cells are not for editing
}

// crowd returns a game's list of bystanders.
func (s sheet) crowd(g *game.Game, around Around, open folds) Crowd {
	l, f := s.lang, s.Field(g.Crowd.Key)
	count := s.rowCount(f)
	entered := count - len(around.Near)
	c := Crowd{Lang: l}
	for row := range count {
		b := s.bystander(f, row, open)
		b.OnMap = row >= entered
		c.Rows = append(c.Rows, b)
	}

	rolled := slices.ContainsFunc(g.FieldsOf(link.Roll), func(die *link.Field) bool { return s.Form.Has(die.Key) })
	switch {
	case entered >= f.Most:
		c.Hint = l.T("{} cibles proches au plus.", "{} bystanders at most.", words.Int(f.Most))
	case around.Aiming:
		c.Add = when(!rolled, state.AddBystander{})
	default:
		c.Add = link.PutRow{Control: f.Cell(count, 0), Text: g.Fight.Bystander(s.Values)}
	}
	if count == 0 {
		c.Hint = l.T("Un tir raté peut toucher quelqu'un d'autre.", "A miss can hit someone else.")
	}
	if around.LeftOut != nil {
		names := ""
		for _, n := range around.LeftOut {
			names = words.Join(names, n.Name)
		}
		c.Hint = l.T("Un tir compte {} cibles proches au plus. Hors du compte : {}.", "A shot has {} bystanders at most. Left out: {}.", words.Int(f.Most), names)
	}
	for _, n := range around.Spared {
		c.Spared = append(c.Spared, Offer{Label: l.T("Remettre {}", "Put {} back", n.Name), Do: when(!rolled, state.Unspare{Who: n.ID})})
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
	adds := []ui.Node{press("button", c.Add, c.Lang.T("Ajouter une cible proche", "Add a bystander"))}
	for _, o := range c.Spared {
		adds = append(adds, press("button", o.Do, o.Label))
	}
	return ui.Box("div.nearby", ui.Box("div.row", adds...), ui.Text("p.note", c.Hint), ui.Box("div.crowd", rows...))
}

// Render implements ui.Props.
func (b Bystander) Render() ui.Node {
	fields := ui.Each(b.Cells, func(_ int, cell Field) ui.Node { return cell.node() })
	remove := press("quiet", link.RemoveRow{Control: b.Cells[0].Control}, b.Lang.T("Retirer {}", "Remove {}", b.Name))
	summary := ui.Box("span", ui.Text("b", b.Name), ui.Text("small", b.Detail), ui.Text("small.risk", b.Risk))
	if b.OnMap {
		spare := link.RemoveRow{Control: b.Cells[0].Control}
		spoken := ui.A{"aria-label", b.Lang.T("Écarter {} pour ce tir", "Dismiss {} for this shot", b.Name)}
		return ui.Box("div.bar placed", summary, button("quiet", spare, spoken, ui.T(b.Lang.T("Écarter", "Dismiss"))))
	}
	return b.Fold.draw(summary, append(fields, remove)...)
}
