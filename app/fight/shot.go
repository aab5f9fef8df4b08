package fight

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/rules/dice"
)

// A Setup is all that decides the odds of one combatant on another.
type Setup struct{ Rules, Scene, Shooter, Weapon, Foe, Distance string }

// Setup returns the setup of a shot.
func (f *Fight) Setup(shooter, foe *Combatant) Setup {
	return Setup{f.Rules, f.Scene, shooter.Stats, shooter.Weapon().Stats, foe.Stats, f.Distances[Pair(shooter.ID, foe.ID)]}
}

// Form returns the shot that one combatant would make at another, with their names.
func (f *Fight) Form(g *game.Game, shooter, foe *Combatant) link.Form {
	form := f.Setup(shooter, foe).form(g)
	form[game.ShooterKey], form[game.FoeKey] = []string{shooter.Name}, []string{foe.Name}
	return form
}

func (s Setup) form(g *game.Game) link.Form {
	scene, shooter, weapon, foe := link.ParseQuery(s.Scene), link.ParseQuery(s.Shooter), link.ParseQuery(s.Weapon), link.ParseQuery(s.Foe)
	form := link.Form{}
	for _, field := range g.Fields {
		switch key := field.Key; field.Role {
		case link.Scene, link.Reading:
			form[key] = scene[key]
		case link.Shooter:
			form[key] = shooter[key]
		case link.Weapon:
			form[key] = weapon[key]
		case link.Target:
			form[key] = foe[KeptAs(g, key, weapon)]
		case link.Distance:
			form[key] = []string{s.Distance}
			if s.Distance == "" {
				form[key] = []string{farther(field, shooter.Get(key), foe.Get(key))}
			}
		case link.Once, link.Roll, link.Aside:
		}
	}
	modifiers := slices.Concat(scene[SceneKey], shooter[ShootsKey], foe[ShotAtKey])
	if g.Fight.Inverted {
		for i, row := range modifiers {
			value, label, _ := strings.Cut(row, ":")
			if n, problem := game.Modifier().Read(value); problem == link.Fine {
				modifiers[i] = strconv.Itoa(-n.N) + ":" + label
			}
		}
	}
	form[g.Fight.Modifier] = modifiers
	return form
}

// KeptAs returns the key under which a combatant keeps a field of the shots at it.
func KeptAs(g *game.Game, key string, weapon link.Form) string {
	if g.Fight.Source == nil {
		return key
	}
	return g.Fight.Source(key, weapon)
}

// farther returns the larger of two usual distances, so that a pair's is the same both ways.
func farther(field *link.Field, a, b string) string {
	first, _ := field.Read(a)
	second, _ := field.Read(b)
	if a == "" || second.N > first.N {
		return b
	}
	return a
}

// Odds are what the grid shows of a shot.
type Odds struct {
	Hit      dice.Chance
	Possible bool
	Faulty   bool // a value needs correcting
}

// A Book remembers odds, since most of a grid is the same from one action to the next.
type Book map[Setup]Odds

// Odds returns the odds of a setup.
func (b Book) Odds(g *game.Game, s Setup) Odds {
	odds, ok := b[s]
	if !ok {
		if len(b) > MaxCombatants*MaxCombatants {
			clear(b)
		}
		d := g.Draft(s.form(g))
		odds.Hit, odds.Possible = d.Hit()
		odds.Faulty = d.Errors != nil
		b[s] = odds
	}
	return odds
}

// A Ticket ties a shot sent to a player to its fight. It travels in the shot's link.
type Ticket struct{ Fight, Shooter, Foe, Shot string }

// String writes the ticket.
func (t Ticket) String() string { return t.Fight + "." + t.Shooter + "." + t.Foe + "." + t.Shot }

// ParseTicket reads a ticket.
func ParseTicket(text string) (Ticket, bool) {
	ids := strings.Split(text, ".")
	if len(ids) != 4 || slices.ContainsFunc(ids, func(id string) bool { return !ValidID(id) }) {
		return Ticket{}, false
	}
	return Ticket{ids[0], ids[1], ids[2], ids[3]}, true
}

// Filed returns the place in the log of a ticket's shot, or -1.
func (f *Fight) Filed(t Ticket) int {
	key := game.TicketKey + "=" + t.String() + "&"
	return slices.IndexFunc(f.Log, func(e Entry) bool { return strings.Contains(e.Shot, key) })
}
