package d20

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	rules "github.com/mouche/mouche/rules/d20"
	"github.com/mouche/mouche/rules/dice"
)

func under(l words.Lang, n int) string {
	switch rules.Faces(n) {
	case 0:
		return l.T("aucun jet ne suffit", "no roll is enough")
	case rules.Sides:
		return l.T("tout jet suffit", "any roll will do")
	}
	return l.T("{} ou moins sur 1d20", "{} or less on 1d20", words.Int(n))
}

func (s *shot) Odds(l words.Lang) game.Odds {
	o := game.Odds{
		Situation: l.T("Tir contre une esquive de {}", "A shot against a dodge of {}", words.Int(s.Defence)),
		Ratio:     l.T("{} sur 20", "{} in 20", words.Int(s.odds.Hit.Scaled(rules.Sides))),
		Need:      under(l, s.ToHit()),
		Sum:       s.hitSum(l),
	}
	if bonus := rules.SkillBonus(s.Defence); bonus != 0 {
		o.Place = l.T("{} au seuil", "{} to the chance", words.Signed(-bonus))
	}
	if s.Melee {
		o.Situation = l.T("Corps à corps contre une parade de {}", "Melee against a parry of {}", words.Int(s.Defence))
	}
	die, most := rules.RollDie, s.ToHit()
	if s.Aim != body.None {
		o.Situation += l.T(", en visant {}", ", aiming at {}", l.The(s.Aim))
		switch s.Aiming {
		case rules.Replace:
			die, most = rules.AimDie, s.ToAim()
			o.Need, o.Sum, o.Place = under(l, most), s.aimSum(l), l.T("ignorée en visant", "ignored when aiming")
			o.Note = l.T("Le jet de visée remplace le jet pour toucher : esquive, sens et autres bonus ne comptent pas. Pour en tenir compte, choisissez « S'y ajoute : les deux doivent réussir » dans les réglages de la table.",
				"The aimed roll replaces the roll to hit: dodge, sense and other bonuses play no part. To count them, choose “Follows it: both must pass” in the table’s settings.")
		case rules.Confirm, rules.Fallback:
			o.Ratio, o.Sum = s.odds.Hit.String(), o.Sum+" "+s.aimSum(l)
			o.Note = l.Percent(s.odds.Parts[s.Aim]) + " " + l.In(s.Aim) + "."
			if s.Aiming == rules.Confirm {
				o.Need = l.T("{} ou moins, puis {}", "{} or less, then {}", words.Int(s.ToHit()), words.Int(s.ToAim()))
			}
		}
	}
	o.Strip = game.NewPad(die, l.T("Vrai dé ? Touchez le résultat du d20.", "A real die? Tap the d20's result."), 1, rules.Sides, s.table,
		func(face int) (string, game.Tone) {
			if face <= most && s.Aim != body.None && s.Aiming == rules.Confirm {
				return l.T("visée", "aim"), 2
			}
			return game.HitOrMiss(l, face <= most)
		})
	return o
}

func (s *shot) hitSum(l words.Lang) string {
	ability, against := l.T("dextérité", "dexterity"), l.T("esquive", "dodge")
	if s.Melee {
		ability, against = l.T("force", "strength"), l.T("parade", "parry")
	}
	bonuses := words.Int(s.Ability) + words.NBSP + "(" + ability + ")" + game.Term(s.Sense, l.T("sens", "sense")) +
		game.Term(rules.SkillBonus(s.Skill), l.T("compétence", "skill")) + game.Terms(modifiers.In(s.values)) + " = " + words.Int(s.Bonuses())
	if !s.Melee {
		bonuses += l.T(", dont la moitié arrondie au supérieur fait {}", ", which halves, rounding up, to {}", words.Int(s.Attack()))
	}
	return l.T("Bonus : {}. Seuil : {} = {}.", "Bonuses: {}. Chance: {} = {}.", bonuses,
		words.Int(s.Base)+words.Plus(s.Attack())+game.Term(-rules.SkillBonus(s.Defence), against), words.Int(s.ToHit()))
}

func (s *shot) aimSum(l words.Lang) string {
	return l.T("Visée : {} ({}){} = {}.", "Aim: {} ({}){} = {}.", words.Int(rules.Locations().Share(s.Aim)), l.Short(s.Aim),
		game.Term(s.Ability, l.T("dextérité", "dexterity"))+game.Term(rules.SkillBonus(s.Skill), l.T("compétence", "skill")), words.Int(s.ToAim()))
}

func (s *shot) Outcome(l words.Lang) game.Outcome {
	r := s.result
	o := game.Outcome{Hit: r.Hit, Part: r.Part}
	if r.Known {
		o.Headline = game.Headline(l, r.Hit, r.Part)
	}
	check := func(label string, face, most int) {
		if face == 0 {
			return
		}
		worth, line := l.T("réussi", "passed"), l.T("{} : {} ne dépasse pas {}, réussi.", "{}: {} is no more than {}, a success.", label, words.Int(face), words.Int(most))
		if face > most {
			worth, line = l.T("raté", "failed"), l.T("{} : {}, et il fallait {} ou moins.", "{}: {} is more than {}.", label, words.Int(face), words.Int(most))
		}
		o.Dice = append(o.Dice, game.Throw{Label: label, Worth: worth, Faces: []int{face}})
		o.Brief = words.Join(o.Brief, l.T("{} pour {}", "{} against {}", words.Int(face), words.Int(most)))
		if o.Story != "" {
			o.Working = append(o.Working, o.Story)
		}
		o.Story = line
	}
	check(l.T("Pour toucher", "To hit"), r.Roll, s.ToHit())
	check(l.T("Visée", "Aim"), r.AimRoll, s.ToAim())
	if r.Loc != 0 {
		if r.AimRoll != 0 {
			o.Story += l.T(" Le coup porte au hasard.", " The hit lands at random.")
		}
		o.Dice = append(o.Dice, game.Throw{Label: l.T("Localisation", "Location"), Worth: l.Short(r.Part), Faces: []int{r.Loc}})
		o.Working = append(o.Working, l.T("Sur la table de localisation, {} désigne {}.", "On the location table, {} is {}.", words.Int(r.Loc), l.The(r.Part)))
	}
	switch name := r.Needs.Name; name {
	case rules.LocDie:
		o.Ask = game.LocationPad(l, name, rules.Locations())
	case rules.AimDie:
		o.Ask = game.NewPad(name, l.T("Visée : lancez 1d20", "Aim: roll 1d20"), 1, rules.Sides, nil, func(face int) (string, game.Tone) {
			switch {
			case face <= s.ToAim():
				return l.Short(s.Aim), 3
			case s.Aiming == rules.Fallback:
				return l.T("hasard", "random"), 1
			}
			return game.HitOrMiss(l, false)
		})
	}
	return o
}

func (s *shot) aimedAt(part body.Part) rules.Odds {
	other := s.Shot
	other.Aim = part
	return other.Odds()
}

func (s *shot) Changes(l words.Lang) []game.Change {
	changes := game.Penalties(l, s.values, modifiers, -1, func(moved int) dice.Chance {
		other := s.Shot
		other.Modifier += moved
		return other.Odds().Hit
	})
	if s.Melee {
		return changes
	}
	unaimed := s.aimedAt(body.None)
	changes = append(changes, game.Change{Label: l.T("Ne pas viser", "Do not aim"), Hit: unaimed.Hit, Do: aim.Set(body.None)})
	for _, part := range []body.Part{body.Head, body.Torso} {
		// An aimed roll that hits more often than a plain one only does so by skipping the dodge and the penalties.
		odds := s.aimedAt(part)
		if odds.Parts[part].Cmp(s.odds.Parts[part]) > 0 && odds.Hit.Cmp(unaimed.Hit) <= 0 && !s.evades(part) {
			changes = append(changes, game.Aiming(l, aim, part, odds.Hit, odds.Parts[part]))
		}
	}
	return changes
}

// evades reports whether aiming at a part gains only by leaving out the dodge, the sense and the other bonuses.
func (s *shot) evades(part body.Part) bool {
	counted := s.Shot
	counted.Aim, counted.Aiming = part, rules.Confirm
	return s.Aiming == rules.Replace && counted.Odds().Parts[part].Cmp(s.aimedAt(body.None).Parts[part]) <= 0
}

func (s *shot) Charts(l words.Lang) []game.Chart {
	if s.Melee {
		return nil
	}
	chart := game.Chart{Title: l.T("Toucher chaque partie", "Hitting each part"), Series: []string{l.T("en la visant", "aimed at"), l.T("sans viser", "unaimed")}}
	unaimed := s.aimedAt(body.None)
	for _, part := range body.Parts() {
		choice := game.Choice{Label: l.Short(part), Chosen: part == s.Aim, Do: game.ToggleAim(aim, s.Aim)(part)}
		chart.Bars = append(chart.Bars, game.Bar{Choice: choice, Chances: []dice.Chance{s.aimedAt(part).Parts[part], unaimed.Parts[part]}})
	}
	return []game.Chart{chart}
}

func (s *shot) Effect(l words.Lang, _ *link.Field) string {
	if s.Aim == body.None {
		return l.T("sans visée, aucun effet", "not aimed, so no effect")
	}
	return l.T("{} de toucher, {} {}", "{} to hit, {} {}", l.Percent(s.odds.Hit), l.Percent(s.odds.Parts[s.Aim]), l.In(s.Aim))
}
