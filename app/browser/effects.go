//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/view"
)

func (t *tab) perform(effect state.Effect) {
	navigator := t.window.Get("navigator")
	switch e := effect.(type) {
	case state.Copy:
		t.copy(e.Text)
	case state.Share:
		await(navigator.Call("share", option("url", e.Address)), func(js.Value, bool) {}) // it fails when the user closes the sheet
	case state.Download:
		t.download(e.Name, e.Text)
	case state.PickFile:
		t.pickFile()
	case state.SaveLang:
		// Where either is blocked, the choice lasts as long as the page.
		_ = storage{}.Set(state.LangPreference, t.m.Lang.String())
		t.document.Set("cookie", state.LangPreference+"="+t.m.Lang.String()+"; max-age=31536000; samesite=lax")
	case state.KeepAwake:
		t.keepAwake()
	case state.Persist:
		t.askStorage("persist")
	case state.Upgrade:
		t.window.Get("mouche").Call("upgrade")
	case state.Checkpoint:
		t.trail.push = true
	case state.Probe:
		t.probe(e.Path)
	case state.Later:
		t.window.Call("setTimeout", once(func(js.Value) { t.do(e.Action) }), e.Delay.Milliseconds())
	case state.NameIt:
		t.trail.naming = true
	case state.Retype:
		t.retype(e.Key)
	case state.ShowError:
		if input := t.find("[aria-invalid]"); input.Truthy() {
			input.Call("focus")
		}
	default:
		t.complain(state.ErrUnhandled)
	}
}

func (t *tab) copy(text string) {
	report := func(copied bool) { t.do(state.Copied{OK: copied}) }
	if clipboard := t.window.Get("navigator").Get("clipboard"); clipboard.Truthy() {
		await(clipboard.Call("writeText", text), func(_ js.Value, ok bool) { report(ok || t.copySelection(text)) })
	} else {
		report(t.copySelection(text))
	}
}

// copySelection is the only way to copy on a page served over plain HTTP.
func (t *tab) copySelection(text string) bool {
	active, area := t.document.Get("activeElement"), t.document.Call("createElement", "textarea")
	area.Set("className", "unseen")
	area.Set("readOnly", true)
	area.Set("value", text)
	t.find("dialog[open], body:not(:has(dialog[open]))").Call("append", area)
	area.Call("select")
	copied := t.document.Call("execCommand", "copy").Bool()
	area.Call("remove")
	active.Call("focus")
	return copied
}

func (t *tab) download(name, text string) {
	const lifetime = 60_000 // milliseconds: Safari reads the file only once the user has agreed
	urls := t.window.Get("URL")
	url := urls.Call("createObjectURL", t.window.Get("Blob").New(t.window.Get("Array").Call("of", text), option("type", "application/json")))
	anchor := t.document.Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", name)
	anchor.Call("click")
	t.window.Call("setTimeout", once(func(js.Value) { urls.Call("revokeObjectURL", url) }), lifetime)
}

func (t *tab) pickFile() {
	picker := t.find("#" + view.FileControl)
	picker.Set("value", "") // or the same file would raise no event
	picker.Call("click")
}

func (t *tab) readFile(file js.Value) {
	if file.Get("size").Int() > fight.MaxBackup {
		t.do(state.FileTooLarge{})
		return
	}
	reader := t.window.Get("FileReader").New()
	reader.Set("onloadend", once(func(js.Value) { t.do(state.Import{Text: text(reader.Get("result"))}) }))
	reader.Call("readAsText", file)
}
