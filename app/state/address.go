package state

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// Keys of an address that belong to no shot.
const (
	LangKey = fight.LangKey
	viewKey = "view"
	// A page without scripts has nowhere else to keep these: what Kept
	// returns, and the folds that are open.
	keptKey = "kept"
	OpenKey = "open"
)

// LangPreference names the saved language, in localStorage and in a cookie
// for the server.
const LangPreference = "mouche-lang"

// A View is one of the app's pages, as the view key of an address names it.
type View string

// The views.
const (
	ShotView  View = "shot"
	RulesView View = "rules"
	FightView View = "fight"
)

// ViewQuery returns the query of a view.
func ViewQuery(v View) string { return viewKey + "=" + string(v) }

// View returns the page that the screen is part of.
func (m *Model) View() View {
	switch m.Screen.(type) {
	case ShotScreen, CutScreen:
		return ShotView
	case RulesScreen:
		return RulesView
	}
	return FightView
}

// A Place is an address within the fight view.
type Place struct {
	Fight, Who, Foe fight.ID
	Entry           fight.EntryID
	OnMap           bool // the shot shows on the board
}

// The keys of a Place.
const (
	fightKey = "fight"
	whoKey   = "who"
	foeKey   = "at"
	entryKey = "entry"
	mapKey   = "map"
)

func placeIn(form link.Form) Place {
	return Place{
		Fight: fight.ID(form.Get(fightKey)),
		Who:   fight.ID(form.Get(whoKey)),
		Foe:   fight.ID(form.Get(foeKey)),
		Entry: fight.EntryID(form.Get(entryKey)),
		OnMap: form.Has(mapKey),
	}
}

// Query returns the place's query.
func (p Place) Query() string {
	pair := func(key, value string) string {
		if value == "" {
			return ""
		}
		return key + "=" + link.Escape(value)
	}
	onMap := ""
	if p.OnMap {
		onMap = mapKey + "=1"
	}
	return link.Join(ViewQuery(FightView), pair(fightKey, string(p.Fight)), onMap,
		pair(whoKey, string(p.Who)), pair(foeKey, string(p.Foe)), pair(entryKey, string(p.Entry)))
}

// ParseAddress reads a query and its fragment, as a chat may have left them.
func ParseAddress(address string) link.Address {
	return link.ParseAddress(address, game.RulesKey, viewKey, LangKey, fight.VersionKey, whoKey, foeKey, entryKey, tableIDKey)
}

// Open shows an address, given as its query and fragment, with what Kept
// returned there, if anything. It never rolls, and never stores anything.
func (m *Model) Open(address, kept string) {
	parsed := ParseAddress(address)
	form := parsed.Query
	if l, ok := words.Parse(form.Get(LangKey)); ok {
		m.Lang, m.Forced = l, true
	}
	for _, name := range form[OpenKey] {
		m.Unfolded[name] = true
	}
	if kept == "" {
		kept = form.Get(keptKey)
	}
	reloaded := m.Screen == nil
	m.Dialog = ""
	m.Held = Drag{}
	m.Gesture = Gesture{}
	m.Screen = m.screenAt(parsed, link.ParseQuery(kept))
	if board, ok := m.Screen.(BoardScreen); ok && reloaded {
		board.Volley = volleyIn(link.ParseQuery(kept))
		m.Screen = board
	}
	m.refresh()

	if screen, ok := m.Screen.(formScreen); ok && m.Fight() != nil && kept != "" {
		m.Input = retyped(screen, link.ParseQuery(kept))
		m.refresh()
	}
}

func (m *Model) screenAt(a link.Address, kept link.Form) Screen {
	form := a.Query
	view := View(strings.ToLower(form.Get(viewKey)))
	g := m.Games.Of(form)
	cut := CutScreen{all.Damaged, form.With(LangKey).Encode()}
	switch {
	case form.Has(tableIDKey) && form[sheetKey] != nil && m.Device != nil:
		return SheetScreen{Table: form.Get(tableIDKey), Changes: link.ParseQuery(form.Get(sheetKey))}
	case form.Has(tableIDKey):
		return TableScreen{form.Get(tableIDKey), form.Has(watchKey)}
	case view == RulesView:
		return RulesScreen{cmp.Or(g, m.Game)}
	case view == FightView, a.Fragment[fight.LinkKey] != nil:
		return m.fightScreenAt(form, a.Fragment)
	case a.Damaged:
		if !ParseAddress(cut.link).Damaged { // a reload would read its mangled key as a separator and a good one
			cut.link = strings.NewReplacer("%26", "%2526", "%23", "%2523").Replace(cut.link)
		}
		return cut
	case g != nil:
		return m.arriving(g, form, kept)
	case m.Games.Concern(form):
		cut.Fault = all.Incomplete
		return cut
	// Whatever these were meant to open, it is not the shot left on this device.
	case view != "" && view != ShotView, placeIn(form.With(mapKey)) != Place{}:
		return cut
	case m.Games.Concern(a.Fragment):
		cut.link += "#" + a.Fragment.Encode()
		return cut
	case view == "":
		return m.home()
	}
	return m.shotOf(m.Game)
}

func (m *Model) fightScreenAt(form, fragment link.Form) Screen {
	place := placeIn(form)
	switch {
	case m.Device == nil:
		return WaitingScreen{place.Query()}
	case fragment[fight.LinkKey] != nil:
		return m.preview(fragment)
	case place.Fight == "":
		return ListScreen{}
	}
	m.Library().CatchUp(place.Fight)
	f := m.openFight(place.Fight)
	switch {
	case f == nil:
		return ListScreen{}
	case f.ID.IsCast() && place.Foe != "":
	case f.Entry(place.Entry) != nil:
		return EntryScreen{Fight: f, Entry: f.Entry(place.Entry), OnMap: place.OnMap}
	case f.Find(place.Who) != nil && f.Find(place.Foe) != nil:
		aim := m.aim(f, place.Who, place.Foe).resumed(form)
		aim.OnMap = place.OnMap
		return aim
	case f.Find(place.Who) != nil && place.Foe == "":
		return EditorScreen{Fight: f, Who: f.Find(place.Who)}
	}
	return m.board(f)
}

// Href returns the relative address of a query, in the language that the
// page's own address forces.
func (m *Model) Href(query string) string { return m.Voice().Href(query) }

// A Voice is the language of a page, and whether its links must name it.
type Voice struct {
	words.Lang
	Forced bool
}

// Voice returns the page's voice.
func (m *Model) Voice() Voice { return Voice{m.Lang, m.Forced} }

// Href returns the relative address of a query.
func (v Voice) Href(query string) string {
	if v.Forced {
		query = link.Join(LangKey+"="+v.String(), query)
	}
	return "?" + query
}

// Query returns the query that reopens the page as it is, language aside.
func (m *Model) Query() string { return m.Screen.query() }

// Address returns what the address bar holds, relative to the root.
func (m *Model) Address() string { return m.Href(m.Query()) }

// Kept returns what the screen holds besides its address: modifiers that are
// switched off, scores out of use, text that was refused. The browser keeps
// it with the address, through Back and a reload.
func (m *Model) Kept() string {
	if screen, ok := m.Screen.(ShotScreen); ok {
		return screen.kept()
	}
	kept := m.Input.refusedForm()
	if board, ok := m.Screen.(BoardScreen); ok {
		kept = kept.Merge(board.Volley.form())
	}
	return kept.Encode()
}

// AddressWithoutScripts returns an address that holds all that the browser
// would otherwise keep, unless that makes it longer than a limit.
func (m *Model) AddressWithoutScripts(limit int) string {
	extras := link.Form{keptKey: {m.Kept()}}
	for name, open := range m.Unfolded {
		if open {
			extras[OpenKey] = append(extras[OpenKey], name)
		}
	}
	slices.Sort(extras[OpenKey])
	address := m.Href(link.Join(extras.WithoutBlanks().Encode(), m.Query()))
	if len(address) > limit {
		return m.Address()
	}
	return address
}

// Page names the page for the browser's history: a change of it is a new
// entry.
func (m *Model) Page() string {
	if m.OnBoard() {
		return Place{Fight: m.Fight().ID}.Query()
	}
	if _, shot := m.Draft(); shot && m.Fight() != nil {
		return "shot " + string(m.Fight().ID) // firing turns one screen into another
	}
	return m.Screen.identity()
}

// Title returns the page's title.
func (m *Model) Title() string { return words.Join(m.Screen.subject(m.Lang), "Mouche") }
