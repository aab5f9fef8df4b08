package preview

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/web/theme"
)

func (e *easel) shape(s picture.Shape) {
	pen := e.pens[s.Ink]
	switch s.Kind {
	case picture.Circle:
		e.paint(roundedBox(s.At.Add(-s.R, -s.R), s.At.Add(s.R, s.R), s.R), pen)
	case picture.Box:
		e.paint(roundedBox(s.At, s.To, s.R), pen)
	case picture.Lines:
		for pair := range slices.Chunk(s.Points, 2) {
			e.stroke(pair, pen)
		}
	case picture.Bars:
		for pair := range slices.Chunk(s.Points, 2) {
			e.paint(roundedBox(pair[0], pair[1], 0), pen)
		}
	case picture.Part, picture.Figure, picture.Beast:
		for _, outline := range s.Polygons() {
			e.paint(outline, pen)
		}
		if s.Kind == picture.Beast {
			_, details := s.Creature.Outlines()
			for _, detail := range details {
				e.paint(s.Placed(detail), e.pens[picture.DetailInk])
			}
		}
	case picture.Text:
		e.label(s, pen)
	}
}

// paint fills and strokes a closed outline.
func (e *easel) paint(outline polygon, pen theme.Pen) {
	// Its cut edges lie outside the picture, and a zoomed shape is far larger than what shows of it.
	outline = outline.clipped(max(pen.Width, 1))
	if len(outline) == 0 {
		return
	}
	if !pen.Fill.None() {
		e.fill([]polygon{outline}, pen.Fill.OnPaper(cmp.Or(pen.Opacity, 1)))
	}
	e.stroke(append(outline, outline[0]), pen)
}

func (e *easel) stroke(line []picture.Point, pen theme.Pen) {
	if !pen.Stroke.None() {
		e.fill(ribbon(line, pen.Width, pen.Dash), pen.Stroke.OnPaper(1))
	}
}

// fill paints the union of some polygons that wind the same way.
func (e *easel) fill(polygons []polygon, ink color.NRGBA) {
	var area image.Rectangle
	for i := range polygons {
		polygons[i] = polygons[i].clipped(0)
		for _, at := range polygons[i] {
			x, y := int(math.Floor(at.X*scale)), int(math.Floor(at.Y*scale))
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	area = area.Intersect(image.Rect(0, 0, Height, Height))
	if area.Empty() {
		return
	}

	// The rasterizer's cost is that of its size, so it gets no more than the area.
	e.rasterizer.Reset(area.Dx(), area.Dy())
	for _, p := range polygons {
		pen := e.rasterizer.MoveTo
		for _, at := range p {
			pen(float32(at.X*scale)-float32(area.Min.X), float32(at.Y*scale)-float32(area.Min.Y))
			pen = e.rasterizer.LineTo
		}
		e.rasterizer.ClosePath()
	}
	e.rasterizer.DrawOp = draw.Src
	mask := &image.Alpha{Pix: e.coverage, Stride: area.Dx(), Rect: image.Rectangle{Max: area.Size()}}
	e.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(e.canvas, area, image.NewUniform(ink), image.Point{}, mask, image.Point{}, draw.Over)
}
