package game

import (
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
)

// ToggleAim returns what tapping a part does: aim at it, or stop aiming
// at it.
func ToggleAim(aim link.Select[body.Part], aimed body.Part) func(body.Part) link.Edit {
	return func(part body.Part) link.Edit {
		if part == aimed {
			return aim.Set(body.None)
		}
		return aim.Set(part)
	}
}

// PartChoices returns a button for each part, with its chance, laid out
// as the shooter sees them.
func PartChoices(l words.Lang, aim link.Select[body.Part], aimed body.Part, chances [body.Count]dice.Chance) []Choice {
	var choices []Choice
	layout := []body.Part{body.RightArm, body.Head, body.LeftArm, body.RightLeg, body.Torso, body.LeftLeg}
	for _, part := range layout {
		choices = append(choices, Choice{
			Label:  l.Say(words.Part(part)),
			Detail: l.Percent(chances[part]),
			Chosen: part == aimed,
			Do:     ToggleAim(aim, aimed)(part),
		})
	}
	return choices
}

// Headline words a verdict.
func Headline(l words.Lang, hit bool, part body.Part) string {
	switch {
	case !hit:
		return l.T("Raté", "Miss")
	case part == body.None:
		return l.T("Touché", "Hit")
	}
	return l.T("Touché {}", "Hit {}", l.In(part))
}

// LocationTable lays a location table out for the rules page.
func LocationTable(l words.Lang, chart body.Chart) [][]string {
	table := [][]string{{l.T("Partie", "Part"), "d" + words.Int(chart.Sides())}}
	for _, span := range chart {
		table = append(table, []string{l.Say(words.Part(span.Part)), words.Span(span.Low, span.High)})
	}
	return table
}
