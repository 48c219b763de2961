// Package content reads a game's TOML files, lays a player's pack over them, and
// says where in them a fault lies.
package content

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"brinkmanship/engine/rules"
)

// Files remembers where each entry came from.
type Files struct {
	// Hash changes whenever anything in the files does, but for comments and layout.
	Hash string
	// entries holds each entry by its kind and id, and each top-level key with no id.
	entries map[name]*node
	// gathered holds the file of each entry that [Gather] has seen.
	gathered map[name]*node
	removed  map[name]bool
}

// name identifies an entry.
type name struct{ kind, id string }

// File is one file being read.
type File struct {
	files *Files
	root  *node
}

// Read calls back for each file beneath the folder "content", in order of name. If
// the folder is a [Pack], its entries stand in the files in place of the built-in ones.
func Read(folder fs.FS, each func(File) error) (*Files, error) {
	files := &Files{entries: map[name]*node{}, gathered: map[name]*node{}}
	var roots []*node
	var err error
	if pack, ok := folder.(*Pack); ok {
		roots, files.removed = pack.roots, pack.removed
	} else if roots, err = parseFolder(folder); err != nil {
		return nil, err
	}
	hash := sha256.New()
	for _, root := range roots {
		hash.Write(root.digest(nil))
		for kind, list := range root.keys {
			files.entries[name{kind, ""}] = list
			for _, entry := range list.items {
				if id := entry.text("id"); id != "" {
					files.entries[name{kind, id}] = entry
				}
			}
		}
		if err := each(File{files, root}); err != nil {
			if _, ok := errors.AsType[*fault](err); !ok {
				err = fmt.Errorf("%s: %w", root.file.name, err)
			}
			return nil, err
		}
	}
	files.Hash = hex.EncodeToString(hash.Sum(nil)[:8])
	return files, nil
}

// BuiltIn returns a game that was loaded from the program's own files, in which a fault is a bug.
func BuiltIn(g rules.Game, err error) rules.Game {
	if err != nil {
		panic("the built-in content is broken: " + err.Error())
	}
	return g
}

func parseFolder(folder fs.FS) (roots []*node, err error) {
	err = fs.WalkDir(folder, "content", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, path)
		if err != nil {
			return err
		}
		root, err := parse(&source{name: strings.TrimPrefix(path, "content/"), text: string(data)})
		roots = append(roots, root)
		return err
	})
	return roots, err
}

// Gather appends a file's entries of one kind to all. Each needs an id of its own.
func Gather[T any](f File, kind string, all *[]T, entries []T, idOf func(T) string) error {
	for _, entry := range entries {
		id := idOf(entry)
		if id == "" || id != Slug(id) {
			return fmt.Errorf("%s id %q must be lower-case words joined by hyphens", kind, id)
		}
		if other := f.files.gathered[name{kind, id}]; other != nil {
			return fmt.Errorf("%s %q is already in %s", kind, id, other.file.name)
		}
		f.files.gathered[name{kind, id}] = f.root
		*all = append(*all, entry)
	}
	return nil
}

// Removed reports whether a pack took this built-in entry out of the game.
func (f *Files) Removed(kind, id string) bool { return f.removed[name{kind, id}] }
