package build

import (
	_ "embed"
	"fmt"
	"strings"

	"brinkmanship/assets/emblem"
	"brinkmanship/engine/version"
)

//go:embed Info.plist
var bundleInfo string

// desktop compiles both programs for a target and lays them out.
func (c Checkout) desktop(target Target) (Files, error) {
	var flags []string
	if target.System == "windows" {
		flags = []string{"-H", "windowsgui"}
	}
	game, err := c.Compile(target, "cmd/brinkmanship", flags...)
	if err != nil {
		return nil, err
	}
	brink, err := c.Compile(target, "cmd/brink")
	if err != nil {
		return nil, err
	}
	return desktopFiles(target, game, brink)
}

func desktopFiles(target Target, game, brink []byte) (files Files, err error) {
	files = licences()
	var start string
	switch target.System {
	case "windows":
		game, err = withWindowsIcon(game)
		files["brinkmanship.exe"], files["brink.exe"] = File{game, true}, File{brink, true}
		start = `Open brinkmanship.exe. It is not signed, so Windows may ask first: choose "More info", then "Run anyway".` +
			"\nSaves are in %AppData%\\brinkmanship."
	case "darwin":
		const bundle = "Brinkmanship.app/Contents/"
		files[bundle+"MacOS/brinkmanship"], files["brink"] = File{game, true}, File{brink, true}
		files[bundle+"Info.plist"] = File{Data: []byte(strings.ReplaceAll(bundleInfo, "{version}", version.Number))}
		files[bundle+"Resources/brinkmanship.icns"] = macIcon()
		for name, file := range licences() {
			files[bundle+"Resources/"+name] = file
		}
		start = `Open Brinkmanship.app. It is not notarised, so first run "xattr -dr com.apple.quarantine ." in this folder.` +
			"\nSaves are in ~/Library/Application Support/brinkmanship."
	default:
		files["brinkmanship"], files["brink"] = File{game, true}, File{brink, true}
		files["brinkmanship.png"] = picture(emblem.Round(256))
		start = "Run ./brinkmanship. It needs X11 or XWayland, and OpenGL.\nSaves are in ~/.config/brinkmanship."
	}
	files["README.txt"] = File{Data: fmt.Appendf(nil, "Brinkmanship %s: board games of the Cold War, against bots or friends.\n\n%s\n\n"+
		"brink plays the games without a screen. Both programs answer --help.\nNOTICES.txt has the credits.\n", version.Number, start)}
	return files, err
}
