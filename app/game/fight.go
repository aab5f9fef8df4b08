package game

import (
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
	"github.com/mouche/mouche/rules/plan"
)

// Fight is what a fight needs to know of a game besides its fields' roles.
// Whatever a game has no use for is nil.
type Fight struct {
	Inverted bool          // whether a positive modifier hurts the shooter
	Kept     []*link.Field // what a combatant keeps besides the shot's own fields
	Scene    []*link.Field // likewise for the scene
	Stances  []*link.Field // a target's choices that change from round to round
	Seen     []*link.Field // what anyone can see of a combatant
	Exposure *link.Field   // a kept field that only the game master sets
	Courage  *link.Field   // the points that a shot spends
	Asks     *link.Field   // a reading that a new fight asks about
	Question words.Text    // in these words

	// Stance words an option of one of the Stances, away from its label.
	Stance func(l words.Lang, f *link.Field, option int) string
	// Source returns the field of a combatant's that feeds one of the
	// shots at it, given the shooter's weapon.
	Source func(f *link.Field, weapon link.Values) *link.Field
	// Scale returns how a scene counts distances, if not always in metres.
	Scale func(scene link.Values) plan.Scale
	// Creature returns the drawing of a combatant, or nil for a humanoid.
	Creature func(stats link.Values) *picture.Creature

	// Bystander returns a new row for the Crowd of a shot, clear of those who
	// are there.
	Bystander func(shot link.Values) string
	// Beside returns the row of someone on the map, and how far it is from the
	// target. It returns false if they are no bystander.
	Beside func(shooter plan.Point, target, other Someone) (row string, offset int, near bool)

	Heroes, Foes, Neutrals []Member // the sample fight
}

// Someone is a combatant on the map.
type Someone struct {
	Name  string
	At    plan.Point
	Stats link.Values
}

// A Member is a combatant of a sample fight.
type Member struct {
	Name, Weapon words.Text   // one whose weapon has no name is unarmed
	Stats        string       // of the combatant and its weapon, as a query
	At           []plan.Point // of each copy
	Ammo         Supply
	Courage      int
	Held         bool // it follows the last of the copies before it
}

// A Supply is what a sample's weapon draws on.
type Supply struct {
	Name  words.Text
	Count int
}

// Spots turns pairs of metres into points.
func Spots(metres ...int) []plan.Point {
	points := make([]plan.Point, len(metres)/2)
	for i := range points {
		points[i] = plan.Point{X: 100 * metres[2*i], Y: 100 * metres[2*i+1]}
	}
	return points
}

// Ranges are a shot's odds at every distance.
type Ranges struct {
	Bands  []Band // from the nearest; a game without a range rule has one, to Anywhere
	Unseen bool   // there is no shot at any distance
}

// Anywhere is the edge of a band that has none.
const Anywhere = 1 << 30

// A Band is a stretch of distances over which a shot is the same.
type Band struct {
	Edge int // its farthest distance
	Name words.Message
	Hit  dice.Chance
}

// At returns the band of a distance, and false if it is out of range.
func (r Ranges) At(distance int) (Band, bool) {
	for _, band := range r.Bands {
		if distance <= band.Edge {
			return band, true
		}
	}
	return Band{}, false
}

// An Impact is where a shot lands, and no more: it says nothing of the odds.
type Impact struct {
	Shown    bool      `json:"shown,omitempty"`    // there is something to draw
	Creature string    `json:"creature,omitempty"` // of whoever it is measured from; empty for a humanoid
	Hit      bool      `json:"hit,omitempty"`
	Part     body.Part `json:"part,omitempty"`
	// The point, if it is Placed, in hundredths of that one's radius. Y is down.
	Placed bool `json:"placed,omitempty"`
	X      int  `json:"x,omitempty"`
	Y      int  `json:"y,omitempty"`
}

// OnPart returns the impact of a game that has no point of its own.
func OnPart(hit bool, part body.Part) Impact {
	at := picture.PartCentre(picture.Point{}, 100, part)
	return Impact{Shown: true, Hit: hit, Part: part, Placed: hit, X: int(at.X), Y: int(at.Y)}
}

// Picture draws the impact on a bare figure.
func (i Impact) Picture() picture.Picture {
	const radius = 0.36 * picture.Side
	var p picture.Picture
	p.Ground()
	centre := picture.Point{X: picture.Side / 2, Y: picture.Side / 2}
	switch creature := picture.CreatureNamed(i.Creature); {
	case creature != nil:
		p.Add(picture.Shape{Kind: picture.Beast, Ink: "body", At: centre, R: radius, Creature: creature})
	case i.Creature != "": // a bare size
		p.Circle("disc", centre, radius)
	default:
		p.Body(centre, radius, body.None, i.Part, func(body.Part) link.Edit { return nil })
	}
	switch at := centre.Add(float64(i.X)*radius/100, float64(i.Y)*radius/100); {
	case !i.Placed:
	case at.Shown():
		p.Circle("impact-ring", at, 2*picture.MarkRadius)
		p.Circle("impact", at, picture.MarkRadius)
	default:
		p.Arrow(at)
	}
	return p
}
