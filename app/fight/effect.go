package fight

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// A List is one of the lists of lasting modifiers, by its key.
type List string

// The lists: on every shot, on a combatant's shots, and on the shots at it.
const (
	OnScene   List = "mod"
	OnShooter List = "shoots"
	OnTarget  List = "shotat"
)

// The fields of those lists.
var (
	SceneModifiers = lasting(OnScene, words.Both("Modificateurs de la scène", "Scene modifiers"))
	Shoots         = lasting(OnShooter, words.Both("Quand il ou elle tire", "When shooting"))
	ShotAt         = lasting(OnTarget, words.Both("Quand on lui tire dessus", "When shot at"))
)

func lasting(list List, label words.Text) *link.Field {
	return game.Modifiers(string(list), label, words.Both("négatif = gêne le tireur", "negative hurts the shooter"))
}

// The last round of the modifiers that have one. A label comes last in a
// modifier's own row and may hold a colon, so that row has no room for it.
var (
	endings = &link.Field{
		Key: "until", Kind: link.Rows, Most: 2 * game.MaxModifiers,
		Label:   words.Both("Fin d'un modificateur", "End of a modifier"),
		Columns: []*link.Field{endingRound, endingList.Field, game.ModifierValue, game.ModifierLabel},
	}
	endingRound = game.Number("round", link.Once, 0, MaxRound, "0", words.Both("Tour", "Round"))
	endingList  = game.Choose("list", link.Once, words.Both("Liste", "List"),
		game.Option(string(OnScene), OnScene, "scène", "scene"),
		game.Option(string(OnShooter), OnShooter, "tireur", "shooter"),
		game.Option(string(OnTarget), OnTarget, "cible", "target"))
)

// The last round of a modifier that is switched off, and of one that has no end.
const (
	Off     = 0
	Forever = MaxRound + 1
)

// A Modifier is a lasting bonus or penalty, in its list.
type Modifier struct {
	List  List
	Value int
	Label string
}

// String words the modifier: "Nuit −2".
func (m Modifier) String() string {
	return strings.TrimSpace(words.Excerpt(m.Label) + " " + words.Signed(m.Value))
}

func (m Modifier) row() string {
	return Shoots.NewRow(map[*link.Field]string{
		game.ModifierValue: game.ModifierValue.Write(m.Value),
		game.ModifierLabel: m.Label,
	})
}

func modifierIn(list List, cells link.Values) Modifier {
	return Modifier{list, game.ModifierValue.Of(cells), game.ModifierLabel.In(cells).Text}
}

// An Effect is a modifier for as long as it lasts.
type Effect struct {
	Modifier
	Until int // its last round
}

// On reports whether the effect counts in a round.
func (e Effect) On(round int) bool { return round <= e.Until }

// Effects returns the lasting modifiers of a scene or a combatant, on or off.
func (s Stats) Effects() []Effect {
	var effects []Effect
	for _, list := range []*link.Field{SceneModifiers, Shoots, ShotAt} {
		for _, row := range list.In(s.Values()).Rows {
			m := modifierIn(List(list.Key), row.Cells)
			effects = append(effects, Effect{m, s.until(m)})
		}
	}
	return effects
}

// Until returns the last round of a modifier, which is Off if the stats lack it.
func (s Stats) Until(m Modifier) int {
	if !slices.ContainsFunc(s.Effects(), func(e Effect) bool { return e.Modifier == m }) {
		return Off
	}
	return s.until(m)
}

func (s Stats) until(m Modifier) int {
	for _, row := range endings.In(s.Values()).Rows {
		if modifierIn(endingList.Of(row.Cells), row.Cells) == m {
			return endingRound.Of(row.Cells)
		}
	}
	return Forever
}

// rowsOn returns the rows of a list that count in a round.
func (s Stats) rowsOn(list *link.Field, round int) []link.Row {
	return slices.DeleteFunc(slices.Clone(list.In(s.Values()).Rows), func(row link.Row) bool {
		return s.until(modifierIn(List(list.Key), row.Cells)) < round
	})
}

// ending returns the stats with the ends of some effects, and of no others.
func (s Stats) ending(effects []Effect) Stats {
	var rows []string
	for _, e := range effects {
		row := endingRound.Write(e.Until) + ":" + string(e.List) + ":" + e.row()
		if e.Until < Forever && !slices.Contains(rows, row) {
			rows = append(rows, row)
		}
	}
	return s.with(link.Form{endings.Key: rows})
}

// edited is with, for a user's edit. A modifier that is retyped keeps its last
// round, unless that has passed: whoever changes one expects to see its effect.
func (s Stats) edited(patch link.Form, round int) Stats {
	before, next := s.Effects(), s.with(patch)
	if len(endings.In(s.Values()).Rows) == 0 || len(next.sheet.Errors) > 0 {
		return next
	}
	after := next.Effects()
	if len(after) == len(before) {
		for i, was := range before {
			if was.Modifier != after[i].Modifier && was.On(round) {
				after[i].Until = was.Until
			}
		}
	}
	return next.ending(after)
}

// timeless returns the stats for another fight, whose rounds are not this
// one's. A modifier that was to end is switched off.
func (s Stats) timeless() Stats {
	effects := s.Effects()
	for i, e := range effects {
		if e.Until < Forever {
			effects[i].Until = Off
		}
	}
	return s.ending(effects)
}

// SetEffect gives a modifier a last round, and adds it where it is missing.
// Without a combatant, it is the scene's.
type SetEffect struct {
	Who ID
	Effect
}

func (c SetEffect) plan(f *Fight) (Change, error) {
	name := words.New("« {} »", "“{}”", c.String())
	if c.Who == "" {
		return f.editHeader(name, func(h *Header) { h.Scene = c.applyTo(h.Scene) })
	}
	return f.editCombatant(c.Who, func(who *Combatant) (words.Message, error) {
		who.Stats = c.applyTo(who.Stats)
		return name, nil
	})
}

func (c SetEffect) applyTo(s Stats) Stats {
	isIt := func(e Effect) bool { return e.Modifier == c.Modifier }
	if key := string(c.List); !slices.ContainsFunc(s.Effects(), isIt) && c.Until != Off {
		s = s.with(link.Form{key: append(slices.Clone(s.Form()[key]), c.row())})
	}
	if s.fault() != nil {
		return s // to be refused, with its fault
	}
	effects := s.Effects()
	for i := range effects {
		if isIt(effects[i]) {
			effects[i].Until = c.Until
		}
	}
	return s.ending(effects)
}

// Ended words the modifiers whose last round was the one before this.
func (f *Fight) Ended(l words.Lang) []string {
	var ended []string
	add := func(stats Stats, whose string) {
		for _, e := range stats.Effects() {
			if e.Until != Off && e.Until == f.Round-1 {
				ended = append(ended, e.String()+whose)
			}
		}
	}
	add(f.Scene, "")
	for _, c := range f.those((*Combatant).Standing) {
		add(c.Stats, " ("+l.Called(c.Name)+")")
	}
	return ended
}

// Counting returns the patch that holds the modifiers of a list that count in a round.
func (s Stats) Counting(list *link.Field, round int) link.Form {
	var rows []string
	for _, row := range s.rowsOn(list, round) {
		rows = append(rows, row.Text())
	}
	return link.Form{list.Key: rows}
}
