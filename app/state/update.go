package state

import (
	"strconv"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
)

// The actions without an argument. Any action not listed in this package goes to the form on screen.
const (
	SwitchLang   link.Action = "lang"
	CloseDialog  link.Action = "dialog"
	Dismiss      link.Action = "dismiss"
	OpenPasted   link.Action = "open-pasted"
	Commit       link.Action = "commit" // Enter was pressed, or typed dice are to be logged
	LeaveField   link.Action = "leave"
	Drop         link.Action = "drop"
	ToggleAwake  link.Action = "awake"
	AwakeRefused link.Action = "no-awake"
	TakeUpdate   link.Action = "upgrade"
	Copied       link.Action = "copied"
	CopyFailed   link.Action = "uncopied"
	OfflineReady link.Action = "offline-ready"
	UpdateReady  link.Action = "update-ready"
)

// The controls that belong to no form.
const (
	PasteControl = "pasted"
	FileControl  = "import"
)

// Go opens an address.
func Go(address string) link.Action { return link.Do("go", address) }

// Play switches the front page to a game, as it was left.
func Play(key string) link.Action { return link.Do("game", key) }

// Show opens a dialog.
func Show(d Dialog) link.Action { return link.Do(CloseDialog.Verb(), string(d)) }

// Fold records that a fold was opened or closed.
func Fold(name string, open bool) link.Action { return link.Do("fold", name, strconv.FormatBool(open)) }

// Grab takes hold of a handle of the diagram, counted from 0, at a point.
func Grab(handle int, at picture.Point) link.Action { return pointed("grab", at, handle) }

// DragTo moves the handle held.
func DragTo(at picture.Point) link.Action { return pointed("drag", at, 0) }

func pointed(verb string, at picture.Point, handle int) link.Action {
	return link.Do(verb, strconv.Itoa(int(at.X)), strconv.Itoa(int(at.Y)), strconv.Itoa(handle))
}

// A Drag is a handle being moved. The diagram keeps its frame meanwhile, or the handle would run from the finger.
type Drag struct {
	Frame  game.Frame
	offset picture.Point
	move   func(picture.Point) []link.Action
}

// Update plays an action, and returns what the browser must then do.
func (m *Model) Update(a link.Action) []Effect {
	m.effects = nil
	if !m.report(a) {
		m.Notice = Notice{}
		m.act(a)
	}
	if m.View == FightView {
		m.Combat.derive(m)
	}
	return m.effects
}

// report takes in what the browser has to tell. Unlike what the user does, this leaves a notice in place.
func (m *Model) report(a link.Action) bool {
	l := m.Lang
	switch a.Verb() {
	case "fold":
		m.Unfolded[a.Arg(0)] = a.Arg(1) == "true"
	case OfflineReady.Verb():
		m.OfflineReady = true
	case UpdateReady.Verb():
		m.UpdateReady = true
	case Copied.Verb():
		m.Notice = Notice{Text: l.T("Copié.", "Copied.")}
	case CopyFailed.Verb():
		m.Notice = Notice{Text: l.T("Le navigateur refuse de copier. Sélectionnez le texte et copiez-le.", "The browser refuses to copy. Select the text and copy it."), Bad: true}
	case AwakeRefused.Verb():
		m.Awake = false
		m.Notice = Notice{Text: l.T("Le navigateur refuse de garder l'écran allumé.", "The browser refuses to keep the screen awake."), Bad: true}
	case "stored":
		m.Combat.catchUp(a.Rest(0))
	case LeaveField.Verb():
		if lib := m.Combat.Library; lib != nil {
			lib.Seal()
		}
	case Drop.Verb():
		m.Held = Drag{}
	default:
		return false
	}
	return true
}

func (m *Model) act(a link.Action) {
	at := picture.Point{X: float64(a.Int(0)), Y: float64(a.Int(1))}
	switch a.Verb() {
	case Commit.Verb():
		m.commit()
	case "go":
		m.commit() // dice that were typed have been rolled, even if the user just walks away
		m.Open(a.Rest(0))
	case "game":
		m.commit()
		if g := m.Games.Find(a.Arg(0)); g != nil {
			m.show(g, m.FormOf(g))
			m.View, m.Cut = ShotView, false
		}
	case SwitchLang.Verb():
		m.Lang, m.Forced = m.Lang.Other(), false
		m.ask(SaveLang, "", m.Lang.String())
	case CloseDialog.Verb():
		m.Dialog, m.Pasted = Dialog(a.Arg(0)), ""
	case Dismiss.Verb():
	case "send":
		m.send(Parcel(a.Arg(0)))
	case OpenPasted.Verb():
		m.paste(m.Pasted)
	case ToggleAwake.Verb():
		m.Awake = !m.Awake
		m.ask(KeepAwake, "", "")
	case TakeUpdate.Verb():
		m.ask(Upgrade, "", "")
	case "grab":
		m.grab(a.Int(2), at)
	case "drag":
		if m.Held.move != nil {
			for _, edit := range m.Held.move(at.Add(-m.Held.offset.X, -m.Held.offset.Y)) {
				m.play(edit)
			}
		}
	default:
		if a.Arg(0) == PasteControl {
			m.Pasted = a.Rest(2)
		} else if !m.manage(a) {
			m.play(a)
		}
	}
}

func (m *Model) grab(handle int, at picture.Point) {
	d, ok := m.Draft()
	if !ok || d.Shot == nil {
		return
	}
	if diagram := d.Shot.Diagram(m.Lang, game.Frame{}); handle >= 0 && handle < len(diagram.Handles) {
		from := diagram.Handles[handle]
		m.Held = Drag{diagram.Frame, at.Add(-from.X, -from.Y), func(to picture.Point) []link.Action { return diagram.Move(handle, to) }}
	}
}

// play gives an action to the form on screen.
func (m *Model) play(a link.Action) {
	if a == game.Fire {
		m.Throws++
	}
	switch {
	case m.View == FightView && m.Combat.Fight != nil:
		m.playInFight(a)
	case m.View == ShotView && !m.Cut:
		m.Single = m.Single.Play(a, m.random)
	}
}
