package table

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/words"
)

// A tale is what a logged shot's link says.
type tale struct {
	verdict    words.Message
	impact     game.Impact
	dice       string
	stray      string   // the name of the bystander who is hit
	bystanders []string // the names of them all
}

func (v *Viewer) tell(book *fight.Rulebook, shot string) tale {
	if t, known := v.tales[shot]; known {
		return t
	}
	if v.tales == nil || len(v.tales) > 4*mostLines {
		v.tales = map[string]tale{}
	}
	// Why a shot has no verdict would quote its scores.
	t := tale{verdict: words.New("En attente du meneur", "Waiting for the game master")}
	d := book.Replay(shot)
	if d.Rolled() {
		outcome := d.Outcome(words.EN)
		if outcome.Headline != "" {
			t.verdict = words.Message{words.FR: d.Outcome(words.FR).Headline, words.EN: outcome.Headline}
		}
		t.impact = d.Shot.Impact()
		if len(outcome.Dice) > 0 {
			t.dice = words.Faces(outcome.Dice[0].Faces)
		}
		if outcome.Stray != nil {
			t.stray = book.BystanderName(*outcome.Stray)
		}
	}
	if book.Crowd != nil {
		for _, row := range book.Crowd.In(d.Values).Rows {
			t.bystanders = append(t.bystanders, book.BystanderName(row))
		}
	}
	v.tales[shot] = t
	return t
}

// line returns the entry at some place in the log.
func (v *Viewer) line(s sight, at int) Line {
	e := s.Log[at]
	t := v.tell(s.Book, e.Shot)
	line := Line{
		ID: e.ID, Number: at + 1, Round: e.Round, Shooter: s.party(e.Shooter), Foe: s.party(e.Foe),
		Verdict: t.verdict, Impact: t.impact, Corrected: e.Was != "", Struck: e.Struck,
	}
	if victim := v.wounds.Victim(s.Fight, e); s.visible(victim) {
		line.Victim = victim
	}
	switch {
	case s.hides(t.stray) || e.Stray != "" && s.party(e.Stray) == Party{}:
		line.Verdict, line.Impact = words.New("Raté", "Miss"), game.Impact{}
	case line.Foe == Party{}:
		line.Impact = game.Impact{} // it would show what kind of creature that is
	}

	shooter := s.Anyone(e.Shooter)
	if line.Shooter == (Party{}) || shooter.Side != fight.Characters {
		return line
	}
	line.Dice, line.Source = t.dice, e.Dice
	if s.odds && line.Foe != (Party{}) && line.Impact == t.impact && !slices.ContainsFunc(t.bystanders, s.hides) {
		line.Shot = e.Shot
	}
	return line
}

func (s sight) party(id fight.ID) Party {
	if c := s.Anyone(id); c != nil && !c.Hidden {
		return Party{c.ID, c.Name}
	}
	return Party{}
}

// hides reports whether a name is that of someone who is hidden now.
func (s sight) hides(name string) bool {
	return name != "" && slices.ContainsFunc(s.Combatants, func(c *fight.Combatant) bool { return c.Hidden && c.Name == name })
}

// Duel says who shot at whom. A hidden combatant's shot comes from nowhere.
func (line Line) Duel(l words.Lang) string {
	name := func(p Party, unknown string) string {
		if p == (Party{}) {
			return unknown
		}
		return l.Called(p.Name)
	}
	return name(line.Shooter, l.T("De nulle part", "From nowhere")) + " → " + name(line.Foe, "?")
}

// Marks returns an entry with nothing but what has been done to the line's.
func (line Line) Marks() *fight.Entry {
	e := &fight.Entry{Dice: line.Source, Struck: line.Struck}
	if line.Corrected {
		e.Was = "?"
	}
	return e
}
