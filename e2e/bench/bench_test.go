// Package bench measures the release beside its baselines, in one run. It reports figures and never fails on one.
package bench

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/mouche/mouche/e2e/rig"
	"github.com/mouche/mouche/web/bundle"
)

const (
	example = "?skill=9&mod=-2&dist=25&rules=margin"
	crowded = "?skill=6&mod=-1:Nuit&dist=25&aim=head&by=3:1.2:4:5:human:Otage&by=9:1.2:6:7:elf:Garde&by=1:1.4:8:3:horse" +
		"&by=11:1:2:5:dwarf&by=5:1.5:5:9:wolf&by=7:2:7:4:giant&rules=margin"
	pool    = "?aptitude=3&skill=2&bonus=1&range=L&dist=40&cover=full&rules=pool"
	hundred = "?aptitude=25&skill=25&bonus=25&courage=25&extra=30&extra=30&rules=pool"
	d20     = "?dex=15&sense=14&skill=6&defence=4&rules=d20"
)

// A stage holds the two sites that are compared.
type stage struct {
	program      string
	mouche, bare string // addresses
	bareSize     int
}

func BenchmarkMouche(b *testing.B) {
	s := stage{program: rig.Release(b)}
	s.mouche, _ = rig.Start(b, exec.Command(s.program, "-addr", "127.0.0.1:0"))
	s.serveBare(b)
	fmt.Printf("%-52s %11s %11s %7s  %s\n", "", "Mouche", "Baseline", "Ratio", "Goal")
	b.Run("load", s.load)
	b.Run("act", s.act)
	b.Run("fights", s.fights)
	b.Run("table", s.table)
	b.Run("relay", s.relay)
	b.Run("odds", odds)
	b.Run("server", s.server)
	b.Run("stamina", s.stamina)
}

// serveBare serves the bare page on go-app's handler, with its WebAssembly compressed as Mouche's is.
func (s *stage) serveBare(b *testing.B) {
	wasm, _, err := bundle.Compile(".", "./bare", bundle.Tuning{})
	rig.Check(b, err)
	packed := bundle.Brotli(wasm, bundle.Best)
	icon, err := os.ReadFile("../../static/icon-192.png")
	rig.Check(b, err)
	app.Route("/", &app.Compo{})
	const local = "/web/icon.png"
	stock := &app.Handler{Icon: app.Icon{Default: local, Large: local, SVG: local}}
	s.bareSize = len(packed)
	s.bare, _ = rig.Serve(b, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasSuffix(r.URL.Path, ".wasm"):
			w.Header().Set("Content-Type", "application/wasm")
			w.Header().Set("Content-Encoding", "br")
			_, _ = w.Write(packed)
		case r.URL.Path == local:
			_, _ = w.Write(icon)
		case r.URL.Path == "/line":
			_, _ = w.Write([]byte("<!doctype html><p>83,3 %"))
		default:
			stock.ServeHTTP(w, r)
		}
	}))
}

func row(what, unit string, mouche, baseline float64, goal string) {
	fmt.Printf("%-52s %8.1f %-2s %8.1f %-2s %6.2f×  %s\n", what, mouche, unit, baseline, unit, mouche/baseline, goal)
}

func percentile(samples []float64, p int) float64 {
	return slices.Sorted(slices.Values(samples))[(len(samples)-1)*p/100]
}

func slowCPU(tab *rig.Tab) { tab.Do(proto.EmulationSetCPUThrottlingRate{Rate: 4}) }
