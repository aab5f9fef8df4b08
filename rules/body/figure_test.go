package body

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

func TestFigureStandsInItsCircle(t *testing.T) {
	for _, part := range Parts() {
		for _, p := range part.Outline() {
			if p.X*p.X+p.Y*p.Y > Radius*Radius {
				t.Errorf("%v leaves the circle at %v", part, p)
			}
		}
		c := part.Centre()
		if got := At(float64(c.X), float64(c.Y)); got != part || c.X%3 != 0 || c.Y%3 != 0 {
			t.Errorf("the centre of %v, %v, is on %v or is not a multiple of 3", part, c, got)
		}
	}
	if At(0, 0) != Torso || RightArm.Centre().X > 0 {
		t.Error("the abdomen must be at the centre and the right arm on the viewer's left")
	}
}

func TestFigureIsFrozen(t *testing.T) {
	sum := sha256.New()
	for _, part := range Layers() {
		_, _ = fmt.Fprint(sum, part.Centre(), part.Outline())
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != "56dda0f2dcb5fa30" {
		t.Errorf("the figure changed (%s): links already sent would replay differently", got)
	}
}
