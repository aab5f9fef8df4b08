package game

import (
	"slices"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
)

// RulesKey names the game. It comes last in a link, so that a link cut
// short has lost it.
const RulesKey = "rules"

// A Draft is a game's form as it stands, valid or not. It is immutable.
type Draft struct {
	link.Sheet
	Game *Game
	Shot Shot          // nil while a field is in error, or the shot is barred
	Bar  words.Message // why there is no shot, whatever its fields say

	link string
}

// Draft reads a form.
func (g *Game) Draft(form link.Form) *Draft { return g.DraftOf(link.Read(g.Fields, form)) }

// DraftOf returns the draft of a sheet of the game's fields.
func (g *Game) DraftOf(sheet link.Sheet) *Draft {
	d := &Draft{Sheet: sheet, Game: g}
	d.link = link.Join(sheet.Query(), RulesKey+"="+g.Key)
	if len(d.Errors) == 0 {
		d.Shot = g.Read(d.Values)
	}
	return d
}

// Barred returns the draft with no shot, and the reason.
func (d *Draft) Barred(reason words.Message) *Draft {
	barred := *d
	barred.Shot = nil
	barred.Bar = reason
	return &barred
}

// Fault returns why the draft has no Shot.
func (d *Draft) Fault() words.Message {
	if len(d.Errors) == 0 {
		return d.Bar
	}
	return words.Compose(d.Errors[0].Technical)
}

// Link returns the draft's query.
func (d *Draft) Link() string { return d.link }

// Hit returns the chance to hit, and false if there is no shot or a field
// is in error.
func (d *Draft) Hit() (dice.Chance, bool) {
	if d.Shot == nil {
		return dice.Chance{}, false
	}
	return d.Shot.Hit()
}

// Possible reports whether the shot can be rolled.
func (d *Draft) Possible() bool {
	_, ok := d.Hit()
	return ok
}

// HasDice reports whether the form holds any die, in use or not.
func (d *Draft) HasDice() bool { return hasDice(d.Sheet) }

func hasDice(s link.Sheet) bool {
	return slices.ContainsFunc(s.Fields, func(f *link.Field) bool {
		return f.Role == link.Roll && s.Form.Has(f.Key)
	})
}

// Rolled reports whether the shot is possible and has its first die.
func (d *Draft) Rolled() bool { return d.Possible() && d.Game.opened(d.Sheet) }

func (g *Game) opened(s link.Sheet) bool {
	return slices.ContainsFunc(g.Opening(s.Values), func(f *link.Field) bool { return s.Form.Has(f.Key) })
}

// Settled reports whether the shot has all the dice that it needs.
func (d *Draft) Settled() bool { return d.Rolled() && d.Shot.Needs().Name == "" }

// Without returns the draft with the fields of some roles blank.
func (d *Draft) Without(roles ...link.Role) *Draft {
	return d.Game.Draft(d.formWithout(roles...))
}

func (d *Draft) formWithout(roles ...link.Role) link.Form {
	return d.Form.Merge(link.Form{}.Pick(d.Game.FieldsOf(roles...)...))
}

// FieldsOf returns the game's fields that have one of some roles.
func (g *Game) FieldsOf(roles ...link.Role) []*link.Field {
	var fields []*link.Field
	for _, f := range g.Fields {
		if slices.Contains(roles, f.Role) {
			fields = append(fields, f)
		}
	}
	return fields
}

// A Setup is a shot without its dice or its names. Unlike a Draft it can
// be compared, so what depends on it alone is not worked out again.
type Setup struct {
	game *Game
	form string
}

// Setup returns the draft's setup.
func (d *Draft) Setup() Setup {
	return Setup{d.Game, d.formWithout(link.Roll, link.Aside).Encode()}
}

// Draft reads the setup.
func (s Setup) Draft() *Draft { return s.game.Draft(link.ParseQuery(s.form)) }

// Linked reports whether a link that has a field's key is about a shot.
// A spare is in no link, and a derived key never comes alone.
func (g *Game) Linked(f *link.Field) bool { return !f.Derived && !g.IsSpare(f) }

// IsSpare reports whether a field only holds the score that another is
// not using.
func (g *Game) IsSpare(f *link.Field) bool {
	return slices.ContainsFunc(g.Fields, func(owner *link.Field) bool { return owner.Spare == f })
}
