package state

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/store"
	"github.com/mouche/mouche/app/words"
)

// A Screen is what the page shows. Each has a type that holds only what it
// needs, and is a value: Undo keeps earlier ones.
type Screen interface {
	// query returns the address that reopens the screen, language aside.
	query() string
	// identity tells the screen from any other that it could not have
	// become by being edited.
	identity() string
	subject(l words.Lang) string
	// refreshed returns the screen over what is stored now. What no longer
	// exists leads back to what does.
	refreshed(m *Model) Screen
}

// A formScreen is a screen with fields.
type formScreen interface {
	Screen
	fields() []*link.Field
	// held returns the text of the fields as it is stored.
	held() link.Form
	// sheet returns the fields as they show, and showing sets them.
	sheet() link.Sheet
	showing(link.Sheet) Screen
	// keep returns what it takes to hold a sheet in which one field has been
	// edited: another screen, a command, or both. The command may be nil.
	keep(edited link.Sheet, f *link.Field) (Screen, fight.Command)
}

// A draftScreen is a screen with a shot.
type draftScreen interface {
	formScreen
	draft() *game.Draft
}

// A fightScreen is a screen within a fight.
type fightScreen interface {
	Screen
	fight() *fight.Fight
}

// Fight returns the fight on screen, or nil.
func (m *Model) Fight() *fight.Fight {
	if screen, ok := m.Screen.(fightScreen); ok {
		return screen.fight()
	}
	return nil
}

// subject returns what the screen's commands apply to: its fight, or the cast
// behind the user's own shot. It is nil on any other.
func (m *Model) subject() *fight.Fight {
	if shot, ok := m.Screen.(ShotScreen); ok && shot.Own {
		return m.Cast(shot.Draft.Game)
	}
	return m.Fight()
}

// Draft returns the shot on screen, and false if there is none.
func (m *Model) Draft() (*game.Draft, bool) {
	if screen, ok := m.Screen.(draftScreen); ok {
		return screen.draft(), true
	}
	return nil, false
}

// refresh works the screen out again from what is stored and what is typed.
func (m *Model) refresh() {
	m.attend()
	screen := m.Screen.refreshed(m)
	if screen.identity() != m.Screen.identity() {
		m.forget()
	}
	if form, ok := screen.(formScreen); ok {
		held := form.held()
		input := m.Input.against(held)
		if input.Control != m.Input.Control {
			m.history().seal() // the next key must not start from what was there
		}
		m.Input = input
		screen = form.showing(input.over(form.fields(), held))
	}
	m.Screen = screen

	if board, ok := screen.(BoardScreen); ok {
		m.Sitting(board.Fight.ID).volley = board.Volley
	}
	if f, s, err := m.mapped(); err == nil {
		s.follow(f, m.Viewport, m.Gesture.Active())
	}
	switch screen := screen.(type) {
	case ShotScreen:
		m.Game = screen.Draft.Game
		m.shots[m.Game] = screen
	case TableScreen:
		if !screen.Watch {
			m.LastTable = screen.Table
		}
	case fightScreen:
		m.LastTable = ""
		m.LastFight = screen.fight().ID
		if m.LastFight.IsCast() {
			m.LastFight = ""
		}
	case ListScreen:
		m.LastFight, m.LastTable = "", ""
	}
}

// redraft returns the draft of a sheet. That is the old one if it will do,
// so that the components which show it can tell at once.
func redraft(old *game.Draft, g *game.Game, sheet link.Sheet, bar words.Message) *game.Draft {
	if old != nil && old.Bar == bar && len(old.Errors)+len(sheet.Errors) == 0 && old.Form.Equal(sheet.Form) {
		return old
	}
	d := g.DraftOf(sheet)
	if !bar.Empty() {
		return d.Barred(bar)
	}
	return d
}

// openFight returns a fight that can be played, or nil, and then says why.
func (m *Model) openFight(id fight.ID) *fight.Fight {
	switch f := m.Library().Fight(id); {
	case f == nil:
		m.tell(store.ErrNoFight[m.Lang], nil)
	case f.Binned:
		m.tell(m.Lang.T("« {} » est à la corbeille.", "“{}” is in the bin.", m.Lang.Called(f.Name)), nil)
	default:
		return f
	}
	return nil
}

// A RulesScreen is the rules page, open at a game.
type RulesScreen struct{ Game *game.Game }

// RulesQuery returns the query of a game's RulesScreen.
func RulesQuery(rules string) string { return link.Join(ViewQuery(RulesView), game.RulesKey+"="+rules) }

func (s RulesScreen) query() string             { return RulesQuery(s.Game.Key) }
func (s RulesScreen) identity() string          { return s.query() }
func (RulesScreen) subject(l words.Lang) string { return l.T("Règles", "Rules") }
func (s RulesScreen) refreshed(*Model) Screen   { return s }

// A CutScreen says that a link is incomplete or damaged.
type CutScreen struct {
	Fault all.Fault
	link  string
}

func (s CutScreen) query() string               { return s.link }
func (s CutScreen) identity() string            { return s.link }
func (s CutScreen) subject(l words.Lang) string { return s.Fault.Title(l) }
func (s CutScreen) refreshed(*Model) Screen     { return s }

// A WaitingScreen stands for the fights on the server, which has none.
type WaitingScreen struct{ link string }

func (s WaitingScreen) query() string             { return s.link }
func (s WaitingScreen) identity() string          { return s.link }
func (WaitingScreen) subject(l words.Lang) string { return ListScreen{}.subject(l) }
func (s WaitingScreen) refreshed(*Model) Screen   { return s }

// CurrentGame returns the game on screen, or else the Shot page's.
func (m *Model) CurrentGame() *game.Game {
	if rules, ok := m.Screen.(RulesScreen); ok {
		return rules.Game
	}
	if f := m.Fight(); f != nil {
		return f.Book.Game
	}
	return m.Game
}
