package ui

import (
	"bytes"
	"image"
	"image/png"

	"github.com/hajimehoshi/ebiten/v2"
)

// PNG paints a node that lies at the origin, with so many pixels to a unit. It needs a stage that is running.
func (n *Node) PNG(scale float64) ([]byte, error) {
	size := image.Rect(0, 0, round(n.Box.W*scale), round(n.Box.H*scale))
	target := ebiten.NewImageWithOptions(size, &ebiten.NewImageOptions{Unmanaged: true})
	defer target.Deallocate()
	target.Fill(Panel)
	n.paint(canvas{transform{scale: scale}, target}, "")
	pixels := image.NewRGBA(size)
	target.ReadPixels(pixels.Pix)
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, pixels)
	return file.Bytes(), err
}
