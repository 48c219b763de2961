// Package content reads a game's TOML files, lays a player's pack over them, and
// says where in them a fault lies.
package content

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"slices"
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
	// pack is the one that lies over the files, if any.
	pack   *Pack
	faults report
}

// name identifies an entry.
type name struct{ kind, id string }

func (n name) String() string {
	if n.id == "" {
		return n.kind
	}
	return fmt.Sprintf("%s %q", n.kind, n.id)
}

// File is one file being read.
type File struct {
	files *Files
	root  *node
}

// Read calls back for each file beneath the folder "content", in order of name. If
// the folder is a [Pack], its entries stand in the files in place of the built-in ones.
// Faults in the files wait for [Files.Link], so that all of them are reported together.
func Read(folder fs.FS, each func(File) error) (*Files, error) {
	files := &Files{entries: map[name]*node{}, gathered: map[name]*node{}}
	var roots []*node
	var err error
	if pack, ok := folder.(*Pack); ok {
		roots, files.pack, files.faults = pack.roots, pack, slices.Clone(pack.faults)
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

// Link runs a game's checks in order, and returns every fault found in the files. A check notes
// those that it can go on from with [Files.Note]. If it returns one, the later checks are not run.
func (f *Files) Link(checks ...func() error) error {
	for _, check := range checks {
		if !f.run(check) {
			break
		}
	}
	return f.faults.orNil()
}

func (f *Files) run(check func() error) (goOn bool) {
	defer func() {
		// A check may rely on what an earlier one has found fault with.
		if len(f.faults) > 0 {
			_ = recover()
		}
	}()
	faulty, err := len(f.faults) > 0, check()
	if _, placed := errors.AsType[*fault](err); err != nil && !placed && faulty {
		err = &fault{err: err, follows: true}
	}
	f.faults.add(err)
	return err == nil
}

// Note records the faults of an entry, if err has any, as [Files.Fault] places them.
func (f *Files) Note(kind, id string, err error) {
	if err != nil {
		f.faults.add(f.Fault(kind, id, err))
	}
}

// SoundBut reports whether the faults so far, if any, are all in entries of these kinds.
func (f *Files) SoundBut(kinds ...string) bool {
	return !slices.ContainsFunc(f.faults, func(err error) bool {
		at, placed := errors.AsType[*fault](err)
		if placed && at.about == (name{}) && f.pack != nil {
			return !slices.Contains(kinds, f.pack.passageAt(at.line).kind)
		}
		return !placed || !slices.Contains(kinds, at.about.kind)
	})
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
func (f *Files) Removed(kind, id string) bool { return f.pack != nil && f.pack.removed[name{kind, id}] }

// FromPack reports whether a pack wrote one key of an entry.
func (f *Files) FromPack(kind, id, key string) bool {
	entry := f.entries[name{kind, id}]
	return f.pack != nil && entry != nil && entry.keys[key] != nil && entry.keys[key].file == f.pack.file
}
