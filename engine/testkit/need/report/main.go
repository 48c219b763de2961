// Report ends a test run by saying which tests this machine had to skip.
package main

import (
	"fmt"

	"brinkmanship/engine/testkit/need"
)

func main() {
	for _, line := range need.Skipped() {
		fmt.Println(line)
	}
}
