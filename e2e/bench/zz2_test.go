package bench

import (
	"github.com/mouche/mouche/e2e/rig"
	"os"
	"testing"
)

func BenchmarkQuick(b *testing.B) {
	var s stage
	s.mouche, _ = rig.Serve(b, rig.Site(b, os.DirFS("../.."), ""))
	s.serveBare(b)
	b.Run("act", s.act)
	b.Run("load", s.load)
}
