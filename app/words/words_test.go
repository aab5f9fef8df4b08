package words_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
)

func TestEveryMessageIsInBothLanguages(t *testing.T) {
	files, messages := token.NewFileSet(), 0
	check := func(node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) < 2 {
			return
		}
		var name string
		switch f := call.Fun.(type) {
		case *ast.Ident:
			name = f.Name
		case *ast.SelectorExpr:
			name = f.Sel.Name
		}
		args := call.Args
		if name == "Option" {
			args = args[len(args)-2:]
		} else if name != "T" && name != "New" && name != "Both" {
			return
		}
		var texts []string
		for _, arg := range args[:2] {
			if literal, ok := arg.(*ast.BasicLit); ok {
				text, _ := strconv.Unquote(literal.Value)
				texts = append(texts, text)
			}
		}
		if len(texts) == 2 {
			messages++
			blanks := strings.Count(texts[0], "{")
			if texts[0] == "" || texts[1] == "" || strings.Count(texts[1], "{}") != blanks || (name == "T" || name == "New") && blanks != len(args)-2 {
				t.Errorf("%s: %q do not match each other or their arguments", files.Position(call.Pos()), texts)
			}
		}
	}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		for node := range ast.Preorder(file) {
			check(node)
		}
		return err
	})
	if err != nil || messages < 400 {
		t.Fatalf("found %d messages: %v", messages, err)
	}
}

func TestPercent(t *testing.T) {
	for _, c := range []struct {
		ways, total int
		fr, en      string
	}{
		{5, 6, "83,3 %", "83.3%"}, {3, 5, "60 %", "60%"}, {1, 1, "100 %", "100%"}, {0, 1, "0 %", "0%"}, {1, 8, "12,5 %", "12.5%"},
		{4095, 4096, "> 99,9 %", "> 99.9%"}, {1, 4096, "< 0,1 %", "< 0.1%"}, {50001, 100000, "50,0 %", "50.0%"},
	} {
		for l, want := range map[words.Lang]string{words.FR: c.fr, words.EN: c.en} {
			if got := l.Percent(dice.Of(c.ways, c.total)); got != strings.ReplaceAll(want, " ", words.NBSP) {
				t.Errorf("%d/%d is %q, want %q", c.ways, c.total, got, want)
			}
		}
	}
}

func TestTypographySparesArguments(t *testing.T) {
	if got, want := words.FR.T("L'arme : « {} »", "Weapon: “{}”", "d'or : {}"), "L’arme\u00a0: «\u00a0d'or : {}\u00a0»"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestChoose(t *testing.T) {
	if words.Choose("", "de-DE", "EN-gb", "fr") != words.EN || words.Choose("de") != words.FR {
		t.Error("the first language of the app should win, and French by default")
	}
}

func TestAbridge(t *testing.T) {
	for name, want := range map[string]string{
		"Garde royal":          "Garde royal",
		"Garde de la porte 2":  "Garde de… 2",
		"Le grand chambellan":  "Le grand…",
		"Anticonstitutionnel":  "Anticonstit…",
		"Ge\u0301ant de fer":   "Ge\u0301ant de fer",
		"Archiduche\u0301esse": "Archiduche\u0301e…",
	} {
		if got := words.Abridge(name, 12); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}
