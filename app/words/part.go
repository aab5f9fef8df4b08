package words

import "github.com/mouche/mouche/rules/body"

// Part returns a part's name.
func Part(p body.Part) Text {
	return [body.Count]Text{
		body.Head: Both("Tête", "Head"), body.Torso: Both("Torse", "Torso"),
		body.RightArm: Both("Bras droit", "Right arm"), body.LeftArm: Both("Bras gauche", "Left arm"),
		body.RightLeg: Both("Jambe droite", "Right leg"), body.LeftLeg: Both("Jambe gauche", "Left leg"),
	}[p]
}

// Short returns a part's name for a die's cell.
func (l Lang) Short(p body.Part) string {
	return l.Say([body.Count]Text{
		body.None: Both("rien", "nothing"), body.Head: Both("tête", "head"), body.Torso: Both("torse", "torso"),
		body.RightArm: Both("bras d.", "r. arm"), body.LeftArm: Both("bras g.", "l. arm"),
		body.RightLeg: Both("jambe d.", "r. leg"), body.LeftLeg: Both("jambe g.", "l. leg"),
	}[p])
}

// The returns a part with its article; None is the centre.
func (l Lang) The(p body.Part) string { return l.part(p, Both("le ", "the "), Both("la ", "the ")) }

// In returns a part as the place of a hit: "au torse".
func (l Lang) In(p body.Part) string {
	return l.part(p, Both("au ", "in the "), Both("à la ", "in the "))
}

// From returns a part as what a distance is measured from: "de la tête". English supplies its own preposition.
func (l Lang) From(p body.Part) string {
	return l.part(p, Both("du ", "the "), Both("de la ", "the "))
}

func (l Lang) part(p body.Part, masculine, feminine Text) string {
	if p == body.None {
		return masculine[l] + "centre"
	}
	article, name := masculine, Part(p)[l]
	if p == body.Head || p == body.RightLeg || p == body.LeftLeg {
		article = feminine
	}
	return article[l] + string(name[0]-'A'+'a') + name[1:]
}
