//go:build js && wasm

package main

import (
	"iter"
	"syscall/js"
	"time"
)

// try returns the exception that JavaScript throws during call, if any.
func try(call func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	call()
	return nil
}

// items ranges over anything with a length.
func items(list js.Value) iter.Seq[js.Value] {
	return func(yield func(js.Value) bool) {
		for i := range list.Length() {
			if !yield(list.Index(i)) {
				return
			}
		}
	}
}

// text returns a string, or "" for null.
func text(value js.Value) string {
	if value.Truthy() {
		return value.String()
	}
	return ""
}

func milliseconds(value js.Value) time.Duration {
	return time.Duration(value.Float() * float64(time.Millisecond))
}

func attr(element js.Value, name string) string { return text(element.Call("getAttribute", name)) }

// within returns the element that matches a selector, from an event's target outwards. It may be null.
func within(event js.Value, selector string) js.Value {
	if target := event.Get("target"); target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return js.Null()
}

// option returns an object with one property.
func option[T bool | string](name string, value T) js.Value {
	object := js.Global().Get("Object").New()
	object.Set(name, value)
	return object
}

func function(call func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		call(append(args, js.Undefined())[0])
		return nil
	})
}

// on listens to an event for good. It captures, since some events do not bubble.
func on(target js.Value, event string, handle func(js.Value)) {
	options := option("capture", true)
	options.Set("passive", false)
	target.Call("addEventListener", event, function(handle), options)
}

// once returns a function that is freed when it has run.
func once(call func(js.Value)) (f js.Func) {
	f = function(func(argument js.Value) {
		f.Release()
		call(argument)
	})
	return f
}

// await calls done when a promise settles.
func await(promise js.Value, done func(value js.Value, ok bool)) {
	js.Global().Get("Promise").Call("allSettled", js.Global().Get("Array").Call("of", promise)).Call("then", once(func(results js.Value) {
		done(results.Index(0).Get("value"), results.Index(0).Get("status").String() == "fulfilled")
	}))
}

func (t *tab) find(selector string) js.Value { return t.document.Call("querySelector", selector) }
