package state

import (
	"maps"
	"slices"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// Input is text as it was typed, where that is not what is stored. It never
// masks what is stored: either it means the same, or it shows as an error,
// and it goes as soon as the stored value changes. It is immutable.
type Input struct {
	// The control being typed in, if any, and its text to the letter.
	Control link.Control
	Text    string
	gave    []string // what its field held once that text was taken

	overlays map[string]overlay // by key
}

// An overlay is a whole field as typed: one that was refused, or a list
// whose blank rows must keep their places.
type overlay struct {
	texts, over []string
	derived     link.Form // what the game made of a refused text
	refused     bool
	reason      words.Message // of a text that is right in itself
}

// against returns the input without what was typed over a value that has
// since changed.
func (in Input) against(held link.Form) Input {
	if !slices.Equal(held[in.Control.Key()], in.gave) {
		in = in.idle()
	}
	in.overlays = maps.Clone(in.overlays)
	maps.DeleteFunc(in.overlays, func(key string, o overlay) bool { return !slices.Equal(held[key], o.over) })
	return in
}

func (in Input) idle() Input { return Input{overlays: in.overlays} }

// over reads what is held, with the overlays on top.
func (in Input) over(fields []*link.Field, held link.Form) link.Sheet {
	if len(in.overlays) == 0 {
		return link.Read(fields, held)
	}
	patch := link.Form{}
	for key, o := range in.overlays {
		maps.Copy(patch, o.derived)
		patch[key] = o.texts
	}
	sheet := link.Read(fields, held.Merge(patch))
	for _, f := range sheet.Fields {
		if o := in.overlays[f.Key]; !o.reason.Empty() && !sheet.Bad(f.Key) {
			lastRow := max(len(o.texts)-1, 0)
			sheet.Errors = append(sheet.Errors, link.Error{Field: f, Row: lastRow, Problem: link.Refused, Reason: o.reason})
		}
	}
	return sheet
}

func (in Input) with(key string, o overlay) Input {
	overlays := map[string]overlay{key: o}
	maps.Copy(overlays, in.without(key).overlays)
	in.overlays = overlays
	return in
}

func (in Input) without(key string) Input {
	in.overlays = maps.Clone(in.overlays)
	delete(in.overlays, key)
	return in
}

func (in Input) refusedForm() link.Form {
	form := link.Form{}
	for key, o := range in.overlays {
		if o.refused {
			maps.Copy(form, o.derived)
			form[key] = o.texts
		}
	}
	return form
}

// retyped returns the input of a screen whose refused text was kept through
// a reload. Only text that is wrong in itself can come back, since any other
// would look as if it were stored.
func retyped(screen formScreen, kept link.Form) Input {
	var in Input
	held := screen.held()
	sheet := link.Read(screen.fields(), held.Merge(kept))
	for key, texts := range kept {
		if sheet.Bad(key) {
			in = in.with(key, overlay{texts: texts, over: held[key], derived: derivedIn(sheet), refused: true})
		}
	}
	return in
}

func derivedIn(sheet link.Sheet) link.Form {
	derived := link.Form{}
	for _, f := range sheet.Fields {
		if f.Derived && sheet.Form.Has(f.Key) {
			derived[f.Key] = sheet.Form[f.Key]
		}
	}
	return derived
}

// refusal returns what is wrong with the first text on screen that could not
// be stored, if there is one.
func (m *Model) refusal() words.Message {
	if screen, ok := m.Screen.(formScreen); ok {
		for _, e := range screen.sheet().Errors {
			if m.Input.overlays[e.Field.Key].refused {
				return words.Compose(e.Message)
			}
		}
	}
	return words.Message{}
}

// mustBeRight refuses an action that would drop text which could not be
// stored, and points at that text.
func (m *Model) mustBeRight() error {
	fault := m.refusal()
	if fault.Empty() {
		return nil
	}
	m.ask(ShowError{})
	return words.Compose(func(l words.Lang) string {
		return l.T("Corrigez ou effacez d'abord cette valeur. {}", "First correct or clear this value. {}", fault[l])
	})
}

// LeaveField reports that the focus has left the control being typed in.
type LeaveField struct{}

func (LeaveField) Verb() string { return "leave" }
func (LeaveField) report()      {}

func (LeaveField) play(m *Model) error {
	m.stopTyping()
	return nil
}

func (m *Model) stopTyping() {
	m.Input = m.Input.idle()
	m.history().seal()
}
