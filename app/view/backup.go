package view

import (
	"time"

	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// FileControl is the id of the file input.
const FileControl = "import"

// Backup is the card that makes and imports backups.
type Backup struct {
	Lang    words.Lang
	Last    string // when one was made
	Fragile bool   // there is play, which the browser may erase
	AtRisk  bool   // and some of it is in no backup
	Install bool   // installing the app would keep it
}

func backupOf(m *state.Model) Backup {
	b := Backup{Lang: m.Lang, Last: lastBackup(m), Fragile: m.Evictable && m.HoldsPlay(), AtRisk: m.AtRisk()}
	b.Install = b.Fragile && m.Device.HomeScreen == state.OffHomeScreen
	return b
}

func lastBackup(m *state.Model) string {
	l := m.Lang
	age, made := m.BackupAge()
	switch {
	case !made:
		return l.T("Aucune sauvegarde faite ici.", "No backup made here yet.")
	case m.Unbacked():
		return l.T("Dernière sauvegarde {}. Vous avez joué depuis.", "Last backup {}. You have played since.", ago(l, age))
	}
	return l.T("Dernière sauvegarde {}.", "Last backup {}.", ago(l, age))
}

func ago(l words.Lang, age time.Duration) string {
	const day = 24 * time.Hour
	var span string
	switch {
	case age < time.Minute:
		return l.T("à l'instant", "just now")
	case age < time.Hour:
		span = l.Count(int(age/time.Minute), words.Both("minute", "minute"), words.Both("minutes", "minutes"))
	case age < day:
		span = l.Count(int(age/time.Hour), words.Both("heure", "hour"), words.Both("heures", "hours"))
	default:
		span = l.Count(int(age/day), words.Both("jour", "day"), words.Both("jours", "days"))
	}
	return l.T("il y a {}", "{} ago", span)
}

// Render implements ui.Props.
func (b Backup) Render() ui.Node {
	l := b.Lang
	note := l.T("Un seul fichier : personnages, réglages et combats. L'importer ajoute, sans rien remplacer.",
		"One file: characters, settings and fights. Importing it adds, and replaces nothing.")
	if b.Fragile {
		note = l.T("Ce navigateur peut effacer vos personnages et vos combats. Une sauvegarde les garde dans un fichier.",
			"This browser may erase your characters and fights. A backup keeps them in one file.")
	}
	return ui.Box("section.card backup",
		ui.Text("h2", l.T("Sauvegarde", "Backup")),
		ui.Text("p"+ui.If(b.AtRisk, ".alarm"), b.Last),
		ui.Text("p.note", note),
		ui.Box("div.row",
			press("button"+ui.If(b.AtRisk, " solid"), state.BackUp{}, l.T("Tout sauvegarder", "Back up everything")),
			press("button", state.PickImport{}, l.T("Importer un fichier", "Import a file"))),
		ui.If(b.Install, installSteps(l)))
}

func installSteps(l words.Lang) ui.Node {
	return ui.Box("div.steps",
		ui.Text("b", l.T("Safari efface tout après 7 jours sans visite, sauf si vous installez Mouche :",
			"Safari erases everything after 7 days without a visit, unless you install Mouche:")),
		ui.Box("ol",
			ui.Text("li", l.T("Touchez « Tout sauvegarder ».", "Tap “Back up everything”.")),
			ui.Text("li", l.T("Dans Safari, touchez Partager, puis « Sur l'écran d'accueil ».", "In Safari, tap Share, then “Add to Home Screen”.")),
			ui.Text("li", l.T("Ouvrez Mouche par son icône, et importez le fichier.", "Open Mouche from its icon, and import the file."))))
}
