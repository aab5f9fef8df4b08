package state

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/app/wire"
	"github.com/mouche/mouche/app/words"
)

// tableKey holds the game master's table.Setup.
const tableKey = "table"

// A host is what a tab holds to serve its table.
type host struct {
	text  string // as the setup was last read
	setup table.Setup
	id    string
	// resuming has the tab host the table, whichever page it is on.
	resuming bool

	guests map[int]*guest // those who have said hello, by the relay's number
	offers []Offered
	deeds  map[fight.ID]readDeeds // by character

	viewer    table.Viewer
	shown     [table.Audiences]table.View
	published published
}

// published is what the guests' views were last built from.
type published struct {
	fight *fight.Fight
	setup string
}

type guest struct {
	token    string
	place    table.Place
	audience table.Audience
	stale    bool // it needs the whole view
}

// An Offered is a character that a player would like to bring.
type Offered struct {
	Character fight.Combatant
	Book      *fight.Rulebook
	token     string
}

// Offers returns those that the game master has yet to answer.
func (m *Model) Offers() []Offered { return m.host.offers }

// Setup returns the game master's table, as any tab has left it.
func (m *Model) Setup() table.Setup {
	if text := m.recall(tableKey); text != m.host.text {
		m.host.text, m.host.setup = text, table.ReadSetup(text)
		m.host.id = wire.TableID(m.host.setup.Secret)
	}
	return m.host.setup
}

func (m *Model) setUp(setup table.Setup) { m.memory.Set(tableKey, setup.String()) }

// Connected reports whether the device of a seat is at the table.
func (m *Model) Connected(seat table.Seat) bool {
	for _, g := range m.host.guests {
		if g.token == seat.Token {
			return true
		}
	}
	return false
}

// Attendance counts the guests of each audience.
func (m *Model) Attendance() (counts [table.Audiences]int) {
	for _, g := range m.host.guests {
		counts[g.audience]++
	}
	return counts
}

// Tabled returns the fight that is on the table, or nil.
func (m *Model) Tabled() *fight.Fight {
	id := m.Setup().Fight
	if id == "" {
		return nil
	}
	m.Library().CatchUp(id)
	if f := m.library.Fight(id); f != nil && !f.Binned {
		return f
	}
	return nil
}

func (m *Model) send(news table.News, to ...int) {
	if len(to) > 0 && !news.Empty() {
		m.ask(Transmit{news.Frame(to...)})
	}
}

// dismissGuests tells them that their link is dead, if it is.
func (m *Model) dismissGuests() {
	if m.Line.Hosting() && m.Setup().Secret != m.Line.to.secret {
		m.send(table.News{Closed: true}, slices.Sorted(maps.Keys(m.host.guests))...)
	}
}

// publish sends each guest what has changed for it.
func (m *Model) publish() {
	h := &m.host
	if len(h.guests) == 0 {
		return
	}
	f, setup := m.Tabled(), m.Setup()
	if f != nil {
		if followed := setup.Following(f); !slices.Equal(followed.Seats, setup.Seats) {
			m.setUp(followed)
			setup = m.Setup()
		}
	}
	var changes [table.Audiences]table.News
	if now := (published{f, h.text}); now != h.published {
		h.published = now
		for audience := range table.Audiences {
			view := h.viewer.View(f, setup, audience)
			changes[audience], h.shown[audience] = view.Since(h.shown[audience]), view
		}
	}

	var current [table.Audiences][]int
	for _, n := range slices.Sorted(maps.Keys(h.guests)) {
		g := h.guests[n]
		place, audience := h.placeOf(g, setup.Who(f, g.token))
		if !g.stale && place == g.place {
			current[audience] = append(current[audience], n)
			continue
		}
		*g = guest{token: g.token, place: place, audience: audience}
		whole := h.shown[audience].Whole()
		whole.Place = &place
		m.send(whole, n)
	}
	for audience, guests := range current {
		m.send(changes[audience], guests...)
	}
}

func (h *host) placeOf(g *guest, who *fight.Combatant) (table.Place, table.Audience) {
	if who != nil {
		return table.Place{Who: who.ID}, table.Players
	}
	return table.Place{Offered: slices.ContainsFunc(h.offers, func(o Offered) bool { return o.token == g.token })}, table.Watchers
}

// hearGuest takes in a frame. All that is in its data is untrusted.
func (m *Model) hearGuest(frame wire.Frame) {
	h := &m.host
	delete(h.guests, frame.Left)
	var word table.Word
	if frame.From == 0 || json.Unmarshal(frame.Data, &word) != nil {
		return
	}
	switch hello, g := word.Hello, h.guests[frame.From]; {
	case hello != nil && hello.Protocol != table.Protocol:
		m.send(table.News{Protocol: table.Protocol}, frame.From)
		if hello.Protocol > table.Protocol {
			m.Notice = Notice{}
			m.warn(words.New("Un joueur a une version plus récente de Mouche : mettez la vôtre à jour.",
				"A player has a newer version of Mouche, so update yours."))
		}
	case hello != nil:
		if h.guests == nil {
			h.guests = map[int]*guest{}
		}
		h.guests[frame.From] = &guest{token: hello.Token, stale: true}
	case word.Request != nil && word.Request.ID.Valid() && g != nil:
		m.publish() // so that the request is judged against what the players see now
		answer := m.serve(g, *word.Request)
		m.publish() // so that the view is new when the answer comes
		m.send(table.News{Answer: &answer}, frame.From)
	}
}

var (
	errUnknownRequest = words.New("Le meneur n'a pas compris cette demande.", "The game master did not understand this request.")
	errNoSeat         = words.New("Prenez d'abord un personnage.", "First take a character.")
)

func answerOf(request table.Request, refusal error) table.Answer {
	answer := table.Answer{Request: request.ID}
	if refusal != nil {
		answer.Refusal = words.Cause(refusal)
	}
	return answer
}

func (m *Model) serve(g *guest, request table.Request) table.Answer {
	f, setup := m.Tabled(), m.Setup()
	asked, err := table.Requests.Decode(request.Action)
	if err != nil || f == nil || !wire.Valid(g.token) {
		return answerOf(request, errUnknownRequest)
	}
	switch asked := asked.(type) {
	case table.Take:
		return answerOf(request, m.seat(g.token, f.Find(asked.Who)))
	case table.Stand:
		m.setUp(setup.Without(func(seat table.Seat) bool { return seat.Token == g.token }))
		return answerOf(request, nil)
	case table.Offer:
		return answerOf(request, m.receiveOffer(g.token, f, asked.Fragment))
	}
	who := setup.Who(f, g.token)
	if who == nil {
		return answerOf(request, errNoSeat)
	}
	return m.serveSeat(f, who, request, asked)
}

// serveSeat plays a request once, however often it comes.
func (m *Model) serveSeat(f *fight.Fight, who *fight.Combatant, request table.Request, asked action.Action) table.Answer {
	receipts := table.ReadReceipts(m.library.Receipts(f.ID, who.ID))
	if answer, repeated := receipts.Find(request.ID); repeated {
		return answer
	}
	judge := table.Judge{Fight: f, Who: who, Setup: m.Setup(), Random: m.random}
	if _, shoots := asked.(table.Fire); shoots {
		judge.Seen = m.host.shown[table.Players].Fight(m.library.Books)
	}
	ruling, err := judge.Rule(request.ID, asked)
	if err == nil {
		answer, deed := answerOf(request, nil), table.Deed{After: len(f.Log), Round: f.Round, What: ruling.Deed}
		var change fight.Change
		if change, err = m.library.Serve(f.ID, ruling.Command, who.ID, receipts.With(answer, deed).String()); err == nil {
			m.witness(f.ID, change)
			return answer
		}
	}
	refusal := answerOf(request, err)
	_, _ = m.library.Serve(f.ID, fight.Several{}, who.ID, receipts.With(refusal, table.Deed{}).String()) // it changes nothing
	return refusal
}

// witness shows the game master a player's change, and lets Undo take it back.
func (m *Model) witness(id fight.ID, change fight.Change) {
	m.historyOf(scope(Place{Fight: id}.Query())).add(step{name: change.Name, fight: id, change: change})
	if len(change.Entries) == 0 {
		return
	}
	e, s := change.Entries[0].After, m.Sitting(id)
	s.Latest = []fight.EntryID{e.ID}
	board, bare := m.Screen.(BoardScreen)
	if bare && board.Fight.ID == id && board.Volley == nil && s.Selected == "" && !s.Group.Open && s.Picking == PickingNothing {
		m.Throws++
		return
	}
	// The tray is in use, and must not change under the game master's finger.
	d := m.library.Fight(id).Book.Replay(e.Shot)
	m.Notice = Notice{Text: words.Join(fight.Duel(m.Lang, d), Verdict(m.Lang, d), d.Outcome(m.Lang).Brief)}
}

func (m *Model) seat(token string, who *fight.Combatant) error {
	setup := m.Setup()
	if !table.Playable(who) {
		return words.New("Ce personnage n'est plus à la table.", "This character is no longer at the table.")
	}
	if holder := setup.Holder(who.ID); holder != nil && holder.Token != token {
		return words.New("Quelqu'un joue déjà ce personnage.", "Someone is playing this character already.")
	}
	m.setUp(setup.Seating(token, who))
	m.withdrawOffer(token)
	return nil
}

func (m *Model) withdrawOffer(token string) {
	m.host.offers = slices.DeleteFunc(slices.Clone(m.host.offers), func(o Offered) bool { return o.token == token })
}

func (m *Model) receiveOffer(token string, f *fight.Fight, fragment string) error {
	cast, err := m.library.Books.ReadFragment(link.ParseQuery(fragment), m.random)
	if err != nil || cast.Book != f.Book || len(cast.Combatants) != 1 || len(cast.Faults()) > 0 {
		return errUnknownRequest
	}
	m.withdrawOffer(token)
	if len(m.host.offers) >= wire.MaxGuests {
		return words.New("Le meneur a déjà trop de propositions en attente.", "The game master has too many offers waiting.")
	}
	character := cast.Combatants[0].Abroad()
	character.Side, character.Note = fight.Characters, ""
	m.host.offers = append(m.host.offers, Offered{character, f.Book, token})
	return nil
}
