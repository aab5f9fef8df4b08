package bench

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/mouche/mouche/e2e/rig"
)

const (
	noteReady = `new MutationObserver(() => window.ready ??= performance.now()).observe(document, {subtree: true, attributeFilter: ["data-ready"]})`
	ready     = `window.ready`
	painted   = `performance.getEntriesByName("first-contentful-paint")[0]?.startTime`
	pageSize  = `performance.getEntriesByType("navigation")[0].encodedBodySize / 1000`
	wasmSize  = `performance.getEntriesByType("resource").find(r => r.name.endsWith(".wasm")).encodedBodySize / 1000`
)

// firstVisit returns the median of each figure over visits by new browsers on a slow phone.
func firstVisit(b *testing.B, visits int, address string, figures ...string) (medians []float64) {
	samples := make([][]float64, len(figures))
	for range visits {
		profile := rig.NewProfile(b)
		tab := profile.NewTab().Visit("data:text/html,<p>a browser that has just started is busy")
		tab.Inject(noteReady)
		tab.Do(proto.NetworkEnable{})
		tab.Do(proto.NetworkEmulateNetworkConditions{Latency: 150, DownloadThroughput: 1.6e6 / 8, UploadThroughput: 750e3 / 8})
		idle(tab, 1)
		slowCPU(tab)
		tab.Visit(address)
		for i, figure := range figures {
			samples[i] = append(samples[i], when(tab, figure))
		}
		profile.Stop()
	}
	for _, each := range samples {
		medians = append(medians, percentile(each, 50))
	}
	return medians
}

// when waits for a figure, from inside the page so as to disturb it little.
func when(tab *rig.Tab, figure string) float64 {
	return rig.Read[float64](tab, `new Promise(function look(done) { setTimeout(() => (`+figure+`) ? done(`+figure+`) : look(done), 250) })`)
}

func cachedStart(b *testing.B, address string) float64 {
	profile := rig.NewProfile(b)
	defer profile.Stop()
	tab := profile.NewTab().Open(address)
	tab.Run("navigator.serviceWorker.ready.then(() => {})")
	tab.Inject(noteReady)
	tab.Do(proto.NetworkEnable{})
	tab.Do(proto.NetworkEmulateNetworkConditions{Offline: true})
	slowCPU(tab)
	var samples []float64
	for range 15 {
		samples = append(samples, when(tab.Visit(address), ready))
	}
	return percentile(samples, 50)
}

func (s *stage) load(b *testing.B) {
	line, bare := firstVisit(b, 7, s.bare+"line", painted)[0], firstVisit(b, 3, s.bare, ready)[0]
	for _, c := range [][2]string{{"worked example", example}, {"six bystanders", crowded}} {
		got := firstVisit(b, 7, s.mouche+c[1], painted, pageSize)
		row("Answer painted, "+c[0]+" / one line of HTML", "ms", got[0], line, "≤ 1.75")
		row("  / bare page interactive", "ms", got[0], bare, "≤ 0.1")
		row("  its size / one round trip", "kB", got[1], 14, "≤ 1")
	}
	got := firstVisit(b, 3, s.mouche+example, ready, wasmSize)
	row("App running, first visit", "ms", got[0], bare, "")
	row("WebAssembly, brotli 11", "kB", got[1], float64(s.bareSize)/1000, "≤ 1600 kB")
	row("Start from cache, offline", "ms", cachedStart(b, s.mouche+example), cachedStart(b, s.bare), "≤ 1")
}
