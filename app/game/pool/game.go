// Package pool presents California 2035.
package pool

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
	rules "github.com/mouche/mouche/rules/pool"
)

// Game declares the game.
func Game() *game.Game {
	return &game.Game{
		Key: "pool", Name: "California 2035", Short: "California 2035",
		Fields: game.Fields(
			thrown.Field, aptitude, skill, bonus, courage, damage, idealRange.Field,
			squares.Field, distance, cover.Field, move.Field, extra,
			singleSix.Field, tieHits.Field, exact, faces, counted, count, moreFaces,
		),
		Example:   "aptitude=3&skill=2&bonus=1&range=L&dist=40&cover=full",
		Shooter:   []*link.Field{courage, aptitude, skill, bonus, thrown.Field, idealRange.Field, damage},
		Target:    []*link.Field{cover.Field, move.Field, extra, squares.Field},
		Lead:      distance,
		Modifiers: extra,
		Opening:   func(link.Values) []*link.Field { return []*link.Field{faces, count} },
		Redeal:    redeal,
		Read:      func(v link.Values) game.Shot { return read(v) },
		Sketch:    sketch,
		Manual:    manual,
		Fight:     fightRules(),
	}
}

func sketch(l words.Lang, v link.Values) game.Sketch {
	s := plain(v)
	shooter := []string{diceCount(l, s.Dice()), l.T("Portée {}", "Range {}", s.Range.String())}
	if s.Courage > 0 {
		shooter = append(shooter, l.T("Courage {}", "Courage {}", words.Int(s.Courage)))
	}
	covered := stance(l, cover.Field, int(s.Cover))
	return game.Sketch{Shooter: shooter, Target: []string{covered, l.Say(move.Option(s.Move).Label)}}
}

func plain(v link.Values) rules.Shot {
	return rules.Shot{
		Aptitude:  aptitude.Of(v),
		Skill:     skill.Of(v),
		Bonus:     bonus.Of(v),
		Courage:   courage.Of(v),
		Damage:    damage.Of(v),
		Range:     idealRange.Of(v),
		Distance:  distance.Of(v),
		Squares:   squares.Of(v),
		Cover:     cover.Of(v),
		Move:      move.Of(v),
		Extra:     game.Total(extra.In(v)),
		SingleSix: singleSix.Of(v),
		TieHits:   tieHits.Of(v),
	}
}

// shot is a valid shot, with what is worked out from it more than once.
type shot struct {
	rules.Shot
	values link.Values
	spread dice.Distribution
	hit    dice.Chance
	result rules.Result
}

func read(v link.Values) *shot {
	s := &shot{Shot: plain(v), values: v}
	s.spread = s.Successes()
	s.hit = s.HitGiven(s.spread)
	s.result = s.resolve()
	return s
}

func (s *shot) Hit() (dice.Chance, bool) { return s.hit, s.Obstacle() == rules.Clear }
func (s *shot) Needs() dice.Die          { return s.result.Needs }

func (s *shot) Report() game.Report {
	r := s.result
	report := game.Report{
		Dice: new(s.Dice()), Difficulty: new(s.Difficulty()), DamageBonus: new(s.DamageBonus()),
		Result: game.NewResult(r.Needs.Name == "", r.Hit, body.None, r.Needs),
	}
	if r.Needs.Name == "" {
		report.Result.Successes = &r.Successes
	}
	return report
}

func (s *shot) length(l words.Lang, hundredths int) string {
	if s.Squares {
		return l.Count(hundredths/100, words.Both("case", "square"), words.Both("cases", "squares"))
	}
	return l.Metres(hundredths)
}

func successes(l words.Lang, n int) string {
	return l.Count(n, words.Both("réussite", "success"), words.Both("réussites", "successes"))
}

func diceCount(l words.Lang, n int) string {
	return l.Count(n, words.Both("dé", "die"), words.Both("dés", "dice"))
}
