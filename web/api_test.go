package web_test

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/mouche/mouche/e2e/rig"
)

// rows reads a table of cases: a name, a link's query, then what is expected of it.
func rows(t *testing.T, path string) (rows [][]string) {
	text, err := os.ReadFile(path)
	rig.Check(t, err)
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return rows[1:]
}

func frozen(t *testing.T) (queries []string) {
	for _, row := range rows(t, "testdata/frozen.tsv") {
		queries = append(queries, row[1])
	}
	return queries
}

// lookUp follows a path such as "bystanders.0" into JSON.
func lookUp(value json.RawMessage, path string) string {
	for step := range strings.SplitSeq(path, ".") {
		var object map[string]json.RawMessage
		var list []json.RawMessage
		if i, err := strconv.Atoi(step); err == nil && json.Unmarshal(value, &list) == nil && i < len(list) {
			value = list[i]
		} else if json.Unmarshal(value, &object) == nil {
			value = object[step]
		} else {
			return ""
		}
	}
	return strings.Trim(string(value), `"`)
}

// cases.tsv holds answers worked out from the rules. frozen.tsv holds released links, whose results must never change.
func TestCases(t *testing.T) {
	s := site(t)
	for _, path := range []string{"testdata/cases.tsv", "testdata/frozen.tsv"} {
		for i, row := range rows(t, path) {
			answer := get(s, "/api/shot?"+row[1]).Body.Bytes()
			for field := range strings.FieldsSeq(row[2]) {
				if name, want, _ := strings.Cut(field, "="); lookUp(answer, name) != want {
					t.Errorf("%s:%d: %s: want %s in %s", path, i+2, row[0], field, answer)
				}
			}
		}
	}
}
