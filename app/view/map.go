package view

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/lens"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// MapID is the id of the map.
const MapID = "map"

// Map is the plan of a fight, with a token for each combatant.
type Map struct {
	Lang   words.Lang
	Fight  ui.Ref[fight.Fight]
	Cache  ui.Ref[fight.OddsCache]
	Wounds ui.Ref[fight.Wounds]
	Lens   lens.Lens

	Role   Role
	NoOdds bool // the game master hides them
	Still  bool // nothing on it can be pressed

	Selected fight.ID
	Picking  state.Picking
	Group    []fight.ID // while it is being chosen
	Goal     fight.ID   // of that group
	Flights  []Flight
	Carry    fight.Move
	Carried  fight.ID // the token under the finger
}

// A Role is who is looking at a fight.
type Role int

// The roles.
const (
	Mastering Role = iota
	Playing
	Watching
)

// A Flight is a shot drawn on the map.
type Flight struct {
	From, To   fight.ID
	Hit, Aimed bool
}

func mapOf(m *state.Model, board state.BoardScreen) Map {
	f := board.Fight
	s := m.Sitting(f.ID)
	v := Map{
		Lang: m.Lang, Fight: ui.RefTo(f), Cache: ui.RefTo(&m.Cache), Wounds: ui.RefTo(&m.Wounds),
		Lens: s.Lens, Selected: s.Selected, Picking: s.Picking, Flights: flightsOf(m, board),
	}
	if s.Group.Open {
		v.Group, v.Goal = s.Group.Members, s.Group.Goal.Who
	}
	if m.Gesture.Carry.Who != nil {
		v.Carry, v.Carried = m.Gesture.Carry, m.Gesture.Token
	}
	return v
}

// flightsOf returns the shots being aimed, or else those just made.
func flightsOf(m *state.Model, board state.BoardScreen) []Flight {
	f, s := board.Fight, m.Sitting(board.Fight.ID)
	var flights []Flight
	made := s.Latest
	switch screen := m.Screen.(type) {
	case state.AimScreen:
		return []Flight{{From: screen.Who.ID, To: screen.Foe.ID, Aimed: true}}
	case state.EntryScreen:
		made = []fight.EntryID{screen.Entry.ID}
	}
	for _, who := range f.Combatants {
		if foe, aimed := board.Volley[who.ID]; aimed {
			flights = append(flights, Flight{From: who.ID, To: foe})
		}
	}
	if board.Volley != nil || s.Selected != "" || s.Group.Open {
		return flights
	}
	for _, id := range made {
		if e := f.Entry(id); e != nil && !e.Struck {
			victim := m.Wounds.Victim(f, e)
			flights = append(flights, Flight{From: e.Shooter, To: cmp.Or(victim, e.Foe), Hit: victim != ""})
		}
	}
	return flights
}

// A scene is a Map being drawn.
type scene struct {
	Map
	stored *fight.Fight
	shown  *fight.Fight     // as it would be if the tokens were put down
	focus  *fight.Combatant // whose odds show, or nil
	drawn  map[fight.ID]picture.Point
}

// Render implements ui.Props.
func (v Map) Render() ui.Node {
	l, f := v.Lang, v.Fight.Get()
	s := scene{Map: v, stored: f, shown: f}
	if v.Carried != "" {
		s.shown = v.Carry.Preview(f)
	}
	s.focus = s.shown.Find(cmp.Or(v.Carried, v.Selected))
	s.drawn = s.places()

	box := "0 0 " + strconv.Itoa(int(v.Lens.Width)) + " " + strconv.Itoa(int(v.Lens.Height))
	label := l.T("Plan. Les flèches déplacent le pion choisi ; la grille en est l'équivalent en texte.",
		"Map. The arrow keys move the token in focus; the grid is its text equivalent.")
	if v.Role != Mastering {
		label = l.T("Plan", "Map")
	}
	attrs := ui.A{"id", MapID, "viewBox", box, "role", "group", "aria-label", label, "tabindex", ui.If(!v.Still, "0")}
	return ui.Box("div.plan",
		ui.SVG("svg", attrs,
			ui.Component(s.ground()),
			ui.SVG("g", ui.A{"aria-hidden", "true"}, s.lines()...),
			ui.SVG("g", nil, s.tokens()...)),
		ui.Text("p.gauge"+ui.If(v.Carried != "", " carried"), s.gauge()),
		ui.Slot(!v.Still, ui.Component(MapButtons{l, v.Lens.Free})))
}

// places returns where each token is drawn. Those that are dragged follow the
// finger, and the others stay as they were.
func (s scene) places() map[fight.ID]picture.Point {
	// Those who follow, or are out, are the ones to give way.
	var order []*fight.Combatant
	for _, yields := range []bool{false, true} {
		for _, c := range s.stored.Combatants {
			if !c.Binned && yields == (c.Out || c.Follows != "") {
				order = append(order, c)
			}
		}
	}
	pixels := make([]picture.Point, len(order))
	for i, c := range order {
		pixels[i] = s.Lens.Pixel(c.At())
	}
	drawn := make(map[fight.ID]picture.Point, len(order))
	for i, at := range s.Lens.Spread(pixels) {
		now := s.Lens.Pixel(s.shown.Find(order[i].ID).At())
		drawn[order[i].ID] = at.Add(now.X-pixels[i].X, now.Y-pixels[i].Y)
	}
	return drawn
}

func (s scene) tokens() []ui.Node {
	l, f := s.Lang, s.shown
	initials, acted, turn := f.Initials(), f.Acted(), f.Turn()
	tallies := s.Wounds.Get().Tallies(f)
	sitting := state.Sitting{Picking: s.Picking}
	return ui.Each(f.Roster(), func(_ int, c *fight.Combatant) ui.Node {
		t := Token{
			Lang: l, ID: c.ID, Name: l.Called(c.Name), Badge: badgeOf(c, initials), At: s.drawn[c.ID],
			Wounds: tallies[c.ID].Total(), Acted: acted[c.ID], Turn: c == turn,
			Chosen: c.ID == s.Selected || slices.Contains(s.Group, c.ID),
			Aimed:  c.ID == s.Goal || slices.ContainsFunc(s.Flights, func(fl Flight) bool { return fl.To == c.ID }),
		}
		t.Still = s.Role == Watching
		if sitting.Targets(s.focus, c) && !s.NoOdds {
			odds := s.Cache.Get().Odds(f, s.focus, c)
			t.Odds, t.Obstacle, t.Typed = l.WholePercent(odds.Hit), odds.Obstacle, odds.Typed
		}
		return ui.Component(t)
	})
}

// lines returns the flights and the drag, each with its length, and a leader
// from each follower to whom it follows, or from a token that has moved aside to where it stands.
func (s scene) lines() []ui.Node {
	var leaders, hits, misses []picture.Point
	for _, c := range s.shown.Roster() {
		if followed, follows := s.drawn[c.Follows]; follows {
			leaders = append(leaders, followed, s.drawn[c.ID])
		} else if at := s.Lens.Pixel(c.At()); math.Hypot(at.X-s.drawn[c.ID].X, at.Y-s.drawn[c.ID].Y) > tokenRadius {
			leaders = append(leaders, at, s.drawn[c.ID])
		}
	}
	length, middle := "", picture.Point{}
	for _, flight := range s.Flights {
		who, foe := s.shown.Find(flight.From), s.shown.Find(flight.To)
		if who == nil || foe == nil {
			continue
		}
		from, to := s.drawn[who.ID], s.drawn[foe.ID]
		if flight.Hit {
			hits = append(hits, from, to)
		} else {
			misses = append(misses, from, to)
		}
		if flight.Aimed {
			middle = s.middleOf(flight)
			distance, typed := s.shown.Distance(who, foe)
			length = lengthOf(s.Lang, s.shown, distance, typed)
		}
	}
	var trail []picture.Point
	if was := s.stored.Find(s.Carried); was != nil {
		trail = []picture.Point{s.Lens.Pixel(was.At()), s.Lens.Pixel(s.focus.At())}
	}
	return []ui.Node{
		segments("leader", leaders), segments("trail", trail), segments("flight", misses), segments("hit", hits),
		mapText("length", middle, length),
	}
}

// middleOf returns where a flight's length is written.
func (s scene) middleOf(flight Flight) picture.Point {
	from, to := s.drawn[flight.From], s.drawn[flight.To]
	return picture.Point{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}
}

// lengthOf words a distance, and marks one that was typed.
func lengthOf(l words.Lang, f *fight.Fight, d fight.Distance, typed bool) string {
	return f.Length(l, d) + ui.If(typed, words.NBSP+typedMark)
}

const typedMark = "✎"

// gauge answers "where should I stand?": how far the token has been dragged,
// and the chance that it is hit if all who can, fire at it.
func (s scene) gauge() string {
	l, f := s.Lang, s.shown
	if s.focus == nil || s.Carried == "" && s.Flights != nil {
		return ""
	}
	covered := ""
	if was := s.stored.Find(s.Carried); was != nil {
		covered = f.Length(l, fight.Distance(f.Scale().Between(was.At(), s.focus.At())))
	}
	if s.Role != Mastering || s.focus.Side == fight.Neutrals || s.focus.Out {
		return covered
	}
	threats := s.Cache.Get().Threats(f, s.focus)
	if threats == nil {
		return words.Join(covered, l.T("à l'abri de tout tir", "safe from every shot"))
	}
	return words.Join(covered, l.T("{} de risque si tous tirent", "{} risk if they all fire", l.WholePercent(fight.AnyHit(threats))))
}

func segments(ink string, points []picture.Point) ui.Node {
	path := pairsPath(picture.Shape{Kind: picture.Lines, Points: points})
	return ui.SVG("path", ui.A{"data-map", ink, "d", cmp.Or(path, "M0 0")})
}

func mapText(ink string, at picture.Point, text string) ui.Node {
	return ui.SVG("text", ui.A{"data-map", ink, "x", tenths(at.X), "y", tenths(at.Y)}, ui.T(text))
}

// MapButtons zoom the map.
type MapButtons struct {
	Lang words.Lang
	Free bool // it no longer frames itself
}

// Render implements ui.Props.
func (b MapButtons) Render() ui.Node {
	l := b.Lang
	frame := l.T("Cadrer tout le monde", "Frame everyone")
	return ui.Box("div.lens",
		button("sign", when(b.Free, state.Frame{}), ui.A{"aria-label", frame, "title", frame}, icon(frameIcon)),
		sign(state.Zoom{}, "−", l.T("Dézoomer", "Zoom out")),
		sign(state.Zoom{In: true}, "+", l.T("Zoomer", "Zoom in")))
}
