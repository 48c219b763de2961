//go:build !js

package quicken_test

import (
	"testing"

	"brinkmanship/e2e/need"
)

func TestQuickenedCodeBehaves(t *testing.T) { need.Wasm(t, "-test.run", "^TestGo") }
