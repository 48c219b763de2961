// Empty is the least Ebitengine program, against which the game's start is timed.
package main

import "github.com/hajimehoshi/ebiten/v2"

type empty struct{}

func (empty) Update() error              { return nil }
func (empty) Draw(*ebiten.Image)         {}
func (empty) Layout(w, h int) (int, int) { return w, h }

func main() {
	if err := ebiten.RunGame(empty{}); err != nil {
		panic(err)
	}
}
