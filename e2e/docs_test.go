package e2e

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/e2e/rig"
)

const documented = "http://127.0.0.1:8080/"

func fetch(t *testing.T, address string) string {
	t.Helper()
	request, err := http.NewRequest(http.MethodGet, address, nil)
	rig.Check(t, err)
	request.Header.Set("Accept-Language", "en")
	answer, err := http.DefaultClient.Do(request)
	rig.Check(t, err)
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	rig.Check(t, err)
	return string(body)
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	rig.Check(t, err)
	return string(text)
}

// runDocs follows each link of the docs, whose text must start its page's title, and runs each command.
func runDocs(t *testing.T, program string) {
	root, _ := launch(t, program, nil)
	pages, err := filepath.Glob("../docs/*.md")
	rig.Check(t, err)
	equal(t, "pages", len(pages), 6)
	for _, page := range append(pages, "../README.md") {
		text := read(t, page)
		for _, m := range regexp.MustCompile(`\[([^]]+)\]\(([^)]+)\)`).FindAllStringSubmatch(text, -1) {
			if query, ok := strings.CutPrefix(m[2], documented); !ok {
				read(t, filepath.Join(filepath.Dir(page), m[2]))
			} else if !strings.Contains(fetch(t, root+query), "<title>"+m[1]) {
				t.Errorf("%s: %s does not show %q", page, m[2], m[1])
			}
		}
		for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(text, -1) {
			printed := ""
			for line := range strings.Lines(block[1]) {
				if command, comment, _ := strings.Cut(line, "# "); command != "" {
					printed = runCommand(t, program, root, strings.TrimSpace(command))
				} else {
					equal(t, page+": output", printed, comment)
				}
			}
		}
	}
}

// runCommand runs a command of the docs, on a free port and in a scratch folder, and returns what curl would print.
func runCommand(t *testing.T, program, root, command string) string {
	words := strings.Fields(command)
	switch is := func(prefix string) bool { return strings.HasPrefix(command+" ", prefix+" ") }; {
	case is("curl"):
		return fetch(t, strings.Replace(strings.Trim(words[1], "'"), documented, root, 1))
	case is("mouche -addr"), is("mouche -url"):
		address, _ := launch(t, program, nil, words[1:]...)
		equal(t, command, fetch(t, address+"healthz"), "ok\n")
	case is("mouche"):
		rig.Run(t, t.TempDir(), nil, append([]string{program}, words[1:]...)...)
	case command == "go run .": // which would not pass an interrupt on
		built := filepath.Join(t.TempDir(), "mouche")
		rig.Run(t, "..", nil, "go", "build", "-o", built, ".")
		address, _ := launch(t, built, nil)
		equal(t, command, strings.Contains(fetch(t, address), "83.3%"), true)
	case is("go test"):
		equal(t, command, strings.Fields(rig.Run(t, "..", nil, "go", "test", words[2], "-list", words[4]))[0], words[4])
	case is("go install"): // TestGoInstallFromGit runs it
		equal(t, command, words[2], module+"@latest")
	case is("./build.sh"): // which has built the program, and runs these tests
		equal(t, command, strings.Contains(read(t, "../build.sh"), "\n"+append(words, "release")[1]+")"), true)
	default:
		t.Errorf("no way to run %q", command)
	}
	return ""
}

func TestEveryKeyIsDocumented(t *testing.T) {
	docs := read(t, "../docs/links.md")
	for _, g := range all.New() {
		for _, f := range g.Fields {
			if g.IsSpare(f) && f.Role != link.Weapon { // it is in no link or file
				continue
			}
			names := []string{f.Key}
			for _, o := range f.Options {
				names = append(names, o.Key)
			}
			for _, name := range names {
				if !strings.Contains(docs+read(t, "../docs/rules.md"), "`"+name+"`") {
					t.Errorf("%s: %s of %s is missing", g.Key, name, f.Key)
				}
			}
		}
	}
}
