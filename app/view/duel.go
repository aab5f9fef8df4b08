package view

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// The shots of a fight.

func aimOf(m *state.Model, s state.AimScreen) Shot {
	l, d := m.Lang, s.Draft
	v := newShot(m, Aimed, d)
	v.Lasting = s.Lasting()
	v.Around = aroundOf(l, s.Crowd())
	v.Heading = duelHeading(m, s.Fight, d)
	_, typed := s.Fight.Distance(s.Who, s.Foe)
	v.Heading.Detail = words.Join(state.RoundName(l, s.Fight.Round), s.Who.Weapon().Name, ui.If(typed, l.T("distance saisie", "typed distance")+" "+typedMark))
	v.Heading.Alarm = shortages(l, s)
	v.Heading.Weapons = weaponsOf(l, s.Fight.Book, s.Who)
	switch {
	case d.Settled():
		v.Triggers = []Trigger{{ID: fireID, Label: l.T("Noter ce tir", "Log this shot"), Do: state.Commit{}, Primary: true}}
	case d.Rolled():
		v.Triggers = []Trigger{finishTrigger(l)}
	default:
		v.Triggers = []Trigger{fireTrigger(l, d, d.Possible())}
	}
	return v
}

func entryOf(m *state.Model, s state.EntryScreen, told *tales) Shot {
	l, d, e := m.Lang, s.Draft, s.Entry
	v := newShot(m, Logged, d)
	v.Heading = duelHeading(m, s.Fight, d)
	v.Heading.Struck = e.Struck
	v.Heading.Detail = words.Join(l.T("Tir {}", "Shot {}", words.Int(s.Number())), state.RoundName(l, e.Round), state.Provenance(l, e))

	strike := Trigger{Label: l.T("Barrer ce tir", "Strike out this shot"), Do: fight.Strike{Entry: e.ID, Struck: !e.Struck}}
	if e.Struck {
		strike.Label = l.T("Rétablir ce tir", "Reinstate this shot")
	}
	v.Tools = []Trigger{strike}
	v.Heading.Alarm = words.Join(state.Tampering(l, e.Prepared, d)...)
	if e.Was != "" {
		v.Heading.Detail += l.T(" (d'abord : {})", " (at first: {})", told.tell(l, s.Fight.Book, e.Was).verdict)
		v.Tools = append(v.Tools, Trigger{Label: l.T("Retirer la correction", "Remove the correction"), Do: fight.Uncorrect{Entry: e.ID}})
	}

	next := Trigger{ID: "next", Label: l.T("Suivant", "Next"), Do: state.Done{}}
	if d.Possible() && !d.Settled() {
		v.Triggers = []Trigger{finishTrigger(l), next}
		return v
	}
	next.Primary = true
	v.Triggers = []Trigger{againTrigger(m, s), next}
	return v
}

func againTrigger(m *state.Model, s state.EntryScreen) Trigger {
	l := m.Lang
	again := Trigger{ID: fireID, Label: l.T("Encore", "Again")}
	who, foe := s.Fight.Find(s.Entry.Shooter), s.Fight.Find(s.Entry.Foe)
	if fight.MayShoot(who, foe) != nil {
		return again
	}
	odds := m.Odds(s.Fight, who, foe)
	if !odds.Possible() {
		return again
	}
	again.Do = state.Repeat{Who: who.ID, Foe: foe.ID}
	// Without this shot's aim and modifiers, the next may have other odds
	// than those beside the button.
	if hit, _ := s.Draft.Hit(); odds.Hit.Cmp(hit) != 0 {
		again.Label = l.T("Encore à {}", "Again at {}", l.Percent(odds.Hit))
	}
	return again
}

func duelHeading(m *state.Model, f *fight.Fight, d *game.Draft) Heading {
	l := m.Lang
	return Heading{
		Voice:     m.Voice(),
		Title:     l.Called(fight.Duel(l, d)),
		Back:      state.Place{Fight: f.ID}.Query(),
		BackLabel: l.T("Retour au combat", "Back to the fight"),
	}
}

// shortages points out the counters that a shot would overdraw. They forbid nothing.
func shortages(l words.Lang, s state.AimScreen) (text string) {
	if ammo, draws := s.Who.Ammo(); draws && ammo.Empty() {
		text = l.T("{} : épuisé", "{}: empty", l.Called(ammo.Name))
	}
	spent := s.Fight.Book.Fight.Courage
	if courage, has := s.Who.Courage(); has && spent != nil && spent.Of(s.Draft.Values) > max(courage.Value, 0) {
		text = words.Join(text, l.T("il ne reste que {} Courage", "only {} Courage left", words.Int(courage.Value)))
	}
	return text
}

// Weapons switch the weapon that a combatant has in hand.
type Weapons struct {
	Who   fight.ID
	Names []string // none if there is no choice
	Held  int
}

func weaponsOf(l words.Lang, book *fight.Rulebook, who *fight.Combatant) Weapons {
	if len(who.Weapons) < 2 {
		return Weapons{}
	}
	w := Weapons{Who: who.ID, Held: who.Held}
	for i, weapon := range who.Weapons {
		if weapon.Name == "" {
			weapon.Name = l.T("Arme {}", "Weapon {}", words.Int(i+1))
			if kind := book.WeaponKind(l, weapon); kind != "" && !slices.Contains(w.Names, kind) {
				weapon.Name = kind
			}
		}
		w.Names = append(w.Names, weapon.Name)
	}
	return w
}

// Render implements ui.Props.
func (w Weapons) Render() ui.Node {
	return ui.Box("div.segments weapons", ui.Each(w.Names, func(i int, name string) ui.Node {
		hold := fight.Hold{Who: w.Who, Weapon: i}
		return button("", hold, ui.A{"aria-pressed", flag(i == w.Held)}, ui.T(name))
	})...)
}

// Heading is the title of a screen, with the way back.
type Heading struct {
	Voice           state.Voice
	Title, Detail   string
	Alarm           string
	Back, BackLabel string
	Unseen          bool // it is for screen readers alone
	Struck          bool
	Action          Trigger
	Live            Part // on a board
	Detachable      bool
	Weapons         Weapons
}

// Render implements ui.Props.
func (h Heading) Render() ui.Node {
	if h.Unseen {
		return ui.Text("h1.unseen", h.Title)
	}
	back := ui.E("a.sign", ui.A{"href", h.Voice.Href(h.Back), "aria-label", h.BackLabel, "title", h.BackLabel}, icon(backIcon))
	detach := sign(state.Detach{}, "×", h.Voice.T("Détacher ce tir de son combat", "Detach this shot from its fight"))
	return ui.Box("div.head",
		ui.Box("div.bar",
			ui.Slot(h.Back != "", back),
			ui.Box("div.title"+ui.If(h.Struck, " struck"), ui.Text("h1", h.Title), ui.Text("small", h.Detail), ui.Text("small.alarm", h.Alarm)),
			ui.Slot(h.Action.Label != "", h.Action.draw()),
			ui.If(h.Detachable, detach),
			ui.If(h.Live != nil, nodesOf([]Part{h.Live})[0])),
		ui.If(h.Weapons.Names != nil, ui.Component(h.Weapons)))
}
