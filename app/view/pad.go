package view

import (
	"slices"
	"strconv"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// A Pad is a die to tap, with what each face would do.
type Pad struct {
	game.Pad
	Use    PadUse
	Switch Trigger // to the other way of entering the same dice
}

// A PadUse is what a tap on a pad does.
type PadUse int

// The uses.
const (
	Shows  PadUse = iota // nothing: the die is cast
	Begins               // a new roll
	Enters               // a further die
)

// pads returns the pad under the picture, and the one in the dock. The dock
// has the die that the user is about to enter, if any.
func (v Shot) pads(odds game.Odds, outcome game.Outcome) (under, docked Pad) {
	l, d := v.Voice.Lang, v.Draft.Get()
	switch {
	case !d.Settled() && outcome.Ask.Cells != nil:
		return Pad{}, Pad{Pad: outcome.Ask, Use: Enters}
	case v.Setting == Logged, v.Setting == Alone && d.Rolled() && game.Ticket.Given(d.Values):
		return Pad{Pad: odds.Strip}, Pad{}
	case v.Hand == state.AppDice:
		return Pad{Pad: odds.Strip, Use: Begins}, Pad{}
	}

	first := Pad{Pad: odds.Strip, Use: Begins}
	switch {
	case odds.Faces.Cells == nil:
	case v.Hand == state.FaceByFace:
		first.Pad = odds.Faces
		first.Switch = Trigger{Label: l.T("Par réussites", "By successes"), Do: state.SetHand{Hand: state.RealDice}}
	default:
		first.Switch = Trigger{Label: l.T("Face par face", "Face by face"), Do: state.SetHand{Hand: state.FaceByFace}}
	}
	return Pad{}, first
}

func (p Pad) tap(face int) action.Action {
	switch {
	case p.Use == Shows:
		return nil
	case p.Use == Begins:
		return game.Begin{Die: p.Die, Face: face}
	case p.Many:
		return game.AddFace{Die: p.Die, Face: face}
	}
	return game.Enter{Die: p.Die, Face: face}
}

// widestRow is the most faces that a phone has room for side by side.
const widestRow = 12

// Render implements ui.Props.
func (p Pad) Render() ui.Node {
	if p.Cells == nil {
		return ui.Slot(false, nil)
	}
	rowCount := (len(p.Cells) + widestRow - 1) / widestRow
	var rows []ui.Node
	for cells := range slices.Chunk(p.Cells, (len(p.Cells)+rowCount-1)/rowCount) {
		faces := ui.Each(cells, func(_ int, c game.Cell) ui.Node { return ui.Component(PadCell{c, p.tap(c.Face)}) })
		rows = append(rows, ui.Box("tr", faces...), ui.E("tr", ui.A{"aria-hidden", "true"}, legend(cells)...))
	}
	class := "pad strip"
	if p.Use == Enters {
		class = "pad ask"
	}
	return ui.E("div."+class, ui.A{"role", "group", "aria-label", p.Prompt},
		ui.Text("p", ui.If(p.Use != Shows, p.Prompt)),
		ui.Slot(p.Switch.Do != nil, press("quiet", p.Switch.Do, p.Switch.Label)),
		ui.E("table", ui.A{"role", "presentation"}, ui.Box("tbody", rows...)))
}

// legend writes each caption once, under all the faces in a row that share it.
func legend(cells []game.Cell) []ui.Node {
	var captions []ui.Node
	for len(cells) > 0 {
		first, span := cells[0], 1
		for span < len(cells) && cells[span].Caption == first.Caption && cells[span].Detail == first.Detail {
			span++
		}
		captions = append(captions, ui.E("td", ui.A{"colspan", strconv.Itoa(span)}, ui.T(first.Caption), ui.Text("small", first.Detail)))
		cells = cells[span:]
	}
	return captions
}

// A PadCell is one face of a Pad.
type PadCell struct {
	game.Cell
	Do action.Action
}

// Render implements ui.Props.
func (c PadCell) Render() ui.Node {
	face := words.Int(c.Face)
	attrs := ui.A{"data-tone", strconv.Itoa(int(c.Tone)), "aria-pressed", flag(c.Chosen), "aria-label", face + " " + c.Caption}
	return ui.Box("td", button("", c.Do, attrs, ui.T(face)))
}
