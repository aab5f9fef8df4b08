package view

import (
	"strconv"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// dock holds what a phone always keeps on screen: the verdict, the odds and the roll button.
func (p *Page) dock(s shown) ui.Node {
	l := p.l
	hit, possible := s.Hit()
	percent, exact, need := "—", "", s.odds.Need
	if s.Shot != nil {
		percent, exact = l.Percent(hit), hit.String()
	}
	if !possible {
		need = state.Summary(l, s.Draft)
	}
	headline, story := s.outcome.Headline, s.outcome.Story
	if s.Rolled() && !s.Settled() {
		story = s.outcome.Ask.Prompt
	}
	return ui.E("section.dock", ui.A{"aria-labelledby", "odds-title"},
		ui.E("h2", ui.A{"id", "odds-title"}, ui.T(l.T("Chances de toucher", "Chance to hit"))),
		ui.Box("div.odds", ui.E("strong", ui.A{"id", "hit-chance", "data-exact", exact}, ui.T(percent)), ui.Text("small", need)),
		ui.Box("div.actions", p.triggers(s)...),
		p.verdict(ui.If(!s.Rolled(), words.Join(percent, need)), s.outcome.Hit, headline, story))
}

// verdict returns the page's one live region of results. Each roll rebuilds it, so a repeated verdict is seen and heard again.
func (p *Page) verdict(unseen string, hit bool, headline, story string) ui.Node {
	var content ui.Node
	if headline+story != "" {
		content = ui.Box(ui.Keyed(strconv.Itoa(p.m.Throws%2), "verdict"+ui.If(hit, " hit")), ui.Text("strong", headline), ui.T(" "), ui.Text("span", story))
	}
	return ui.E("div.status", ui.A{"role", "status"}, ui.Text("span.unseen", unseen), ui.E("div", ui.A{"id", "verdict"}, content))
}

func (p *Page) triggers(s shown) []ui.Node {
	l, c := p.l, &p.m.Combat
	fire := func(class string, do link.Action, label string) ui.Node {
		return button("button "+class, do, ui.A{"id", "fire"}, ui.T(label))
	}
	switch {
	case s.Rolled() && !s.Settled():
		return []ui.Node{fire("primary", game.Finish, l.T("Lancer le reste", "Roll the rest"))}
	case p.m.View == state.FightView && c.Unlogged():
		return []ui.Node{fire("primary", state.Commit, l.T("Noter ce tir", "Log this shot"))}
	case p.m.Answering():
		return []ui.Node{fire("", game.Fire, l.T("Relancer", "Reroll")), press("button primary", state.Send(state.MessageParcel), l.T("Copier pour le meneur", "Copy for the GM"))}
	case !s.logged:
		// Before the app runs, the form may hold a shot that the page knows nothing of.
		return []ui.Node{fire("primary", ui.If(s.Possible() || !p.live(), game.Fire), l.T("Tirer", "Shoot"))}
	case c.Corrected():
		return []ui.Node{press("button", state.Revert, l.T("Renoncer", "Discard")), press("button primary", ui.If(s.Settled(), state.Correct), l.T("Corriger", "Correct"))}
	}
	again, label := state.CanShoot(c.Who, c.Foe), l.T("Encore", "Again")
	if again { // without this shot's aim and modifiers, the next may have other odds than those beside the button
		next := c.Book.Odds(c.Game, c.Fight.Setup(c.Who, c.Foe))
		if hit, _ := s.Hit(); next.Hit.Cmp(hit) != 0 {
			label = l.T("Encore à {}", "Again at {}", l.Percent(next.Hit))
		}
		again = next.Possible
	}
	return []ui.Node{
		fire("", ui.If(again, game.Fire), label),
		ui.E("a.button primary", ui.A{"id", "next", "href", p.m.Href(state.Place{Fight: c.Fight.ID}.Query())}, ui.T(l.T("Suivant", "Next"))),
	}
}

// strip shows what each roll would do, or else what stands in the way.
func (p *Page) strip(s shown) ui.Node {
	l, o := p.l, s.odds
	switch {
	case s.Shot == nil:
		return ui.Box("div.card faults", ui.Each(s.Errors, func(_ int, e link.Error) ui.Node {
			reset := link.Set(e.Field.Key, "")
			if e.Field.Kind == link.Rows {
				reset = link.Remove(e.Field.Key, e.Row)
			}
			return ui.Box("div", ui.Text("p", e.Message(l)), press("quiet", reset, l.T("Effacer", "Clear")))
		})...)
	case o.Obstacle != "":
		return ui.Box("div.card faults", ui.Text("p", o.Obstacle))
	}
	return ui.Box("div.card strip",
		ui.Text("p.situation", o.Situation),
		p.pad("strip", o.Strip, ui.If(!s.logged, "begin")),
		p.pad("ask", s.outcome.Ask, "enter"),
		ui.Box("p.sum", ui.Text("b", o.Ratio), ui.T(" · "+o.Sum)),
		ui.Text("p.note", o.Note))
}

// pad returns a die to tap, whose cells begin a roll, enter a further die, or only show.
func (p *Page) pad(slot string, pad game.Pad, verb string) ui.Node {
	if pad.Cells == nil {
		return ui.Slot(false, nil)
	}
	cells := ui.Each(pad.Cells, func(i int, c game.Cell) ui.Node {
		face, tone := words.Int(c.Face), strconv.Itoa(int(c.Tone))
		do := game.Begin(pad.Die, c.Face)
		if verb != do.Verb() {
			do = ui.If(verb != "", game.Enter(pad.Die, c.Face))
		}
		return p.memo.Part(slot+strconv.Itoa(i), key(string(do), face, tone, c.Caption, flag(c.Chosen)), func() ui.Node {
			return button("", do, ui.A{"data-tone", tone, "aria-pressed", flag(c.Chosen)}, ui.Text("b", face), ui.T(" "), ui.Text("small", c.Caption))
		})
	})
	return ui.E("div.pad "+slot, ui.A{"role", "group", "aria-label", pad.Prompt},
		ui.Text("p", ui.If(verb != "", pad.Prompt)), ui.E("div", ui.A{"data-cells", strconv.Itoa(len(cells))}, cells...))
}

// result shows each die and its worth, then the working, then the dice as fields to type in.
func (p *Page) result(s shown) ui.Node {
	l, o := p.l, s.outcome
	var typed, others []ui.Node
	forced := false
	for _, f := range s.Fields {
		switch {
		case f.Role != link.Roll || s.logged || !s.Applies(f):
		case typed == nil || f.Excludes != "": // the roll itself, in each of its forms
			typed = append(typed, p.field(p.controlOf(s.Sheet, f)))
		default:
			others, forced = append(others, p.field(p.controlOf(s.Sheet, f))), forced || s.Bad(f.Key)
		}
	}
	if others != nil {
		typed = append(typed, p.fold("dice", false, forced, ui.Text("span", l.T("Saisir les autres dés", "Type the other dice")), others...))
	}
	throws := p.memo.Part("throws", ui.If(s.Rolled(), s.whole), func() ui.Node {
		return ui.Box("div.outcome",
			ui.Box("ul.throws", ui.Each(o.Dice, throw)...),
			ui.Box("div", ui.Each(o.Working, func(_ int, line string) ui.Node { return ui.Text("p", line) })...))
	})
	return ui.Box("section.card result",
		ui.Box("div.bar", ui.Text("h2", l.T("Les dés", "The dice")), ui.If(s.Rolled() && !s.logged, press("quiet", game.Clear, l.T("Effacer", "Clear")))),
		throws, ui.Box("div.dice", typed...))
}

func throw(_ int, t game.Throw) ui.Node {
	faces := ui.Each(t.Faces, func(i, face int) ui.Node {
		mark := ""
		if t.Marks != nil {
			mark = t.Marks[i]
		}
		return ui.Box("span.die", ui.Text("b", words.Int(face)), ui.Text("small", mark))
	})
	return ui.Box("li", ui.Box("span.faces", faces...), ui.Box("span", ui.Text("small", t.Label), ui.Text("b", t.Worth)))
}
