package preview

import (
	"image/color"
	"regexp"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/picture"
)

// An ink is how a shape is painted. A transparent colour is none.
type ink struct {
	fill, stroke      color.NRGBA
	width, dash, size float64
}

// A palette holds the light theme of the style sheet.
type palette struct {
	colours map[string]color.NRGBA
	inks    map[picture.Ink]ink
}

func readPalette(style string) palette {
	p := palette{map[string]color.NRGBA{}, map[picture.Ink]ink{}}
	for _, m := range regexp.MustCompile(`--(\w+): light-dark\(#([0-9a-f]{6})`).FindAllStringSubmatch(style, -1) {
		rgb, _ := strconv.ParseUint(m[2], 16, 24) // six hexadecimal digits
		p.colours[m[1]] = color.NRGBA{uint8(rgb >> 16 & 0xff), uint8(rgb >> 8 & 0xff), uint8(rgb & 0xff), 0xff}
	}
	property := regexp.MustCompile(`([\w-]+): (?:var\(--)?([\w.]+)`)
	for _, rule := range regexp.MustCompile(`\[data-ink=([\w-]+)\] \{(.*)\}`).FindAllStringSubmatch(style, -1) {
		var k ink
		for _, m := range property.FindAllStringSubmatch(rule[2], -1) {
			number, _ := strconv.ParseFloat(strings.TrimSuffix(m[2], "px"), 64) // unless it is a colour
			switch m[1] {
			case "fill":
				k.fill = p.colours[m[2]]
			case "stroke":
				k.stroke = p.colours[m[2]]
			case "fill-opacity":
				k.fill.A = uint8(0xff * number)
			case "stroke-width":
				k.width = number
			case "stroke-dasharray":
				k.dash = number
			case "font-size":
				k.size = number
			}
		}
		p.inks[picture.Ink(rule[1])] = k
	}
	return p
}
