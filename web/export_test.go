package web_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/mouche/mouche/e2e/rig"
	"github.com/mouche/mouche/web"
)

func TestExportReplacesOnlyItsOwnFiles(t *testing.T) {
	b, dir := rig.Bundle(t, os.DirFS("..")), t.TempDir()
	write := func(name string) { rig.Check(t, os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o600)) }
	kept := func(name string) bool {
		content, _ := os.ReadFile(filepath.Join(dir, name))
		return string(content) == "mine"
	}
	const stale = "mouche-boot.0123456789ab.js"
	rig.Check(t, web.Export(b, dir))
	write(stale)
	write("mouche-notes.txt")
	if err := web.Export(b, dir); err != nil || kept(stale) || !kept("mouche-notes.txt") {
		t.Errorf("a second export should remove the first one's files, and no others: %v", err)
	}
	if write("index.html"); web.Export(b, dir) == nil || !kept("index.html") {
		t.Error("another site's page was overwritten")
	}
}
