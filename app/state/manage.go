package state

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// The actions on fights that take no argument.
const (
	Undo         link.Action = "undo"
	Redo         link.Action = "redo"
	PickImport   link.Action = "pick-file"
	FileTooLarge link.Action = "too-large"
	SaveStrays   link.Action = "strays"
	KeepPreview  link.Action = "keep"
	FileShot     link.Action = "file"
	Correct      link.Action = "correct"
	Revert       link.Action = "revert"
	ToggleVolley link.Action = "volley"
	FireVolley   link.Action = "fire-volley"
	MoreLog      link.Action = "more"
	Duplicate    link.Action = "duplicate"
	DeleteWho    link.Action = "delete-combatant"
	AddWeapon    link.Action = "add-weapon"
	DeleteWeapon link.Action = "delete-weapon"
)

// Stored reports that another tab has changed a record, or all of them if key is empty.
func Stored(key string) link.Action { return link.Do("stored", key) }

// NewFight starts a fight: the game's sample, or an empty one.
func NewFight(rules string, sample bool) link.Action {
	return link.Do("new", rules, strconv.FormatBool(sample))
}

// Import adds the fight in a file.
func Import(text string) link.Action { return link.Do("import", text) }

// Export downloads a fight.
func Export(id string) link.Action { return link.Do("export", id) }

// DeleteFight removes a fight.
func DeleteFight(id string) link.Action { return link.Do("delete-fight", id) }

// StepRound moves to the next round, or back.
func StepRound(by int) link.Action { return link.Do("round", strconv.Itoa(by)) }

// Recruit adds a combatant to a side.
func Recruit(side int) link.Action { return link.Do("recruit", strconv.Itoa(side)) }

// CopyTo copies the combatant on screen to another fight.
func CopyTo(id string) link.Action { return link.Do(Duplicate.Verb(), id) }

// ToggleOut takes a combatant out of the fight, or brings it back.
func ToggleOut(id string) link.Action { return link.Do("out", id) }

// Hold gives the combatant on screen one of its weapons.
func Hold(weapon int) link.Action { return link.Do("hold", strconv.Itoa(weapon)) }

// Unpair drops the distance of its own that the combatant on screen has to another.
func Unpair(other string) link.Action { return link.Do("unpair", other) }

// ShowRow unfolds one shooter's odds.
func ShowRow(id string) link.Action { return link.Do("row", id) }

// Cell taps a cell of the grid: it opens the shot, or puts it in the volley being set up.
func Cell(who, foe string) link.Action { return link.Do("cell", who, foe) }

// Repeat rolls and logs a shot at once.
func Repeat(who, foe string) link.Action { return link.Do("repeat", who, foe) }

// manage plays an action on the fights, and reports whether it was one.
func (m *Model) manage(a link.Action) bool {
	if m.Device == nil {
		return false
	}
	c, l := &m.Combat, m.Lang
	switch a.Verb() {
	case "new":
		if g := m.Games.Find(a.Arg(0)); a.Arg(1) == "true" {
			m.add(fight.Sample(g, l, m.random), nil)
		} else {
			m.add(fight.New(g, l.T("Nouveau combat", "New fight"), m.random), nil)
		}
	case PickImport.Verb():
		m.ask(PickFile, "", "")
	case FileTooLarge.Verb():
		m.refuse(fight.TooLarge())
	case "import":
		m.add(fight.ReadFile(m.Games, a.Rest(0), m.random))
	case KeepPreview.Verb():
		m.add(c.Preview, c.PreviewFault)
	case "export":
		if f := m.fights().Fight(a.Arg(0)); f != nil {
			m.ask(Download, fileName(f.Name), f.File())
		}
	case SaveStrays.Verb():
		m.ask(Download, fileName(l.T("données illisibles", "unreadable data")), fight.Marshal(m.fights().Strays()))
	case "delete-fight":
		m.fights().Begin("")
		m.fights().Delete(a.Arg(0))
		m.Notice = Notice{Text: l.T("Combat supprimé.", "Fight deleted."), Offer: Undo}
	case Undo.Verb():
		m.undo()
	case Redo.Verb():
		m.refuse(m.fights().Redo())
		c.forget()
	case FileShot.Verb():
		m.file()
	default:
		return m.View == FightView && c.Fight != nil && (m.command(a) || c.Who != nil && m.outfit(a))
	}
	return true
}

func (m *Model) add(f *fight.Fight, fault fight.Fault) {
	if m.refuse(fault) {
		return
	}
	if id, fault := m.fights().Add(*f, m.random); !m.refuse(fault) {
		m.moveTo(Place{Fight: id})
		m.ask(Persist, "", "")
	}
}

func fileName(name string) string {
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(append([]string{"mouche"}, parts...), "-") + ".json"
}

// command plays an action on the fight on screen.
func (m *Model) command(a link.Action) bool {
	c, l := &m.Combat, m.Lang
	lib, f := c.Library, c.Fight
	switch a.Verb() {
	case "round":
		lib.Begin("")
		lib.EditHeader(f.ID, func(h *fight.Header) { h.Round = min(max(h.Round+a.Int(0), 1), fight.MaxRound) })
	case "recruit":
		name := [...]string{l.T("Personnage", "Character"), l.T("Adversaire", "Opponent")}[a.Int(0)]
		m.recruit(f, fight.Combatant{Name: name, Side: a.Int(0), Weapons: make([]fight.Weapon, 1)})
		c.Fresh = c.At.Who != ""
	case "out":
		lib.Begin("")
		lib.EditCombatant(f.ID, a.Arg(0), func(who *fight.Combatant) { who.Out = !who.Out })
	case "row":
		c.Row = a.Arg(0)
	case MoreLog.Verb():
		c.Lines += 4 * LogPage
	case "cell":
		if who, foe := a.Arg(0), a.Arg(1); c.Volley == nil {
			m.moveTo(Place{Fight: f.ID, Who: who, Foe: foe})
		} else if c.Volley[who] == foe {
			delete(c.Volley, who)
		} else {
			c.Volley[who] = foe
		}
	case "repeat":
		m.fire(map[string]string{a.Arg(0): a.Arg(1)}, false)
	case ToggleVolley.Verb():
		if c.Volley == nil {
			c.Volley = map[string]string{}
		} else {
			c.Volley = nil
		}
	case FireVolley.Verb():
		m.fire(c.Volley, false)
	case Correct.Verb():
		m.correct()
	case Revert.Verb():
		m.moveTo(c.At)
	default:
		return false
	}
	return true
}

// recruit adds a combatant to a fight, and opens it if that fight is on screen.
func (m *Model) recruit(f *fight.Fight, who fight.Combatant) {
	c := &m.Combat
	c.Library.Begin("")
	switch id, fault := c.Library.AddCombatant(f, who, m.random); {
	case m.refuse(fault):
	case f == c.Fight:
		m.moveTo(Place{Fight: f.ID, Who: id})
	default:
		m.Notice = Notice{Text: m.Lang.T("Copie ajoutée à « {} ».", "Copied to “{}”.", Called(m.Lang, f.Name)), Offer: Undo}
	}
}

// outfit plays an action on the combatant on screen.
func (m *Model) outfit(a link.Action) bool {
	c, l := &m.Combat, m.Lang
	lib, f := c.Library, c.Fight
	edit := func(change func(*fight.Combatant)) {
		lib.Begin("")
		lib.EditCombatant(f.ID, c.Who.ID, change)
		c.forget()
	}
	switch a.Verb() {
	case Duplicate.Verb():
		if other := lib.Fight(a.Arg(0)); other != nil {
			f = other
		}
		m.recruit(f, *c.Who)
	case DeleteWho.Verb():
		lib.Begin("")
		lib.DeleteCombatant(f, c.Who.ID)
		m.Notice = Notice{Text: l.T("Combattant supprimé.", "Combatant deleted."), Offer: Undo}
	case "unpair":
		lib.Begin("")
		lib.EditHeader(f.ID, func(h *fight.Header) { delete(h.Distances, fight.Pair(c.Who.ID, a.Arg(0))) })
	case "hold":
		edit(func(who *fight.Combatant) { who.Held = min(a.Int(0), len(who.Weapons)-1) })
	case AddWeapon.Verb():
		edit(func(who *fight.Combatant) {
			if len(who.Weapons) == fight.MaxWeapons {
				m.refuse(fight.Faulty(words.Both("Un combattant porte {} armes au plus.", "A combatant carries {} weapons at most."), words.Int(fight.MaxWeapons)))
				return
			}
			who.Weapons, who.Held = append(who.Weapons, fight.Weapon{Stats: who.Weapon().Stats}), len(who.Weapons)
		})
	case DeleteWeapon.Verb():
		edit(func(who *fight.Combatant) {
			if len(who.Weapons) > 1 {
				who.Weapons, who.Held = slices.Delete(who.Weapons, who.Held, who.Held+1), 0
			}
		})
	default:
		return false
	}
	return true
}
