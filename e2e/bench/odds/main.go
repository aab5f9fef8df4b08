// Command odds prints how many microseconds the exact odds of 6, 30 and 100 dice take. The benchmark runs it as WebAssembly.
package main

import (
	"fmt"
	"time"

	"github.com/mouche/mouche/rules/pool"
)

func main() {
	for _, dice := range []int{6, 30, 100} {
		start, runs := time.Now(), 0
		for ; time.Since(start) < time.Second; runs += 10 {
			for range 10 {
				_ = pool.Shot{Aptitude: dice, Extra: dice * 2 / 3}.Hit().String()
			}
		}
		fmt.Println(float64(time.Since(start).Microseconds()) / float64(runs))
	}
}
