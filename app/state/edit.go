package state

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
)

func (m *Model) playInFight(a link.Action) {
	c := &m.Combat
	if c.Screen == AimScreen || c.Screen == EntryScreen {
		m.playShot(a)
		return
	}
	form, ok := c.Sheet.Edit(a)
	if !ok {
		return
	}
	key := a.Edited()
	c.typed = c.typed.With(key, form[key]...)
	if c.derive(m); !c.begin(a, c.Sheet) {
		return
	}
	if c.Screen == BoardScreen {
		c.Library.EditHeader(c.Fight.ID, func(h *fight.Header) { c.writeScene(h, key) })
	} else {
		c.Library.EditCombatant(c.Fight.ID, c.Who.ID, func(who *fight.Combatant) { c.writeCombatant(who, key) })
	}
}

// begin starts the undo step of an edit, and reports whether there is a value to store. Typing in one control,
// or stepping it, is one step. A refused 45 must not leave behind the 4 that was stored on the way to it.
func (c *Combat) begin(a link.Action, s link.Sheet) bool {
	topic := ""
	if a.Verb() != "add" && a.Verb() != "remove" {
		topic = c.ticket + a.Verb() + a.Arg(0) + a.Arg(1)
	}
	c.Library.Begin(topic)
	if s.Bad(a.Edited()) {
		c.Library.Abandon()
	}
	return !s.Bad(a.Edited())
}

func (c *Combat) writeScene(h *fight.Header, key string) {
	if key == fight.NameKey {
		h.Name = c.Sheet.Values.Text(key)
		return
	}
	h.Scene = fight.Put(h.Scene, key, c.Sheet.Texts(c.Sheet.Field(key)))
}

func (c *Combat) writeCombatant(who *fight.Combatant, key string) {
	value, texts := c.Sheet.Values.Get(key), c.Sheet.Texts(c.Sheet.Field(key))
	switch {
	case key == fight.NameKey:
		who.Name = value.Text
	case key == fight.SideKey:
		who.Side = value.N
	case key == fight.WeaponNameKey:
		who.Weapon().Name = value.Text
	case slices.ContainsFunc(c.Schema.Weapon, func(f *link.Field) bool { return f.Key == key }):
		who.Weapon().Stats = fight.Put(who.Weapon().Stats, key, texts)
	default:
		who.Stats = fight.Put(who.Stats, key, texts)
	}
}

// remember stores an edit of a shot about to be made with whatever it describes: the pair, a combatant, a weapon or the scene.
func (c *Combat) remember(a link.Action) {
	f := c.Draft.Field(a.Edited())
	if f == nil || !c.begin(a, c.Draft.Sheet) {
		return
	}
	lib, id, texts := c.Library, c.Fight.ID, c.Draft.Texts(f)
	switch f.Role {
	case link.Scene, link.Reading:
		lib.EditHeader(id, func(h *fight.Header) { h.Scene = fight.Put(h.Scene, f.Key, texts) })
	case link.Distance:
		lib.EditHeader(id, func(h *fight.Header) {
			pair := fight.Pair(c.Who.ID, c.Foe.ID)
			if h.Distances == nil {
				h.Distances = map[string]string{}
			}
			if h.Distances[pair] = c.Draft.Values.Text(game.DistanceKey); !c.Draft.Form.Has(f.Key) {
				delete(h.Distances, pair)
			}
		})
	case link.Shooter:
		lib.EditCombatant(id, c.Who.ID, func(who *fight.Combatant) { who.Stats = fight.Put(who.Stats, f.Key, texts) })
	case link.Weapon:
		lib.EditCombatant(id, c.Who.ID, func(who *fight.Combatant) { who.Weapon().Stats = fight.Put(who.Weapon().Stats, f.Key, texts) })
	case link.Target:
		key := fight.KeptAs(c.Game, f.Key, link.ParseQuery(c.Who.Weapon().Stats))
		lib.EditCombatant(id, c.Foe.ID, func(foe *fight.Combatant) { foe.Stats = fight.Put(foe.Stats, key, texts) })
	case link.Once, link.Roll, link.Aside:
	}
}

// forget drops what was typed in the fields that are stored, so that the screen shows what is stored now.
func (c *Combat) forget() { c.typed = c.unstored() }

// unstored returns what was typed on this screen and is kept nowhere else.
func (c *Combat) unstored() link.Form {
	switch c.Screen {
	case EntryScreen:
		return c.typed
	case AimScreen:
		return c.only(c.typed, link.Once, link.Roll, link.Aside)
	default:
		return nil
	}
}

func (c *Combat) only(form link.Form, roles ...link.Role) link.Form {
	kept := link.Form{}
	for _, f := range c.Game.Fields {
		if texts, ok := form[f.Key]; ok && slices.Contains(roles, f.Role) {
			kept[f.Key] = texts
		}
	}
	return kept
}
