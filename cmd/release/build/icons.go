package build

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"

	"github.com/tc-hib/winres"
	resource "github.com/tc-hib/winres/version"

	"brinkmanship/assets/emblem"
	"brinkmanship/engine/version"
)

func picture(i image.Image) File {
	var out bytes.Buffer
	png.Encode(&out, i)
	return File{Data: out.Bytes()}
}

// macIcon is an .icns file: one chunk that holds a chunk of PNG for each size.
func macIcon() File {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	var chunks []byte
	for _, size := range []struct {
		kind string
		side int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic09", 512}, {"ic10", 1024}} {
		chunks = append(chunks, chunk(size.kind, picture(emblem.Round(size.side)).Data)...)
	}
	return File{Data: chunk("icns", chunks)}
}

// withWindowsIcon gives a program the icon, name and version that Explorer shows.
func withWindowsIcon(program []byte) ([]byte, error) {
	var sizes []image.Image
	for _, side := range []int{16, 24, 32, 48, 64, 256} {
		sizes = append(sizes, emblem.Round(side))
	}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(winres.ID(1), icon); err != nil {
		return nil, err
	}
	var info resource.Info
	info.SetFileVersion(version.Number)
	info.SetProductVersion(version.Number)
	for _, key := range []string{resource.ProductName, resource.FileDescription} {
		if err := info.Set(resource.LangDefault, key, "Brinkmanship"); err != nil {
			return nil, err
		}
	}
	resources.SetVersionInfo(info)
	var out bytes.Buffer
	err = resources.WriteToEXE(&out, bytes.NewReader(program))
	return out.Bytes(), err
}
