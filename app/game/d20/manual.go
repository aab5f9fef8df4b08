package d20

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/words"
	rules "github.com/mouche/mouche/rules/d20"
)

func manual(l words.Lang) game.Manual {
	bonuses := [][]string{{"Score"}, {"Bonus"}}
	for score := 8; score <= 16; score += 2 {
		bonuses[0] = append(bonuses[0], words.Span(score, score+1))
		bonuses[1] = append(bonuses[1], words.Signed(rules.ScoreBonus(score)))
	}
	return game.Manual{
		Credit: l.T("D'après les règles de combat d'un jeu de rôle francophone au d20, qui appartiennent à leur auteur.", "Based on the combat rules of a French-language d20 role-playing game, which belong to their author."),
		Topics: []game.Topic{{
			Title: l.T("Toucher", "Hitting"),
			Text: l.T("Le d20 ne doit pas dépasser le seuil, qui part de 10. À distance, on y ajoute la moitié des bonus (dextérité, sens, compétence, autres), arrondie à l'entier supérieur, et on retire le bonus d'esquive. Au corps à corps, les bonus comptent en entier, avec la force, et on retire la parade. Une compétence donne 1 de bonus tous les 2 points.",
				"The d20 must be no more than the chance, which starts at 10. At range, add half the bonuses (dexterity, sense, skill, others), rounded up, and take off the dodge bonus. In melee the bonuses count in full, with strength, and the parry comes off. A skill gives a bonus of 1 for every 2 points."),
			Table: bonuses,
			Readings: []string{
				l.T("Un score donne (score − 10) / 2, arrondi à l'entier inférieur. Vous pouvez aussi saisir le bonus lui-même.", "A score gives (score − 10) / 2, rounded down. You may also type the bonus itself."),
			},
		}, {
			Title: l.T("La localisation", "Location"),
			Text:  l.T("La victime lance un d20, qui désigne la partie touchée. Droite et gauche sont celles de la cible.", "The victim rolls a d20, which picks the part struck. Right and left are the target's."),
			Table: game.LocationTable(l, rules.Locations()),
		}, {
			Title: l.T("Viser", "Aiming"),
			Text: l.T("Les chances de visée valent la part de la partie dans la table (1, 3 ou 7), plus les bonus de dextérité et de compétence.",
				"The aimed chance is the part's share of the table (1, 3 or 7), plus the dexterity and skill bonuses."),
			Readings: []string{
				l.T("On ne vise pas au corps à corps. La compétence n'est divisée par deux qu'une fois.", "There is no aiming in melee. The skill is halved only once."),
				l.T("Au choix : le jet de visée remplace le jet pour toucher, comme dans l'exemple du jeu (par défaut) ; il s'y ajoute et doit réussir aussi ; ou il s'y ajoute et, s'il échoue, la localisation est tirée au hasard.",
					"A switch: the aimed roll replaces the roll to hit, as in the game's example (the default); it follows and must pass too; or it follows and, if failed, leaves it to the table."),
			},
		}},
	}
}
