// Package game is what the app knows of any game: its fields, and a shot that
// can word and draw itself. The games are its sub-packages.
package game

import (
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
)

// A Game is one rule system.
type Game struct {
	Key         string // the value of rules in a link
	Name, Short string
	Fields      []*link.Field
	Example     string // the query of a first visit

	// The keys on each card of the form. Lead sits above the diagram; Rare folds away.
	Shooter, Target, Rare []string
	Lead, Crowd           string

	Always []dice.Die // rolled with every shot, needed or not
	Read   func(link.Values) Shot
	Manual func(words.Lang) Manual
	Fight  Fight
}

// Fight is what a fight needs to know of a game besides its fields' roles.
type Fight struct {
	Modifier string        // the key that lasting modifiers go to
	Inverted bool          // whether a positive value there hurts the shooter
	Kept     []*link.Field // what a combatant keeps besides the shot's own fields

	// Source returns the combatant's key that feeds a shot's key, given the weapon. It may be nil.
	Source func(key string, weapon link.Form) string
	// Bystander returns the row that puts a combatant in the Crowd, as its nth member. It may be nil.
	Bystander func(name string, stats link.Form, n int) string

	Heroes, Foes []Member // the sample fight
}

// A Member is a combatant of a sample fight.
type Member struct {
	Name, Weapon words.Text
	Copies       int    // if more than one
	Stats        string // of the combatant and its weapon, as a query
}

// A Shot is a valid shot with its dice, if it has any.
type Shot interface {
	// Hit returns the chance to hit, and false if there is no shot. It is cheap.
	Hit() (dice.Chance, bool)
	Odds(l words.Lang) Odds
	// Needs returns the next die missing. It and Outcome are for a shot that is possible.
	Needs() dice.Die
	Outcome(l words.Lang) Outcome
	// Diagram draws the shot, in the given frame if it is not zero.
	Diagram(l words.Lang, held Frame) Diagram
	// Changes lists what could be done differently; Advise picks from it.
	Changes(l words.Lang) []Change
	Charts(l words.Lang) []Chart
	// Effect says what matters of this shot to someone choosing a reading.
	Effect(l words.Lang, reading string) string
	Report() Report
}

// Odds words a shot before the dice.
type Odds struct {
	Situation string // the target and where it is
	Obstacle  string // why there is no shot, and what would allow one
	Ratio     string // "30 sur 36"
	Need      string // "7 ou moins sur 2d5"
	Sum       string // how Need was reached
	Note      string
	Strip     Pad
	Place     string   // what the Lead field amounts to: "moyenne portée"
	Shortcuts []Choice // for the Lead field
}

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
}

// A Cell is one face on a Pad.
type Cell struct {
	Face    int
	Caption string
	Tone    Tone
	Chosen  bool
}

// A Choice is a button that changes the shot.
type Choice struct {
	Label, Detail string
	Chosen        bool
	Do            link.Action
}

// An Outcome words a shot's dice.
type Outcome struct {
	Headline string // "Touché au torse"; empty while the dice do not say
	Hit      bool
	Story    string // what happened, as a game master would tell it
	Dice     []Throw
	Working  []string
	Ask      Pad // the die missing, or one that would only add to the story
}

// A Throw is dice as they fell, and what they are worth.
type Throw struct {
	Label, Worth string
	Faces        []int
	Marks        []string // under each face, if they differ in worth
}

// A Frame is the square of the world that a diagram shows.
type Frame struct{ X, Y, Radius float64 }

// A Diagram is a picture with its text equivalent and its controls.
type Diagram struct {
	Picture     picture.Picture
	Title       string
	Description string
	Hint        string
	Parts       []Choice // to aim at
	Zoom        []Choice // one without an action is disabled

	Frame   Frame
	Handles []picture.Point
	// Move returns the edits that put a handle, counted from 0, at a point.
	Move func(handle int, to picture.Point) []link.Action
}

// A Chart compares odds.
type Chart struct {
	Title  string
	Series []string // named when there are two
	Bars   []Bar
}

// A Bar is one column of a Chart, with a chance for each series.
type Bar struct {
	Choice
	Chances []dice.Chance
}

// A Manual is a game's section of the rules page.
type Manual struct {
	Credit string
	Topics []Topic
}

// A Topic is one rule: what the game says, its table, and how Mouche reads its gaps.
type Topic struct {
	Title, Text string
	Table       [][]string // the first row and column are headings
	Readings    []string
}
