// Package action carries what a control does from the page to the app.
//
// An action is a struct of strings, numbers and booleans. In the page it
// is the value of its button, so the server can play it when no script
// runs: its verb, then its fields, parted by spaces.
package action

import (
	"errors"
	"net/url"
	"reflect"
	"strconv"
	"strings"
)

// An Action is something that the user does, or the browser reports.
type Action interface {
	// Verb names the action's type in the page. It holds no space.
	Verb() string
}

// ErrUnknown is the error of a text that is no action's.
var ErrUnknown = errors.New("unknown action")

// Encode writes an action for the page. A nil one is the empty text.
func Encode(a Action) string {
	if a == nil {
		return ""
	}
	parts := []string{a.Verb()}
	for _, field := range leaves(reflect.ValueOf(a)) {
		parts = append(parts, write(field))
	}
	// Browsers and go-app trim a value, so Decode expects the empty
	// fields at the end to be missing.
	return strings.TrimRight(strings.Join(parts, " "), " ")
}

// A Table holds the types of action that a page may carry, by verb.
type Table map[string]reflect.Type

// NewTable returns the table of some actions' types.
func NewTable(kinds ...Action) Table {
	table := make(Table, len(kinds))
	for _, kind := range kinds {
		if table[kind.Verb()] != nil {
			panic("two actions have the verb " + kind.Verb())
		}
		table[kind.Verb()] = reflect.TypeOf(kind)
	}
	return table
}

// Decode reads what Encode wrote.
func (t Table) Decode(text string) (Action, error) {
	parts := strings.Split(text, " ")
	kind := t[parts[0]]
	if kind == nil {
		return nil, ErrUnknown
	}
	value := reflect.New(kind).Elem()
	fields := leaves(value)
	texts := parts[1:]
	if len(texts) > len(fields) {
		return nil, ErrUnknown
	}
	for i, text := range texts {
		if err := read(fields[i], text); err != nil {
			return nil, errors.Join(ErrUnknown, err)
		}
	}
	a, _ := reflect.TypeAssert[Action](value) // the table holds only actions
	return a, nil
}

// leaves lists the fields of a struct, and of the structs within it.
func leaves(value reflect.Value) []reflect.Value {
	if value.Kind() != reflect.Struct {
		return []reflect.Value{value}
	}
	var fields []reflect.Value
	for i := range value.NumField() {
		fields = append(fields, leaves(value.Field(i))...)
	}
	return fields
}

func write(field reflect.Value) string {
	switch field.Kind() {
	case reflect.String:
		return url.QueryEscape(field.String())
	case reflect.Bool:
		return strconv.FormatBool(field.Bool())
	default:
		// Int panics on any other kind, which no action may hold.
		return strconv.FormatInt(field.Int(), 10)
	}
}

func read(field reflect.Value, text string) error {
	switch field.Kind() {
	case reflect.String:
		plain, err := url.QueryUnescape(text)
		field.SetString(plain)
		return err
	case reflect.Bool:
		on, err := strconv.ParseBool(text)
		field.SetBool(on)
		return err
	default:
		n, err := strconv.ParseInt(text, 10, 32)
		field.SetInt(n)
		return err
	}
}
