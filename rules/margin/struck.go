package margin

import (
	"sync"

	"github.com/mouche/mouche/rules/body"
)

// struckTable is a constant, indexed by the humanoid's size, the part aimed at and
// how far the ring is below that size. Each cell is worked out when first read,
// since advice reads the same few at every key and start-up needs none.
var struckTable [Lost][body.Count][2]struct {
	once  sync.Once
	parts [points]body.Part
}

// struck returns the part that lies at each point of a ring in which an aimed shot scatters.
func (s *Shot) struck(circle Size) *[points]body.Part {
	cell := &struckTable[s.Target.Size][s.Aim][s.Target.Size-circle]
	cell.once.Do(func() {
		for i := range cell.parts {
			cell.parts[i] = s.Target.PartAt(s.Landing(scatterAt(circle, i)))
		}
	})
	return &cell.parts
}
