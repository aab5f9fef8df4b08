package rig

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

// A Tab is one page of a profile, at first the size of a small phone.
// The test fails if the page throws, has an action that nothing handles, breaks its policy or calls another host.
type Tab struct {
	*rod.Page
	Profile *Profile
	Taps    int

	t      testing.TB
	mutex  sync.Mutex
	faults []string
	doomed bool
	clock  time.Time // of the last tap or key
}

// NewTab opens a blank tab.
func (p *Profile) NewTab() *Tab {
	p.t.Helper()
	page, err := p.Page(proto.TargetCreateTarget{})
	Check(p.t, err)
	tab := &Tab{Page: page, Profile: p, t: p.t}
	note := func(fault string) {
		tab.mutex.Lock()
		defer tab.mutex.Unlock()
		if !tab.doomed {
			tab.faults = append(tab.faults, fault)
		}
	}
	go page.EachEvent(func(e *proto.RuntimeExceptionThrown) {
		note(e.ExceptionDetails.Exception.Description)
	}, func(e *proto.RuntimeConsoleAPICalled) {
		if text := e.Args[0].Value.Str(); strings.HasPrefix(text, "panic") || strings.HasPrefix(text, "mouche:") {
			note(text)
		}
	}, func(e *proto.LogEntryAdded) {
		if strings.Contains(e.Entry.Text, "Content Security Policy") || strings.Contains(e.Entry.Text, "ERR_NAME_NOT_RESOLVED") {
			note(e.Entry.Text + " " + e.Entry.URL)
		}
	})()
	p.t.Cleanup(func() {
		tab.mutex.Lock()
		defer tab.mutex.Unlock()
		for _, fault := range tab.faults {
			p.t.Error("in the page: ", fault)
		}
	})
	tab.Do(proto.EmulationSetFocusEmulationEnabled{Enabled: true})
	tab.Resize(360, 640)
	return tab
}

// ExpectPanic stops faults in the page from failing the test.
func (tab *Tab) ExpectPanic() {
	tab.mutex.Lock()
	defer tab.mutex.Unlock()
	tab.doomed = true
}

// Do sends a command of the DevTools protocol.
func (tab *Tab) Do(command interface{ Call(proto.Client) error }) {
	tab.t.Helper()
	Check(tab.t, command.Call(tab))
}

// Resize sets the size of the window.
func (tab *Tab) Resize(width, height int) {
	tab.t.Helper()
	tab.Do(proto.EmulationSetDeviceMetricsOverride{Width: width, Height: height, DeviceScaleFactor: 1})
}

// Prefer sets a media feature, such as prefers-color-scheme.
func (tab *Tab) Prefer(feature, value string) {
	tab.t.Helper()
	tab.Do(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: feature, Value: value}}})
}

// Inject runs a script before each page's own.
func (tab *Tab) Inject(script string) {
	tab.t.Helper()
	_, err := tab.EvalOnNewDocument(script)
	Check(tab.t, err)
}

// Leave waits for an action to lead to another document.
func (tab *Tab) Leave(action func()) {
	tab.t.Helper()
	tab.Run("document.left = true")
	action()
	tab.Await(`!document.left && document.readyState !== "loading"`)
}

// Visit loads an address, without waiting for the app.
func (tab *Tab) Visit(address string) *Tab {
	tab.t.Helper()
	tab.Leave(func() { Check(tab.t, tab.Navigate(address)) })
	return tab
}

// Open loads an address and waits for the app.
func (tab *Tab) Open(address string) *Tab {
	tab.t.Helper()
	tab.Visit(address).See("[data-ready]")
	return tab
}

// Refresh reloads the page and waits for the app.
func (tab *Tab) Refresh() {
	tab.t.Helper()
	tab.Await(addressWritten)
	tab.Leave(func() { tab.Do(proto.PageReload{}) })
	tab.See("[data-ready]")
}

func (tab *Tab) eval(script string) ([]byte, error) {
	answer, err := proto.RuntimeEvaluate{Expression: script, ReturnByValue: true, AwaitPromise: true}.Call(tab.Timeout(5 * patience))
	switch {
	case err != nil:
		return nil, err
	case answer.ExceptionDetails != nil:
		return nil, errors.New(answer.ExceptionDetails.Exception.Description)
	}
	return answer.Result.Value.MarshalJSON()
}

// Run runs a script, and waits for it if it is a promise.
func (tab *Tab) Run(script string) {
	tab.t.Helper()
	_, err := tab.eval(script)
	Check(tab.t, err)
}

// Read returns the value of a script.
func Read[T bool | int | float64 | string | []float64 | []string](tab *Tab, script string) (value T) {
	tab.t.Helper()
	text, err := tab.eval(script)
	Check(tab.t, err)
	Check(tab.t, json.Unmarshal(text, &value))
	return value
}

// Await waits until a script gives something true.
func (tab *Tab) Await(script string) {
	tab.t.Helper()
	Until(tab.t, script, func() bool {
		text, _ := tab.eval("Promise.resolve(" + script + ").then(Boolean)") // it fails between two documents
		return string(text) == "true"
	})
}

// Quote writes text as a JavaScript string.
func Quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}

// Find returns a script for the first element that a selector matches. After a bar, a selector may
// give text that the element or its label holds: "button|Tirer". Any space matches any other.
func Find(selector string) string {
	css, text, _ := strings.Cut(selector, "|")
	return `[...document.querySelectorAll(` + Quote(css) + `)].find(e => (e.textContent + e.ariaLabel).replace(/\s/g, " ").includes(` + Quote(text) + `))`
}

// See waits for an element.
func (tab *Tab) See(selector string) {
	tab.t.Helper()
	tab.Await(Find(selector))
}

// Count counts the elements that a CSS selector matches.
func (tab *Tab) Count(css string) int {
	tab.t.Helper()
	return Read[int](tab, "document.querySelectorAll("+Quote(css)+").length")
}

// Text returns an element's text, or a field's, with plain spaces.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	return Read[string](tab, "(e => e.matches('input, select') ? e.value : e.textContent)("+Find(selector)+`).replace(/\s/g, " ")`)
}

// Expect fails unless an element holds some text, at once.
func (tab *Tab) Expect(selector, text string) {
	tab.t.Helper()
	if got := tab.Text(selector); !strings.Contains(got, text) || text == "" && got != "" {
		tab.t.Fatalf("%s holds %q, want %q", selector, got, text)
	}
}

// The app writes the address a moment after each action.
const addressWritten = `!window.mouche?.addressDue`

// Address returns what the address bar holds.
func (tab *Tab) Address() string {
	tab.t.Helper()
	tab.Await(addressWritten)
	return Read[string](tab, "location.href")
}

// Clipboard returns what was copied last.
func (tab *Tab) Clipboard() string {
	tab.t.Helper()
	Check(tab.t, proto.BrowserGrantPermissions{Permissions: []proto.BrowserPermissionType{proto.BrowserPermissionTypeClipboardReadWrite}}.Call(tab.Profile))
	return Read[string](tab, "navigator.clipboard.readText()")
}

// Upload chooses a file in a file input.
func (tab *Tab) Upload(css, content string) {
	tab.t.Helper()
	path := filepath.Join(tab.t.TempDir(), "upload.json")
	Check(tab.t, os.WriteFile(path, []byte(content), 0o600))
	input, err := tab.Element(css)
	Check(tab.t, err)
	Check(tab.t, input.SetFiles([]string{path}))
}
