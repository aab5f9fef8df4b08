package fight

import (
	"cmp"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// The commands on the log.

// A Shot is one to log, with at least its first die.
type Shot struct {
	Ticket   Ticket
	Link     string
	Dice     Source
	Prepared string // see Entry
}

// Shoot logs one shot, or a whole volley.
type Shoot struct{ Shots []Shot }

// Correct replaces the link of a logged shot. Unless it only adds dice,
// the entry remembers the link that it first had.
type Correct struct {
	Entry EntryID
	Link  string
	Dice  Source // of the dice added, if any
}

// Uncorrect gives a logged shot back the link that it first had.
type Uncorrect struct{ Entry EntryID }

// Strike strikes a shot out, or brings it back. It stays in the log.
type Strike struct {
	Entry  EntryID
	Struck bool
}

// Heal marks the wound of a logged shot as healed, or not.
type Heal struct {
	Entry  EntryID
	Healed bool
}

func (Heal) Verb() string      { return "heal" }
func (Uncorrect) Verb() string { return "uncorrect" }
func (Strike) Verb() string    { return "strike" }

func (c Shoot) plan(f *Fight) (Change, error) {
	change := Change{Name: words.New("salve de {} tirs", "volley of {} shots", words.Int(len(c.Shots)))}
	for i, shot := range c.Shots {
		t := shot.Ticket
		// A player's dice were rolled when the shot was still possible.
		if err := MayShoot(f.Find(t.Shooter), f.Find(t.Foe)); err != nil && shot.Dice != Player {
			return Change{}, err
		}
		e := &Entry{
			// Two tabs that log one ticket at once write the same record.
			ID:       newEntryID(f.lastSequence()+1+i, t.Shot),
			Round:    f.Round,
			Shooter:  t.Shooter,
			Foe:      t.Foe,
			Shot:     shot.Link,
			Dice:     shot.Dice,
			Prepared: shot.Prepared,
		}
		if who := f.Find(t.Shooter); who != nil {
			ammo, _ := who.Ammo()
			e.Spent.Counter = ammo.Name
		}
		f.conclude(&change, Swap[Entry]{After: e})
		if f.Prepared(t) != "" {
			header := *cmp.Or(change.Header.After, f.Header)
			header.stopAwaiting(t)
			change.Header = Swap[Header]{f.Header, &header}
		}
	}
	if len(c.Shots) == 1 {
		duel := f.duel(change.Entries[0].After)
		change.Name = words.Compose(func(l words.Lang) string { return l.T("tir {}", "shot {}", duel[l]) })
	}
	return change, nil
}

// conclude adds an entry to a change, with what follows from its link: whom it
// hits, and what it takes from its shooter's counters.
func (f *Fight) conclude(change *Change, swap Swap[Entry]) {
	change.Entries = append(change.Entries, swap)
	e, d := swap.After, f.Book.Replay(swap.After.Shot)
	outcome := outcomeOf(d)
	e.Stray = f.strayOf(cmp.Or(swap.Before, e), outcome)
	e.Mark = markOf(outcome, e.Stray)

	cost := f.Book.costOf(e, d)
	shooter := f.after(Change{Combatants: change.Combatants}).Anyone(e.Shooter)
	if shooter == nil || swap.Before != nil && cost == f.Book.costOf(swap.Before, f.Book.Replay(swap.Before.Shot)) {
		return
	}
	spender := *shooter
	e.Spent = spender.spend(e.Spent, cost)
	change.Combatants, _ = chain(change.Combatants, []Swap[Combatant]{{shooter, &spender}}, (*Combatant).id)
}

// costOf returns what an entry's shot would take from full counters.
func (b *Rulebook) costOf(e *Entry, d *game.Draft) Spending {
	cost := Spending{Counter: e.Spent.Counter}
	if e.Struck {
		return cost
	}
	if cost.Counter != "" {
		cost.Ammo = 1
	}
	if b.Fight.Courage != nil {
		cost.Courage = b.Fight.Courage.Of(d.Values)
	}
	return cost
}

func (f *Fight) duel(e *Entry) words.Message {
	name := func(id ID) string {
		if c := f.Anyone(id); c != nil {
			return c.Name
		}
		return ""
	}
	return words.Compose(func(l words.Lang) string { return l.Called(name(e.Shooter)) + " → " + l.Called(name(e.Foe)) })
}

// editEntry plans a change of one entry, made on a copy of it. edit returns
// the change's name, with a blank for the entry's number.
func (f *Fight) editEntry(id EntryID, edit func(*Entry) words.Text) (Change, error) {
	at, there := f.Position(id)
	if !there {
		return Change{}, words.New("Ce tir n'est plus au journal.", "This shot is no longer in the log.")
	}
	after := *f.Log[at]
	what := edit(&after)
	name := words.Compose(func(l words.Lang) string { return l.Say(what, words.Int(at+1)) })
	change := Change{Name: name}
	if swap := (Swap[Entry]{f.Log[at], &after}); !swap.idle() {
		f.conclude(&change, swap)
	}
	return change, nil
}

func (c Correct) plan(f *Fight) (Change, error) {
	return f.editEntry(c.Entry, func(e *Entry) words.Text {
		earlier := e.Shot
		e.Shot = c.Link
		e.Dice = e.Dice.And(c.Dice)
		if f.Book.sameSetup(earlier, c.Link) {
			return words.Both("dernier dé du tir {}", "last die of shot {}")
		}
		switch e.Was {
		case "":
			e.Was = earlier
		case c.Link:
			e.Was = ""
		}
		return words.Both("correction du tir {}", "correction of shot {}")
	})
}

// sameSetup reports whether two logged links differ only by their dice.
func (b *Rulebook) sameSetup(first, second string) bool {
	one, other := b.Replay(first), b.Replay(second)
	return one.Bar == other.Bar &&
		one.Without(link.Roll, link.Aside).Link() == other.Without(link.Roll, link.Aside).Link()
}

func (c Uncorrect) plan(f *Fight) (Change, error) {
	return f.editEntry(c.Entry, func(e *Entry) words.Text {
		if e.Was != "" {
			e.Shot, e.Was = e.Was, ""
		}
		return words.Both("retour à l'original du tir {}", "return to the original of shot {}")
	})
}

func (c Strike) plan(f *Fight) (Change, error) {
	return f.editEntry(c.Entry, func(e *Entry) words.Text {
		e.Struck = c.Struck
		if c.Struck {
			return words.Both("tir {} barré", "striking out shot {}")
		}
		return words.Both("tir {} rétabli", "reinstating shot {}")
	})
}

func (c Heal) plan(f *Fight) (Change, error) {
	return f.editEntry(c.Entry, func(e *Entry) words.Text {
		e.Healed = c.Healed
		if c.Healed {
			return words.Both("blessure du tir {} soignée", "healing the wound of shot {}")
		}
		return words.Both("blessure du tir {} rouverte", "reopening the wound of shot {}")
	})
}
