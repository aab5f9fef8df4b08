package fight

import (
	"maps"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/plan"
)

// A Pair names two combatants, in either order.
type Pair string

// PairOf returns the pair of two combatants.
func PairOf(a, b ID) Pair { return Pair(min(a, b) + "." + max(a, b)) }

// Members returns the two combatants.
func (p Pair) Members() (ID, ID) {
	a, b, _ := strings.Cut(string(p), ".")
	return ID(a), ID(b)
}

func (p Pair) valid() bool {
	a, b := p.Members()
	return a.Valid() && b.Valid() && PairOf(a, b) == p
}

// A Distance is in hundredths of the scene's unit.
type Distance int

// NoDistance stands for a distance that is not given.
const NoDistance Distance = -1

// String writes the distance as a link does.
func (d Distance) String() string {
	if d == NoDistance {
		return ""
	}
	return game.Distance.Write(int(d))
}

// MarshalText implements encoding.TextMarshaler.
func (d Distance) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Distance) UnmarshalText(text []byte) error {
	form := link.Form{game.Distance.Key: {string(text)}}
	sheet := link.Read([]*link.Field{game.Distance}, form)
	if len(sheet.Errors) > 0 {
		return at("distances", words.Compose(sheet.Errors[0].Technical))
	}
	*d = NoDistance
	if form.Has(game.Distance.Key) {
		*d = Distance(game.Distance.Of(sheet.Values))
	}
	return nil
}

// Distances are those typed for some pairs. Headers share them, so only a clone may be set.
type Distances map[Pair]Distance

func (ds Distances) clone() Distances {
	clone := make(Distances, len(ds))
	maps.Copy(clone, ds)
	return clone
}

func (ds Distances) set(pair Pair, d Distance) {
	ds[pair] = d
	if d == NoDistance {
		delete(ds, pair)
	}
}

// PairDistance returns the distance typed for two combatants, or NoDistance.
func (h *Header) PairDistance(a, b ID) Distance {
	if len(h.Distances) == 0 {
		return NoDistance
	}
	if d, ok := h.Distances[PairOf(a, b)]; ok {
		return d
	}
	return NoDistance
}

// Length words a distance, in the fight's unit.
func (f *Fight) Length(l words.Lang, d Distance) string {
	if f.Scale() == plan.Metres {
		return l.Metres(int(d))
	}
	return l.Count(int(d)/100, words.Both("case", "square"), words.Both("cases", "squares"))
}
