package theme

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Sheet returns the colours and the inks as a style sheet. It uses a media
// query where light-dark() would be shorter, since iOS 16.4 lacks that.
func Sheet() string {
	var light, dark, sheet strings.Builder
	for _, c := range colours() {
		fmt.Fprintf(&light, "--%s:#%06x;", c.Name, c.Light)
		fmt.Fprintf(&dark, "--%s:#%06x;", c.Name, c.Dark)
	}
	fmt.Fprintf(&sheet, ":root{%s}@media(prefers-color-scheme:dark){:root{%s}}", &light, &dark)

	sheet.WriteString("[data-ink]{fill:none;stroke:none}")
	pens := Pens()
	for _, ink := range slices.Sorted(maps.Keys(pens)) {
		if declarations := pens[ink].declarations(); declarations != "" {
			fmt.Fprintf(&sheet, "[data-ink=%s]{%s}", ink, declarations)
		}
	}
	return sheet.String()
}

func (p Pen) declarations() string {
	var out strings.Builder
	colour := func(property string, c Colour) {
		if !c.None() {
			fmt.Fprintf(&out, "%s:var(--%s);", property, c.Name)
		}
	}
	number := func(property string, n float64, unit string) {
		if n != 0 {
			fmt.Fprintf(&out, "%s:%g%s;", property, n, unit)
		}
	}
	colour("fill", p.Fill)
	number("fill-opacity", p.Opacity, "")
	colour("stroke", p.Stroke)
	number("stroke-width", p.Width, "")
	number("stroke-dasharray", p.Dash, "")
	number("font-size", p.Size, "px")
	return out.String()
}
