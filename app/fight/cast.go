package fight

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// A game's cast holds the user's characters, and in its scene the readings of
// their table. It is a Fight in which nobody shoots, so it is edited, undone,
// stored and sent as any other.

// CastPrefix starts the ID of a cast, and no fight's.
const CastPrefix = "cast-"

// MaxCharacters is the most characters of one game, the bin aside.
const MaxCharacters = 200

// CastID returns the ID of a game's cast.
func CastID(rules string) ID { return ID(CastPrefix + rules) }

// IsCast reports whether the ID is that of a cast.
func (id ID) IsCast() bool { return strings.HasPrefix(string(id), CastPrefix) }

// OfCast returns the rulebook of a cast, or nil if the ID is no cast's.
func (books Rulebooks) OfCast(id ID) *Rulebook {
	if key, ok := strings.CutPrefix(string(id), CastPrefix); ok {
		return books.Find(key)
	}
	return nil
}

// CastHeader returns the header of a cast whose table has no setting.
func (b *Rulebook) CastHeader() *Header {
	h := &Header{ID: CastID(b.Key), Name: b.Short, Rules: b.Key, Round: firstRound}
	b.readHeader(h)
	return h
}

// Alone returns a cast of one combatant, for it to travel in.
func (b *Rulebook) Alone(c *Combatant) *Fight {
	return &Fight{Header: b.CastHeader(), Combatants: []*Combatant{c}, Book: b}
}

// Readings returns the patch that gives a shot or a scene this one's readings.
func (f *Fight) Readings() link.Form { return f.Scene.Form().Pick(f.Book.FieldsOf(link.Reading)...) }

// Carried returns the fields of a shot that belong to its shooter.
func (b *Rulebook) Carried() []*link.Field {
	return append(b.FieldsOf(link.Shooter, link.Weapon), b.Modifiers)
}

// ScoresOf returns the patch that gives a shot a character's scores, its
// weapon in hand and its modifiers, with those that are switched off.
func (b *Rulebook) ScoresOf(c *Combatant) link.Form {
	patch := c.Stats.Form().Pick(b.FieldsOf(link.Shooter)...)
	for _, f := range b.Weapon {
		patch[f.Key] = c.Weapon().Stats.Form()[f.Key]
	}
	if c.Stats.sheet.Bad(Shoots.Key) {
		patch[b.Modifiers.Key] = c.Stats.Form()[Shoots.Key] // as they are, so that the shot shows the fault
		return patch
	}
	rows := Shoots.In(c.Stats.Values()).Rows
	texts := b.turned(rows)
	for i, row := range rows {
		if c.Stats.until(modifierIn(OnShooter, row.Cells)) < firstRound {
			texts[i] = b.Modifiers.SwitchedOff(texts[i])
		}
	}
	patch[b.Modifiers.Key] = texts
	return patch
}

// ValuesOf returns the values of a shot that has nothing but a combatant's scores.
func (b *Rulebook) ValuesOf(c *Combatant) link.Values {
	return link.Read(b.Fields, link.Form{}.Merge(b.ScoresOf(c))).Values
}

// firstRound is the one that a cast is always in.
const firstRound = 1

// modifierRows returns the lasting modifiers that count in a round, as rows of a shot's own.
func (b *Rulebook) modifierRows(list *link.Field, stats Stats, round int) []string {
	if stats.sheet.Bad(list.Key) {
		return stats.Form()[list.Key] // as they are, so that the shot shows the fault
	}
	return b.turned(stats.rowsOn(list, round))
}

// turned writes a shot's modifiers as lasting ones, or the other way round.
func (b *Rulebook) turned(rows []link.Row) []string {
	var texts []string
	for _, row := range rows {
		if b.Fight.Inverted {
			value := game.ModifierValue
			row = row.With(value, value.Write(-value.Of(row.Cells)))
		}
		texts = append(texts, row.Text())
	}
	return texts
}

// equip gives a character, and its weapon in hand, the scores of a shot. Those
// in error stay as they were.
func (b *Rulebook) equip(c *Combatant, shot link.Sheet) {
	c.Stats = c.Stats.with(shot.Form.Scores(b.FieldsOf(link.Shooter)...))
	if !shot.Bad(b.Modifiers.Key) {
		c.Stats = b.withModifiersOf(shot, c.Stats)
	}
	if !c.Armed() {
		c.Weapons = []Weapon{{Stats: Stats{}.read(b.Weapon)}}
	}
	c.Weapons[c.Held].Stats = c.Weapon().Stats.with(shot.Form.Scores(b.Weapon...))
}

// withModifiersOf returns a character's stats with the modifiers of a shot,
// on or off as they are there.
func (b *Rulebook) withModifiersOf(shot link.Sheet, stats Stats) Stats {
	effects := slices.DeleteFunc(stats.Effects(), func(e Effect) bool { return e.List == OnShooter })
	var rows []string
	for _, text := range shot.Lines(b.Modifiers) {
		line := b.Modifiers.Line(text)
		value, _ := game.ModifierValue.Read(line.Cells[0]) // Lines has none in error
		effect := Effect{Modifier{OnShooter, value.N, line.Cells[1]}, Forever}
		if b.Fight.Inverted {
			effect.Value = -effect.Value
		}
		if line.Off {
			effect.Until = Off
		}
		rows, effects = append(rows, effect.row()), append(effects, effect)
	}
	return stats.with(link.Form{Shoots.Key: rows}).ending(effects)
}

// Character returns the shooter of a shot, for Recruit.
func (b *Rulebook) Character(name string, shot link.Sheet) Combatant {
	c := Blank(name, Characters)
	b.readCombatant(&c)
	b.equip(&c, shot)
	return c
}

// Equip gives a combatant the scores of a shot, in which a field has changed.
type Equip struct {
	Who   ID
	Shot  link.Sheet
	Field *link.Field
}

func (c Equip) plan(f *Fight) (Change, error) {
	return f.editCombatant(c.Who, func(who *Combatant) (words.Message, error) {
		f.Book.equip(who, c.Shot)
		return words.Compose(func(l words.Lang) string { return l.Say(c.Field.Label) }), nil
	})
}

// Adopt adds the characters of another cast, but for those who are there
// already. It replaces nobody.
type Adopt struct {
	Characters []*Combatant
	// NewID is for a character whose own ID is another's.
	NewID func() ID
}

func (c Adopt) plan(f *Fight) (Change, error) {
	all := Change{Name: words.New("ajout de personnages", "adding characters")}
	next := f
	for _, newcomer := range c.Characters {
		if f.knows(newcomer) {
			continue
		}
		id := newcomer.ID
		for next.Anyone(id) != nil {
			id = c.NewID()
		}
		change, err := Recruit{ID: id, Like: *newcomer}.plan(next)
		if err != nil {
			return Change{}, err
		}
		change.Combatants[0].After.Binned = newcomer.Binned
		next = next.after(change)
		all.Combatants = append(all.Combatants, change.Combatants...)
	}
	return all, nil
}

// knows reports whether the cast has the very same character. Where its name
// was taken, that is under the name which Recruit gave it.
func (f *Fight) knows(newcomer *Combatant) bool {
	sheet := func(c *Combatant) string {
		return Marshal(&Combatant{Side: c.Side, Stats: c.Stats, Weapons: c.Weapons, Note: c.Note})
	}
	taken := slices.ContainsFunc(f.Combatants, func(c *Combatant) bool { return c.Name == newcomer.Name })
	stem, _ := numbered(newcomer.Name)
	return slices.ContainsFunc(f.Combatants, func(c *Combatant) bool {
		other, _ := numbered(c.Name)
		return taken && other == stem && (newcomer.Binned || !c.Binned) && sheet(c) == sheet(newcomer)
	})
}
