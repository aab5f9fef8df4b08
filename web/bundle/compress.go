package bundle

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/bits"

	"github.com/andybalholm/brotli"
)

// A Quality is how hard the WebAssembly is compressed.
type Quality int

// The qualities.
const (
	Quick Quality = 6  // a second, for a first start
	Best  Quality = 11 // half a minute, for a release
)

// Brotli compresses data.
func Brotli(data []byte, quality Quality) []byte {
	var out bytes.Buffer
	squeeze(brotli.NewWriterOptions(&out, brotli.WriterOptions{Quality: int(quality), LGWin: min(max(bits.Len(uint(len(data))), 10), 24)}), data)
	return out.Bytes()
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid
	squeeze(w, data)
	return out.Bytes()
}

func squeeze(w io.WriteCloser, data []byte) {
	_, _ = w.Write(data) // into a buffer, which does not fail
	_ = w.Close()
}
