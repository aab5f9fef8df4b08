package bench

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mouche/mouche/e2e/rig"
)

// hammer keeps some connections busy, and returns the answers a second.
func hammer(b *testing.B, connections int, duration time.Duration, address func() string) float64 {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: connections}}
	defer client.CloseIdleConnections()
	var answers atomic.Int64
	var group sync.WaitGroup
	start := time.Now()
	for range connections {
		group.Go(func() {
			for time.Since(start) < duration {
				request, _ := http.NewRequest(http.MethodGet, address(), nil) // the address is valid
				request.Header.Set("Accept-Encoding", "gzip, br")
				answer, err := client.Do(request)
				if err == nil {
					_, err = io.Copy(io.Discard, answer.Body)
					answer.Body.Close()
				}
				if err != nil || answer.StatusCode != http.StatusOK {
					b.Errorf("%s: %v, %v", request.URL, answer, err)
					return
				}
				answers.Add(1)
			}
		})
	}
	group.Wait()
	return float64(answers.Load()) / time.Since(start).Seconds()
}

func varied() string {
	query := []string{example, crowded, pool, hundred, d20}[rand.IntN(5)]
	return strings.Replace(query, "skill=", fmt.Sprintf("roll=%d&skill=%d&was=", 1+rand.IntN(6), rand.IntN(20)), 1)
}

// costly returns the links that have been found to take most work.
func costly() []string {
	const aimed = "?skill=6&dist=25&aim=head&rules=margin"
	return []string{
		crowded, hundred,
		"?target=coin&zoom=tiny&rules=margin" + strings.Repeat("&by=3:0:8:5:dragon", 6),
		"?zoom=medium&target=dragon&rules=margin" + strings.Repeat("&by=3:0.5:8:5:elephant", 6),
		aimed + strings.Repeat("&by=3:0.3:8:5:human", 6) + strings.Repeat("&mod=-1:"+strings.Repeat("%C3%A9", 40), 12),
		aimed + strings.Repeat("&by", 5400),
		aimed + strings.Repeat("&by=&mod=", 1800),
	}
}

func (s *stage) server(b *testing.B) {
	cmd := exec.Command(s.program, "-addr", "127.0.0.1:0")
	root, _ := rig.Start(b, cmd)
	at := func(path string) func() string { return func() string { return root + path + varied() } }
	file := hammer(b, 64, 5*time.Second, at("sw.js"))
	row("Pages, 1 picture in 50, 64 connections / static file", "/s", hammer(b, 64, 20*time.Second, func() string {
		if rand.IntN(50) == 0 {
			return at("preview.png")()
		}
		return at("")()
	}), file, "no error")
	row("Pages alone / static file", "/s", hammer(b, 64, 5*time.Second, at("")), file, "")
	row("JSON / static file", "/s", hammer(b, 64, 5*time.Second, at("api/shot")), file, "")
	row("Pictures alone / static file", "/s", hammer(b, 64, 5*time.Second, at("preview.png")), file, "")
	one := func(path string) float64 { return 1e6 / hammer(b, 1, 2*time.Second, at(path)) }
	row("One page / static file", "µs", one(""), one("sw.js"), "")
	row("One JSON answer / static file", "µs", one("api/shot"), one("sw.js"), "")
	for _, path := range []string{"", "api/shot", "preview.png"} {
		each := func(query string) float64 {
			return 1e6 / hammer(b, 1, time.Second/2, func() string { return root + path + query })
		}
		worst := 0.0
		for _, query := range costly() {
			worst = max(worst, each(query))
		}
		row("Costliest request to /"+path+" / worked example", "µs", worst, each(example), "≤ 5")
	}
	row("Server's peak memory / limit", "MB", peakMemory(b, cmd), 150, "≤ 1")
}
