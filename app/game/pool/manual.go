package pool

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/words"
	rules "github.com/mouche/mouche/rules/pool"
)

func manual(l words.Lang) game.Manual {
	ranks := [][]string{{l.T("Rang", "Rank"), l.T("Mètres", "Metres"), l.T("Cases", "Squares"), l.T("Difficulté", "Difficulty")}}
	for rank := range rules.Beyond {
		ranks = append(ranks, []string{rank.String(), words.Int(rank.Edge(false) / 100), words.Int(rank.Edge(true) / 100), words.Signed(rank.Difficulty())})
	}
	criteria := [][]string{{l.T("Difficulté", "Difficulty"), l.Say(cover.Label), l.Say(move.Label)}}
	for n := range rules.Hidden {
		added := rules.Shot{Cover: n}.Difficulty()
		criteria = append(criteria, []string{words.Signed(added), l.Say(cover.Option(n).Label), l.Say(move.Option(rules.Move(added)).Label)})
	}
	return game.Manual{
		Credit: l.T("D'après le jeu de rôle California 2035, qui appartient à ses auteurs.", "Based on the role-playing game California 2035, which belongs to its authors."),
		Topics: []game.Topic{{
			Title: l.T("La réserve de dés", "The pool"),
			Text: l.T("On lance un d6 par point d'aptitude, de compétence et de bonus d'arme, plus le Courage dépensé : Adresse et Précision pour une arme à feu ou un arc, Force et Lancer pour une arme de lancer.",
				"Roll a d6 for each point of aptitude, skill and weapon bonus, plus the Courage spent: dexterity (Adresse) and accuracy (Précision) for a firearm or a bow, strength (Force) and throwing (Lancer) for a thrown weapon."),
			Readings: []string{
				l.T("Un point de Courage donne un dé. Sans aucun dé, le tir rate.", "A point of Courage gives one die. With no dice, the shot misses."),
				l.T("Au choix : 4 et 5 valent une réussite et 6 en vaut deux, conformément aux deux exemples du jeu (par défaut) ; ou bien 6 n'en vaut qu'une.", "A switch: a 4 or 5 is one success and a 6 is two, which fits both of the game's examples (the default); or a 6 is only one."),
			},
		}, {
			Title: l.T("La difficulté", "The difficulty"),
			Text: l.T("Le couvert, l'activité et la distance de la cible s'additionnent, et les réussites doivent dépasser ce total. Le couvert est la part du corps qui est cachée. Une cible hors de vue ne peut pas être visée. Il n'y a pas de jet de défense, et une protection ne change que les dégâts.",
				"The target's cover, movement and distance add up, and the successes must exceed that total. Cover is the share of the body that is hidden. A target out of sight cannot be shot at. Nobody rolls a defence, and protection only changes the damage."),
			Table: criteria,
			Readings: []string{
				l.T("Le meneur peut ajouter sa propre difficulté. Le total ne descend jamais sous 0.", "The game master may add a difficulty of their own. The total never goes below 0."),
				l.T("Au choix : égaler la difficulté rate (par défaut), ou touche.", "A switch: matching the difficulty misses (the default), or hits."),
			},
		}, {
			Title: l.T("Les portées", "The ranges"),
			Text: l.T("Chaque arme a un rang idéal : S pour un fusil à pompe, M pour un arc, L pour une carabine. Elle peut tirer un rang plus loin, sans son bonus de dégâts. Au-delà, le tir est impossible.",
				"Each weapon has an ideal rank: S for a shotgun, M for a bow, L for a carbine. It shoots one rank farther at the cost of its damage bonus, but not two."),
			Table: ranks,
			Readings: []string{
				l.T("On lit la colonne de l'unité choisie, sans convertir. Un malus de dégâts s'applique même au-delà de la portée idéale.", "The column of the chosen unit is used, with no conversion. A damage penalty stays, even too far out."),
			},
		}},
	}
}
