package fight

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// Counters are the game master's own. They change no odds and forbid nothing.

// MaxCounters is how many a combatant may have.
const MaxCounters = 4

// The field of a combatant's counters, and its columns.
var (
	Counters = &link.Field{
		Key: "counter", Kind: link.Rows, Most: MaxCounters,
		Label:   words.Both("Compteurs", "Counters"),
		Hint:    words.Both("PV, flèches, Courage…", "HP, arrows, Courage…"),
		Columns: []*link.Field{counterValue, counterName},
	}
	counterValue = game.Number("value", link.Once, -999, 9999, "0", words.Both("Valeur", "Value"))
	counterName  = &link.Field{Key: "label", Kind: link.Name, Label: words.Both("Nom", "Name")}
)

// CourageName is that of the counter which Courage spent comes off.
const CourageName = "Courage"

// A Counter is a number with a name.
type Counter struct {
	Name  string
	Value int
}

// Empty reports whether there is nothing left.
func (c Counter) Empty() bool { return c.Value <= 0 }

func (c Counter) row() string {
	return Counters.NewRow(map[*link.Field]string{counterValue: counterValue.Write(c.Value), counterName: c.Name})
}

// Counters returns the combatant's counters.
func (c *Combatant) Counters() []Counter {
	var counters []Counter
	for _, row := range Counters.In(c.Stats.Values()).Rows {
		counters = append(counters, Counter{counterName.In(row.Cells).Text, counterValue.Of(row.Cells)})
	}
	return counters
}

func (c *Combatant) setCounters(counters []Counter) {
	rows := make([]string, len(counters))
	for i, counter := range counters {
		rows[i] = counter.row()
	}
	c.Stats = c.Stats.with(link.Form{Counters.Key: rows})
}

// counterNamed returns the index of a counter, or -1.
func counterNamed(counters []Counter, name string) int {
	return slices.IndexFunc(counters, func(c Counter) bool { return strings.EqualFold(c.Name, name) })
}

// Ammo returns the counter that the weapon in hand draws on, if any.
func (c *Combatant) Ammo() (Counter, bool) {
	counters, n := c.Counters(), c.Weapon().Ammo
	if n < 1 || n > len(counters) {
		return Counter{}, false
	}
	return counters[n-1], true
}

// Courage returns the combatant's counter of Courage, if it has one.
func (c *Combatant) Courage() (Counter, bool) {
	counters := c.Counters()
	if i := counterNamed(counters, CourageName); i >= 0 {
		return counters[i], true
	}
	return Counter{}, false
}

// keepAmmo keeps each weapon with its counter once one has come or gone.
func (c *Combatant) keepAmmo(before []Counter) {
	now := c.Counters()
	for i, w := range c.Weapons {
		if len(now) != len(before) && w.Ammo >= 1 && w.Ammo <= len(before) {
			c.Weapons[i].Ammo = 1 + counterNamed(now, before[w.Ammo-1].Name)
		}
	}
}

// Count adds to a counter, which is counted from 0.
type Count struct {
	Who         ID
	Counter, By int
}

// SetAmmo makes a weapon draw on a counter, counted from 1, or on none.
type SetAmmo struct {
	Arm
	Counter int
}

func (Count) Verb() string   { return "count" }
func (SetAmmo) Verb() string { return "ammo" }

// Repeats implements action.Repeater.
func (c Count) Repeats(previous action.Action) bool { return previous == c }

func (c Count) plan(f *Fight) (Change, error) {
	return f.editCombatant(c.Who, func(who *Combatant) (words.Message, error) {
		counters := who.Counters()
		if c.Counter < 0 || c.Counter >= len(counters) {
			return words.Message{}, words.New("Ce compteur n'est plus là.", "This counter is no longer there.")
		}
		counter := &counters[c.Counter]
		counter.Value = min(max(counter.Value+c.By, counterValue.Min), counterValue.Max)
		who.setCounters(counters)
		return words.Compose(func(l words.Lang) string { return l.Called(counter.Name) }), nil
	})
}

func (c SetAmmo) plan(f *Fight) (Change, error) {
	return f.editArm(c.Arm, func(who *Combatant) (words.Message, error) {
		who.Weapons[c.Weapon].Ammo = c.Counter
		return words.New("munitions", "ammunition"), nil
	})
}

// A Spending is what a logged shot has taken from its shooter's counters.
type Spending struct {
	Counter string `json:"counter,omitempty"` // the one that the weapon drew on
	Ammo    int    `json:"ammo,omitempty"`
	Courage int    `json:"courage,omitempty"`
}

// spend gives back what a shot had taken, takes what it now costs as far as
// there is any left, and returns that.
func (c *Combatant) spend(had, cost Spending) Spending {
	counters := c.Counters()
	take := func(name string, had, cost int) int {
		i := counterNamed(counters, name)
		if i < 0 || name == "" || had == cost {
			return had
		}
		left := min(counters[i].Value+had, counterValue.Max)
		taken := min(cost, max(left, 0))
		counters[i].Value = left - taken
		return taken
	}
	cost.Ammo = take(cost.Counter, had.Ammo, cost.Ammo)
	cost.Courage = take(CourageName, had.Courage, cost.Courage)
	if !slices.Equal(counters, c.Counters()) {
		c.setCounters(counters)
	}
	return cost
}
