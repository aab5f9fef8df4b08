package game

import (
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
)

// A Tone is how good an outcome is, from 0 (a miss) to 4.
type Tone int

// The tones that are not a degree of hit.
const (
	Plain Tone = -1
	Miss  Tone = 0
)

// A Pad is a die to tap, with what each face would do.
type Pad struct {
	Die    string
	Prompt string
	Cells  []Cell
	Many   bool // it takes several dice, one tap each
}

// A Cell is one face on a Pad.
type Cell struct {
	Face    int
	Caption string
	Detail  string // of the caption
	Tone    Tone
	Chosen  bool
}

// NewPad returns a pad of the faces from low to high.
func NewPad(die, prompt string, low, high int, table dice.Table, cell func(face int) (string, Tone)) Pad {
	pad := Pad{Die: die, Prompt: prompt, Cells: make([]Cell, 0, high-low+1)}
	rolled, ok := table.Total(die)
	for face := low; face <= high; face++ {
		caption, tone := cell(face)
		pad.Cells = append(pad.Cells, Cell{Face: face, Caption: caption, Tone: tone, Chosen: ok && face == rolled})
	}
	return pad
}

// HitOrMiss words the cell of a roll that only hits or misses.
func HitOrMiss(l words.Lang, hit bool) (string, Tone) {
	if hit {
		return l.T("touché", "hit"), 3
	}
	return l.T("raté", "miss"), Miss
}

// LocationPad asks for the die of a location table.
func LocationPad(l words.Lang, die string, chart body.Chart) Pad {
	prompt := l.T("Localisation : lancez 1d{}", "Location: roll 1d{}", words.Int(chart.Sides()))
	return NewPad(die, prompt, 1, chart.Sides(), nil, func(face int) (string, Tone) {
		return l.Short(chart.At(face)), Plain
	})
}
