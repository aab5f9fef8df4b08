//go:build !wasm

package scenario

import (
	"cmp"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// screen writes the page as a person would read it out. [A button] is in
// brackets, [*pressed] or [(disabled)]; a field is <its text>; (•) is chosen.
func (b *tab) screen() string {
	var out strings.Builder
	for _, part := range b.all("main, dialog") {
		outline(&out, part)
	}
	var lines []string
	for line := range strings.Lines(out.String()) {
		if line = plain(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func outline(out *strings.Builder, n *html.Node) {
	class := strings.Fields(attr(n, "class"))
	switch {
	case n.Type == html.TextNode:
		out.WriteString(" " + n.Data + " ")
	case has(n, "hidden"), attr(n, "tabindex") == "-1" && n.Data == "button", slices.Contains(class, "unseen"):
	case attr(n, "id") == "diagram":
		out.WriteString("\nPicture: " + attr(n, "aria-label") + "\n")
	case has(n, "data-token"):
		out.WriteString("\nToken: " + textOf(n.FirstChild) + "\n")
	case n.Data == "svg" && attr(n, "id") != "map", attr(n, "aria-hidden") == "true":
	case n.Data == "button", n.Data == "a":
		out.WriteString(" [" + buttonText(n) + "] ")
	case n.Data == "input", n.Data == "select", n.Data == "textarea":
		out.WriteString(" " + inputText(n) + " ")
	default:
		inline := slices.Contains([]string{"span", "b", "i", "small", "strong", "label"}, n.Data) ||
			slices.ContainsFunc(class, func(c string) bool { return c == "stepper" || c == "segments" || c == "chips" })
		edge := "\n"
		if inline {
			edge = ""
		}
		out.WriteString(edge)
		if n.Data == "h1" || n.Data == "h2" {
			out.WriteString("# ")
		}
		for child := range n.ChildNodes() {
			outline(out, child)
		}
		out.WriteString(edge)
	}
}

func buttonText(n *html.Node) string {
	text := textOf(n)
	if len([]rune(text)) <= 1 {
		text = cmp.Or(attr(n, "aria-label"), text)
	}
	if strings.Contains(attr(n, "class"), "struck") {
		text = "~" + text + "~"
	}
	if attr(n, "aria-pressed") == "true" {
		text = "*" + text
	}
	if has(n, "disabled") {
		return "(" + text + ")"
	}
	return text
}

func inputText(n *html.Node) string {
	for option := range n.ChildNodes() {
		if has(option, "selected") {
			return "<" + textOf(option) + ">"
		}
	}
	switch {
	case attr(n, "type") == "checkbox":
		return ""
	case attr(n, "type") == "radio" && has(n, "checked"):
		return "(•)"
	case attr(n, "type") == "radio":
		return "( )"
	}
	return "<" + attr(n, "value") + ">"
}

// Run with -update to rewrite these, then read what has changed.
func TestGoldenScreens(t *testing.T) {
	for name, play := range map[string]func(*testing.T) *tab{
		"shot-margin": func(t *testing.T) *tab {
			return open(t, "?skill=9&mod=-2:Night&dist=25&by=3:1.1:4:5:human:Hostage&roll=8&dir=3&depth=5&exposure=4&rules=margin").
				tap(".readings summary")
		},
		"shot-pool-seventh-die": func(t *testing.T) *tab {
			return open(t, "").tap(".games a|California", face(4)).fill("#f-courage", "1")
		},
		"shot-d20-in-error": func(t *testing.T) *tab { return open(t, "?dex=99&aim=head&lang=fr&rules=d20") },
		"fight-aim": func(t *testing.T) *tab {
			b := sample(t, "margin").fill("#f-mod", "-2").fill(`[name="mod.label"]`, "Night")
			return b.tap(cell(0, 3), ".chips button|Night").fill("#f-mod-1", "1")
		},
		"fight-entry-corrected": func(t *testing.T) *tab {
			return sample(t, "d20").tap(cell(0, 0), face(14)).fill("#f-mod", "4")
		},
		"fight-board": func(t *testing.T) *tab {
			b := sample(t, "d20").tap(cell(0, 0), face(3), more(1), "#next", "#round")
			b.tap(cell(4, 1), face(20), "button|Strike out", "#next", cell(1, 1), face(2), "#next")
			return b.tap(row(8)+".who", "button|Delete", row(5)+".sign|out of the fight")
		},
		"fight-map": func(t *testing.T) *tab {
			return sampleMap(t, "margin").shoot("Chief", "Archer", 3).touch("Archer", "Bandit 3")
		},
		"fight-map-group": func(t *testing.T) *tab { return sampleMap(t, "pool").tap(".modes button|Move a group") },
		"fight-volley":    func(t *testing.T) *tab { return sample(t, "pool").tap("button|Volley", cell(0, 0), cell(1, 3)) },
		"fight-editor-in-error": func(t *testing.T) *tab {
			return sample(t, "margin").tap(".who", "button|Add a weapon").fill("#f-skill", "45").tap("#done")
		},
		"list-emptying-the-bin": func(t *testing.T) *tab {
			b := sample(t, "pool").tap(goBack, `[value="new d20 false"]`, "#enlist", goBack, "button|Delete “New fight”")
			return b.tap("button|Empty the bin")
		},
	} {
		t.Run(name, func(t *testing.T) {
			path, got := "testdata/"+name+".txt", play(t).screen()
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if diff := gocmp.Diff(string(want), got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
