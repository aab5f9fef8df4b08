// Package e2e uses Mouche in Chromium, as a player would.
package e2e

import (
	"net/http"
	"os"
	"testing"

	"github.com/mouche/mouche/e2e/rig"
)

// The worked example of margin, alone and among bystanders.
const (
	example = "?skill=9&mod=-2&dist=25&rules=margin"
	crowded = "?skill=9&mod=-2&dist=25&by=3:1.1:4:5:human:Otage&by=4:1.3:8:7:human:Garde&rules=margin"
)

func site(t *testing.T) http.Handler { return rig.Site(t, os.DirFS(".."), "") }

// start returns a tab of a new browser, and the address of a new server.
func start(t *testing.T) (*rig.Tab, string) {
	t.Helper()
	t.Parallel()
	root, _ := rig.Serve(t, site(t))
	return rig.NewProfile(t).NewTab(), root
}

// sampleMap opens the sample fight of a game.
func sampleMap(tab *rig.Tab, root, rules string) {
	tab.Open(root + "?view=fight").Tap(`[value="new ` + rules + ` true"]`)
}

// sample opens it on its grid.
func sample(tab *rig.Tab, root, rules string) {
	sampleMap(tab, root, rules)
	tab.Tap(`[value="grid true"]`)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
