package fight_test

import (
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/rules/plan"
)

// staged returns a fight of some combatants, written by hand.
func staged(t *testing.T, rules, scene string, combatants ...string) *fight.Fight {
	t.Helper()
	return read(t, fmt.Sprintf(`{"format":"mouche-fight","version":2,"fight":{"id":"f","rules":%q,"round":1,"scene":%q,"combatants":[%s]}}`,
		rules, scene, strings.Join(combatants, ",")))
}

func someone(id string, side, x, y int, more string) string {
	return fmt.Sprintf(`{"id":%q,"name":%q,"side":%d,"x":%d,"y":%d,"weapons":[{}]%s}`, id, strings.ToUpper(id), side, x, y, more)
}

func formOf(f *fight.Fight, who, foe fight.ID) link.Form { return f.Form(f.Find(who), f.Find(foe)) }

func TestTheMapsOddsAreTheShots(t *testing.T) {
	r := mathrand.New(mathrand.NewPCG(4, 4))
	for _, book := range books {
		f := sample(t, book)
		for range 300 {
			who, foe := f.Combatants[r.IntN(9)], f.Combatants[r.IntN(10)]
			// Half the time the pair stands on the edge of a band, or just past it.
			distance := r.IntN(120_00)
			if bands := new(fight.OddsCache).Ranges(f.Setup(who, foe)).Bands; book.Ranged() && r.IntN(2) == 0 {
				distance = bands[r.IntN(len(bands))].Edge + []int{0, 4, 5}[r.IntN(3)]
			}
			to := who.At().Plus([]plan.Point{{X: distance}, {Y: -distance}}[r.IntN(2)])
			moved := fight.Move{Who: []fight.ID{foe.ID}, By: to.Minus(foe.At())}.Preview(f)
			hit, possible := book.Draft(formOf(moved, who.ID, foe.ID)).Hit()
			if odds := oddsOf(moved, who.ID, foe.ID); odds.Possible() != possible || odds.Hit.Cmp(hit) != 0 {
				t.Fatalf("%v has the odds %s, and the map says %+v", formOf(moved, who.ID, foe.ID), hit, odds)
			}
		}
	}
}

func TestBystandersComeFromPositions(t *testing.T) {
	f := staged(t, "margin", "",
		someone("a", 0, 0, 0, ""), someone("b", 1, 0, 2000, `,"stats":"by=9:2:3:1:wolf:Entered"`),
		someone("friend", 0, -300, 2000, `,"stats":"fortune=8&target=elf"`),
		someone("horse", 2, 100, 2100, `,"stats":"target=horse&exposed=8"`),
		someone("edge", 1, 504, 2000, ""), someone("past", 1, 505, 2000, ""),
		someone("out", 1, 100, 2000, `,"out":true`), someone("gone", 1, 100, 2000, `,"binned":true`),
		someone("unseen", 1, 100, 2000, `,"hidden":true`), someone("safe", 1, 100, 2000, `,"stats":"exposed=0"`))
	want := []string{"9:2:3:1:wolf:Entered", "2:1.3:8:5:horse:HORSE", "9:3:4:8:elf:FRIEND", "3:5:4:5:human:EDGE"}
	f = apply(t, f, fight.SetDistance{Who: "a", Foe: "b", Distance: 3_00}) // which moves nobody
	if got := formOf(f, "a", "b")["by"]; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}

	for i := range 3 {
		like := fight.Blank("Shield", fight.Neutrals)
		like.Position = &fight.Position{Y: 1900}
		f = apply(t, f, fight.Recruit{ID: fight.ID("s" + strconv.Itoa(i)), Like: like})
	}
	if crowd := f.Crowd(f.Find("a"), f.Find("b")); len(crowd.Rows()) != 6 || len(crowd.LeftOut) != 1 || crowd.LeftOut[0].Who.ID != "edge" {
		t.Errorf("got %+v", crowd)
	}
	if crowd := f.Crowd(f.Find("a"), f.Find("b"), "horse"); len(crowd.LeftOut) != 0 || crowd.Near[4].Who.ID != "edge" {
		t.Errorf("without the horse, got %+v", crowd)
	}
}

func TestSquares(t *testing.T) {
	for scene, want := range map[string]string{"": "10", "unit=squares": "5", "unit=squares&diagonal=single": "4", "diagonal=single": "10"} {
		f := staged(t, "pool", scene, someone("a", 0, 0, 0, ""), someone("b", 1, 600, 800, ""))
		if got := formOf(f, "a", "b"); got.Get("dist") != want || got.Has("diagonal") {
			t.Errorf("%q gives %v", scene, got)
		}
	}
	f := staged(t, "pool", "unit=squares", someone("a", 0, 30, 30, ""))
	if at := apply(t, f, fight.Move{Who: []fight.ID{"a"}, By: plan.Point{X: 290, Y: -140}}).Find("a").At(); at != (plan.Point{X: 400, Y: -200}) {
		t.Errorf("a token comes to rest at %v", at)
	}
}

func TestATypedDistanceLastsUntilEitherMoves(t *testing.T) {
	f := staged(t, "margin", "", someone("a", 0, 0, 0, ""), someone("b", 1, 0, 2000, ""), someone("c", 1, 0, 3000, ""), someone("d", 2, 100, 2000, `,"follows":"c"`))
	f = apply(t, f, fight.SetDistance{Who: "a", Foe: "b", Distance: 7_00}, fight.SetDistance{Who: "a", Foe: "d", Distance: 8_00})
	f = apply(t, f, fight.Move{Who: []fight.ID{"c"}, By: plan.Point{X: -100}})
	if b, d := oddsOf(f, "b", "a"), oddsOf(f, "a", "d"); !b.Typed || b.Distance != 7_00 || d.Typed || d.Distance != 20_00 {
		t.Errorf("got %+v and %+v", b, d)
	}
}

func TestAFollowerKeepsItsPlace(t *testing.T) {
	f := staged(t, "d20", "", someone("a", 0, 0, 0, ""), someone("rider", 1, 0, 2000, `,"follows":"horse"`),
		someone("horse", 1, 0, 2000, `,"follows":"rider"`), someone("held", 1, 100, 2000, `,"follows":"rider"`))
	f = apply(t, f, fight.Advance{Who: []fight.ID{"held", "horse"}, Goal: fight.Goal{Side: fight.Characters}, Distance: 15_00})
	for id, want := range map[fight.ID]plan.Point{"rider": {Y: 500}, "horse": {Y: 500}, "held": {X: 100, Y: 500}} {
		if got := f.Find(id).At(); got != want {
			t.Errorf("%s is at %v", id, got)
		}
	}
}

func apart(t *testing.T, f *fight.Fight) {
	t.Helper()
	for i, a := range f.Combatants {
		for _, b := range f.Combatants[:i] {
			if plan.Metres.Between(a.At(), b.At()) <= 5_00 || !a.At().OnGround() {
				t.Fatalf("%s is at %v, and %s at %v", a.ID, a.At(), b.ID, b.At())
			}
		}
	}
}

func TestNewcomersStandApart(t *testing.T) {
	for _, first := range []string{someone("a", 0, 0, 0, ""), someone("a", 0, plan.Extent, plan.Extent, ""), someone("a", 1, -plan.Extent, -plan.Extent, "")} {
		f := staged(t, "margin", "", first, `{"id":"b","side":1}`, `{"id":"c","side":2}`)
		for i := range fight.MaxCombatants - 3 {
			f = apply(t, f, fight.Recruit{ID: fight.NewID(rand.Reader), Like: fight.Blank("X", fight.Side(i%3))})
		}
		apart(t, f)
	}
}

func TestEveryPairOfVersion1KeepsItsShot(t *testing.T) {
	r := mathrand.New(mathrand.NewPCG(5, 5))
	for run := range 150 {
		game := [][2]string{{"margin", ""}, {"pool", ""}, {"pool", "unit=squares"}}[run%3]
		some := func() int { return 100 * []int{r.IntN(4), r.IntN(60), r.IntN(60), r.IntN(10_001)}[r.IntN(4)] }
		count := 2 + r.IntN([]int{10, 59}[run%10/9])
		usual, typed := make([]int, count), map[[2]int]int{}
		var combatants, distances []string
		id := func(i int) string { return fmt.Sprintf("c%02d", i) }
		for i := range count {
			stats := ""
			if usual[i] = -1; r.IntN(4) < 1+2*(i%2) {
				usual[i] = some()
				stats = "dist=" + fight.Distance(usual[i]).String()
			}
			combatants = append(combatants, fmt.Sprintf(`{"id":%q,"place":%d,"side":%d,"out":%t,"stats":%q,"weapons":[{}]}`, id(i), i, i%2, r.IntN(9) == 0, stats))
			if i > 0 && r.IntN(4) == 0 {
				typed[[2]int{i - 1, i}] = some()
				distances = append(distances, fmt.Sprintf(`"%s.%s":"%s"`, id(i-1), id(i), fight.Distance(typed[[2]int{i - 1, i}])))
			}
		}
		f := read(t, fmt.Sprintf(`{"format":"mouche-fight","version":1,"fight":{"id":"f","rules":%q,"round":1,"scene":%q,"distances":{%s},"combatants":[%s]}}`,
			game[0], game[1], strings.Join(distances, ","), strings.Join(combatants, ",")))
		if game[0] == "margin" {
			apart(t, f)
		}
		f = read(t, f.File())
		for j := range count {
			for i := j - 1; i >= 0; i -= 2 {
				want, given := typed[[2]int{i, j}]
				if !given {
					want = max(usual[i], usual[j])
				}
				if want < 0 {
					want = 10_00
				}
				if got := formOf(f, fight.ID(id(i)), fight.ID(id(j))); got.Get("dist") != fight.Distance(want).String() || got.Has("by") {
					t.Fatalf("run %d: %d and %d were %d apart, and give %v", run, i, j, want, got)
				}
			}
		}
	}
}

func TestVersion1TypesOnlyWhatAPlaneCannotHold(t *testing.T) {
	if f := read(t, fileV1); len(f.Distances) != 0 || f.Find("b2").At().Y <= f.Find("a1").At().Y {
		t.Errorf("got %s", f.File())
	}
}
