package bench

import (
	"strconv"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/mouche/mouche/e2e/rig"
)

func idle(tab *rig.Tab, seconds int) {
	tab.Run("new Promise(done => setTimeout(done, " + strconv.Itoa(1000*seconds) + "))")
}

func metric(b *testing.B, tab *rig.Tab, name string) float64 {
	answer, err := proto.PerformanceGetMetrics{}.Call(tab)
	rig.Check(b, err)
	for _, m := range answer.Metrics {
		if m.Name == name {
			return m.Value
		}
	}
	b.Fatal("no metric ", name)
	return 0
}

func (s *stage) stamina(b *testing.B) {
	tab := rig.NewProfile(b).NewTab()
	tab.Inject(`{ const real = WebAssembly.instantiateStreaming; WebAssembly.instantiateStreaming = async (...a) => window.wasm = await real(...a) }`)
	tab.Open(s.mouche + crowded).Do(proto.PerformanceEnable{})
	thousandShots := func() (megabytes, nodes float64) {
		tab.Run(`(async () => { for (let i = 0; i < 1000; i++) { document.getElementById("fire").click(); await new Promise(requestAnimationFrame) } })()`)
		tab.Do(proto.HeapProfilerCollectGarbage{})
		return (metric(b, tab, "JSHeapUsedSize") + rig.Read[float64](tab, "wasm.instance.exports.mem.buffer.byteLength")) / 1e6, metric(b, tab, "Nodes")
	}
	memory, nodes := thousandShots()
	laterMemory, laterNodes := thousandShots()
	row("Memory after 2,000 shots / after 1,000", "MB", laterMemory, memory, "about 1")
	row("DOM nodes, likewise", "", laterNodes, nodes, "about 1")
	idle(tab, 5)
	before := metric(b, tab, "TaskDuration")
	idle(tab, 10)
	row("Busy time in 10 s of rest", "ms", 1000*(metric(b, tab, "TaskDuration")-before), 10_000, "about 0")
}
