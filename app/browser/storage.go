//go:build js && wasm

package main

import "syscall/js"

// storage is localStorage, which the boot script hides from go-app.
type storage struct{}

func (storage) use(call func(js.Value)) error {
	return try(func() { call(js.Global().Get("mouche").Call("storage")) })
}

// All implements store.Storage.
func (s storage) All(prefix string) (map[string]string, error) {
	records := map[string]string{}
	return records, s.use(func(local js.Value) {
		for name := range items(js.Global().Get("mouche").Call("keys", prefix)) {
			records[name.String()] = text(local.Call("getItem", name))
		}
	})
}

// Get implements store.Storage.
func (s storage) Get(key string) (record string, err error) {
	err = s.use(func(local js.Value) { record = text(local.Call("getItem", key)) })
	return record, err
}

// Set implements store.Storage.
func (s storage) Set(key, record string) error {
	return s.use(func(local js.Value) {
		if record == "" {
			local.Call("removeItem", key)
		} else {
			local.Call("setItem", key, record)
		}
	})
}
