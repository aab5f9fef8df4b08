package preview

import (
	"image"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/web/theme"
)

// A style is a font at a size in pixels.
type style struct {
	font *opentype.Font
	size float64
}

func (e *easel) face(s style) font.Face {
	if e.faces[s] == nil {
		e.faces[s], _ = opentype.NewFace(s.font, &opentype.FaceOptions{Size: s.size, DPI: 72}) // it cannot fail
	}
	return e.faces[s]
}

// standIn takes the place of a letter that cannot be drawn.
const standIn = '□'

// drawable returns a text in the letters that the fonts have.
func (p *Painter) drawable(text string) string {
	return strings.Map(func(r rune) rune {
		glyph, _ := p.regular.GlyphIndex(nil, r) // 0 for one that it lacks
		switch {
		case r == '\u202f':
			return '\u00a0'
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1 // these have no shape of their own
		case glyph == 0, unicode.Is(unicode.Hebrew, r): // which would come out backwards
			return standIn
		}
		return r
	}, norm.NFC.String(text))
}

func (e *easel) measure(text string, s style) float64 {
	return float64(font.MeasureString(e.face(s), text)) / 64
}

func (e *easel) write(text string, s style, c theme.Colour, x, y float64) {
	dot := fixed.Point26_6{X: fixed.Int26_6(64 * x), Y: fixed.Int26_6(64 * y)}
	drawer := font.Drawer{Dst: e.canvas, Src: image.NewUniform(c.OnPaper(1)), Face: e.face(s), Dot: dot}
	drawer.DrawString(text)
}

func (e *easel) label(s picture.Shape, pen theme.Pen) {
	regular, bold := style{e.regular, pen.Size * scale}, style{e.bold, pen.Size * scale}
	plain, strong := e.drawable(s.Text), e.drawable(s.Strong)
	before := e.measure(plain, regular)
	x, y := s.At.X*scale-(before+e.measure(strong, bold))/2, (s.At.Y+picture.Baseline)*scale
	e.write(plain, regular, pen.Fill, x, y)
	e.write(strong, bold, pen.Fill, x+before, y)
}

// The column of words beside the diagram.
const (
	captionLeft   = Height + 44
	captionWidth  = Width - Height - 88
	captionBottom = Height - 90
)

// caption writes the words beside the diagram, as far as they fit.
func (e *easel) caption(c Card) {
	y := 40.0
	paragraph := func(text string, s style, colour theme.Colour) {
		leading := 1.25 * s.size
		fits := func(line string) bool { return e.measure(line, s) <= captionWidth }
		for _, line := range wrap(e.drawable(text), fits, int((captionBottom-y)/leading)) {
			y += leading
			e.write(line, s, colour, captionLeft, y)
		}
		y += 16
	}
	paragraph(c.Subject, style{e.bold, 26}, theme.Muted)
	paragraph(c.Headline, style{e.bold, 56}, theme.Green)
	for _, line := range c.Lines {
		paragraph(line, style{e.regular, 27}, theme.Ink)
	}
	e.write("Mouche.", style{e.bold, 36}, theme.Red, captionLeft, Height-40)
}

// wrap breaks a text into a limited number of lines, at its plain spaces. A
// text that is too long ends with an ellipsis, after a whole word.
func wrap(text string, fits func(string) bool, most int) []string {
	if most < 1 {
		return nil
	}
	var lines []string
	for word := range strings.SplitSeq(text, " ") {
		last := len(lines) - 1
		if last >= 0 && fits(lines[last]+" "+word) {
			lines[last] += " " + word
			continue
		}
		lines = append(lines, pieces(word, fits)...)
		if len(lines) > most {
			return append(lines[:most-1], ended(lines[most-1], fits))
		}
	}
	return lines
}

// pieces returns a word, over several lines if it is wider than one.
func pieces(word string, fits func(string) bool) []string {
	if fits(word) {
		return []string{word}
	}
	lines := []string{""}
	for _, r := range word {
		if !fits(lines[len(lines)-1] + string(r)) {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += string(r)
	}
	return lines
}

// ended gives a line an ellipsis, and drops words from its end until that fits.
func ended(line string, fits func(string) bool) string {
	for !fits(line + "…") {
		before, _, found := strings.CutLast(line, " ")
		if !found {
			return "…"
		}
		line = before
	}
	return strings.TrimRight(line, " .,:;\u00a0") + "…"
}
