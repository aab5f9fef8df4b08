package view

import (
	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Bin lists the fights or the combatants that were removed.
type Bin struct {
	Lang  words.Lang
	Items []Binned
	Empty state.Dialog // asks before it is emptied
}

// A Binned is one thing in a Bin.
type Binned struct {
	Name, Detail string
	Restore      action.Action
}

func binOf(l words.Lang, f *fight.Fight) Bin {
	bin := Bin{Lang: l, Empty: state.EmptyCombatantsDialog}
	for _, c := range f.Bin() {
		bin.Items = append(bin.Items, Binned{Name: l.Called(c.Name), Detail: c.Weapon().Name, Restore: fight.Restore{Who: c.ID}})
	}
	return bin
}

// Render implements ui.Props.
func (b Bin) Render() ui.Node {
	l := b.Lang
	items := ui.Each(b.Items, func(_ int, item Binned) ui.Node {
		spoken := l.T("Restaurer « {} »", "Restore “{}”", item.Name)
		return ui.Box("li",
			ui.Box("div.title", ui.Text("b", item.Name), ui.Text("small", item.Detail)),
			button("button", item.Restore, ui.A{"aria-label", spoken}, ui.T(l.T("Restaurer", "Restore"))))
	})
	return ui.Slot(len(items) > 0, ui.Box("section.card bin",
		ui.Box("div.bar",
			ui.Text("h2", l.T("Corbeille", "Bin")),
			press("quiet danger", state.Show{Dialog: b.Empty}, l.T("Vider la corbeille…", "Empty the bin…"))),
		ui.Box("ul.list", items...)))
}
