package state

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/app/wire"
	"github.com/mouche/mouche/app/words"
)

// The keys of a table's address.
const (
	tableIDKey = "table"
	watchKey   = "watch"
	sheetKey   = "sheet"
)

// A TableScreen is someone else's live table.
type TableScreen struct {
	Table string
	Watch bool // it is for a television, with nothing to press
}

func (s TableScreen) query() string {
	if s.Watch {
		return link.Join(watchKey+"=1", tableIDKey+"="+link.Escape(s.Table))
	}
	return tableIDKey + "=" + link.Escape(s.Table)
}
func (s TableScreen) identity() string          { return s.query() }
func (TableScreen) subject(l words.Lang) string { return l.T("Table en direct", "Live table") }
func (s TableScreen) refreshed(*Model) Screen   { return s }

// A Guest is what a tab knows of someone else's table.
type Guest struct {
	Table  string
	View   *table.View  // the last that came
	Fight  *fight.Fight // made of it; nil if it has none
	Wounds *fight.Wounds
	Place  table.Place
	Latest []fight.EntryID // the lines of the last shot or volley

	Synced   bool // the view is the host's, as of now
	Closed   bool // the link has been changed
	Protocol int  // the host's, if it is not this release's

	Pending table.Request // sent, or to be, and not yet answered
	Foe     fight.ID      // of the shot being aimed
	Own     link.Form     // that shot's own fields

	token string // none for a television
}

// What a device remembers of each table: the token that holds its seat, and
// the request that it awaits an answer to.
func seatKey(id string) string    { return "seat." + id }
func requestKey(id string) string { return "request." + id }

// joinedKey holds the last table at which the user had a character.
const joinedKey = "joined"

// Joined returns that table, or "".
func (m *Model) Joined() string { return m.recall(joinedKey) }

func (m *Model) forgetJoined() {
	if m.Joined() == m.Guest.Table {
		m.memory.Set(joinedKey, "")
	}
}

// attend keeps a Guest for as long as a table is on screen.
func (m *Model) attend() {
	var at TableScreen
	switch screen := m.Screen.(type) {
	case TableScreen:
		at = screen
	case SheetScreen:
		at.Table = screen.Table
	}
	switch g := m.Guest; {
	case at.Table == "" || m.Device == nil:
		m.Guest = nil
	case g == nil || g.Table != at.Table || at.Watch != (g.token == "") && wire.Valid(at.Table):
		m.Guest = m.newGuest(at)
		if m.Line.Open && m.Line.to.table == at.Table && !m.Line.Hosting() {
			m.sayHello()
		}
	}
}

func (m *Model) newGuest(at TableScreen) *Guest {
	g := &Guest{Table: at.Table, View: &table.View{}}
	if at.Watch || !wire.Valid(at.Table) {
		return g
	}
	if g.token = m.recall(seatKey(at.Table)); g.token == "" {
		g.token = wire.NewSecret(m.random)
		m.memory.Set(seatKey(at.Table), g.token)
	}
	id, asked, _ := strings.Cut(m.recall(requestKey(at.Table)), " ")
	g.Pending = table.Request{ID: fight.ID(id), Action: asked}
	return g
}

// Who returns the guest's character, or nil.
func (g *Guest) Who() *fight.Combatant {
	if g.Fight == nil {
		return nil
	}
	return g.Fight.Find(g.Place.Who)
}

// Ready reports whether the guest can ask anything now.
func (g *Guest) Ready() bool { return g.Synced && g.Pending.ID == "" && g.token != "" }

func (m *Model) sayHello() {
	g := m.Guest
	m.ask(Transmit{table.Word{Hello: &table.Hello{Protocol: table.Protocol, Token: g.token}}.Frame()})
	if g.Pending.ID != "" {
		m.ask(Transmit{table.Word{Request: &g.Pending}.Frame()})
	}
}

// Overdue is a timer's: a request has had no answer.
type Overdue struct{ Request fight.ID }

func (Overdue) Verb() string { return "overdue" }
func (Overdue) report()      {}

// patience is how long a request waits before the line is taken for dead.
const patience = 4 * time.Second

// request asks the host for something. It is remembered first, so that it is
// asked again, and played once, whatever is cut or reloaded.
func (m *Model) request(asked action.Action) error {
	g := m.Guest
	if !g.Ready() {
		return words.New("En attente du meneur : rien n'a été fait.", "Waiting for the game master, so nothing was done.")
	}
	g.Pending = table.Request{ID: fight.NewID(m.random), Action: action.Encode(asked)}
	m.memory.Set(requestKey(g.Table), string(g.Pending.ID)+" "+g.Pending.Action)
	m.ask(Transmit{table.Word{Request: &g.Pending}.Frame()})
	m.ask(Later{patience, Overdue{g.Pending.ID}})
	return nil
}

func (a Overdue) play(m *Model) error {
	if g := m.Guest; g != nil && g.Pending.ID == a.Request && m.Line.Open {
		m.dial()
	}
	return nil
}

// Asked returns what the pending request asks, or nil.
func (g *Guest) Asked() action.Action {
	asked, _ := table.Requests.Decode(g.Pending.Action) // none gives nil
	return asked
}

// settle forgets the pending request, unless another tab has one since.
func (m *Model) settle() {
	g := m.Guest
	if strings.HasPrefix(m.recall(requestKey(g.Table)), string(g.Pending.ID)+" ") {
		m.memory.Set(requestKey(g.Table), "")
	}
	g.Pending = table.Request{}
}

func (m *Model) hearHost(frame wire.Frame) {
	g := m.Guest
	if frame.Host != "" {
		g.Synced = false
	}
	if frame.Host == wire.Here {
		m.sayHello()
	}
	var news table.News
	if frame.Data == nil || json.Unmarshal(frame.Data, &news) != nil {
		return
	}
	switch {
	case news.Closed:
		*g = Guest{Table: g.Table, View: &table.View{}, Closed: true, token: g.token}
		m.forgetJoined()
	case news.Protocol != 0 && news.Protocol != table.Protocol:
		g.Protocol = news.Protocol
	case news.Answer != nil:
		m.hearAnswer(*news.Answer)
	case news.Protocol != 0 || g.Synced:
		m.hearNews(news)
	}
}

func (m *Model) hearAnswer(answer table.Answer) {
	g := m.Guest
	if answer.Request != g.Pending.ID {
		return
	}
	asked := g.Asked()
	m.settle()
	if !answer.Refusal.Empty() {
		m.Notice = Notice{}
		m.warn(answer.Refusal)
		return
	}
	switch asked.(type) {
	case table.Fire:
		g.Foe, g.Own = "", nil
	case table.Revise:
		m.Screen = TableScreen{Table: g.Table}
	}
}

func (m *Model) hearNews(news table.News) {
	g, before := m.Guest, *m.Guest.View
	view := before.After(news)
	g.View, g.Synced, g.Protocol = &view, true, 0
	g.Fight = view.Fight(m.casts().Books)
	g.Wounds = &fight.Wounds{Given: map[fight.ID]fight.Tally{}}
	for _, t := range view.Tokens {
		g.Wounds.Given[t.ID] = t.Wounds
	}
	if news.Place != nil {
		g.Place = *news.Place
	}
	if g.Who() != nil {
		m.memory.Set(joinedKey, g.Table)
	}
	if g.Fight == nil && before.Scene.Fight != "" {
		m.forgetJoined()
		m.Notice = Notice{Text: m.Lang.T("Le meneur a rangé le combat.", "The game master has put the fight away.")}
	}
	if g.Fight == nil || fight.MayShoot(g.Who(), g.Fight.Find(g.Foe)) != nil {
		g.Foe, g.Own = "", nil
		if m.Dialog == AdjustDialog {
			m.Dialog = NoDialog
		}
	}

	switch {
	case view.Scene.Fight != before.Scene.Fight:
		g.Latest = nil
		if n := len(view.Lines); n > 0 && view.Lines[n-1].Round == view.Scene.Round {
			g.Latest = []fight.EntryID{view.Lines[n-1].ID}
		}
	case view.Scene.Round != before.Scene.Round:
		g.Latest = nil
		fallthrough
	default:
		m.followLog(before.Lines, view.Lines)
	}
}

// followLog brings new shots to the fore, and says what the game master has done to old ones.
func (m *Model) followLog(before, after []table.Line) {
	l := m.Lang
	find := func(lines []table.Line, id fight.EntryID) int {
		return slices.IndexFunc(lines, func(line table.Line) bool { return line.ID == id })
	}
	var fresh []fight.EntryID
	var notes []string
	for _, line := range after {
		switch i := find(before, line.ID); {
		case i < 0 && (len(before) == 0 || line.ID > before[0].ID): // an earlier one has only come back into view
			fresh = append(fresh, line.ID)
		case i < 0:
		case line.Struck && !before[i].Struck:
			notes = append(notes, l.T("Le meneur a barré le tir {}.", "The game master has struck out the shot {}.", line.Duel(l)))
		case line.Corrected != before[i].Corrected || line.Corrected && line.Verdict != before[i].Verdict:
			notes = append(notes, l.T("Le meneur a corrigé le tir {} : {}.", "The game master has corrected the shot {}: {}.", line.Duel(l), line.Verdict[l]))
		}
	}
	for _, line := range before {
		scrolled := len(after) >= len(before) && line.ID < after[0].ID
		if find(after, line.ID) < 0 && !scrolled {
			notes = append(notes, l.T("Le meneur a défait le tir {}.", "The game master has undone the shot {}.", line.Duel(l)))
		}
	}
	if fresh != nil {
		m.Guest.Latest, m.Notice = fresh, Notice{}
		m.Throws++
	}
	if notes != nil {
		m.Notice = Notice{Text: strings.Join(notes[:min(len(notes), 3)], " ")}
	}
}

// TableQuery returns the query of a table for a player.
func TableQuery(id string) string { return TableScreen{Table: id}.query() }

// WatchQuery is TableQuery, for a television.
func WatchQuery(id string) string { return TableScreen{id, true}.query() }
