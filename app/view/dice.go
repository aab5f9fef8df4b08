package view

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Throws show each die as it fell, and its worth.
type Throws struct {
	Lang words.Lang
	Dice []game.Throw
}

// Render implements ui.Props.
func (t Throws) Render() ui.Node {
	return ui.Box("ul.throws", ui.Each(t.Dice, func(_ int, throw game.Throw) ui.Node {
		faces := ui.Each(throw.Faces, func(i, face int) ui.Node {
			mark := ""
			if throw.Marks != nil {
				mark = throw.Marks[i]
			}
			return ui.Box("span.die", ui.Text("b", words.Int(face)), ui.Text("small", mark))
		})
		for _, face := range throw.Spare {
			faces = append(faces, ui.Box("span.die", ui.Text("s", words.Int(face)), ui.Text("small", t.Lang.T("en trop", "spare"))))
		}
		return ui.Box("li",
			ui.Box("span.faces", faces...),
			ui.Box("span", ui.Text("small", throw.Label), ui.Text("b", throw.Worth)))
	})...)
}

// Working shows how the odds and the verdict were reached, then the dice as
// fields to type in.
type Working struct {
	Lang        words.Lang
	Situation   string
	Ratio, Sum  string
	Note        string
	Lines       []string
	First       []Part // the roll itself, in each of its spellings
	Others      []Part
	OthersFold  Fold
	CanClear    bool
	Tools       []Trigger
	Consequence string // of changing this shot
}

func (v Shot) working(s sheet, odds game.Odds, outcome game.Outcome) Working {
	l, d := s.lang, v.Draft.Get()
	w := Working{
		Lang: l, Situation: odds.Situation, Ratio: odds.Ratio, Sum: odds.Sum, Note: odds.Note,
		Lines: outcome.Working, Tools: v.Tools,
	}
	if v.Setting == Logged {
		w.Consequence = l.T("Tout changement corrige ce tir au journal. Il garde ses dés : pour un dé mal saisi, barrez le tir et rejouez-le.",
			"Any change corrects this shot in the log. It keeps its dice: for a mistyped one, strike out the shot and play it again.")
		return w
	}
	w.CanClear = d.HasDice() && (v.Setting != Alone || !game.Ticket.Given(d.Values))
	opening := d.Game.Opening(d.Values)
	var others []*link.Field
	for _, f := range d.Fields {
		switch {
		case f.Role != link.Roll || f.Derived || !d.Applies(f):
		case link.Find(opening, f.Key) != nil:
			w.First = append(w.First, s.field(f))
		default:
			others = append(others, f)
		}
	}
	w.Others = s.parts(others...)
	w.OthersFold = v.Folds.fold("dice", false, s.wanted(others...))
	return w
}

// Render implements ui.Props.
func (w Working) Render() ui.Node {
	l := w.Lang
	fields := nodesOf(w.First)
	if len(w.Others) > 0 {
		summary := ui.Text("span", l.T("Saisir les autres dés", "Type the other dice"))
		fields = append(fields, w.OthersFold.draw(summary, nodesOf(w.Others)...))
	}
	return ui.Box("section.card result",
		ui.Box("div.bar",
			ui.Text("h2", l.T("Le calcul", "The working")),
			ui.If(w.CanClear, press("quiet", game.ClearDice{}, l.T("Effacer les dés", "Clear the dice")))),
		ui.Text("p.situation", w.Situation),
		ui.Slot(w.Sum != "", ui.Box("p.sum", ui.Text("b", w.Ratio), ui.T(" · "+w.Sum))),
		ui.Text("p.sum", w.Note),
		ui.Box("div.outcome", paragraphs(w.Lines)...),
		ui.Box("div.dice", fields...),
		ui.Text("p.note", w.Consequence),
		triggers("div.row", w.Tools))
}
