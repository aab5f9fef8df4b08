// Package theme declares the colours and the diagram's inks. The pages get
// them as a style sheet, and the preview as they are.
package theme

import "image/color"

// A Colour has a value in each theme, as 0xRRGGBB. The zero Colour is none.
type Colour struct {
	Name        string // of its CSS variable
	Light, Dark uint32
}

// The colours.
var (
	Paper  = Colour{"paper", 0xf6f3ea, 0x131918}
	Card   = Colour{"card", 0xfffdf8, 0x1c2422}
	Well   = Colour{"well", 0xf1ecdf, 0x28322f}
	Line   = Colour{"line", 0xe2dccb, 0x313d39}
	Edge   = Colour{"edge", 0x8c8774, 0x72817b}
	Ink    = Colour{"ink", 0x222b29, 0xece8dc}
	Muted  = Colour{"muted", 0x56605c, 0xaab4ae}
	Green  = Colour{"green", 0x0e5c4c, 0x86d8ba}
	Green3 = Colour{"green3", 0x2c7763, 0x5cb496}
	Green2 = Colour{"green2", 0x97c9b4, 0x2c6353}
	Green1 = Colour{"green1", 0xd5eade, 0x213f37}
	Sand   = Colour{"sand", 0xf6e4cf, 0x3a3127}
	Sand1  = Colour{"sand1", 0xfbf1e4, 0x2a2620}
	Tan    = Colour{"tan", 0xbb9763, 0x9a7f58}
	Stone  = Colour{"stone", 0x61746d, 0x93a59e}
	Gold   = Colour{"gold", 0xf0c557, 0x97721a}
	Red    = Colour{"red", 0xbd3018, 0xff8d73}
	Coral  = Colour{"coral", 0xe2765d, 0xd9674d}
	Red1   = Colour{"red1", 0xfdebe5, 0x40221b}
)

func colours() []Colour {
	return []Colour{
		Paper, Card, Well, Line, Edge, Ink, Muted, Stone,
		Green, Green3, Green2, Green1, Sand, Sand1, Tan, Gold, Red, Coral, Red1,
	}
}

// None reports whether there is no colour.
func (c Colour) None() bool { return c == Colour{} }

// OnPaper returns the colour of the light theme, at an opacity from 0 to 1.
func (c Colour) OnPaper(opacity float64) color.NRGBA {
	channel := func(shift int) uint8 { return uint8(c.Light >> shift & 0xff) }
	return color.NRGBA{R: channel(16), G: channel(8), B: channel(0), A: uint8(0xff * opacity)}
}
