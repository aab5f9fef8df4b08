package view

import (
	"slices"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Readings are the switches between readings of the rules, folded away, each
// option with its effect on the shot.
type Readings struct {
	Lang     words.Lang
	Title    string
	Fold     Fold
	Live     bool
	Setup    game.Setup
	Fields   []Field
	Mentions []string // of those that matter to this shot
}

func (v Shot) readings(s sheet, setup game.Setup) Readings {
	l, d := s.lang, v.Draft.Get()
	fields := slices.DeleteFunc(slices.Clone(s.Fields), func(f *link.Field) bool { return f.Role != link.Reading })
	r := Readings{Lang: l, Title: l.T("Réglages de la table", "The table's settings"), Setup: setup, Live: v.Live}
	r.Fold = v.Folds.fold("readings", false, s.wanted(fields...))
	if v.Guest {
		r.Title = l.T("Réglages de ce lien", "This link's settings")
	}
	for _, f := range fields {
		r.Fields = append(r.Fields, s.field(f))
		if s.Bad(f.Key) {
			continue
		}
		chosen := f.Options[f.Of(s.Values)]
		reading := l.T("{} : {}", "{}: {}", l.Say(f.Label), l.Say(chosen.Label))
		switch {
		case (v.Guest || !v.Live) && !slices.Equal(s.Texts(f), v.Table.Scores(f)[f.Key]):
			r.Mentions = append(r.Mentions, l.T("Ce lien a son propre réglage. {}.", "This link has its own setting. {}.", reading))
		case decides(l, d, f):
			r.Mentions = append(r.Mentions, l.T("Ce résultat tient à un réglage. {}.", "This result hangs on a setting. {}.", reading))
		}
	}
	return r
}

func (r Readings) node() ui.Node { return ui.Component(r) }

// decides reports whether another reading would give a roll another verdict.
func decides(l words.Lang, d *game.Draft, reading *link.Field) bool {
	if !d.Settled() {
		return false
	}
	verdict := d.Outcome(l).Headline
	return slices.ContainsFunc(reading.Options, func(o link.Option) bool {
		other := d.Game.Draft(d.Form.With(reading.Key, o.Key))
		return !other.Settled() || other.Outcome(l).Headline != verdict
	})
}

// Render implements ui.Props.
func (r Readings) Render() ui.Node {
	return ui.Slot(len(r.Fields) > 0, ui.Box("section.card readings",
		ui.Box("div.outcome", paragraphs(r.Mentions)...),
		r.Fold.draw(ui.Text("h2", r.Title), ui.If(r.Fold.needed(r.Live), ui.Component(Switches{r.Lang, r.Setup, r.Fields})))))
}

// Switches are the content of the Readings' fold, which no roll changes.
type Switches struct {
	Lang   words.Lang
	Setup  game.Setup
	Fields []Field
}

// Render implements ui.Props.
func (s Switches) Render() ui.Node {
	l, d := s.Lang, s.Setup.Draft()
	return ui.Box("div.dice", ui.Each(s.Fields, func(_ int, field Field) ui.Node {
		f := field.Declared
		effects := make([]string, len(f.Options))
		for i, o := range f.Options {
			read := d
			if !field.chosen(o) {
				read = d.Game.Draft(d.Form.With(f.Key, o.Key))
			}
			if read.Possible() {
				effects[i] = read.Shot.Effect(l, f)
			}
		}
		return Reading{field, effects}.node()
	})...)
}
