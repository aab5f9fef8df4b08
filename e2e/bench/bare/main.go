// Command bare is the benchmark's baseline: a go-app page of 500 nodes that does next to nothing.
package main

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

type page struct {
	app.Compo
	text string
}

func (p *page) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("toggleAttribute", "data-ready", true)
}

func (p *page) Render() app.UI {
	lines := make([]app.UI, 124)
	for i := range lines {
		lines[i] = app.P().Class("line").Body(app.Text("Line "), app.B().Text(strconv.Itoa(i)))
	}
	return app.Div().Body(
		app.Input().Value(p.text).OnInput(p.ValueTo(&p.text)),
		app.H1().Text("Hello "+p.text),
		app.Div().Body(lines...))
}

func main() {
	app.Route("/", &page{})
	app.RunWhenOnBrowser()
}
