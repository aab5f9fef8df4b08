package pool

import (
	"strconv"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
	rules "github.com/mouche/mouche/rules/pool"
)

// stripCells is the most counts that the strip offers; any other can be typed.
const stripCells = 18

func (s *shot) Odds(l words.Lang) game.Odds {
	o := game.Odds{
		Situation: l.T("{}, cible à {}", "{}, target at {}", diceCount(l, s.Dice()), s.length(l, s.Distance)),
		Place:     l.T("portée {}", "range {}", s.Rank().String()),
	}
	for rank := range rules.Beyond {
		o.Shortcuts = append(o.Shortcuts, s.rankChoice(rank))
	}
	switch s.Obstacle() {
	case rules.OutOfSight:
		o.Obstacle = l.T("La cible est hors de vue. Il faut en voir au moins une partie pour tirer.", "The target is out of sight. At least part of it must show for a shot.")
	case rules.OutOfRange:
		o.Obstacle = l.T("Hors de portée : une arme de portée {} ne tire pas au-delà de {}. Approchez-vous ou changez d'arme.",
			"Out of range: a weapon of range {} shoots no farther than {}. Move closer or change weapon.", s.Range.String(), s.length(l, s.Farthest().Edge(s.Squares)))
	case rules.Clear:
	}
	if s.Rank() == rules.Beyond {
		o.Place = l.T("hors de portée", "out of range")
	}
	if o.Obstacle != "" {
		return o
	}
	o.Ratio = s.hit.String()
	o.Need = l.T("il faut {} ({})", "needs {} ({})", successes(l, s.Needed()), diceCount(l, s.Dice()))
	o.Sum = s.sum(l)
	switch {
	case s.Dice() == 0:
		o.Note = l.T("Sans aucun dé, le tir rate à coup sûr.", "With no dice, the shot is sure to miss.")
	case s.DamageBonus() != s.Damage:
		o.Note = l.T("Au-delà de sa portée idéale, l'arme perd son bonus de dégâts ({}).", "Past its ideal range, the weapon loses its damage bonus ({}).", words.Signed(s.Damage))
	}
	// Counts too unlikely to come up at a table are left to the keyboard.
	high := min(s.MaxSuccesses(), max(s.Needed()+stripCells/3, stripCells*2/3-1))
	table := s.table
	if s.result.Needs.Name == "" {
		table = dice.Table{rules.SuccessesDie: {s.result.Successes}}
	}
	prompt := l.T("Vrais dés ? Touchez vos réussites : 4 et 5 en valent une, 6 en vaut {}.", "Real dice? Tap your successes: a 4 or 5 is one, a 6 is {}.",
		[...]string{1: l.T("une", "one"), 2: l.T("deux", "two")}[s.Worth(6)])
	o.Strip = game.NewPad(rules.SuccessesDie, prompt, max(0, high-stripCells+1), high, table, func(n int) (string, game.Tone) { return game.HitOrMiss(l, s.Hits(n)) })
	return o
}

func (s *shot) sum(l words.Lang) string {
	pool := words.Int(s.Aptitude) + words.Plus(s.Skill)
	if s.Bonus != 0 {
		pool += game.Term(s.Bonus, l.T("arme", "weapon"))
	}
	if s.Courage != 0 {
		pool += game.Term(s.Courage, "Courage")
	}
	difficulty := words.Int(s.Rank().Difficulty()) + words.NBSP + "(distance)"
	if s.Cover != rules.Open {
		difficulty += game.Term(int(s.Cover), l.T("couvert", "cover"))
	}
	if s.Move != rules.Still {
		difficulty += game.Term(int(s.Move), l.T("activité", "movement"))
	}
	goal := l.T("à dépasser", "to beat")
	if s.TieHits {
		goal = l.T("à égaler", "to match")
	}
	return l.T("{} : {}. Difficulté {} {} : {}.", "{}: {}. Difficulty {} {}: {}.",
		diceCount(l, s.Dice()), pool, words.Int(s.Difficulty()), goal, difficulty+game.Terms(s.values.Get("extra")))
}

func (s *shot) rankChoice(rank rules.Rank) game.Choice {
	edge := strconv.Itoa(rank.Edge(s.Squares) / 100)
	return game.Choice{Label: rank.String() + words.NBSP + "≤" + words.NBSP + edge, Chosen: rank == s.Rank(), Do: link.Set("dist", edge)}
}

func (s *shot) Outcome(l words.Lang) game.Outcome {
	r := s.result
	throw := game.Throw{Label: diceCount(l, s.Dice()), Worth: successes(l, r.Successes), Faces: r.Faces}
	for _, face := range r.Faces {
		throw.Marks = append(throw.Marks, words.Signed(s.Worth(face)))
	}
	o := game.Outcome{Hit: r.Hit, Dice: []game.Throw{throw}}
	if r.Needs.Name != "" {
		prompt := l.T("Lancez encore {}", "Roll {} more", diceCount(l, r.Needs.Count))
		o.Ask = game.NewPad(rules.RollDie, prompt, 1, 6, nil, func(face int) (string, game.Tone) {
			return words.Signed(s.Worth(face)), game.Tone(s.Worth(face) * 3 / 2)
		})
		return o
	}
	o.Headline = game.Headline(l, r.Hit, body.None)
	o.Story = l.T("{} contre une difficulté de {}.", "{} against a difficulty of {}.", successes(l, r.Successes), words.Int(s.Difficulty()))
	if r.Hit {
		o.Working = []string{l.T("{} au-delà de la difficulté. Bonus de dégâts : {}.", "{} beyond the difficulty. Damage bonus: {}.",
			successes(l, r.Beyond), words.Signed(s.DamageBonus()))}
	} else if s.Dice() > 0 {
		o.Working = []string{l.T("Il en fallait {}.", "It needed {}.", words.Int(s.Needed()))}
	}
	return o
}

func (s *shot) with(change func(*rules.Shot)) dice.Chance {
	other := s.Shot
	change(&other)
	if other.Dice() == s.Dice() {
		return other.HitGiven(s.spread)
	}
	return other.Hit()
}

func (s *shot) Changes(l words.Lang) []game.Change {
	changes := game.Penalties(l, s.values, "extra", +1, func(moved int) dice.Chance { return s.with(func(o *rules.Shot) { o.Extra += moved }) })
	add := func(purpose game.Purpose, label, key, text string, change func(*rules.Shot)) {
		changes = append(changes, game.Change{Purpose: purpose, Label: label, Hit: s.with(change), Do: link.Set(key, text)})
	}
	for rank := s.Rank() - 1; rank >= rules.S; rank-- { // the first rank that helps
		edge := rank.Edge(s.Squares)
		add(game.Helps, l.T("Avancer à {}", "Move in to {}", s.length(l, edge)), "dist", strconv.Itoa(edge/100), func(o *rules.Shot) { o.Distance = edge })
		if changes[len(changes)-1].Hit.Cmp(s.hit) > 0 {
			break
		}
	}
	for more := 1; more <= 3 && s.Courage+more <= maxScore; more++ { // the fewest points that help
		add(game.Helps, l.T("Dépenser {} Courage de plus", "Spend {} more Courage", words.Int(more)), "courage", strconv.Itoa(s.Courage+more), func(o *rules.Shot) { o.Courage += more })
		if changes[len(changes)-1].Hit.Cmp(s.hit) > 0 {
			break
		}
	}
	add(game.Helps, l.T("Attendre que la cible s'arrête", "Wait for the target to stop"), "move", "still", func(o *rules.Shot) { o.Move = rules.Still })
	add(game.Helps, l.T("Attendre que la cible se découvre", "Wait for the target to break cover"), "cover", "none", func(o *rules.Shot) { o.Cover = rules.Open })
	add(game.Protects, l.T("Se mettre à couvert", "Take full cover"), "cover", "full", func(o *rules.Shot) { o.Cover = rules.Full })
	add(game.Protects, l.T("Courir", "Run"), "move", "running", func(o *rules.Shot) { o.Move = rules.Running })
	return changes
}

func (s *shot) Charts(l words.Lang) []game.Chart {
	distance := game.Chart{Title: l.T("Selon la distance", "By distance")}
	for rank := range s.Farthest() + 1 {
		hit := s.with(func(o *rules.Shot) { o.Distance = rank.Edge(s.Squares) })
		distance.Bars = append(distance.Bars, game.Bar{Choice: s.rankChoice(rank), Chances: []dice.Chance{hit}})
	}
	const bars = 6
	courage := game.Chart{Title: l.T("Selon le Courage dépensé", "By Courage spent")}
	first := min(max(0, s.Courage-bars/2), maxScore-bars+1)
	for n := first; n < first+bars; n++ {
		choice := game.Choice{Label: words.Int(n), Chosen: n == s.Courage, Do: link.Set("courage", strconv.Itoa(n))}
		courage.Bars = append(courage.Bars, game.Bar{Choice: choice, Chances: []dice.Chance{s.with(func(o *rules.Shot) { o.Courage = n })}})
	}
	return []game.Chart{distance, courage}
}

func (s *shot) Effect(l words.Lang, _ string) string {
	return l.T("{} de toucher", "{} to hit", l.Percent(s.hit))
}
