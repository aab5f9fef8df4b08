package table

import (
	"io"
	"slices"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/plan"
)

// Requests lists all that a guest may ask.
var Requests = action.NewTable(
	Take{}, Stand{}, Offer{}, Walk{}, Fire{}, Revise{},
	fight.Hold{}, fight.AddWeapon{}, fight.SetAmmo{}, fight.Count{}, fight.Pass{},
)

// The requests about seats.
type (
	// Take takes a free character.
	Take struct{ Who fight.ID }
	// Stand gives it up.
	Stand struct{}
	// Offer offers one of the player's own characters, as the fragment of its link.
	Offer struct{ Fragment string }
)

// The requests that become commands.
type (
	// Walk moves a token to a point. A point, unlike a move, means the same when it comes late.
	Walk struct {
		Who fight.ID
		To  plan.Point
	}
	// Fire makes a shot.
	Fire struct {
		Who, Foe  fight.ID
		Own       string // the shot's own fields, as a query
		Situation string // its link as the player saw it
	}
	// Revise changes some fields of a sheet, with one weapon in hand.
	Revise struct {
		fight.Arm
		Changes string // a query, where a blank is a default
	}
)

func (Take) Verb() string   { return "take" }
func (Stand) Verb() string  { return "stand" }
func (Offer) Verb() string  { return "offer" }
func (Walk) Verb() string   { return "walk" }
func (Fire) Verb() string   { return "ask-fire" }
func (Revise) Verb() string { return "revise" }

// The refusals.
var (
	ErrNotYours = words.New("Vous ne pouvez agir que pour votre personnage.", "You can act only for your own character.")
	ErrChanged  = words.New("La situation a changé : le tir n'est pas parti. Vérifiez-le, puis tirez.",
		"The situation has changed, so the shot was not made. Check it, then shoot.")
	errRealDice = words.New("Le meneur n'accepte pas les vrais dés.", "The game master does not take real dice.")
	errNoShot   = words.New("Ce tir n'est pas possible.", "This shot is not possible.")
	errOut      = words.New("Votre personnage est hors de combat.", "Your character is out of the fight.")
)

// A Judge checks a seated player's requests, and turns them into commands.
type Judge struct {
	Fight  *fight.Fight
	Seen   *fight.Fight // as the players see it now
	Who    *fight.Combatant
	Setup  Setup
	Random io.Reader
}

// A Ruling is a request that may be played.
type Ruling struct {
	Command fight.Command
	Deed    words.Message // for the log; empty where the shot itself says all
}

// Rule judges a request, which is untrusted.
func (j Judge) Rule(id fight.ID, request action.Action) (Ruling, error) {
	var who fight.ID
	var rule func() (Ruling, error)
	plainly := func(c fight.Command) func() (Ruling, error) {
		return func() (Ruling, error) { return j.described(c) }
	}
	switch r := request.(type) {
	case Walk:
		who, rule = r.Who, func() (Ruling, error) { return j.walk(r) }
	case Fire:
		who, rule = r.Who, func() (Ruling, error) { return j.fire(id, r) }
	case Revise:
		who, rule = r.Who, func() (Ruling, error) { return j.revise(r) }
	case fight.Hold:
		who, rule = r.Who, plainly(r)
	case fight.AddWeapon:
		who, rule = r.Who, plainly(r)
	case fight.SetAmmo:
		who, rule = r.Who, plainly(r)
	case fight.Count:
		who, rule = r.Who, plainly(r)
	case fight.Pass:
		who, rule = r.Who, plainly(r)
	}
	if who != j.Who.ID {
		return Ruling{}, ErrNotYours
	}
	return rule()
}

func (j Judge) deed(what func(words.Lang) string) words.Message {
	return words.Compose(func(l words.Lang) string { return l.T("{} : {}", "{}: {}", l.Called(j.Who.Name), what(l)) })
}

// described returns a command with what it does to the sheet, value by value.
func (j Judge) described(command fight.Command) (Ruling, error) {
	next, change, err := j.Fight.Apply(command)
	if err != nil || change.Empty() {
		return Ruling{Command: command}, err
	}
	book, after := j.Fight.Book, next.Find(j.Who.ID)
	was, now := SheetOf(book, j.Who), SheetOf(book, after)
	deed := j.deed(func(l words.Lang) string { return words.Join(link.Differences(l, was, now)...) })
	if len(link.Differences(words.EN, was, now)) == 0 {
		deed = change.Name
	}
	if after.Held != j.Who.Held && after.Weapon().Name != "" {
		deed = j.deed(func(l words.Lang) string { return l.T("prend {}", "takes up {}", after.Weapon().Name) })
	}
	return Ruling{command, deed}, nil
}

func (j Judge) walk(r Walk) (Ruling, error) {
	if j.Who.Out {
		return Ruling{}, errOut
	}
	f, to := j.Fight, j.Fight.Scale().Snap(r.To)
	covered := fight.Distance(f.Scale().Between(j.Who.At(), to))
	return Ruling{
		Command: fight.Move{Who: []fight.ID{r.Who}, By: to.Minus(j.Who.At())},
		Deed:    j.deed(func(l words.Lang) string { return l.T("se déplace de {}", "moves {}", f.Length(l, covered)) }),
	}, nil
}

// SheetOf returns the fields that a player may edit of their character, with
// the weapon in hand.
func SheetOf(book *fight.Rulebook, who *fight.Combatant) link.Sheet {
	fields := []*link.Field{fight.NameField}
	for _, f := range book.Stats {
		// Its cover and its movement are the game master's to say.
		scored := f.Role == link.Shooter || f.Role == link.Target && f.Kind == link.Integer
		if scored && f != book.Fight.Exposure {
			fields = append(fields, f)
		}
	}
	if who.Armed() {
		fields = slices.Concat(fields, []*link.Field{fight.WeaponNameField}, book.Weapon)
	}
	return link.Read(append(fields, fight.Counters), who.Stats.Form().Merge(who.Weapon().Stats.Form()).Merge(link.Form{
		fight.NameField.Key:       {who.Name},
		fight.WeaponNameField.Key: {who.Weapon().Name},
	}))
}

func (j Judge) revise(r Revise) (Ruling, error) {
	changes, book := link.ParseQuery(r.Changes), j.Fight.Book
	sheet := SheetOf(book, j.Who)
	if _, found := changes.Stranger(sheet.Declared()); found {
		return Ruling{}, ErrNotYours
	}
	if r.Weapon != j.Who.Held {
		return Ruling{}, words.New("L'arme en main a changé : rouvrez la fiche.", "The weapon in hand has changed, so open the sheet again.")
	}
	edited := sheet.Reread(sheet.Form.Merge(changes))
	if len(edited.Errors) > 0 {
		return Ruling{}, words.Compose(edited.Errors[0].Message)
	}
	all := fight.Several{Name: words.New("fiche ({})", "sheet ({})", j.Who.Name)}
	for _, f := range sheet.Declared() {
		if changes[f.Key] == nil {
			continue
		}
		scores := link.Form{f.Key: edited.Texts(f)}
		if f.Kind != link.Rows {
			scores = edited.Form.Scores(f) // which has the spare scores too
		}
		all.Commands = append(all.Commands, fight.Edit(r.Arm, f, scores))
	}
	return j.described(all)
}

// OwnFields returns the fields of a shot that its player chooses, its dice aside.
func OwnFields(book *fight.Rulebook) []*link.Field { return book.FieldsOf(link.Once) }

// Aim returns a shot in a fight, given the fields that are its own. Their
// modifiers come after those that last.
func Aim(f *fight.Fight, who, foe *fight.Combatant, own link.Form) *game.Draft {
	form, modifiers := f.Form(who, foe), f.Book.Modifiers.Key
	patch := own.Pick(OwnFields(f.Book)...)
	patch[modifiers] = slices.Concat(form[modifiers], own[modifiers])
	return f.Book.Draft(form.Merge(patch).WithoutBlanks())
}

func (j Judge) fire(id fight.ID, r Fire) (Ruling, error) {
	f, own := j.Fight, link.ParseQuery(r.Own)
	// One who is hidden is refused as one who has gone is.
	seen := j.Seen.Find(r.Foe)
	if seen == nil || Aim(j.Seen, j.Seen.Find(r.Who), seen, own).Link() != r.Situation {
		return Ruling{}, ErrChanged
	}
	if err := fight.MayShoot(j.Who, f.Find(r.Foe)); err != nil {
		return Ruling{}, err
	}
	d, source, err := j.roll(Aim(f, j.Who, f.Find(r.Foe), own), own)
	if err != nil {
		return Ruling{}, err
	}
	ticket := fight.Ticket{Fight: f.ID, Shooter: r.Who, Foe: r.Foe, Shot: id}
	shot := fight.Shot{Ticket: ticket, Link: f.Book.Draft(d.Form.With(game.Ticket.Key, ticket.String())).Link(), Dice: source}
	ruling := Ruling{Command: fight.Shoot{Shots: []fight.Shot{shot}}}
	modifiers := f.Book.Modifiers
	if added := game.Terms(modifiers.In(link.Read([]*link.Field{modifiers}, own).Values)); added != "" {
		ruling.Deed = j.deed(func(l words.Lang) string { return l.Say(modifiers.Label) + added })
	}
	return ruling, nil
}

// roll rolls a shot. A player's real dice give its first roll, and no other.
// Its errors quote nothing, since the shot holds numbers that may be secret.
func (j Judge) roll(d *game.Draft, own link.Form) (*game.Draft, fight.Source, error) {
	if !d.Possible() {
		return nil, "", errNoShot
	}
	var roll game.Roll = game.Fire{}
	source := fight.App
	if given := own.Pick(d.Game.Opening(d.Values)...).WithoutBlanks(); len(given) > 0 {
		if !j.Setup.RealDice {
			return nil, "", errRealDice
		}
		d, roll, source = d.Game.Draft(d.Form.Merge(given)), game.Finish{}, fight.Physical
		if !d.Settled() {
			source = fight.Mixed
		}
	}
	d, err := d.Roll(roll, j.Random)
	if err != nil || !d.Settled() {
		return nil, "", errNoShot
	}
	return d, source, nil
}
