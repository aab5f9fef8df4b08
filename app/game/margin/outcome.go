package margin

import (
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	rules "github.com/mouche/mouche/rules/margin"
)

func (s *shot) Outcome(l words.Lang) game.Outcome {
	r := s.result
	o := game.Outcome{Hit: r.Hit, Part: r.Part, Ask: s.ask(l)}
	o.Brief = l.T("jet {}, marge {}", "roll {}, margin {}", words.Int(r.Roll), words.Signed(r.Margin))
	if r.Known {
		o.Headline = s.headline(l)
	}
	if r.Bystander != rules.Nobody {
		o.Headline = l.T("Raté, mais touche {}", "Missed, but hit {}", s.bystander(l, r.Bystander))
		o.Stray = &crowd.In(s.values).Rows[r.Bystander]
		o.Part = s.strayPart()
	}
	o.Story = s.story(l)

	show := func(name, label, worth string) {
		o.Dice = append(o.Dice, game.Throw{Label: label, Worth: worth, Faces: s.table[name]})
	}
	show(rules.RollDie, "2d5", l.T("marge {}", "margin {}", words.Signed(r.Margin)))
	circle := l.T("hors de tout cercle, le tir est perdu", "outside every circle, so the shot is lost")
	if r.Circle != rules.Lost {
		circle = l.T("cercle de {} à {}", "the {} circle at {}", width(l, r.Circle), bandName(l, s.band))
	}
	o.Working = []string{s.score(l) + l.T(" − {} (jet) = marge {} : {}.", " − {} (roll) = margin {}: {}.", words.Int(r.Roll), words.Signed(r.Margin), circle)}
	if r.Effect == rules.Limb && r.Part != body.None {
		show(rules.LocDie, l.T("Localisation", "Location"), l.Short(r.Part))
	}
	if r.Scatter.Hour != 0 {
		_, distance := s.Target.Centre(s.Aim).To(s.Landing(r.Scatter))
		show(rules.DirDie, l.T("Direction", "Direction"), l.T("à {}\u00a0h", "{} o'clock", words.Int(r.Scatter.Hour)))
		show(rules.DepthDie, l.T("Écart", "Depth"), l.About(distance))
		if !r.Hit && len(s.Bystanders) > 0 {
			s.amongBystanders(l, &o)
		}
	}
	return o
}

// headline tells the three depths of a hit on the torso apart, as the rule does.
func (s *shot) headline(l words.Lang) string {
	switch r := s.result; {
	case r.Effect == rules.Bullseye:
		return l.T("Touché au centre de l'abdomen", "Hit in the very centre of the abdomen")
	case r.Effect == rules.Abdomen:
		return l.T("Touché à l'abdomen", "Hit in the abdomen")
	case r.Effect == rules.Limb && r.Part == body.None:
		return l.T("Touché à la tête ou à un membre", "Hit in the head or a limb")
	default:
		return game.Headline(l, r.Hit, r.Part)
	}
}

// story tells where the shot goes. It reads the point that is drawn, so that words and dot agree.
func (s *shot) story(l words.Lang) string {
	r := s.result
	switch r.Effect {
	case rules.Bullseye:
		return l.T("Le tir fait mouche.", "A bull's-eye.")
	case rules.Abdomen:
		return l.T("Tout près du centre.", "Close to the centre.")
	case rules.Torso:
		return l.T("Entre les hanches et le cou.", "Between the hips and the neck.")
	case rules.OnPart:
		return l.T("Exactement là où vous visiez.", "Just where you aimed.")
	case rules.Limb:
		return l.T("Le tir s'écarte du centre.", "The shot lands off centre.")
	case rules.Whole:
		return l.T("Dans un cercle de {}.", "Within a {} circle.", width(l, r.Circle))
	case rules.Scatters, rules.Misses:
	}
	at, placed := s.impact()
	switch {
	case r.Circle == rules.Lost:
		return l.T("Le tir se perd sans rien toucher.", "The shot is lost and strikes nothing.")
	case !placed:
		return l.T("Le tir dévie dans un cercle de {}.", "The shot strays within a {} circle.", width(l, r.Circle))
	}
	hour, distance := s.Target.Centre(s.Aim).To(at)
	switch {
	case r.Hit && r.Part == s.Aim:
		return l.T("Le tir dévie {} mais touche quand même {}.", "The shot strays {} but still hits {}.", direction(l, hour), l.The(r.Part))
	case r.Hit:
		return l.T("Le tir dévie {} et touche {}.", "The shot strays {} and hits {}.", direction(l, hour), l.The(r.Part))
	case hour == 12:
		return l.T("Le tir passe {} au-dessus {}.", "The shot passes {} above {}.", l.About(distance), l.From(s.Aim))
	case hour == 6:
		return l.T("Le tir passe {} au-dessous {}.", "The shot passes {} below {}.", l.About(distance), l.From(s.Aim))
	}
	return l.T("Le tir passe à {} {}, {}.", "The shot passes {} from {}, {}.", l.About(distance), l.From(s.Aim), direction(l, hour))
}

// amongBystanders adds each step of a miss among bystanders.
func (s *shot) amongBystanders(l words.Lang, o *game.Outcome) {
	r := s.result
	say := func(line string) { o.Working = append(o.Working, line) }
	if len(r.Near) == 0 {
		say(l.T("Aucune cible exposée n'est près de l'impact.", "No exposed bystander is near the impact."))
		return
	}
	names := make([]string, len(r.Near))
	for i, b := range r.Near {
		names[i] = s.bystander(l, b)
	}
	say(l.T("Près de l'impact : {}.", "Near the impact: {}.", strings.Join(names, ", ")))
	for i, round := range r.Luck {
		sums := make([]string, len(round))
		for j, roll := range round {
			name, margin := s.bystander(l, roll.Bystander), words.Signed(roll.Margin)
			o.Dice = append(o.Dice, game.Throw{Label: name, Worth: l.T("marge {}", "margin {}", margin), Faces: []int{roll.Roll}})
			sums[j] = name + " (" + words.Int(s.Bystanders[roll.Bystander].Luck) + words.Plus(-roll.Roll) + " = " + margin + ")"
		}
		if i == 0 {
			say(l.T("Chance, où la pire marge perd : {}.", "Luck, where the worst margin loses: {}.", strings.Join(sums, ", ")))
		} else {
			say(l.T("Égalité, on relance : {}.", "A tie, rolled again: {}.", strings.Join(sums, ", ")))
		}
	}
	if face, ok := s.table.Total(rules.ExposureDie); ok && r.Concerned != rules.Nobody && r.Needs.Name == "" {
		worth, _ := game.HitOrMiss(l, r.Bystander != rules.Nobody)
		o.Dice = append(o.Dice, game.Throw{Label: l.T("Exposition", "Exposure"), Worth: worth, Faces: []int{face}})
		say(l.T("{} : {} au d10 pour une exposition de {}, {}.", "{}: {} on a d10 against an exposure of {}, a {}.",
			s.bystander(l, r.Concerned), words.Int(face), words.Int(s.Bystanders[r.Concerned].Exposure), worth))
	}
}

// ask offers the die missing, or the scatter dice of a miss that does not need them.
func (s *shot) ask(l words.Lang) game.Pad {
	r := s.result
	name := r.Needs.Name
	if name == "" && r.Effect == rules.Misses && r.Circle != rules.Lost && r.Scatter.Hour == 0 {
		if name = rules.DirDie; s.table[name] != nil {
			name = rules.DepthDie
		}
	}
	switch name {
	case rules.LocDie:
		return game.LocationPad(l, name, s.Limbs())
	case rules.DirDie:
		return game.NewPad(name, l.T("Direction : lancez 1d12", "Direction: roll 1d12"), 1, rules.Hours, nil, func(hour int) (string, game.Tone) {
			return [...]string{"↑", "↗", "↗", "→", "↘", "↘", "↓", "↙", "↙", "←", "↖", "↖"}[hour%rules.Hours] + "\uFE0E", game.Plain
		})
	case rules.DepthDie:
		return game.NewPad(name, l.T("Écart : lancez 1d10", "Depth: roll 1d10"), 1, rules.Depths, nil, func(depth int) (string, game.Tone) {
			_, distance := s.Target.Centre(s.Aim).To(s.Landing(rules.Scatter{Circle: r.Circle, Hour: 12, Depth: depth}))
			return l.About(distance), game.Plain
		})
	case rules.LuckDie:
		prompt := l.T("{}, jet de Chance : lancez 2d5", "{}, luck: roll 2d5", s.bystander(l, r.Concerned))
		return game.NewPad(name, prompt, 0, rules.MaxRoll, nil, func(roll int) (string, game.Tone) {
			return words.Signed(s.Bystanders[r.Concerned].Luck - roll), game.Plain
		})
	case rules.ExposureDie:
		prompt := l.T("{}, exposition : lancez 1d10", "{}, exposure: roll 1d10", s.bystander(l, r.Concerned))
		return game.NewPad(name, prompt, 1, 10, nil, func(face int) (string, game.Tone) {
			return game.HitOrMiss(l, face <= s.Bystanders[r.Concerned].Exposure)
		})
	}
	return game.Pad{}
}
