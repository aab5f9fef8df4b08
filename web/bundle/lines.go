package bundle

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// Go's runtime keeps a table of functions in the WebAssembly's data, which no
// linker flag trims. These offsets follow pcHeader and _func in package runtime.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// In the table's header, 64 bits each.
	countField     = 8
	filesField     = 40 // where the lists of source files start
	pcTablesField  = 56 // where they end, and the tables by instruction start
	functionsField = 64 // where those end, and the index of functions starts

	// In a function's record, 32 bits each.
	stackField     = 16 // this and the next two each locate a table by instruction
	fileField      = 20
	lineField      = 24
	moreCountField = 28
	unitField      = 32 // this and the next place the function in the source
	firstLineField = 36
	moreField      = 44 // the garbage collector's tables
)

var errTable = errors.New("the WebAssembly has no table of functions as Go's linker writes it")

// eraseLines zeroes the files and the line numbers in a module whose data is
// in one segment. They are 150 kB of the download, and serve only to word a
// panic, whose trace still names its functions.
func eraseLines(wasm []byte) error {
	start := bytes.LastIndex(wasm, []byte(tableMagic))
	if start < 0 || bytes.Index(wasm, []byte(tableMagic)) != start {
		return errTable
	}
	table := wasm[start:]
	header := func(field int) uint64 { return binary.LittleEndian.Uint64(table[field:]) }
	index, pcTables := table[header(functionsField):], table[header(pcTablesField):header(functionsField)]
	clear(table[header(filesField):header(pcTablesField)])

	// Functions share the tables that are alike, whatever each is for.
	needed := map[uint32]bool{}
	for i := range header(countField) {
		record := index[binary.LittleEndian.Uint32(index[8*i+4:]):]
		read := func(field uint32) uint32 { return binary.LittleEndian.Uint32(record[field:]) }
		needed[read(stackField)] = true
		for more := range read(moreCountField) {
			needed[read(moreField+4*more)] = true
		}
		for _, field := range []uint32{fileField, lineField} {
			if _, known := needed[read(field)]; !known {
				needed[read(field)] = false
			}
		}
		// The runtime takes an offset of 0 for no table.
		for _, field := range []uint32{fileField, lineField, unitField, firstLineField} {
			binary.LittleEndian.PutUint32(record[field:], 0)
		}
	}

	end := uint32(len(pcTables)) //nolint:gosec // an address has 32 bits
	for _, offset := range slices.Backward(slices.Sorted(maps.Keys(needed))) {
		if !needed[offset] {
			clear(pcTables[offset:end])
		}
		end = offset
	}
	return nil
}
