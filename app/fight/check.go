package fight

import (
	"cmp"
	"slices"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/plan"
)

// A record can be wrong in two ways. One with a bad shape cannot be used at
// all. One with a fault can be shown, with the fault, and corrected.

func at(place string, err error) error {
	if err == nil {
		return nil
	}
	return words.Compose(func(l words.Lang) string {
		return l.T("{} : {}", "{}: {}", place, words.Cause(err)[l])
	})
}

func badKey(key, allowed string) words.Message {
	return words.New("« {} » manque ou n'est pas valide ({}).", "“{}” is missing or not valid ({}).",
		words.Excerpt(key), allowed)
}

func unknownKey(key string) words.Message {
	return words.New("« {} » est une clé inconnue.", "“{}” is an unknown key.", words.Excerpt(key))
}

const idSyntax = "a-z, 0-9 × 1…8"

func span(low, high int) string { return words.Int(low) + "…" + words.Int(high) }

func (h *Header) shape() error {
	switch {
	case !h.ID.Valid() && h.ID != CastID(h.Rules):
		return badKey("id", idSyntax)
	case h.Round < 1 || h.Round > MaxRound:
		return badKey("round", span(1, MaxRound))
	}
	for pair, distance := range h.Distances {
		if !pair.valid() {
			return at("distances", badKey(string(pair), "a.b, a < b"))
		}
		if distance < 0 || int(distance) > game.Distance.Max {
			return badKey("distances", span(0, game.Distance.Max/100))
		}
	}
	return nil
}

func (c *Combatant) shape() error {
	switch {
	case !c.ID.Valid():
		return badKey("id", idSyntax)
	case c.Side < 0 || c.Side >= SideCount:
		return badKey("side", "0, 1, 2")
	case !c.At().OnGround():
		return badKey("x, y", span(-plan.Extent, plan.Extent))
	case c.Follows != "" && !c.Follows.Valid():
		return badKey("follows", idSyntax)
	case len(c.Weapons) > MaxWeapons:
		return badKey("weapons", span(0, MaxWeapons))
	case c.Held < 0 || c.Held > c.lastWeapon():
		return badKey("held", span(0, c.lastWeapon()))
	case slices.ContainsFunc(c.Weapons, func(w Weapon) bool { return w.Ammo < 0 || w.Ammo > MaxCounters }):
		return badKey("ammo", span(0, MaxCounters))
	}
	return nil
}

func (c *Combatant) lastWeapon() int { return max(len(c.Weapons)-1, 0) }

func (e *Entry) shape() error {
	switch {
	case e.Round < 1 || e.Round > MaxRound:
		return badKey("round", span(1, MaxRound))
	case !e.Shooter.Valid() || !e.Foe.Valid():
		return badKey("shooter, foe", idSyntax)
	case !e.Dice.valid():
		return badKey("dice", "app, physical, mixed, link")
	case e.Stray != "" && !e.Stray.Valid():
		return badKey("stray", idSyntax)
	}
	return nil
}

func (h *Header) fault() error { return cmp.Or(nameFault(h.Name), h.Scene.fault()) }

func (c *Combatant) fault() error {
	err := cmp.Or(nameFault(c.Name), c.Stats.fault(), textFault(NoteField, c.Note))
	for _, w := range c.Weapons {
		err = cmp.Or(err, nameFault(w.Name), w.Stats.fault())
	}
	return err
}

// shotFault returns what keeps a link out of the log, or nil.
func (b *Rulebook) shotFault(shot string) error {
	form := link.ParseQuery(shot).WithoutBlanks()
	if bar := b.Bar(form); !bar.Empty() {
		return bar
	}
	_, err := b.rolledShot(form)
	return err
}

func (b *Rulebook) rolledShot(form link.Form) (*game.Draft, error) {
	if (Rulebooks{b}).games().Of(form) == nil {
		return nil, badKey("shot", "…&"+game.RulesKey+"="+b.Key)
	}
	d := b.Draft(form)
	switch {
	case d.Shot == nil:
		return nil, d.Fault()
	case !d.Possible():
		return nil, words.Compose(func(l words.Lang) string { return d.Shot.Odds(l).Obstacle })
	case !d.HasDice():
		return nil, errNoDice
	}
	return d, nil
}

var errNoDice = words.New("ce tir n'a pas tous ses dés.", "this shot lacks some of its dice.")

// admit returns why a change may not be made, given the fight that it would
// give. It is the one place where commands are checked. A fight may hold
// faults from before a check existed: they stop no change that leaves them
// no worse.
func (f *Fight) admit(change Change, next *Fight) error {
	if h := change.Header; h.After != nil {
		if err := cmp.Or(h.After.shape(), newFault(h, (*Header).fault)); err != nil {
			return err
		}
	}
	for _, c := range change.Combatants {
		if c.After == nil {
			continue
		}
		if err := cmp.Or(c.After.shape(), newFault(c, (*Combatant).fault)); err != nil {
			return err
		}
	}
	for _, e := range change.Entries {
		if err := f.admitEntry(e); err != nil {
			return err
		}
	}
	for _, limit := range f.limits() {
		if n := limit.measure(next); n > limit.most && n > limit.measure(f) {
			return limit.refusal
		}
	}
	return nil
}

func newFault[T Record](swap Swap[T], fault func(*T) error) error {
	if swap.Before == nil || fault(swap.Before) == nil {
		return fault(swap.After)
	}
	return nil
}

// ErrAlreadyLogged refuses a second shot for one ticket.
var ErrAlreadyLogged = words.New("Ce tir est déjà au journal : rien n'a changé.",
	"This shot is already in the log, so nothing has changed.")

func (f *Fight) admitEntry(swap Swap[Entry]) error {
	before, after := swap.Before, swap.After
	if after == nil {
		return nil
	}
	if err := after.shape(); err != nil {
		return err
	}
	if before != nil && (after.Shot == before.Shot || after.Shot == before.Was) {
		return nil // the log has held this very link
	}
	if err := f.Book.shotFault(after.Shot); err != nil {
		return err
	}
	if ticket := TicketOf(after.Shot); before == nil && ticket != (Ticket{}) && f.Filed(ticket) != nil {
		return ErrAlreadyLogged
	}
	return nil
}

// Faults lists what is wrong with the fight, its log aside: each entry
// shows its own.
func (f *Fight) Faults() []words.Message {
	var faults []words.Message
	add := func(err error) {
		if err != nil {
			faults = append(faults, words.Cause(err))
		}
	}
	add(f.fault())
	for _, c := range f.Combatants {
		add(at(words.Excerpt(c.Name), c.fault()))
	}
	add(f.pastLimit())
	return faults
}

// LogFault returns the first entry that is wrong, or nil. It reads the
// whole log.
func (f *Fight) LogFault() error {
	for i, e := range f.Log {
		if err := f.Book.shotFault(e.Shot); err != nil {
			return at(entryPath(i), err)
		}
	}
	return nil
}
