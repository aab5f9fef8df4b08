package margin

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/rules/dice"
	rules "github.com/mouche/mouche/rules/margin"
)

// shot is a valid shot, with what is worked out from it more than once.
type shot struct {
	rules.Shot
	values   link.Values
	table    dice.Table
	band     int
	possible bool
	odds     rules.Odds
	result   rules.Result
	risks    []dice.Chance // see Risks
	drawn    *drawnImpact  // see impact
}

func plain(v link.Values) rules.Shot {
	s := rules.Shot{
		Skill:        skill.Of(v),
		Modifier:     game.Total(modifiers.In(v)),
		Weapon:       weapon.Of(v),
		Base:         base.Of(v),
		Distance:     game.Distance.Of(v),
		Reach:        reach.Of(v),
		Power:        power.Of(v),
		BowPower:     bowPower.Of(v),
		Target:       target.Of(v),
		Aim:          aim.Of(v),
		ThreeLimbs:   threeLimbs.Of(v),
		LuckExposure: luckExposure.Of(v),
	}
	for _, row := range crowd.In(v).Rows {
		s.Bystanders = append(s.Bystanders, rules.Bystander{
			Hour:     byHour.Of(row.Cells),
			Distance: byMetres.Of(row.Cells),
			Exposure: byExposure.Of(row.Cells),
			Luck:     byLuck.Of(row.Cells),
			Target:   target.Of(row.Cells),
		})
	}
	return s
}

func read(v link.Values) *shot {
	s := &shot{Shot: plain(v), values: v, table: v.Dice()}
	s.odds = s.Shot.Odds()
	s.band, s.possible = s.Band()
	if s.possible {
		s.result = s.Resolve(s.table)
	}
	return s
}

// Risks works the bystanders' chances out when first asked: they are the costly part of the odds.
func (s *shot) Risks() []dice.Chance {
	if s.risks == nil {
		s.risks = s.Shot.Risks()
	}
	return s.risks
}

func (s *shot) Hit() (dice.Chance, bool) { return s.odds.Hit, s.possible }
func (s *shot) Needs() dice.Die          { return s.result.Needs }

func (s *shot) Report() game.Report {
	r := s.result
	report := game.Report{Circles: map[string]dice.Chance{}, Bystanders: s.Risks(), Result: game.NewResult(r.Known, r.Hit, r.Part, r.Needs)}
	for circle, chance := range s.odds.Circles {
		report.Circles[rules.Size(circle).String()] = chance
	}
	if s.Target.Humanoid {
		report.Parts = game.ByPart(s.odds.Parts)
	}
	if r.Rolled {
		report.Result.Margin, report.Result.Circle = &r.Margin, r.Circle.String()
	}
	if r.Bystander != rules.Nobody {
		report.Result.Bystander = &r.Bystander
	}
	return report
}
