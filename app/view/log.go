package view

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// A tale is a logged shot in words.
type tale struct {
	duel, verdict, story string
	brief                string
	hit                  bool
}

// tales remembers them, since each new shot moves every line of the log.
type tales map[taleKey]tale

type taleKey struct {
	lang words.Lang
	book *fight.Rulebook
	shot string
}

func (t *tales) tell(l words.Lang, book *fight.Rulebook, shot string) tale {
	key := taleKey{l, book, shot}
	if told, ok := (*t)[key]; ok {
		return told
	}
	if *t == nil || len(*t) > 2*fight.MaxLog {
		*t = tales{}
	}
	d := book.Replay(shot)
	told := tale{duel: l.Called(fight.Duel(l, d)), verdict: state.Verdict(l, d)}
	if d.Rolled() {
		outcome := d.Outcome(l)
		told.story, told.brief, told.hit = outcome.Story, outcome.Brief, outcome.Hit
	}
	(*t)[key] = told
	return told
}

// Log lists the latest shots, newest first.
type Log struct {
	Voice state.Voice
	Fight fight.ID
	Lines []LogLine
	More  bool // there are earlier ones
}

// A LogLine is one shot of the Log or, without an entry, something that a player has changed.
type LogLine struct {
	Entry                 fight.EntryID
	Number                int
	Round                 string // if the line opens one
	Duel, Verdict, Detail string
	Hit, Struck           bool
	Harm                  bool // it is a character or a neutral who is hit
}

func logOf(m *state.Model, f *fight.Fight, told *tales) Log {
	l := m.Lang
	first := max(0, len(f.Log)-m.Sitting(f.ID).Lines)
	log := Log{Voice: m.Voice(), Fight: f.ID, More: first > 0}
	round := 0
	add := func(line LogLine, in int) {
		if in != round {
			round = in
			line.Round = state.RoundName(l, round)
		}
		log.Lines = append(log.Lines, line)
	}
	// What the players changed once the log had so many shots. Undo may since have taken some of those.
	deeds := m.Deeds(f)
	addDeeds := func(shots int) {
		for _, deed := range slices.Backward(deeds) {
			if min(deed.After, len(f.Log)) == shots {
				add(LogLine{Detail: deed.What[l]}, deed.Round)
			}
		}
	}
	addDeeds(len(f.Log))
	for i := len(f.Log) - 1; i >= first; i-- {
		e := f.Log[i]
		t := told.tell(l, f.Book, e.Shot)
		line := LogLine{
			Entry: e.ID, Number: i + 1, Duel: t.duel, Verdict: t.verdict,
			Detail: words.Join(t.brief, state.Provenance(l, e), ui.If(e.Healed, l.T("soigné", "healed"))), Hit: t.hit, Struck: e.Struck,
		}
		if victim := f.Find(m.Wounds.Victim(f, e)); victim != nil && victim.Side != fight.Opponents {
			line.Harm = true
		}
		add(line, e.Round)
		addDeeds(i)
	}
	return log
}

// Render implements ui.Props.
func (g Log) Render() ui.Node {
	l, empty := g.Voice.Lang, g.Lines == nil
	lines := ui.Each(g.Lines, func(_ int, line LogLine) ui.Node {
		return line.draw(g.Voice.Href(state.Place{Fight: g.Fight, Entry: line.Entry}.Query()))
	})
	return ui.Box("section.card journal",
		ui.Box("div.bar",
			ui.Text("h2", l.T("Journal", "Log")),
			ui.If(!empty, press("quiet", state.Show{Dialog: state.CopyLogDialog}, l.T("Copier…", "Copy…")))),
		ui.Text("p.note", ui.If(empty, l.T("Aucun tir. Choisissez un tireur, puis sa cible.", "No shots yet. Choose a shooter, then a target."))),
		ui.Box("ol.log", lines...),
		ui.If(g.More, press("quiet", state.MoreLog{}, l.T("Tirs précédents", "Earlier shots"))))
}

// draw returns the line, as a link to its shot if it has an address.
func (line LogLine) draw(href string) ui.Node {
	if line.Entry == "" {
		return ui.E("li", ui.A{"data-round", line.Round}, ui.Text("p.deed", line.Detail))
	}
	tag := "div."
	if href != "" {
		tag = "a."
	}
	class := ui.If(line.Hit, "hit ") + ui.If(line.Harm, "harm ") + ui.If(line.Struck, "struck")
	return ui.E("li", ui.A{"data-entry", string(line.Entry), "data-round", line.Round},
		ui.E(tag+class, ui.A{"href", href},
			ui.Text("i", words.Int(line.Number)), ui.Text("span", line.Duel),
			ui.Text("b", line.Verdict), ui.Text("small", line.Detail)))
}
