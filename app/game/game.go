// Package game is what the app knows of any game: its fields, and a shot that
// can word and draw itself. The games are its sub-packages.
package game

import (
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
)

// A Game is one rule system.
type Game struct {
	Key         string // the value of rules in a link
	Name, Short string
	Fields      []*link.Field
	Example     string // the query of a first visit

	// The fields of each form. Lead is always in view; Rare folds away.
	Shooter, Target, Rare []*link.Field
	Lead                  *link.Field
	Modifiers             *link.Field
	Crowd                 *link.Field // the bystanders, if the game has any

	Always []dice.Die // rolled with every shot, needed or not
	// Opening returns the fields that can hold a shot's first die.
	Opening func(link.Values) []*link.Field
	// Redeal returns the patch that keeps each die with its purpose after
	// a change. It may be nil.
	Redeal func(Revision) link.Form

	Read   func(link.Values) Shot
	Sketch func(words.Lang, link.Values) Sketch
	Manual func(words.Lang) Manual
	Fight  Fight
}

// A Sketch says who shoots at what, in a few words each. It leaves out
// the modifiers.
type Sketch struct {
	Shooter, Target []string
	Melee           bool // the shooter strikes instead
}

// A Shot is a valid shot with its dice, if it has any.
type Shot interface {
	// Hit returns the chance to hit, and false if there is no shot. It is cheap.
	Hit() (dice.Chance, bool)
	Odds(l words.Lang) Odds
	// Ranges gives the odds at every distance, whatever the shot's own.
	Ranges() Ranges
	// Needs returns the next die missing. It and Outcome are for a shot that is possible.
	Needs() dice.Die
	Outcome(l words.Lang) Outcome
	Impact() Impact
	// Diagram draws the shot, in the given frame if it is not zero.
	Diagram(l words.Lang, held Frame) Diagram
	// Changes lists what could be done differently; Advise picks from it.
	Changes(l words.Lang) []Change
	Charts(l words.Lang) []Chart
	// Effect says what matters of this shot to someone choosing a reading.
	Effect(l words.Lang, reading *link.Field) string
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
	Faces     Pad      // the first of a pool's dice, for those who tap them one by one
	Place     string   // what the Lead field amounts to: "moyenne portée"
	Bands     []Choice // of the Lead field, each with its odds
	Risks     []Risk
}

// A Risk is the chance that one row of the Crowd is hit.
type Risk struct {
	Row     int
	Percent string
}

// A Choice is a button that changes the shot.
type Choice struct {
	Label, Detail string
	Chosen        bool
	Do            link.Edit
}

// An Outcome words a shot's dice.
type Outcome struct {
	Headline string // "Touché au torse"; empty while the dice do not say
	Hit      bool
	Story    string    // what happened, as a game master would tell it
	Brief    string    // what the table needs next, for a line of the log
	Part     body.Part // of whoever is hit, as far as it is known
	Stray    *link.Row // the bystander who is hit, if any
	Dice     []Throw
	Working  []string
	Ask      Pad // the die missing, or one that would only add to the story
}

// A Throw is dice as they fell, and what they are worth.
type Throw struct {
	Label, Worth string
	Faces        []int
	Marks        []string // under each face, if they differ in worth
	Spare        []int    // given, but past the end of the pool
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
	// Move returns the edit that puts a handle, counted from 0, at a point.
	Move func(handle int, to picture.Point) link.Edit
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
