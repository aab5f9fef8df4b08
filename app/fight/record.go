package fight

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
)

// A Record is anything of a fight's that is written as JSON.
type Record interface {
	Header | Combatant | Entry | file | backupFile | map[string]string
}

// Marshal writes a record on one line.
func Marshal[T Record](record *T) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(record); err != nil {
		panic(err) // strings and numbers always encode
	}
	// Left bare, U+FFFD would make the file look badly encoded.
	return strings.ReplaceAll(strings.TrimSpace(out.String()), "\uFFFD", `\ufffd`)
}

// unmarshal reads a record. It refuses keys that it does not know, which
// writing it back would lose.
func unmarshal[T Record](text string) (*T, error) {
	record := new(T)
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(record); err != nil {
		return record, err
	}
	if strings.TrimSpace(text[decoder.InputOffset():]) != "" {
		return record, errors.New("text after the record")
	}
	return record, nil
}

// salvage reads a record key by key, as far as it can, and reports whether
// it was whole.
func salvage[T Record](text string) (*T, bool) {
	if record, err := unmarshal[T](text); err == nil {
		return record, true
	}
	record := new(T)
	decoder := json.NewDecoder(strings.NewReader(text))
	if brace, _ := decoder.Token(); brace != json.Delim('{') {
		return record, false
	}
	for {
		token, _ := decoder.Token()
		key, isKey := token.(string)
		var value json.RawMessage
		if !isKey || decoder.Decode(&value) != nil {
			return record, false
		}
		// A value of the wrong type is left out, like an unknown key.
		alone, _ := json.Marshal(map[string]json.RawMessage{key: value})
		_ = json.Unmarshal(alone, record)
	}
}

func (b *Rulebook) readHeader(h *Header) {
	h.Scene = h.Scene.read(b.Scene)
	maps.DeleteFunc(h.Distances, func(_ Pair, d Distance) bool { return d == NoDistance })
}

func (b *Rulebook) readCombatant(c *Combatant) {
	c.Stats = c.Stats.read(b.Stats)
	for i := range c.Weapons {
		c.Weapons[i].Stats = c.Weapons[i].Stats.read(b.Weapon)
	}
}

// RulesOf returns the key of the game that a stored header names, or "".
func RulesOf(header string) string {
	h, _ := salvage[Header](header)
	return h.Rules
}

// SalvageHeader returns what can be read of a stored header, made fit for
// use, and whether that is all of it.
func (b *Rulebook) SalvageHeader(id ID, text string) (*Header, bool) {
	h, whole := salvage[Header](text)
	b.readHeader(h)
	whole = whole && h.ID == id && h.Rules == b.Key && h.shape() == nil
	h.ID, h.Rules = id, b.Key
	h.Round = min(max(h.Round, 1), MaxRound)
	maps.DeleteFunc(h.Distances, func(pair Pair, _ Distance) bool { return !pair.valid() })
	return h, whole
}

// SalvageCombatant is SalvageHeader for a combatant.
func (b *Rulebook) SalvageCombatant(id ID, text string) (*Combatant, bool) {
	c, whole := salvage[Combatant](text)
	whole = whole && c.ID == id && c.shape() == nil
	c.ID = id
	c.mend()
	b.readCombatant(c)
	return c, whole
}

// mend gives a combatant a shape that can be used.
func (c *Combatant) mend() {
	c.Side = min(max(c.Side, 0), SideCount-1)
	if !c.At().OnGround() {
		c.Position = nil
	}
	if !c.Follows.Valid() {
		c.Follows = ""
	}
	c.Weapons = c.Weapons[:min(len(c.Weapons), MaxWeapons)]
	c.Held = min(max(c.Held, 0), c.lastWeapon())
	for i := range c.Weapons {
		c.Weapons[i].Ammo = min(max(c.Weapons[i].Ammo, 0), MaxCounters)
	}
}

// SalvageEntry is SalvageHeader for an entry. It returns nil if the shot
// itself is lost.
func SalvageEntry(id EntryID, text string) (*Entry, bool) {
	e, whole := salvage[Entry](text)
	e.ID = id
	if whole && e.shape() == nil {
		return e, true
	}
	if e.Shot == "" {
		return nil, false
	}
	const nobody = "0"
	for _, id := range []*ID{&e.Shooter, &e.Foe} {
		if !id.Valid() {
			*id = nobody
		}
	}
	if !e.Stray.Valid() {
		e.Stray = ""
	}
	e.Round = min(max(e.Round, 1), MaxRound)
	if !e.Dice.valid() {
		e.Dice = Mixed
	}
	return e, false
}

// Guess returns the game of a fight whose header is lost, given its stored
// combatants and entries: the one that its log names, or else the one that
// knows most of its keys.
func (books Rulebooks) Guess(combatants, entries []string) *Rulebook {
	for _, text := range entries {
		e, _ := salvage[Entry](text)
		if b := books.Find(link.ParseQuery(e.Shot).Get(game.RulesKey)); b != nil {
			return b
		}
	}
	var best *Rulebook
	fewest := len(combatants) + 1
	for _, b := range books {
		faulty := 0
		for _, text := range combatants {
			c, _ := b.SalvageCombatant("0", text)
			if b.FromVersion1(c); c.fault() != nil {
				faulty++
			}
		}
		if faulty < fewest {
			best, fewest = b, faulty
		}
	}
	return cmp.Or(best, books[0])
}

// Mirror returns a fight of records that another device has sent, made fit for use.
func (b *Rulebook) Mirror(h *Header, combatants []*Combatant) *Fight {
	b.readHeader(h)
	for _, c := range combatants {
		c.mend()
		b.readCombatant(c)
	}
	return Assemble(b, h, combatants, nil)
}
