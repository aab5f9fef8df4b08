package margin

import (
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/words"
	rules "github.com/mouche/mouche/rules/margin"
)

func circleTable(l words.Lang) [][]string {
	table := [][]string{{l.T("Cercle", "Circle")}}
	for band := range rules.Bands {
		table[0] = append(table[0], "≤"+words.Int(band+1)+"×")
	}
	for size := range rules.Lost {
		var names []string
		for _, t := range rules.Targets() {
			if t.Size == size && t.Name != size.String() {
				names = append(names, l.Say(targetName(t)))
			}
		}
		row := []string{words.Join(width(l, size), l.Say(sizeName(size))) + " (" + strings.Join(names, ", ") + ")"}
		for band := range rules.Bands {
			row = append(row, words.Signed(size.Least(band)))
		}
		table = append(table, row)
	}
	return table
}

func bandTable(l words.Lang) [][]string {
	table := [][]string{{l.T("Portée", "Band"), l.T("Jusqu'à", "Up to")}}
	for band := range rules.Bands {
		table = append(table, []string{bandName(l, band), l.T("{} × la portée de base", "{} × the base range", words.Int(band+1))})
	}
	return table
}

func manual(l words.Lang) game.Manual {
	return game.Manual{
		Credit: l.T("D'après le jeu de rôle Par le Fer et par le Verbe, qui appartient à ses auteurs.", "Based on the role-playing game Par le Fer et par le Verbe, which belongs to its authors."),
		Topics: []game.Topic{{
			Title: l.T("Le jet et la portée", "The roll and the range"),
			Text: l.T("La marge vaut compétence + modificateurs − 2d5. Un d5 va ici de 0 à 5 : lancez un d6 et comptez son 6 pour 0. Les cinq portées vont jusqu'à une, deux, trois, quatre et cinq fois la portée de base. Celle d'une arme de jet grandit avec la Portée du tireur, celle d'un arc dépend de sa Puissance et de celle du tireur, celle d'une arbalète est fixe.",
				"The margin is skill + modifiers − 2d5. A d5 runs from 0 to 5 here: roll a d6 and count its 6 as 0. The five bands reach one, two, three, four and five times the base range. A thrown weapon's grows with the shooter's reach (Portée), a bow's depends on the shooter's power (Puissance), and a crossbow's is fixed."),
			Table: bandTable(l),
			Readings: []string{
				l.T("La Portée du tireur est un pourcentage, ajouté à la portée de base. Un arc trop puissant pour son tireur porte à : portée de base × Puissance du tireur ÷ Puissance de l'arc.", "Reach is a percentage. A bow too strong for its archer reaches: base range × shooter's power ÷ bow's power."),
				l.T("Une distance exactement à la limite compte dans la portée la plus courte. Au-delà de la cinquième, on ne tire pas.", "An edge belongs to the nearer band. Past the fifth there is no shot."),
			},
		}, {
			Title: l.T("Les cercles d'erreur", "The error circles"),
			Text: l.T("Chaque case donne la marge qu'il faut pour rester dans un cercle. Le tir touche si son cercle n'est pas plus grand que la cible : une marge négative peut donc suffire.",
				"Each cell gives the margin needed to stay within a circle. The shot hits if its circle is no larger than the target, so a negative margin can be enough."),
			Table: circleTable(l),
			Readings: []string{
				l.T("L'erreur est un diamètre, et le dernier anneau va de 5 à 10 m. Sous la dernière ligne, le tir est perdu et ne touche rien.", "The error is a diameter, and the last ring runs from 5 to 10 m. Below the last row the shot is lost and strikes nothing."),
			},
		}, {
			Title: l.T("Viser le centre", "Aiming at the centre"),
			Text: l.T("Par défaut, on vise l'abdomen. Un cercle plus petit que la cible touche le torse ; un cercle de sa taille touche la tête ou un membre, au hasard.",
				"By default one aims at the abdomen. A circle smaller than the target hits the torso; one of its own size hits the head or a limb, at random."),
			Table: game.LocationTable(l, rules.Shot{}.Limbs()),
			Readings: []string{
				l.T("Les autres humanoïdes sont des humains mis à l'échelle. Les autres cibles n'ont pas de parties.", "Other humanoids are humans to scale. Other targets have no parts."),
				l.T("Au choix : cinq parts égales au d10 (par défaut), ou tête, bras et jambes par tiers au d6.", "A switch: five equal parts on a d10 (the default), or head, arms and legs in thirds on a d6."),
			},
		}, {
			Title: l.T("Viser une partie", "Aiming at a part"),
			Text: l.T("Le torse compte une taille de moins que la cible, la tête deux. Un cercle qui tient dans la partie la touche. S'il est plus grand, le tir dévie et frappe ce qui se trouve là, ou rien.",
				"The torso is one size below the target, the head two. A circle that fits the part hits it. If it is larger, the shot strays and strikes whatever lies there, or nothing."),
			Readings: []string{
				l.T("Bras et jambes ont la taille de la tête. Un cercle plus grand que la cible rate toujours.", "Arms and legs are the size of the head. A circle larger than the target always misses."),
				l.T("Un d12 donne la direction vue du tireur, comme sur un cadran, un d10 l'écart parmi dix anneaux de même surface. Si le tableau dit touché ou raté, ces dés ne font que placer l'impact.", "A d12 gives the direction as the shooter sees it, as on a clock, and a d10 the depth among ten bands of equal area. Where the table says hit or miss, these dice only place the impact."),
			},
		}, {
			Title: l.T("Les cibles proches", "Bystanders"),
			Text: l.T("Un tir raté peut toucher une autre cible. Seule près de l'impact, elle est touchée si un d10 ne dépasse pas son exposition, qui va de 0 à 8. À plusieurs, chacune lance Chance − 2d5, et la plus faible marge perd.",
				"A miss can hit a bystander. Alone near the impact, it is hit if a d10 is no more than its exposure, from 0 to 8. With several, each rolls luck − 2d5, and the worst margin loses."),
			Readings: []string{
				l.T("Une cible exposée est près de l'impact quand celui-ci tombe dans le cercle de sa taille. Les ex æquo relancent.", "An exposed bystander is near when the impact lies in the circle of its size. Those tied roll again."),
				l.T("Au choix : la perdante est touchée d'office (par défaut), ou fait ensuite un jet d'exposition.", "A switch: the loser is hit outright (the default), or still rolls its exposure."),
			},
		}},
	}
}
