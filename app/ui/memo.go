package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// A Memo makes components that are drawn again only when what they show changes.
type Memo map[string]*drawing

type drawing struct {
	key  string
	draw func() Node
}

// Part returns the component in a named slot. Its key must change whenever draw's result would.
func (m Memo) Part(slot, key string, draw func() Node) Node {
	d := m[slot]
	if d == nil || d.key != key {
		d = &drawing{key, draw}
		m[slot] = d
	}
	return &part{Drawing: d}
}

// go-app compares exported fields deeply: one drawing equals itself at once, and two never do, as they hold functions.
type part struct {
	app.Compo
	Drawing *drawing

	first *drawing
	tree  Node
}

// Render implements app.Composer. go-app calls it a second time after mounting, and gets the mounted tree back.
func (p *part) Render() app.UI {
	switch {
	case p.first == nil:
		p.first, p.tree = p.Drawing, p.Drawing.draw()
	case p.first != p.Drawing || p.tree == nil:
		p.tree = nil
		return p.Drawing.draw()
	}
	return p.tree
}
