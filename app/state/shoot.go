package state

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
)

// playShot plays an action on the shot of the fight view.
func (m *Model) playShot(a link.Action) {
	c := &m.Combat
	edited := c.Draft.Field(a.Edited())
	byHand := edited != nil && edited.Role == link.Roll
	if c.Screen == EntryScreen {
		// A logged shot keeps its dice: it only takes those that a correction has made necessary.
		if a == game.Fire && CanShoot(c.Who, c.Foe) {
			m.fire(map[string]string{c.Who.ID: c.Foe.ID}, true)
		}
		if a == game.Fire || a == game.Clear || byHand && a.Verb() != "enter" {
			return
		}
	}
	before := c.Draft
	c.Draft = before.Play(a, m.random)
	for key, texts := range c.Draft.Form {
		if !slices.Equal(texts, before.Form[key]) {
			c.typed = c.typed.With(key, texts...)
		}
	}
	switch {
	case a == game.Fire:
		c.dice = fight.App
	case a == game.Finish:
		c.dice = c.dice.And(fight.App)
	case a.Verb() == "begin":
		c.dice = fight.Physical
	case byHand:
		c.dice = c.dice.And(fight.Physical)
	case c.Screen == AimScreen:
		c.remember(a)
		if edited != nil && edited.Role == link.Weapon && edited.Kind == link.Choice {
			c.forget() // another kind of weapon may read other scores
		}
		return
	default:
		return
	}
	if a.Verb() != "type" { // a 1 being typed may be the start of a 12
		m.commit()
	}
}

// Unlogged reports whether the shot on screen has all its dice, and is still to be logged.
func (c *Combat) Unlogged() bool { return c.Screen == AimScreen && c.dice != "" && c.Draft.Settled() }

// commit logs the shot on screen once it has all its dice.
func (m *Model) commit() {
	c := &m.Combat
	switch _, shot := m.Draft(); {
	case m.View != FightView || !shot || c.dice == "" || !c.Draft.Settled():
	case c.Unlogged():
		m.log([]fight.Entry{{Shooter: c.Who.ID, Foe: c.Foe.ID, Shot: c.Draft.Link(), Dice: c.dice}}, true)
	case !c.Corrected():
		m.correct()
	}
}

// correct saves the shot on screen over its entry.
func (m *Model) correct() {
	c := &m.Combat
	if c.Screen != EntryScreen || !c.Draft.Settled() {
		return
	}
	corrected := c.Corrected()
	c.Library.Begin("")
	c.Library.EditEntry(c.Fight.ID, c.At.Entry, func(e *fight.Entry) {
		if corrected && e.Was == "" {
			e.Was = e.Shot
		}
		if e.Shot = c.Draft.Link(); c.dice != "" {
			e.Dice = e.Dice.And(c.dice)
		}
	})
	m.moveTo(c.At)
}

// undo takes back the last step. If that logged the shot on screen, the shot is left ready for other dice.
func (m *Model) undo() {
	c, l := &m.Combat, m.Lang
	if !m.refuse(m.fights().Undo()) {
		m.Notice = Notice{Text: l.T("Action annulée.", "Last action undone."), Offer: Redo}
	}
	c.forget()
	if m.View != FightView || c.Screen != EntryScreen || !CanShoot(c.Who, c.Foe) {
		return
	}
	if _, logged := c.Fight.Entry(c.At.Entry); !logged {
		m.moveTo(Place{Fight: c.Fight.ID, Who: c.Who.ID, Foe: c.Foe.ID})
		c.typed = c.only(c.Draft.Form, link.Once)
	}
}

// fire rolls and logs a shot for each shooter, in the fight's order.
func (m *Model) fire(foes map[string]string, open bool) {
	c := &m.Combat
	var entries []fight.Entry
	for i := range c.Fight.Combatants {
		if who := &c.Fight.Combatants[i]; foes[who.ID] != "" && CanShoot(who, c.Fight.Find(foes[who.ID])) {
			d := c.Game.Draft(c.Fight.Form(c.Game, who, c.Fight.Find(foes[who.ID]))).Play(game.Fire, m.random)
			if d.Settled() {
				entries = append(entries, fight.Entry{Shooter: who.ID, Foe: foes[who.ID], Shot: d.Link(), Dice: fight.App})
			}
		}
	}
	if entries == nil {
		m.refuse(fight.Faulty(words.Both("Ce tir n'est plus possible.", "This shot is no longer possible.")))
		return
	}
	m.Throws++
	m.log(entries, open)
}

func (m *Model) log(entries []fight.Entry, open bool) {
	c := &m.Combat
	c.Library.Begin("")
	ids, fault := c.Library.Log(c.Fight, entries, m.random)
	if m.refuse(fault) {
		return
	}
	if c.Latest, c.Volley = ids, nil; open {
		m.moveTo(Place{Fight: c.Fight.ID, Entry: ids[0]})
	}
}

// VolleyOdds returns how many shots the volley holds, and the chance that at least one hits.
func (c *Combat) VolleyOdds() (shots int, hit dice.Chance) {
	none := dice.Of(1, 1)
	for shooter, target := range c.Volley {
		if who, foe := c.Fight.Find(shooter), c.Fight.Find(target); CanShoot(who, foe) {
			if odds := c.Book.Odds(c.Game, c.Fight.Setup(who, foe)); odds.Possible {
				shots, none = shots+1, none.And(odds.Hit.Not())
			}
		}
	}
	return shots, none.Not()
}

// Claim returns the fight that the front page's shot was prepared in, if it is on
// this device, and the shot's place in its log, or -1.
func (m *Model) Claim() (*fight.Fight, int) {
	ticket, ok := fight.ParseTicket(m.Single.Values.Text(game.TicketKey))
	if !ok || m.Cut || m.fights() == nil {
		return nil, -1
	}
	f := m.fights().Fight(ticket.Fight)
	if f == nil || f.Rules != m.Single.Game.Key {
		return nil, -1
	}
	return f, f.Filed(ticket)
}

// Answering reports whether the front page holds a player's roll of a shot prepared on another device.
func (m *Model) Answering() bool {
	if m.View != ShotView || m.Device == nil || !m.Single.Form.Has(game.TicketKey) || !m.Single.Settled() {
		return false
	}
	f, _ := m.Claim()
	return f == nil
}

// file puts the front page's shot in the log of the fight that it was prepared in, once.
func (m *Model) file() {
	l, c := m.Lang, &m.Combat
	c.catchUp("")
	f, at := m.Claim()
	if m.Answering() {
		m.Notice.Text = l.T("Le combat de ce tir n'est pas sur cet appareil.", "This shot's fight is not on this device.")
	}
	if f == nil || !m.Single.Settled() {
		return
	}
	if at >= 0 {
		m.moveTo(Place{Fight: f.ID, Entry: f.Log[at].ID})
		m.Notice.Text = l.T("Ce tir est déjà au journal : rien n'a changé.", "This shot is already in the log, so nothing has changed.")
		return
	}
	ticket, _ := fight.ParseTicket(m.Single.Values.Text(game.TicketKey))
	m.moveTo(Place{Fight: f.ID})
	c.Fight = f
	if m.log([]fight.Entry{{Shooter: ticket.Shooter, Foe: ticket.Foe, Shot: m.Single.Link(), Dice: fight.Player}}, true); !m.Notice.Bad {
		m.Notice = Notice{Text: l.T("Tir ajouté au journal.", "Shot added to the log."), Offer: Undo}
	}
}
