package state

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// An AimScreen is a shot about to be made in a fight. Its scores are the
// fight's: the screen itself holds only what is this shot's alone.
type AimScreen struct {
	Fight    *fight.Fight
	Who, Foe *fight.Combatant
	Draft    *game.Draft
	OnMap    bool // it shows on the board, without its forms

	ticket fight.Ticket
	// own holds the aim, the Courage, typed dice and the zoom, and under
	// ownKey and skipKey the modifiers, and under spareKey the bystanders.
	own link.Form
}

const (
	ownKey  = "own"  // this shot's modifiers, after the lasting ones
	skipKey = "skip" // the lasting modifiers that it does without

	// draftKey keeps own in the address, through a reload or a visit to
	// another page.
	draftKey = "draft"
)

func (m *Model) newTicket(f *fight.Fight, who, foe fight.ID) fight.Ticket {
	return fight.Ticket{Fight: f.ID, Shooter: who, Foe: foe, Shot: fight.NewID(m.random)}
}

func (m *Model) aim(f *fight.Fight, who, foe fight.ID) AimScreen {
	return AimScreen{Fight: f, Who: f.Find(who), Foe: f.Find(foe), ticket: m.newTicket(f, who, foe)}
}

// resumed returns the screen with the draft that an address holds.
func (s AimScreen) resumed(address link.Form) AimScreen {
	draft := link.ParseQuery(address.Get(draftKey))
	s.own = link.Form{ownKey: draft[ownKey], skipKey: draft[skipKey], spareKey: draft[spareKey]}.Merge(draft.Pick(s.ownFields()...))
	if ticket, ok := fight.ParseTicket(address.Get(game.Ticket.Key)); ok {
		s.ticket.Shot = ticket.Shot
	}
	return s
}

// ownFields returns the fields that belong to this shot alone, the modifiers
// and the names aside.
func (s AimScreen) ownFields() []*link.Field {
	named := []*link.Field{s.Fight.Book.Modifiers, game.ShooterName, game.FoeName, game.Ticket}
	return slices.DeleteFunc(s.Fight.Book.FieldsOf(link.Once, link.Roll, link.Aside), func(f *link.Field) bool {
		return slices.Contains(named, f)
	})
}

// prepared reports whether the user has put anything into this shot alone.
func (s AimScreen) prepared() bool {
	own := s.own.WithoutBlanks()
	if len(own[ownKey])+len(own[skipKey])+len(own[spareKey]) > 0 {
		return true
	}
	return slices.ContainsFunc(s.ownFields(), func(f *link.Field) bool {
		applied := s.Draft.Field(f.Key)
		return f.Role != link.Aside && applied != nil && len(s.Draft.Texts(applied)) > 0
	})
}

// Lasting returns how many of the shot's modifiers, which come first, are the
// scene's or the combatants'.
func (s AimScreen) Lasting() int { return len(s.lasting()) }

// locks reports whether an edit is of a lasting modifier or of a bystander on
// the map, which a shot can only do without.
func (s AimScreen) locks(e link.Edit) bool {
	if s.isCrowd(e.Key()) {
		_, removes := e.(link.RemoveRow)
		return !removes && e.Where().Row >= len(s.Crowd().Entered)
	}
	_, switches := e.(link.SwitchRow)
	return !switches && e.Key() == s.Fight.Book.Modifiers.Key && e.Where().Row < s.Lasting()
}

func (s AimScreen) lasting() []string { return s.Fight.Setup(s.Who, s.Foe).Lasting() }

func (s AimScreen) query() string {
	query := Place{Fight: s.Fight.ID, Who: s.Who.ID, Foe: s.Foe.ID, OnMap: s.OnMap}.Query()
	own := s.own.WithoutBlanks()
	if len(own) == 0 {
		return query
	}
	// With its ticket, the shot is logged once however many tabs it is in.
	return link.Join(query, link.Form{draftKey: {own.Encode()}, game.Ticket.Key: {s.ticket.String()}}.Encode())
}

func (s AimScreen) identity() string            { return s.ticket.String() }
func (s AimScreen) subject(l words.Lang) string { return shotSubject(l, s.Draft) }
func (s AimScreen) fight() *fight.Fight         { return s.Fight }
func (s AimScreen) draft() *game.Draft          { return s.Draft }
func (s AimScreen) fields() []*link.Field       { return s.Fight.Book.Fields }
func (s AimScreen) sheet() link.Sheet           { return s.Draft.Sheet }

func (s AimScreen) refreshed(m *Model) Screen {
	f := m.openFight(s.Fight.ID)
	if f == nil {
		m.tellUnlogged(s.Draft, nil)
		return ListScreen{}
	}
	if e := f.Filed(s.ticket); e != nil {
		m.tell(m.Lang.T("Ce tir est déjà au journal, tel que voici.", "This shot is already in the log, as shown here."), nil)
		m.tellUnlogged(s.Draft, f.Book.Replay(e.Shot))
		return EntryScreen{Fight: f, Entry: e, OnMap: s.OnMap}
	}
	s.Fight, s.Who, s.Foe = f, f.Find(s.Who.ID), f.Find(s.Foe.ID)
	if s.Who == nil || s.Foe == nil {
		m.tell(words.Cause(fight.MayShoot(s.Who, s.Foe))[m.Lang], nil)
		m.tellUnlogged(s.Draft, nil)
		return m.board(f)
	}
	if s.OnMap && fight.MayShoot(s.Who, s.Foe) != nil {
		return m.board(f) // where the tokens show why
	}
	if s.OnMap {
		m.Sitting(f.ID).Selected = s.Who.ID
	}
	return s
}

func (s AimScreen) held() link.Form {
	modifiers := s.Fight.Book.Modifiers
	rows := s.lasting()
	skipped := slices.Clone(s.own[skipKey])
	for i, row := range rows {
		// Known by its text, since another tab may add or remove others.
		if at := slices.Index(skipped, row); at >= 0 {
			skipped = slices.Delete(skipped, at, at+1)
			rows[i] = modifiers.SwitchedOff(row)
		}
	}
	patch := s.own.Pick(s.ownFields()...)
	patch[modifiers.Key] = append(rows, s.own[ownKey]...)
	patch[game.Ticket.Key] = []string{s.ticket.String()}
	return s.Fight.Form(s.Who, s.Foe, s.spared()...).Merge(patch)
}

func (s AimScreen) showing(sheet link.Sheet) Screen {
	var bar words.Message
	if err := fight.MayShoot(s.Who, s.Foe); err != nil {
		bar = words.Cause(err)
	}
	s.Draft = redraft(s.Draft, s.Fight.Book.Game, sheet, bar)
	return s
}

// holding returns the screen with a sheet's values for what is this shot's
// alone. Text in error stays with the Input.
func (s AimScreen) holding(sheet link.Sheet) AimScreen {
	patch := link.Form{}
	for _, f := range s.ownFields() {
		if !sheet.Bad(f.Key) {
			patch[f.Key] = sheet.Form[f.Key]
		}
	}
	if modifiers := s.Fight.Book.Modifiers; !sheet.Bad(modifiers.Key) {
		rows, lasting := sheet.Form[modifiers.Key], s.lasting()
		patch[ownKey] = rows[min(len(rows), len(lasting)):]
		patch[skipKey] = nil
		for i, row := range lasting {
			if sheet.Form.Line(modifiers, i).Off {
				patch[skipKey] = append(patch[skipKey], row)
			}
		}
	}
	s.own = s.own.Merge(patch)
	return s
}

// keep stores an edit with whatever it describes: the pair, a combatant, a
// weapon or the scene.
func (s AimScreen) keep(edited link.Sheet, f *link.Field) (Screen, fight.Command) {
	next := s.holding(edited)
	if s.isCrowd(f.Key) {
		return next.keepCrowd(edited, f)
	}
	switch f.Role {
	case link.Scene, link.Reading:
		return next, fight.SetScene{Scores: scores(edited, f)}
	case link.Shooter:
		return next, fight.SetScores{Who: s.Who.ID, Scores: scores(edited, f)}
	case link.Weapon:
		return next, fight.SetWeapon{Arm: s.Who.InHand(), Scores: scores(edited, f)}
	case link.Target:
		kept := s.Fight.Book.KeptAs(f, s.Who.Weapon())
		return next, fight.SetScores{Who: s.Foe.ID, Scores: link.Form{kept.Key: edited.Texts(f)}}
	case link.Distance:
		distance := fight.NoDistance // emptied, it is the map's again
		if edited.Form.Has(f.Key) {
			distance = fight.Distance(f.Of(edited.Values))
		}
		return next, fight.SetDistance{Who: s.Who.ID, Foe: s.Foe.ID, Distance: distance}
	case link.Once, link.Roll, link.Aside:
	}
	return next, nil
}
