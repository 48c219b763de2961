package ui

import "github.com/hajimehoshi/ebiten/v2"

// runWindow has nothing to arrange: the browser owns the window.
func runWindow(s *Stage) error { return ebiten.RunGame(s) }
