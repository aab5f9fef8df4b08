package state

import (
	"cmp"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// A ShotScreen is the Shot page of a game: one shot, outside any fight.
type ShotScreen struct {
	Draft *game.Draft
	Own   bool     // it is the user's, rather than a link's
	Who   fight.ID // the character in hand, if it is the user's and has one
}

func (s ShotScreen) with(d *game.Draft) ShotScreen {
	s.Draft = d
	return s
}

// formOf returns what a form holds of a game's fields.
func formOf(g *game.Game, form link.Form) link.Form { return link.Form{}.Merge(form.Pick(g.Fields...)) }

// shotOf returns a game's page as this tab left it, or else the user's own shot.
func (m *Model) shotOf(g *game.Game) ShotScreen {
	if shot, ok := m.shots[g]; ok {
		return shot
	}
	return m.ownShot(g)
}

// linkedShot returns the page of a link. What was kept with the link counts
// only if it makes the same shot.
func linkedShot(g *game.Game, form, kept link.Form) ShotScreen {
	d := g.Draft(formOf(g, form).WithoutBlanks())
	if len(kept) > 0 {
		if fuller := g.Draft(formOf(g, kept)); fuller.Link() == d.Link() {
			return ShotScreen{Draft: fuller}
		}
	}
	return ShotScreen{Draft: d}
}

// kept returns what the link does not say: whose the shot is, and the whole
// form if that is needed.
func (s ShotScreen) kept() string {
	if s.Own {
		return s.Draft.Form.With(ownMark, cmp.Or(string(s.Who), nobody)).Encode()
	}
	return s.unlinked()
}

// unlinked returns the whole form, if the link leaves any of it out.
func (s ShotScreen) unlinked() string {
	d := s.Draft
	for _, f := range d.Declared() {
		unused := d.Field(f.Key) == nil && d.Form.Has(f.Key)
		idleRows := f.Kind == link.Rows && len(d.Form.Pick(f).WithoutBlanks()[f.Key]) > len(d.Texts(f))
		if unused || idleRows {
			return d.Form.Encode()
		}
	}
	return ""
}

func (s ShotScreen) alike(other ShotScreen) bool {
	return other.Draft != nil && s.Draft.Link() == other.Draft.Link() && s.unlinked() == other.unlinked() && s.Who == other.Who
}

func (s ShotScreen) query() string         { return s.Draft.Link() }
func (s ShotScreen) identity() string      { return game.RulesKey + "=" + s.Draft.Game.Key }
func (s ShotScreen) draft() *game.Draft    { return s.Draft }
func (s ShotScreen) fields() []*link.Field { return s.Draft.Game.Fields }
func (s ShotScreen) held() link.Form       { return s.Draft.Form }
func (s ShotScreen) sheet() link.Sheet     { return s.Draft.Sheet }

func (s ShotScreen) refreshed(m *Model) Screen {
	if s.Own {
		return s.inStep(m)
	}
	return s
}

// showing has nothing to do: the page holds its own text, right or wrong.
func (s ShotScreen) showing(link.Sheet) Screen { return s }

func (s ShotScreen) subject(l words.Lang) string { return shotSubject(l, s.Draft) }

func shotSubject(l words.Lang, d *game.Draft) string {
	return words.Join(Summary(l, d), d.Game.Short)
}

func (s ShotScreen) keep(edited link.Sheet, f *link.Field) (Screen, fight.Command) {
	next := s.with(s.Draft.Game.DraftOf(edited))
	switch {
	case s.Own && f.Role == link.Reading:
		return next, fight.SetScene{Scores: edited.Form.Scores(f)}
	case s.carries(f):
		return next, fight.Equip{Who: s.Who, Shot: edited, Field: f}
	}
	return next, nil
}

// Detach drops the names and the ticket of a shot that came from a fight.
type Detach struct{}

func (Detach) Verb() string { return "detach" }

func (Detach) play(m *Model) error {
	screen, err := on[ShotScreen](m)
	if err != nil {
		return err
	}
	s := step{name: words.New("détachement du combat", "detaching from the fight"), before: m.moment()}
	m.Screen = screen.with(screen.Draft.Without(link.Aside))
	m.record(s)
	return nil
}

// The controls that a posted form has besides its fields.
const (
	// ActionKey is the name of every submit button.
	ActionKey = "do"
	// WasKey holds the outline of the form as the page showed it.
	WasKey = "was"
)

// Post plays a form that a page without scripts has posted.
func (m *Model) Post(controls link.Form) error {
	m.Open(link.Form{}.Merge(link.Form{LangKey: controls[LangKey], OpenKey: controls[OpenKey]}).Encode(), "")
	g := m.Games.Of(controls)
	if g == nil {
		m.Open(controls.Encode(), "")
		return nil
	}
	before := link.Read(g.Fields, link.ParseQuery(controls.Get(WasKey)))
	m.Screen = ShotScreen{Draft: g.DraftOf(g.Post(before, controls))}
	if !controls.Has(ActionKey) {
		return nil
	}

	a, err := Actions.Decode(controls.Get(ActionKey))
	if err != nil {
		return err
	}
	switch a.(type) {
	case link.Edit, game.Roll, Commit, Detach:
		// The button may be of a field that the posted values have hidden,
		// and they are still worth showing.
		_, _ = m.Update(a)
		return nil
	}
	return ErrUnhandled
}
