package body

// Radius is that of the circle in which the figure stands. At this scale a unit is a millimetre of a human.
const Radius = 750

// A Point is a place seen by the shooter: X to the right of the abdomen, Y above it.
type Point struct{ X, Y int }

// Links replay shots against these shapes and aim points, so they can never change.
var (
	outlines = [Count][]Point{
		Head: smooth(whole([]Point{{0, 712}, {48, 706}, {76, 662}, {74, 600}, {62, 548}, {30, 508}, {0, 500}})),
		Torso: smooth(whole([]Point{
			{0, 540}, {38, 540}, {38, 500}, {46, 474}, {110, 452}, {160, 440}, {160, 400}, {146, 320}, {128, 230},
			{110, 150}, {120, 80}, {134, 24}, {134, 10}, {70, -40}, {22, -92}, {0, -92},
		})),
		LeftArm:  smooth(arm),
		RightArm: smooth(mirror(arm)),
		LeftLeg:  smooth(leg),
		RightLeg: smooth(mirror(leg)),
	}
	arm = []Point{
		{120, 446}, {184, 440}, {222, 394}, {240, 318}, {272, 222}, {308, 160}, {338, 52}, {348, 14}, {378, -22},
		{392, -92}, {366, -124}, {330, -94}, {316, -46}, {296, -44}, {300, 6}, {284, 42}, {228, 136}, {202, 208},
		{164, 284}, {120, 350},
	}
	leg = []Point{
		{60, 60}, {128, 60}, {152, -60}, {152, -200}, {142, -340}, {160, -450}, {146, -570}, {136, -664},
		{166, -696}, {186, -724}, {140, -732}, {74, -732}, {78, -690}, {82, -650}, {66, -550}, {50, -450},
		{54, -350}, {26, -220}, {10, -90}, {10, 0},
	}
	boxes = func() (b [Count][2]Point) {
		for _, part := range Parts() {
			low, high := outlines[part][0], outlines[part][0]
			for _, p := range outlines[part] {
				low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
			}
			b[part] = [2]Point{low, high}
		}
		return b
	}()
)

// Centre returns the point aimed at. Its coordinates are multiples of 3, so they stay whole at every humanoid's size.
func (p Part) Centre() Point {
	return [Count]Point{
		Head: {0, 606}, Torso: {0, 231},
		RightArm: {-237, 213}, LeftArm: {237, 213},
		RightLeg: {-96, -321}, LeftLeg: {96, -321},
	}[p]
}

// Outline returns the part's polygon, which the caller must not change.
func (p Part) Outline() []Point { return outlines[p] }

// Layers lists the parts from back to front. Where two overlap, the front one is drawn and struck.
func Layers() [6]Part { return [6]Part{RightLeg, LeftLeg, RightArm, LeftArm, Torso, Head} }

// At returns the part that lies at a point, or None.
func At(x, y float64) Part {
	layers := Layers()
	for i := len(layers) - 1; i >= 0; i-- {
		if layers[i].contains(x, y) {
			return layers[i]
		}
	}
	return None
}

// contains counts the edges that a ray from the point crosses.
func (p Part) contains(x, y float64) bool {
	if low, high := boxes[p][0], boxes[p][1]; x < float64(low.X) || x > float64(high.X) || y < float64(low.Y) || y > float64(high.Y) {
		return false
	}
	inside := false
	a := outlines[p][len(outlines[p])-1]
	for _, b := range outlines[p] {
		ay, by := float64(a.Y), float64(b.Y)
		if (ay > y) != (by > y) && x < float64(a.X)+(y-ay)/(by-ay)*float64(b.X-a.X) {
			inside = !inside
		}
		a = b
	}
	return inside
}

func mirror(points []Point) []Point {
	flipped := make([]Point, len(points))
	for i, p := range points {
		flipped[len(points)-1-i] = Point{-p.X, p.Y}
	}
	return flipped
}

// whole completes a half outline that starts and ends on the figure's axis.
func whole(half []Point) []Point { return append(half, mirror(half[1:len(half)-1])...) }

// smooth rounds a polygon by cutting each corner twice (Chaikin's scheme).
func smooth(points []Point) []Point {
	for range 2 {
		cut := make([]Point, 0, 2*len(points))
		for i, a := range points {
			b := points[(i+1)%len(points)]
			cut = append(cut, Point{3*a.X + b.X, 3*a.Y + b.Y}, Point{a.X + 3*b.X, a.Y + 3*b.Y})
		}
		points = cut
	}
	for i, p := range points {
		points[i] = Point{p.X / 16, p.Y / 16}
	}
	return points
}
