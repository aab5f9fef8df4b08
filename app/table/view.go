// Package table is the live table: what players and watchers are shown of a
// fight, and what a player may ask of it. The game master's browser holds the
// only copy of that fight, and is its only writer.
package table

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// A View is all that a guest knows of a fight. It is built by listing what
// goes in, so whatever a fight gains later stays with the game master.
type View struct {
	Scene  Scene
	Tokens []Token // in turn order
	Lines  []Line  // the end of the log
}

// A Scene is what holds for the whole table. It is zero while no fight is on it.
type Scene struct {
	Fight     fight.ID        `json:"fight,omitempty"`
	Name      string          `json:"name,omitempty"`
	Rules     string          `json:"rules,omitempty"`
	Round     int             `json:"round,omitempty"`
	Stats     string          `json:"stats,omitempty"`
	Distances fight.Distances `json:"distances,omitempty"`
	Odds      bool            `json:"odds,omitempty"`     // the view has the numbers to work them out
	RealDice  bool            `json:"realDice,omitempty"` // a player may give their own
}

// A Token is a combatant that is not hidden.
type Token struct {
	ID      fight.ID    `json:"id"`
	Rank    int         `json:"rank"`
	Name    string      `json:"name"`
	Side    fight.Side  `json:"side"`
	X       int         `json:"x"`
	Y       int         `json:"y"`
	Follows fight.ID    `json:"follows,omitempty"`
	Out     bool        `json:"out,omitempty"`
	Acted   bool        `json:"acted,omitempty"`
	Taken   bool        `json:"taken,omitempty"` // by a player
	Wounds  fight.Tally `json:"wounds,omitzero"`
	Stats   string      `json:"stats,omitempty"`
	Weapons []Weapon    `json:"weapons,omitempty"` // one blank, where they are secret
	Held    int         `json:"held,omitempty"`
}

// A Weapon is one of a character's.
type Weapon struct {
	Name  string `json:"name,omitempty"`
	Stats string `json:"stats,omitempty"`
	Ammo  int    `json:"ammo,omitempty"`
}

// A Line is a logged shot. Whoever is hidden has neither ID nor name in it.
type Line struct {
	ID        fight.EntryID `json:"id"`
	Number    int           `json:"number"`
	Round     int           `json:"round"`
	Shooter   Party         `json:"shooter,omitzero"`
	Foe       Party         `json:"foe,omitzero"`
	Victim    fight.ID      `json:"victim,omitempty"`
	Verdict   words.Message `json:"verdict"`
	Impact    game.Impact   `json:"impact,omitzero"`
	Source    fight.Source  `json:"source,omitempty"`
	Corrected bool          `json:"corrected,omitempty"`
	Struck    bool          `json:"struck,omitempty"`

	// Of a character's shot alone.
	Dice string `json:"dice,omitempty"` // its first roll
	Shot string `json:"shot,omitempty"` // its link, for those who see the odds
}

// A Party is one end of a shot.
type Party struct {
	ID   fight.ID `json:"id"`
	Name string   `json:"name"`
}

// An Audience is whom a view is for.
type Audience int

// The audiences. A guest is a watcher until it has a seat.
const (
	Watchers Audience = iota
	Players
	Audiences
)

// mostLines is how much of the log a view holds: the largest volley.
const mostLines = fight.MaxCombatants

// A Viewer builds views. It remembers the lines that it has worked out.
type Viewer struct {
	wounds fight.Wounds
	tales  map[string]tale // by link
}

// View returns what an audience sees of a fight, which may be nil.
func (v *Viewer) View(f *fight.Fight, setup Setup, audience Audience) View {
	if f == nil {
		return View{}
	}
	s := sight{f, audience == Players, audience == Players && !setup.HideOdds}
	view := View{Scene: s.scene()}
	view.Scene.RealDice = s.sheets && setup.RealDice

	acted, tallies := f.Acted(), v.wounds.Tallies(f)
	for _, c := range f.Combatants {
		if s.visible(c.ID) {
			t := s.token(c)
			t.Rank, t.Acted, t.Wounds, t.Taken = len(view.Tokens), acted[c.ID], tallies[c.ID], setup.Holder(c.ID) != nil
			view.Tokens = append(view.Tokens, t)
		}
	}
	for i := max(len(f.Log)-mostLines, 0); i < len(f.Log); i++ {
		view.Lines = append(view.Lines, v.line(s, i))
	}
	return view
}

// A sight is a fight, and how much of it is shown.
type sight struct {
	*fight.Fight
	sheets bool // the characters'
	odds   bool
}

func (s sight) visible(id fight.ID) bool {
	c := s.Find(id)
	return c != nil && !c.Hidden
}

func (s sight) scene() Scene {
	fields := append(s.Book.FieldsOf(link.Scene), s.Book.Fight.Scene...)
	if s.sheets {
		fields = append(fields, s.Book.FieldsOf(link.Reading)...)
	}
	stats := s.Scene.Form().Pick(fields...)
	if s.odds {
		stats = stats.Merge(s.Scene.Counting(fight.SceneModifiers, s.Round))
	}
	scene := Scene{Fight: s.ID, Name: s.Name, Rules: s.Rules, Round: s.Round, Stats: stats.Encode(), Odds: s.odds}
	for pair, distance := range s.Distances {
		if a, b := pair.Members(); s.visible(a) && s.visible(b) {
			if scene.Distances == nil {
				scene.Distances = fight.Distances{}
			}
			scene.Distances[pair] = distance
		}
	}
	return scene
}

func (s sight) token(c *fight.Combatant) Token {
	t := Token{ID: c.ID, Name: c.Name, Side: c.Side, X: c.At().X, Y: c.At().Y, Out: c.Out}
	if s.visible(c.Follows) {
		t.Follows = c.Follows
	}
	if s.sheets && c.Side == fight.Characters {
		t.Stats, t.Held = c.Stats.Form().Pick(s.Book.Stats...).Encode(), c.Held
		for _, w := range c.Weapons {
			t.Weapons = append(t.Weapons, Weapon{w.Name, w.Stats.String(), w.Ammo})
		}
		return t
	}

	stats := c.Stats.Form().Pick(s.Book.Fight.Seen...)
	if s.odds {
		// What a shot at it, or near it, depends on.
		stats = stats.Merge(c.Stats.Form().Pick(s.Book.FieldsOf(link.Target)...))
		stats = stats.Merge(c.Stats.Form().Pick(s.Book.Fight.Kept...))
		stats = stats.Merge(c.Stats.Counting(fight.ShotAt, s.Round))
	}
	t.Stats = stats.Encode()
	if c.Armed() {
		t.Weapons = make([]Weapon, 1)
	}
	return t
}
