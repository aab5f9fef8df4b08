package bundle

import (
	"encoding/binary"
	"errors"
	"slices"
)

// layout names what joinSegments and eraseLines do, for the cache of engines.
const layout = "one data segment, no lines"

// The parts of WebAssembly's binary format that joinSegments meets.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errLayout = errors.New("the WebAssembly is not laid out as Go's linker writes it")

// joinSegments returns a module with all its data in one segment. Go's linker
// cuts the data at each run of zeros, into 100,000 segments whose addresses
// compress far worse than the zeros would: 100 kB of the download.
func joinSegments(wasm []byte) ([]byte, error) {
	r := wasmReader{rest: wasm}
	out := slices.Clone(r.bytes(headerSize))
	for len(r.rest) > 0 {
		kind := r.number()
		section := r.bytes(r.number())
		if kind == dataSection {
			var err error
			if section, err = joined(section); err != nil {
				return nil, err
			}
		}
		out = binary.AppendUvarint(out, kind)
		out = appendSized(out, section)
	}
	return out, r.err
}

// joined rewrites a data section as one segment, which starts at address 0.
func joined(section []byte) ([]byte, error) {
	r := wasmReader{rest: section}
	var memory []byte
	for range r.number() {
		r.expect(0) // the one memory
		r.expect(i32Const)
		address := r.number() // signed, but never negative
		r.expect(end)
		data := r.bytes(r.number())
		if r.err != nil {
			return nil, r.err
		}
		// The segments come in no order.
		if missing := int(address) + len(data) - len(memory); missing > 0 { //nolint:gosec // an address has 32 bits
			memory = append(memory, make([]byte, missing)...)
		}
		copy(memory[address:], data)
	}
	return appendSized([]byte{1, 0, i32Const, 0, end}, memory), r.err
}

func appendSized(out, content []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(content))), content...)
}

// A wasmReader reads nothing more once it has failed.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() { r.rest, r.err = nil, errLayout }

func (r *wasmReader) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *wasmReader) expect(want uint64) {
	if r.number() != want {
		r.fail()
	}
}

func (r *wasmReader) bytes(count uint64) []byte {
	if count > uint64(len(r.rest)) {
		r.fail()
		return nil
	}
	read := r.rest[:count]
	r.rest = r.rest[count:]
	return read
}
