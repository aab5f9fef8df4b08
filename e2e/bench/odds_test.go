package bench

import (
	"fmt"
	"net/http"
	"testing"
	"testing/fstest"

	"github.com/mouche/mouche/e2e/rig"
	"github.com/mouche/mouche/web/bundle"
)

func odds(b *testing.B) {
	wasm, script, err := bundle.Compile(".", "./odds", bundle.Tuning{Flags: bundle.Inlining})
	rig.Check(b, err)
	root, _ := rig.Serve(b, http.FileServerFS(fstest.MapFS{"odds.wasm": {Data: wasm}}))
	tab := rig.NewProfile(b).NewTab().Visit(root)
	tab.Run(string(script))
	took := rig.Read[[]float64](tab, `(async () => {
		const go = new Go(), lines = [];
		console.log = (line) => lines.push(Number(line));
		await go.run((await WebAssembly.instantiateStreaming(fetch("odds.wasm"), go.importObject)).instance);
		return lines;
	})()`)
	for i, dice := range []float64{6, 30, 100} {
		row(fmt.Sprintf("Exact odds of %v dice / square growth from 6", dice), "µs", took[i], took[0]*dice*dice/36, "≤ 1")
	}
}
