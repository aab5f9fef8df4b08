package fight

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// A Fault is why a fight, or a change to one, is refused.
type Fault func(words.Lang) string

// Error words the fault in English.
func (f Fault) Error() string { return f(words.EN) }

// Faulty returns a fault with a fixed message.
func Faulty(message words.Text, args ...string) Fault {
	return func(l words.Lang) string { return l.Say(message, args...) }
}

// in says where a fault lies, as a path in the file.
func (f Fault) in(path string) Fault {
	return func(l words.Lang) string { return l.T("{} : {}", "{}: {}", path, f(l)) }
}

// TooManyCombatants refuses a combatant past the limit.
func TooManyCombatants() Fault {
	return Faulty(words.Both("Un combat compte {} combattants au plus.", "A fight holds {} combatants at most."), words.Int(MaxCombatants))
}

// LogFull refuses a shot past the limit.
func LogFull() Fault {
	return Faulty(words.Both("Un journal compte {} tirs et 5 Mo au plus. Copiez les combattants dans un nouveau combat pour continuer.",
		"A log holds {} shots and 5 MB at most. Copy the combatants to a new fight to go on."), words.Int(MaxLog))
}

func bad(key, allowed string) Fault {
	return Faulty(words.Both("« {} » manque ou n'est pas valide ({}).", "“{}” is missing or not valid ({})."), key, allowed)
}

// ValidID reports whether text can name a fight or a combatant, in storage keys and tickets.
func ValidID(text string) bool {
	return len(text) >= 1 && len(text) <= 8 && strings.Trim(text, "0123456789abcdefghijklmnopqrstuvwxyz") == ""
}

const idSyntax = "a-z, 0-9 × 1…8"

// Check returns what is wrong with the shape of a header, or nil.
func (h Header) Check(games all.Games) Fault {
	switch g := games.Find(h.Rules); {
	case !ValidID(h.ID):
		return bad("id", idSyntax)
	case g == nil || g.Key != h.Rules:
		return bad("rules", games.Keys())
	case h.Round < 1 || h.Round > MaxRound:
		return bad("round", "1…"+words.Int(MaxRound))
	}
	return nil
}

// Check returns what is wrong with the shape of a combatant, or nil.
func (c Combatant) Check() Fault {
	switch {
	case !ValidID(c.ID):
		return bad("id", idSyntax)
	case c.Side != 0 && c.Side != 1:
		return bad("side", "0, 1")
	case c.Place < 0 || c.Place > 1e9:
		return bad("place", "0…1000000000")
	case len(c.Weapons) == 0 || len(c.Weapons) > MaxWeapons:
		return bad("weapons", "1…"+words.Int(MaxWeapons))
	case c.Held < 0 || c.Held >= len(c.Weapons):
		return bad("held", "0…"+words.Int(len(c.Weapons)-1))
	}
	return nil
}

// Check returns what is wrong with the shape of an entry, or nil.
func (e Entry) Check() Fault {
	switch {
	case e.Round < 1 || e.Round > MaxRound:
		return bad("round", "1…"+words.Int(MaxRound))
	case !ValidID(e.Shooter) || !ValidID(e.Foe):
		return bad("shooter, foe", idSyntax)
	case !e.Dice.Valid():
		return bad("dice", "app, physical, mixed, link")
	}
	return nil
}

func checkForm(fields []*link.Field, form link.Form) Fault {
	if errs := link.Read(fields, form).Errors; errs != nil {
		return errs[0].Message
	}
	return nil
}

// checkStats also refuses unknown keys: in a file, one is a slip that would silently change the odds.
func checkStats(fields []*link.Field, query string) Fault {
	form := link.ParseQuery(query)
	for key := range form {
		if !slices.ContainsFunc(fields, func(f *link.Field) bool { return f.Key == key }) {
			return unknown(key)
		}
	}
	return checkForm(fields, form)
}

func unknown(key string) Fault {
	return Faulty(words.Both("« {} » est une clé inconnue.", "“{}” is an unknown key."), key)
}

// checkName also tidies the name, as typing it would have.
func checkName(name *string) Fault {
	value, problem := NameField().Read(*name)
	if problem != link.Fine {
		return link.Error{Field: NameField(), Problem: problem}.Message
	}
	*name = value.Text
	return nil
}

func first(faults ...Fault) Fault {
	for _, fault := range faults {
		if fault != nil {
			return fault
		}
	}
	return nil
}

// check returns the first thing wrong with a fight that comes from outside, or nil.
func (f *Fight) check(games all.Games) Fault {
	switch fault := f.Check(games); {
	case fault != nil:
		return fault
	case len(f.Combatants) > MaxCombatants:
		return TooManyCombatants()
	case len(f.Log) > MaxLog:
		return LogFull()
	}
	g := games.Find(f.Rules)
	schema := SchemaOf(g, nil)
	if fault := first(checkName(&f.Name), checkStats(schema.Scene, f.Scene)); fault != nil {
		return fault
	}
	for pair, distance := range f.Distances {
		a, b, _ := strings.Cut(pair, ".")
		if !ValidID(a) || !ValidID(b) || Pair(a, b) != pair {
			return bad(pair, "a.b, a < b").in("distances")
		}
		if fault := checkForm([]*link.Field{game.Distance()}, link.Form{game.DistanceKey: {distance}}); fault != nil {
			return fault.in("distances")
		}
	}
	for i := range f.Combatants {
		c := &f.Combatants[i]
		fault := first(c.Check(), checkName(&c.Name), checkStats(schema.Stats, c.Stats))
		for j, w := range c.Weapons {
			fault = first(fault, checkName(&c.Weapons[j].Name), checkStats(schema.Weapon, w.Stats))
		}
		if f.Find(c.ID) != c {
			fault = Faulty(words.Both("l'identifiant « {} » sert deux fois.", "the id “{}” is used twice."), c.ID)
		}
		if fault != nil {
			return fault.in("combatants " + words.Int(i+1))
		}
	}
	for i, e := range f.Log {
		if fault := first(e.Check(), checkShot(games, g, e.Shot)); fault != nil {
			return fault.in("log " + words.Int(i+1))
		}
	}
	return nil
}

func checkShot(games all.Games, g *game.Game, query string) Fault {
	form := link.ParseQuery(query)
	if games.Of(form) != g {
		return bad("shot", "…&rules="+g.Key)
	}
	switch d := g.Draft(form); {
	case d.Errors != nil:
		return d.Errors[0].Message
	case !d.Settled():
		return Faulty(words.Both("ce tir n'a pas tous ses dés.", "this shot lacks some of its dice."))
	}
	return nil
}
