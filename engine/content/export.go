package content

import (
	"fmt"
	"io/fs"
	"strings"
)

const exportHeading = `# The built-in content of %s, as a pack to start from.
# An entry here replaces the built-in one with the same id, and a new id adds one.
# Deleting an entry from this file leaves the built-in one in the game: to take it
# out, add the line remove = true to it. docs/packs.md has the rest.

pack.format = %d
pack.game   = %q
pack.title  = "My pack"
`

// Export joins a game's files, comments and all, into one pack that changes nothing.
func Export(folder fs.FS, game, title string) (string, error) {
	roots, err := parseFolder(folder)
	if err != nil {
		return "", err
	}
	// TOML wants every top-level key above the first table.
	var keys, tables strings.Builder
	for _, root := range roots {
		text, at := root.file.text, root.file.tables
		// The comments just above a table go with it.
		for at > 0 {
			above := strings.LastIndexByte(text[:at-1], '\n') + 1
			if line := strings.TrimSpace(text[above:at]); line != "" && line[0] != '#' {
				break
			}
			at = above
		}
		for into, part := range map[*strings.Builder]string{&keys: text[:at], &tables: text[at:]} {
			if part = strings.TrimSpace(part); part != "" {
				fmt.Fprintf(into, "\n# ---- %s ----\n\n%s\n", root.file.name, part)
			}
		}
	}
	return fmt.Sprintf(exportHeading, title, packFormat, game) + keys.String() + tables.String(), nil
}
