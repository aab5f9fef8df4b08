package fight

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// An Entry is one shot in the log. Its link holds all of it, so nothing
// that changes later alters it. It may still be waiting for a die.
type Entry struct {
	ID      EntryID `json:"-"`
	Round   int     `json:"round"`
	Shooter ID      `json:"shooter"`
	Foe     ID      `json:"foe"`
	Shot    string  `json:"shot"`
	Dice    Source  `json:"dice"`
	Was     string  `json:"was,omitempty"` // the shot as first logged, once corrected
	Struck  bool    `json:"struck,omitempty"`

	// Prepared is the shot that a player was sent, if their reply differs from it.
	Prepared string `json:"prepared,omitempty"`

	Mark   Mark     `json:"hit,omitempty"`
	Stray  ID       `json:"stray,omitempty"` // the combatant who is hit in place of the foe
	Healed bool     `json:"healed,omitempty"`
	Spent  Spending `json:"spent,omitzero"`
}

// An EntryID sorts the log: six digits, then a tail that keeps apart the
// shots that two tabs log at once.
type EntryID string

const sequenceDigits = 6

func newEntryID(sequence int, tail ID) EntryID {
	padded := strconv.Itoa(1_000_000 + sequence)[1:]
	return EntryID(padded + string(tail[:min(len(tail), 6)]))
}

// lastSequence returns the number of the log's last entry.
func (f *Fight) lastSequence() int {
	if len(f.Log) == 0 {
		return 0
	}
	last := string(f.Log[len(f.Log)-1].ID)
	n, _ := strconv.Atoi(last[:min(sequenceDigits, len(last))]) // any other counts as 0
	return n
}

// Position returns where an entry is in the log, or would go, and whether
// it is there.
func (f *Fight) Position(id EntryID) (int, bool) {
	return slices.BinarySearchFunc(f.Log, id, func(e *Entry, id EntryID) int {
		return cmp.Compare(e.ID, id)
	})
}

// Entry returns the entry of an ID, or nil.
func (f *Fight) Entry(id EntryID) *Entry {
	if at, ok := f.Position(id); ok {
		return f.Log[at]
	}
	return nil
}

// LastFoes returns whom each combatant last shot at. It looks back a few
// rounds' worth, however long the log.
func (f *Fight) LastFoes() map[ID]ID {
	foes := map[ID]ID{}
	for _, e := range f.Log[max(0, len(f.Log)-3*MaxCombatants):] {
		if !e.Struck {
			foes[e.Shooter] = e.Foe
		}
	}
	return foes
}

// LangKey is the key of a link that chooses its language.
const LangKey = "lang"

// Replay reads the link of a logged shot.
func (b *Rulebook) Replay(shot string) *game.Draft {
	form := link.ParseQuery(shot).WithoutBlanks()
	if bar := b.Bar(form); !bar.Empty() {
		return b.Draft(form).Barred(bar)
	}
	return b.Draft(form)
}

// Bar returns why a logged shot has no verdict, if it has an unknown key. A
// page ignores one, but in a log it is a slip that would silently turn a hit
// into a miss.
func (b *Rulebook) Bar(shot link.Form) words.Message {
	shot = shot.Merge(link.Form{game.RulesKey: nil, LangKey: nil})
	if key, found := shot.Stranger(b.Fields); found {
		return unknownKey(key)
	}
	return words.Message{}
}

// Duel says who shoots at whom, if the shot knows.
func Duel(l words.Lang, d *game.Draft) string {
	shooter := game.ShooterName.In(d.Values).Text
	foe := game.FoeName.In(d.Values).Text
	if shooter == "" && foe == "" {
		return ""
	}
	return l.Called(shooter) + " → " + l.Called(foe)
}

// A Source is where a shot's dice came from.
type Source string

// The sources.
const (
	App      Source = "app"
	Physical Source = "physical"
	Mixed    Source = "mixed"
	Player   Source = "link" // rolled on another device
)

func (s Source) valid() bool { return s == App || s == Physical || s == Mixed || s == Player }

// And returns the source of dice that come from s and from other. Either
// may be empty, for no dice.
func (s Source) And(other Source) Source {
	if s == "" || other == "" || s == other {
		return cmp.Or(s, other)
	}
	return Mixed
}

// A Ticket ties a shot to its fight, so that it is logged only once. It
// travels in the shot's link.
type Ticket struct{ Fight, Shooter, Foe, Shot ID }

// String writes the ticket.
func (t Ticket) String() string {
	return string(t.Fight + "." + t.Shooter + "." + t.Foe + "." + t.Shot)
}

// ParseTicket reads a ticket.
func ParseTicket(text string) (Ticket, bool) {
	ids := strings.Split(text, ".")
	if len(ids) != 4 || slices.ContainsFunc(ids, func(id string) bool { return !ID(id).Valid() }) {
		return Ticket{}, false
	}
	return Ticket{ID(ids[0]), ID(ids[1]), ID(ids[2]), ID(ids[3])}, true
}

// Filed returns the entry of a ticket's shot, or nil.
func (f *Fight) Filed(t Ticket) *Entry {
	pair := game.Ticket.Key + "=" + t.String() + "&"
	for _, e := range slices.Backward(f.Log) {
		// The IDs spare the search of most links in a long log.
		if e.Shooter == t.Shooter && e.Foe == t.Foe && strings.Contains(e.Shot, pair) {
			return e
		}
	}
	return nil
}
