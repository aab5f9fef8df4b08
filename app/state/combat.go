package state

import (
	"slices"
	"strconv"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/store"
	"github.com/mouche/mouche/app/words"
)

// A Screen is one part of the fight view.
type Screen int

// The screens.
const (
	ListScreen    Screen = iota // every fight
	PreviewScreen               // a fight from a link, to keep or discard
	BoardScreen                 // the grid and the log
	EditScreen                  // one combatant
	AimScreen                   // a shot about to be made
	EntryScreen                 // a shot in the log
)

// A Place is an address within the fight view.
type Place struct{ Fight, Who, Foe, Entry string }

// Query returns the place's query.
func (p Place) Query() string {
	query := ViewQuery(FightView)
	for _, pair := range [][2]string{{"fight", p.Fight}, {"who", p.Who}, {"at", p.Foe}, {"entry", p.Entry}} {
		if pair[1] != "" {
			query += "&" + pair[0] + "=" + link.Escape(pair[1])
		}
	}
	return query
}

// LogPage is how many more lines of the log show at a time.
const LogPage = 12

// Combat is the state of the fight view.
type Combat struct {
	Library *store.Library // nil until the view is first opened, and on the server
	Book    fight.Book
	At      Place
	Volley  map[string]string // whom each shooter will shoot at; nil unless a volley is being set up
	Row     string            // the shooter whose odds show, in a fight too large to show them all
	Lines   int               // of the log
	Fresh   bool              // the combatant on screen has just been added, and wants a name
	Latest  []string          // the entries of the last shot or volley

	Preview      *fight.Fight
	PreviewFault fight.Fault

	// These follow from the above.
	Screen   Screen
	Fight    *fight.Fight
	Game     *game.Game
	Who, Foe *fight.Combatant
	Entry    int          // the place in the log
	Schema   fight.Schema // on the board and in the editor
	Sheet    link.Sheet   // likewise
	Draft    game.Draft

	fragment string
	typed    link.Form // as typed on this screen, over what is stored
	dice     fight.Source
	ticket   string
}

// fights opens the storage when it is first needed, so that a single shot never waits for it.
func (m *Model) fights() *store.Library {
	if c := &m.Combat; c.Library == nil && m.Device != nil {
		c.Library, c.Book = store.Open(m.Games, m.Device.Storage), fight.Book{}
	}
	return m.Combat.Library
}

// The keys that keep an unfinished shot in the address, through a reload or a visit to another page.
const (
	draftKey = "draft"
	diceKey  = "dice"
)

func (m *Model) enter(form, fragment link.Form) {
	c := &m.Combat
	m.moveTo(Place{form.Get("fight"), form.Get("who"), form.Get("at"), form.Get("entry")})
	if fragment[fight.LinkKey] != nil {
		c.fragment = fragment.Encode()
		c.Preview, c.PreviewFault = fight.ReadFragment(m.Games, fragment, m.random)
	}
	if c.derive(m); !form.Has(draftKey) {
		return
	}
	c.typed = link.ParseQuery(form.Get(draftKey))
	c.forget()
	if source := fight.Source(form.Get(diceKey)); source.Valid() {
		c.dice = source
	}
	if ticket, ok := fight.ParseTicket(form.Get(game.TicketKey)); ok && c.Screen == AimScreen {
		c.ticket = ticket.String()
		if at := c.Fight.Filed(ticket); at >= 0 {
			m.moveTo(Place{Fight: c.Fight.ID, Entry: c.Fight.Log[at].ID})
		}
	}
	c.derive(m)
}

func (m *Model) moveTo(p Place) {
	c := &m.Combat
	if p.Fight != c.At.Fight {
		c.Row, c.Lines, c.Latest = "", LogPage, nil
	}
	m.View, c.At, c.Volley, c.Preview, c.PreviewFault, c.fragment = FightView, p, nil, nil, nil, ""
	c.Fresh, c.typed, c.dice, c.ticket = false, nil, "", fight.Ticket{Fight: p.Fight, Shooter: p.Who, Foe: p.Foe, Shot: fight.NewID(m.random)}.String()
}

func (c *Combat) query() string {
	if c.fragment != "" {
		return ViewQuery(FightView) + "#" + c.fragment
	}
	draft := link.Form{}
	for key, texts := range c.unstored() {
		if draft[key] = texts; len(texts) == 0 {
			draft[key] = []string{""} // emptied, as against left alone
		}
	}
	if len(draft) == 0 {
		return c.At.Query()
	}
	return link.Join(c.At.Query(), link.Form{draftKey: {draft.Encode()}, diceKey: {string(c.dice)}, game.TicketKey: {c.ticket}}.Encode())
}

func (c *Combat) page() string {
	if c.Screen == AimScreen || c.Screen == EntryScreen {
		return "shot " + c.At.Fight // firing turns one into the other
	}
	return c.query()
}

// catchUp reads what another tab has stored: one record, or all of them if key is empty.
func (c *Combat) catchUp(key string) {
	switch {
	case c.Library == nil:
	case key == "":
		c.Library.Reload()
	default:
		c.Library.Refresh(key)
	}
}

// derive works the screen out from the place. What no longer exists leads back to what does.
func (c *Combat) derive(m *Model) {
	c.Screen, c.Fight = ListScreen, nil
	lib := m.fights()
	if lib == nil {
		return
	}
	if c.fragment != "" {
		c.Screen = PreviewScreen
		return
	}
	if c.Fight = lib.Fight(c.At.Fight); c.Fight == nil {
		c.At = Place{}
		return
	}
	f := c.Fight
	c.Game, c.Who, c.Foe = m.Games.Find(f.Rules), f.Find(c.At.Who), f.Find(c.At.Foe)
	logged := false
	if c.At.Entry != "" {
		c.Entry, logged = f.Entry(c.At.Entry)
	}
	switch {
	case logged:
		e := f.Log[c.Entry]
		c.Screen, c.Who, c.Foe = EntryScreen, f.Find(e.Shooter), f.Find(e.Foe)
		c.Draft = c.Game.Draft(link.ParseQuery(e.Shot).Merge(c.typed))
	case c.Who != nil && c.Foe != nil:
		c.Screen = AimScreen
		c.Draft = c.Game.Draft(f.Form(c.Game, c.Who, c.Foe).With(game.TicketKey, c.ticket).Merge(c.typed))
	case c.Who != nil && c.At.Foe == "":
		c.Screen, c.Schema = EditScreen, fight.SchemaOf(c.Game, link.ParseQuery(f.Scene))
		form := link.ParseQuery(link.Join(c.Who.Stats, c.Who.Weapon().Stats)).Merge(link.Form{
			fight.NameKey: {c.Who.Name}, fight.SideKey: {strconv.Itoa(c.Who.Side)}, fight.WeaponNameKey: {c.Who.Weapon().Name},
		})
		own := []*link.Field{fight.NameField(), fight.SideField(), fight.WeaponNameField()}
		c.Sheet = link.Read(slices.Concat(own, c.Schema.Weapon, c.Schema.Stats), form.Merge(c.typed))
	default:
		if c.At != (Place{Fight: f.ID}) {
			m.moveTo(Place{Fight: f.ID})
		}
		c.Screen, c.Schema = BoardScreen, fight.SchemaOf(c.Game, nil)
		form := link.ParseQuery(f.Scene).With(fight.NameKey, f.Name)
		c.Sheet = link.Read(append([]*link.Field{fight.NameField()}, c.Schema.Scene...), form.Merge(c.typed))
	}
}

// Corrected reports whether the shot on screen differs from its entry in more than its dice.
func (c *Combat) Corrected() bool {
	if c.Screen != EntryScreen || c.typed == nil {
		return false
	}
	logged := c.Game.Draft(link.ParseQuery(c.Fight.Log[c.Entry].Shot))
	return logged.Without(link.Roll, link.Aside).Link() != c.Draft.Without(link.Roll, link.Aside).Link()
}

// CanShoot reports whether one combatant may shoot at another: both are still in the fight, on opposite sides.
func CanShoot(who, foe *fight.Combatant) bool {
	return who != nil && foe != nil && !who.Out && !foe.Out && who.Side != foe.Side
}

// Called returns a combatant's name, or a stand-in if it has none.
func Called(l words.Lang, name string) string {
	if name == "" {
		return l.T("Sans nom", "Unnamed")
	}
	return name
}
