package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/andybalholm/brotli"

	"github.com/mouche/mouche/web/bundle"
)

// A coding is a compression that the server offers, in order of preference.
type coding struct {
	name    string
	ready   func(bundle.File) []byte
	writers *sync.Pool
}

type compressor interface {
	io.WriteCloser
	Reset(io.Writer)
}

var codings = []coding{
	{"br", func(f bundle.File) []byte { return f.Brotli }, &sync.Pool{New: func() any {
		return brotli.NewWriterOptions(nil, brotli.WriterOptions{Quality: 6, LGWin: 17})
	}}},
	{"gzip", func(f bundle.File) []byte { return f.Gzip }, &sync.Pool{New: func() any { return gzip.NewWriter(nil) }}},
}

// negotiate returns the best coding that a request accepts, or nil, and says so in the response.
func negotiate(w http.ResponseWriter, r *http.Request) *coding {
	w.Header().Add("Vary", "Accept-Encoding")
	for i, c := range codings {
		for offer := range strings.SplitSeq(strings.ReplaceAll(strings.ToLower(r.Header.Get("Accept-Encoding")), " ", ""), ",") {
			if name, weight, weighted := strings.Cut(offer, ";q="); name == c.name && (!weighted || strings.Trim(weight, "0.") != "") {
				w.Header().Set("Content-Encoding", c.name)
				return &codings[i]
			}
		}
	}
	return nil
}

// encode compresses a body for a request, unless it fits in one packet as it is.
func encode(w http.ResponseWriter, r *http.Request, body []byte) []byte {
	if len(body) < 1000 {
		return body
	}
	c := negotiate(w, r)
	if c == nil {
		return body
	}
	var out bytes.Buffer
	writer, _ := c.writers.Get().(compressor)
	defer c.writers.Put(writer)
	writer.Reset(&out)
	_, _ = writer.Write(body) // into a buffer, which does not fail
	_ = writer.Close()
	return out.Bytes()
}

// send writes a response. It takes as long as the client needs while the client keeps reading.
func send(w http.ResponseWriter, r *http.Request, status int, kind string, body []byte) {
	const chunk, patience = 32 << 10, 20 * time.Second
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	for control := http.NewResponseController(w); len(body) > 0 && r.Method != http.MethodHead; {
		_ = control.SetWriteDeadline(time.Now().Add(patience)) // a writer without deadlines keeps the server's
		n, err := w.Write(body[:min(chunk, len(body))])
		if body = body[n:]; err != nil {
			return
		}
	}
}

func asset(name string, f bundle.File) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if name != bundle.Worker {
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		body := f.Plain
		if f.Gzip != nil {
			if c := negotiate(w, r); c != nil {
				body = c.ready(f)
			}
		}
		send(w, r, http.StatusOK, f.Type, body)
	}
}
