package bundle

import (
	"bytes"
	"testing"
)

const wasmHeader = "\x00asm\x01\x00\x00\x00"

// twoSegments has a custom section, then "ab" at address 2 and "c" at 6.
const twoSegments = wasmHeader + "\x00\x02\x01x" + "\x0b\x0e\x02" + "\x00\x41\x02\x0b\x02ab" + "\x00\x41\x06\x0b\x01c"

func TestJoinSegments(t *testing.T) {
	const want = wasmHeader + "\x00\x02\x01x" + "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00\x00ab\x00\x00c"
	if got, err := joinSegments([]byte(twoSegments)); err != nil || !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := joinSegments([]byte(twoSegments[:len(twoSegments)-1])); err == nil {
		t.Error("a module cut short is taken")
	}
}
