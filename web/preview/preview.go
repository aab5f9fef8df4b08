// Package preview draws the picture that a chat shows beside a link.
package preview

import (
	"errors"
	"image"
	"image/draw"
	"image/png"
	"io"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/vector"

	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/web/theme"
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
	pens          map[picture.Ink]theme.Pen
	regular, bold *opentype.Font
	easels        sync.Pool
}

// New returns a painter.
func New() (*Painter, error) {
	regular, err1 := opentype.Parse(liberationsansregular.TTF)
	bold, err2 := opentype.Parse(liberationsansbold.TTF)
	return &Painter{pens: theme.Pens(), regular: regular, bold: bold}, errors.Join(err1, err2)
}

// An easel holds what one drawing needs and the next can use again.
type easel struct {
	*Painter
	canvas     *image.RGBA
	rasterizer vector.Rasterizer
	coverage   []uint8
	faces      map[style]font.Face
	encoder    *png.EncoderBuffer
}

// Get and Put implement png.EncoderBufferPool.
func (e *easel) Get() *png.EncoderBuffer  { return e.encoder }
func (e *easel) Put(b *png.EncoderBuffer) { e.encoder = b }

// Paint writes a card as a PNG.
func (p *Painter) Paint(w io.Writer, c Card) error {
	e, ok := p.easels.Get().(*easel)
	if !ok {
		e = &easel{
			Painter:  p,
			canvas:   image.NewRGBA(image.Rect(0, 0, Width, Height)),
			coverage: make([]uint8, Height*Height),
			faces:    map[style]font.Face{},
		}
	}
	defer p.easels.Put(e)

	e.flood(image.Rect(0, 0, Height, Height), theme.Card)
	for _, s := range c.Shapes {
		e.shape(s)
	}
	// Last, so that it covers any label that runs past the diagram.
	e.flood(image.Rect(Height, 0, Width, Height), theme.Paper)
	e.caption(c)
	return (&png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: e}).Encode(w, e.canvas)
}

func (e *easel) flood(area image.Rectangle, c theme.Colour) {
	draw.Draw(e.canvas, area, image.NewUniform(c.OnPaper(1)), image.Point{}, draw.Src)
}
