package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/mouche/mouche/e2e/rig"
)

const module = "github.com/mouche/mouche/"

func TestImportsRunOneWay(t *testing.T) {
	layers := []string{"rules", "app", "web"}
	layer := func(path string) int { return slices.Index(layers, strings.Split(path, "/")[0]) }
	game := func(path string) string {
		parts := strings.Split(path, "/")
		name := parts[len(parts)-1]
		if (path == "rules/"+name || path == "app/game/"+name) && !slices.Contains([]string{"dice", "body", "plan", "all"}, name) {
			return name
		}
		return ""
	}
	for goos, patterns := range map[string][]string{"js/wasm": {"./rules/...", "./app/..."}, "linux/amd64": {"./app/...", "./web/..."}} {
		system, arch, _ := strings.Cut(goos, "/")
		list := append([]string{"go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`}, patterns...)
		for line := range strings.Lines(rig.Run(t, ".", []string{"GOOS=" + system, "GOARCH=" + arch}, list...)) {
			paths := strings.Fields(line)
			from := strings.TrimPrefix(paths[0], module)
			for _, path := range paths[1:] {
				switch to, ours := strings.CutPrefix(path, module); {
				case !ours && layer(from) == 0 && strings.Contains(path, "."):
					t.Errorf("%s imports %s, outside the standard library", from, path)
				case ours && (layer(to) < 0 || layer(to) > layer(from)):
					t.Errorf("%s imports %s, against the flow", from, to)
				case ours && game(to) != "" && game(to) != game(from) && from != "app/game/all":
					t.Errorf("%s knows the game %s", from, to)
				}
			}
		}
	}
}
