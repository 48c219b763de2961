// Package learn is what teaches each game: its rules reference and its guided first game.
// Both are data, in a file for each game. It draws nothing.
package learn

import (
	"embed"
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"
)

//go:embed reference guides
var files embed.FS

// read decodes a game's file from a folder, and refuses a key that has no meaning.
func read(folder, game string, into any) error {
	path := folder + "/" + game + ".toml"
	text, err := files.ReadFile(path)
	if err != nil {
		return err
	}
	meta, err := toml.Decode(string(text), into)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return fmt.Errorf("%s: unknown key %q", path, unknown[0].String())
	}
	return nil
}

// lines lists those of a text that are not blank.
func lines(text string) (all []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			all = append(all, line)
		}
	}
	return all
}
