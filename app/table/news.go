package table

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/words"
)

// Protocol moves whenever two releases could not share a table, or could give
// one shot different odds.
const Protocol = 1

// A Word is what a guest says to the host: a Hello, or a Request.
type Word struct {
	Hello   *Hello   `json:"hello,omitempty"`
	Request *Request `json:"request,omitempty"`
}

// A Hello asks for the whole view.
type Hello struct {
	Protocol int    `json:"protocol"`
	Token    string `json:"token,omitempty"` // which holds a seat; a television has none
}

// A Request is one of the Requests, with an ID by which a repeat is known.
type Request struct {
	ID     fight.ID `json:"id"`
	Action string   `json:"action"`
}

// News is what the host says to a guest. It holds only what has changed.
type News struct {
	// Protocol comes with a whole view, which replaces the last.
	Protocol int `json:"protocol,omitempty"`

	Scene      *Scene          `json:"scene,omitempty"`
	Tokens     []Token         `json:"tokens,omitempty"`
	Lines      []Line          `json:"lines,omitempty"`
	GoneTokens []fight.ID      `json:"goneTokens,omitempty"`
	GoneLines  []fight.EntryID `json:"goneLines,omitempty"`

	Place  *Place  `json:"place,omitempty"`
	Answer *Answer `json:"answer,omitempty"`
	Closed bool    `json:"closed,omitempty"` // the link leads nowhere from now on
}

// A Place is where a guest stands at the table.
type Place struct {
	Who     fight.ID `json:"who,omitempty"`     // its character
	Offered bool     `json:"offered,omitempty"` // it has offered one, and the game master has yet to answer
}

// An Answer says what became of a request.
type Answer struct {
	Request fight.ID      `json:"request"`
	Refusal words.Message `json:"refusal,omitzero"`
}

// Empty reports whether there is nothing to send.
func (n News) Empty() bool { return reflect.ValueOf(n).IsZero() }

// Since returns the news that turns an earlier view into this one.
func (v View) Since(before View) News {
	var n News
	if v.Scene.Fight != before.Scene.Fight {
		n.Protocol, before = Protocol, View{}
	}
	if !reflect.DeepEqual(v.Scene, before.Scene) {
		n.Scene = &v.Scene
	}
	n.Tokens, n.GoneTokens = differences(before.Tokens, v.Tokens, Token.key)
	n.Lines, n.GoneLines = differences(before.Lines, v.Lines, Line.key)
	return n
}

// Whole returns the news that gives a guest this view, whatever it had.
func (v View) Whole() News {
	return News{Protocol: Protocol, Scene: &v.Scene, Tokens: v.Tokens, Lines: v.Lines}
}

// After returns the view once some news has come.
func (v View) After(n News) View {
	if n.Protocol != 0 {
		v = View{}
	}
	if n.Scene != nil {
		v.Scene = *n.Scene
	}
	v.Tokens = patched(v.Tokens, n.Tokens, n.GoneTokens, Token.key, func(a, b Token) int { return cmp.Compare(a.Rank, b.Rank) })
	v.Lines = patched(v.Lines, n.Lines, n.GoneLines, Line.key, func(a, b Line) int { return cmp.Compare(a.ID, b.ID) })
	return v
}

func (t Token) key() fight.ID        { return t.ID }
func (line Line) key() fight.EntryID { return line.ID }

func differences[T Token | Line, K comparable](before, after []T, key func(T) K) (changed []T, gone []K) {
	known := make(map[K]*T, len(before))
	for i := range before {
		known[key(before[i])] = &before[i]
	}
	for i := range after {
		if !reflect.DeepEqual(known[key(after[i])], &after[i]) {
			changed = append(changed, after[i])
		}
		delete(known, key(after[i]))
	}
	for _, item := range before {
		if known[key(item)] != nil {
			gone = append(gone, key(item))
		}
	}
	return changed, gone
}

// patched returns a sorted list with some items put in or replaced, and some gone.
func patched[T Token | Line, K comparable](items, changed []T, gone []K, key func(T) K, order func(a, b T) int) []T {
	for _, item := range changed {
		gone = append(slices.Clip(gone), key(item))
	}
	var kept []T
	for _, item := range items {
		if !slices.Contains(gone, key(item)) {
			kept = append(kept, item)
		}
	}
	for _, item := range changed {
		at, _ := slices.BinarySearchFunc(kept, item, order)
		kept = slices.Insert(kept, at, item)
	}
	return kept
}

// Fight returns a fight made of nothing but the view, for a guest's map and
// odds. It is nil if the view has none.
func (v View) Fight(books fight.Rulebooks) *fight.Fight {
	s := v.Scene
	book := books.Find(s.Rules)
	if book == nil {
		return nil
	}
	var combatants []*fight.Combatant
	for _, t := range v.Tokens {
		c := &fight.Combatant{
			ID: t.ID, Place: t.Rank, Name: t.Name, Side: t.Side, Position: &fight.Position{X: t.X, Y: t.Y},
			Follows: t.Follows, Out: t.Out, Stats: fight.StatsOf(t.Stats), Held: t.Held,
		}
		if t.Acted {
			c.Passed = s.Round
		}
		for _, w := range t.Weapons {
			c.Weapons = append(c.Weapons, fight.Weapon{Name: w.Name, Stats: fight.StatsOf(w.Stats), Ammo: w.Ammo})
		}
		combatants = append(combatants, c)
	}
	header := &fight.Header{ID: s.Fight, Name: s.Name, Rules: s.Rules, Round: s.Round, Scene: fight.StatsOf(s.Stats), Distances: s.Distances}
	return book.Mirror(header, combatants)
}
