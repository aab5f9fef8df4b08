package margin

import (
	"math/rand/v2"
	"testing"

	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
)

// everyScatter visits each point of each ring, for each humanoid and aim.
func everyScatter(visit func(Shot, Scatter)) {
	for _, humanoid := range []string{"dwarf", "human", "borean", "giant"} {
		for aim := range body.Count {
			for circle := range Lost {
				for i := range points {
					visit(Shot{Base: 1000, Target: target(humanoid), Aim: aim}, scatterAt(circle, i))
				}
			}
		}
	}
}

func TestRoundingCannotChangeThePartStruck(t *testing.T) {
	everyScatter(func(s Shot, p Scatter) {
		if s.Effect(p.Circle) != Scatters {
			return
		}
		at := s.Landing(p)
		for hour := range Hours {
			if s.Target.PartAt(at.Toward(hour, 1e-6)) != s.Target.PartAt(at) {
				t.Fatalf("%+v %+v lies on an outline", s, p)
			}
		}
	})
}

func TestImpactIsDrawnWhereTheVerdictSays(t *testing.T) {
	everyScatter(func(s Shot, p Scatter) {
		s.Skill = p.Circle.Least(0)
		for loc := 1; loc <= 10; loc += 2 {
			r := s.Resolve(dice.Table{RollDie: {0}, DirDie: {p.Hour}, DepthDie: {p.Depth}, LocDie: {loc}})
			if at, ok := s.Impact(r); !ok || s.Target.PartAt(at) != r.Part || r.Hit != (r.Part != body.None) {
				t.Fatalf("%+v %+v: drawn on %v, said %v", s, p, s.Target.PartAt(at), r.Part)
			}
			if r.Effect != Limb {
				break
			}
		}
	})
}

func TestAMissedHeadPassesOverOrFindsTheTorso(t *testing.T) {
	s := Shot{Target: target("human"), Aim: body.Head}
	for depth := 1; depth <= Depths; depth++ {
		above, below := s.Landing(Scatter{Small, 12, depth}), s.Landing(Scatter{Small, 6, depth})
		if s.Target.PartAt(above) != body.None || s.Target.PartAt(below) != body.Torso {
			t.Errorf("depth %d: %v above, %v below", depth, s.Target.PartAt(above), s.Target.PartAt(below))
		}
	}
}

func TestExactNearnessAgreesWithFloats(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		s := randomShot(r, 1)
		s.Bystanders[0].Exposure = 1
		p, spots := scatterAt(Size(r.IntN(int(Lost))), r.IntN(points)), s.spots()
		if s.near(p, &spots).has(0) != s.within(p, s.Bystanders[0]) {
			t.Fatalf("%+v %+v", s, p)
		}
	}
}

// At depth 4 the medium ring's squared radius is 237 500 mm², and a hare's circle has a radius of 100 mm.
func TestNearnessOnACloseCall(t *testing.T) {
	s := Shot{Target: target("coin")}
	for distance, want := range map[int]bool{38: false, 39: true, 58: true, 59: false} {
		if got := s.within(Scatter{Medium, 1, 4}, Bystander{Hour: 1, Distance: distance, Target: target("hare")}); got != want {
			t.Errorf("at %d cm: got %v", distance, got)
		}
	}
}
