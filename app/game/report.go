package game

import (
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
)

// A Report is a shot as JSON. Its field names are public.
type Report struct {
	Possible    bool                   `json:"possible"`
	Hit         dice.Chance            `json:"hit"`
	Reason      string                 `json:"reason,omitempty"`
	Circles     map[string]dice.Chance `json:"circles,omitempty"`
	Parts       map[string]dice.Chance `json:"parts,omitempty"`
	Bystanders  []dice.Chance          `json:"bystanders,omitempty"`
	Dice        *int                   `json:"dice,omitempty"`
	Difficulty  *int                   `json:"difficulty,omitempty"`
	DamageBonus *int                   `json:"damageBonus,omitempty"`
	Chance      *int                   `json:"chance,omitempty"`
	Result      *Result                `json:"result,omitempty"`
}

// A Result is what a shot's dice did. Hit is absent while a missing die could change it.
type Result struct {
	Hit       *bool  `json:"hit,omitempty"`
	Part      string `json:"part,omitempty"`
	Margin    *int   `json:"margin,omitempty"`
	Circle    string `json:"circle,omitempty"`
	Successes *int   `json:"successes,omitempty"`
	Bystander *int   `json:"bystander,omitempty"`
	Needs     string `json:"needs,omitempty"`
}

// NewResult starts a result with what all games share.
func NewResult(known, hit bool, part body.Part, needs dice.Die) *Result {
	r := &Result{Needs: needs.Name}
	if known {
		r.Hit = &hit
	}
	if part != body.None {
		r.Part = part.String()
	}
	return r
}

// ByPart names the chances of the six parts.
func ByPart(chances [body.Count]dice.Chance) map[string]dice.Chance {
	parts := map[string]dice.Chance{}
	for _, part := range body.Parts() {
		parts[part.String()] = chances[part]
	}
	return parts
}

// Report returns the JSON answer to a draft without errors.
func (d *Draft) Report(l words.Lang) Report {
	r := d.Shot.Report()
	if r.Hit, r.Possible = d.Shot.Hit(); !r.Possible {
		r.Reason = d.Shot.Odds(l).Obstacle
	}
	if !r.Possible || !d.HasDice() {
		r.Result = nil
	}
	return r
}
