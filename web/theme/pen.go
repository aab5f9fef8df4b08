package theme

import "github.com/mouche/mouche/app/picture"

// A Pen is how an ink paints a shape. Its lengths are in a picture's units.
type Pen struct {
	Fill    Colour
	Opacity float64 // of the fill; 0 for a solid one
	Stroke  Colour
	Width   float64
	Dash    float64 // the length of each dash and gap; 0 for a solid line
	Size    float64 // of text
}

// Pens returns the pen of each ink.
func Pens() map[picture.Ink]Pen {
	return map[picture.Ink]Pen{
		"reach":       {},
		"ground":      {Fill: Sand1},
		"paper":       {Fill: Card},
		"near":        {Fill: Sand, Stroke: Tan, Width: 0.6},
		"far":         {Fill: Sand1, Stroke: Tan, Width: 0.6},
		"edge":        {Fill: Green1, Stroke: Green, Width: 2},
		"ring":        {Fill: Green, Opacity: 0.16, Stroke: Card, Width: 1.2},
		"halo":        {Fill: Green1},
		"body":        {Fill: Stone, Stroke: Green1, Width: 0.8},
		"detail":      {Fill: Card, Opacity: 0.8},
		"aimed":       {Fill: Gold, Stroke: Ink, Width: 1.5},
		"struck":      {Fill: Coral, Stroke: Red, Width: 1.2},
		"bystander":   {Fill: Tan, Stroke: Sand1, Width: 0.8},
		"disc":        {Fill: Tan, Opacity: 0.45, Stroke: Tan, Width: 1.2},
		"reached":     {Stroke: Red, Width: 2.5, Dash: 6},
		"impact":      {Fill: Red},
		"impact-ring": {Fill: Card, Stroke: Red, Width: 2},
		"stray":       {Stroke: Red, Width: 1.5, Dash: 4},
		"arrow":       {Stroke: Red, Width: 4},
		"sight":       {Stroke: Ink, Width: 2},
		"rule":        {Stroke: Ink, Width: 1},
		"leader":      {Stroke: Ink, Width: 0.7},
		"plate":       {Fill: Card, Opacity: 0.75},
		"label":       {Fill: Ink, Size: 14.5},
		"alarm":       {Fill: Red, Size: 14.5},
		"width":       {Fill: Green, Size: 14.5},
		"note":        {Fill: Muted, Size: 13.5},
		"ideal":       {Fill: Green2, Stroke: Green, Width: 0.6},
		"ideal-edge":  {Fill: Green2, Stroke: Green, Width: 2},
		"stretch":     {Fill: Green1, Stroke: Green, Width: 0.8, Dash: 4},
		"shooter":     {Fill: Ink},
		"flight":      {Stroke: Ink, Width: 1.2, Dash: 3},
		"foe":         {Fill: Ink},
		"cover":       {Fill: Tan, Stroke: Ink, Width: 0.8},
		"bar-miss":    {Fill: Sand, Stroke: Tan, Width: 0.8},
		"bar-hit":     {Fill: Green3},
		"threshold":   {Stroke: Ink, Width: 1.2, Dash: 4},
	}
}
