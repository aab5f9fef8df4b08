// Command locate prints the browser that the tests would use, and fails if there is none.
package main

import (
	"fmt"
	"log"

	"github.com/mouche/mouche/e2e/rig"
)

func main() {
	path, err := rig.Locate()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(path)
}
