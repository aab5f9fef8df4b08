// Package preview draws the picture that a chat shows beside a link.
package preview

import (
	"errors"
	"image"
	"image/png"
	"io"
	"strings"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"

	"github.com/mouche/mouche/app/picture"
)

// The size of a preview. The diagram fills a square on its left.
const (
	Width  = 1200
	Height = 630
	scale  = float64(Height) / picture.Side
)

// A Card is what a preview shows.
type Card struct {
	Shapes            []picture.Shape
	Subject, Headline string
	Lines             []string
}

// A Painter draws previews. It may be used concurrently.
type Painter struct {
	palette
	regular, bold *opentype.Font
	easels        sync.Pool
}

// New returns a painter that takes its colours from a style sheet.
func New(style string) (*Painter, error) {
	regular, err1 := opentype.Parse(goregular.TTF)
	bold, err2 := opentype.Parse(gobold.TTF)
	return &Painter{palette: readPalette(style), regular: regular, bold: bold}, errors.Join(err1, err2)
}

// An easel holds what one drawing needs and the next can use again.
type easel struct {
	*gg.Context
	*Painter
	faces   map[faceKey]font.Face
	encoder *png.EncoderBuffer
}

type faceKey struct {
	font *opentype.Font
	size float64
}

// Get and Put implement png.EncoderBufferPool.
func (e *easel) Get() *png.EncoderBuffer  { return e.encoder }
func (e *easel) Put(b *png.EncoderBuffer) { e.encoder = b }

// Paint writes a card as a PNG.
func (p *Painter) Paint(w io.Writer, c Card) error {
	e, ok := p.easels.Get().(*easel)
	if !ok {
		e = &easel{Context: gg.NewContextForRGBA(image.NewRGBA(image.Rect(0, 0, Width, Height))), Painter: p, faces: map[faceKey]font.Face{}}
	}
	defer p.easels.Put(e)
	e.SetColor(p.colours["card"])
	e.Clear()
	for _, s := range c.Shapes {
		e.shape(s)
	}
	e.SetColor(p.colours["paper"])
	e.DrawRectangle(Height, 0, Width-Height, Height)
	e.Fill()
	e.caption(c)
	return (&png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: e}).Encode(w, e.Image())
}

func (e *easel) use(f *opentype.Font, size float64) {
	key := faceKey{f, size}
	if e.faces[key] == nil {
		e.faces[key], _ = opentype.NewFace(f, &opentype.FaceOptions{Size: size, DPI: 72}) // it cannot fail
	}
	e.SetFontFace(e.faces[key])
}

func (e *easel) shape(s picture.Shape) {
	k, x, y, r := e.inks[s.Ink], s.At.X*scale, s.At.Y*scale, s.R*scale
	switch s.Kind {
	case picture.Circle:
		e.DrawCircle(x, y, r)
	case picture.Box:
		e.DrawRoundedRectangle(x, y, s.To.X*scale-x, s.To.Y*scale-y, r)
	case picture.Lines:
		for i := 0; i < len(s.Points); i += 2 {
			e.DrawLine(s.Points[i].X*scale, s.Points[i].Y*scale, s.Points[i+1].X*scale, s.Points[i+1].Y*scale)
		}
	case picture.Bars:
		for i := 0; i < len(s.Points); i += 2 {
			from, to := s.Points[i], s.Points[i+1]
			e.DrawRectangle(from.X*scale, from.Y*scale, (to.X-from.X)*scale, (to.Y-from.Y)*scale)
		}
	case picture.Part, picture.Figure, picture.Beast:
		for _, polygon := range s.Polygons() {
			e.fill(polygon, k)
		}
		if s.Kind == picture.Beast {
			_, details := s.Creature.Outlines()
			for _, detail := range details {
				e.fill(s.Placed(detail), e.inks[picture.DetailInk])
			}
		}
		return
	case picture.Text:
		e.label(s, k, x, y+picture.Baseline*scale)
	}
	e.paint(k, r)
}

func (e *easel) fill(polygon []picture.Point, k ink) {
	for _, at := range polygon {
		e.LineTo(at.X*scale, at.Y*scale)
	}
	e.ClosePath()
	e.paint(k, 0)
}

// paint fills and strokes the path drawn, of radius r if it is a circle.
func (e *easel) paint(k ink, r float64) {
	if k.fill.A > 0 {
		e.SetColor(k.fill)
		e.FillPreserve()
	}
	if k.stroke.A > 0 {
		// Dashes cost by the length of the line, and a zoomed ring is far longer than what shows of it.
		if e.SetDash(); k.dash > 0 && r < Width {
			e.SetDash(k.dash * scale)
		}
		e.SetColor(k.stroke)
		e.SetLineWidth(k.width * scale)
		e.StrokePreserve()
	}
	e.ClearPath()
}

func (e *easel) label(s picture.Shape, k ink, x, y float64) {
	e.SetColor(k.fill)
	e.use(e.regular, k.size*scale)
	plain, _ := e.MeasureString(s.Text)
	e.use(e.bold, k.size*scale)
	strong, _ := e.MeasureString(s.Strong)
	x -= (plain + strong) / 2
	e.DrawString(s.Strong, x+plain, y)
	e.use(e.regular, k.size*scale)
	e.DrawString(s.Text, x, y)
}

// caption writes the words beside the diagram, as far as they fit.
func (e *easel) caption(c Card) {
	const left, width, bottom = Height + 44, Width - Height - 88, Height - 90
	y := 40.0
	write := func(f *opentype.Font, size float64, colour, text string) {
		e.use(f, size)
		e.SetColor(e.colours[colour])
		for _, line := range e.wrap(text, width) {
			if y += 1.25 * size; y < bottom {
				e.DrawString(line, left, y)
			}
		}
		y += 16
	}
	write(e.bold, 26, "muted", c.Subject)
	write(e.bold, 56, "green", c.Headline)
	for _, line := range c.Lines {
		write(e.regular, 27, "ink", line)
	}
	e.use(e.bold, 36)
	e.SetColor(e.colours["red"])
	e.DrawString("Mouche.", left, Height-40)
}

// wrap breaks lines at plain spaces only, where gg's own would break at no-break ones too.
func (e *easel) wrap(text string, width float64) (lines []string) {
	for word := range strings.SplitSeq(text, " ") {
		if last := len(lines) - 1; last >= 0 {
			if w, _ := e.MeasureString(lines[last] + " " + word); w <= width {
				lines[last] += " " + word
				continue
			}
		}
		lines = append(lines, word)
	}
	return lines
}
