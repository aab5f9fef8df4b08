package margin

import (
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	rules "github.com/mouche/mouche/rules/margin"
)

func sizeName(s rules.Size) words.Text {
	return [...]words.Text{
		words.Both("minuscule", "tiny"), words.Both("très petite", "very small"), words.Both("petite", "small"),
		words.Both("moyenne", "medium"), words.Both("grande", "large"), words.Both("très grande", "very large"),
		words.Both("gigantesque", "gigantic"),
	}[s]
}

func targetName(t rules.Target) words.Text {
	switch t.Name {
	case "coin":
		return words.Both("Pièce", "Coin")
	case "hare":
		return words.Both("Lièvre", "Hare")
	case "bird":
		return words.Both("Oiseau", "Bird")
	case "dwarf":
		return words.Both("Nain", "Dwarf")
	case "wolf":
		return words.Both("Loup", "Wolf")
	case "human":
		return words.Both("Humain", "Human")
	case "elf":
		return words.Both("Elfe", "Elf")
	case "horse":
		return words.Both("Cheval", "Horse")
	case "borean":
		return words.Both("Boréen", "Borean")
	case "elephant":
		return words.Both("Éléphant", "Elephant")
	case "giant":
		return words.Both("Géant", "Giant")
	case "dragon":
		return words.Both("Dragon", "Dragon")
	}
	return sizeName(t.Size)
}

// called names a target on its own, where a bare size needs its noun.
func called(l words.Lang, t rules.Target) string {
	if name := targetName(t); name != sizeName(t.Size) {
		return l.Say(name)
	}
	return l.T("Cible {}", "A {} target", l.Say(sizeName(t.Size)))
}

func bandName(l words.Lang, band int) string {
	return l.Say([rules.Bands]words.Text{
		words.Both("très courte portée", "very short range"), words.Both("courte portée", "short range"),
		words.Both("moyenne portée", "medium range"), words.Both("longue portée", "long range"),
		words.Both("très longue portée", "very long range"),
	}[band])
}

// width words a circle's error.
func width(l words.Lang, circle rules.Size) string {
	if circle == rules.Lost {
		return l.T("perdu", "lost")
	}
	return l.About(float64(2 * circle.Radius()))
}

func (s *shot) bystander(l words.Lang, i int) string {
	return bystanderName(l, crowd.In(s.values).Rows, i)
}

// bystanderName returns a bystander's name, or makes one up.
func bystanderName(l words.Lang, rows []link.Row, i int) string {
	if name := byName.In(rows[i].Cells).Text; name != "" {
		return name
	}
	return l.Say(crowd.Label) + l.T("\u00a0nº\u00a0{}", "\u00a0{}", words.Int(i+1))
}

// direction words an hour as the shooter sees it. Elsewhere left and right are the target's, so these say whose they are.
func direction(l words.Lang, hour int) string {
	return l.Say([...]words.Text{
		words.Both("vers le haut", "upwards"), words.Both("en haut sur votre droite", "high to your right"),
		words.Both("sur votre droite", "to your right"), words.Both("en bas sur votre droite", "low to your right"),
		words.Both("vers le bas", "downwards"), words.Both("en bas sur votre gauche", "low to your left"),
		words.Both("sur votre gauche", "to your left"), words.Both("en haut sur votre gauche", "high to your left"),
	}[[rules.Hours]int{0, 1, 1, 2, 3, 3, 4, 5, 5, 6, 7, 7}[hour%rules.Hours]])
}
