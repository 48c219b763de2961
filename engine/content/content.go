// Package content reads a game's TOML files, and says where in them a fault lies.
package content

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// Files remembers which file each entry came from.
type Files struct {
	// Hash changes whenever any file does.
	Hash  string
	texts map[string]string
	// homes maps an entry's kind and id to its file.
	homes map[[2]string]string
}

// File is one file being read.
type File struct {
	files *Files
	name  string
}

// Read calls back for each file beneath the folder "content", in order of name.
func Read(folder fs.FS, each func(File) error) (*Files, error) {
	files := &Files{texts: map[string]string{}, homes: map[[2]string]string{}}
	hash := sha256.New()
	err := fs.WalkDir(folder, "content", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, path)
		if err != nil {
			return err
		}
		hash.Write(data)
		name := strings.TrimPrefix(path, "content/")
		files.texts[name] = string(data)
		if err := each(File{files, name}); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	})
	files.Hash = hex.EncodeToString(hash.Sum(nil)[:8])
	return files, err
}

// Decode fills a struct from the file. A key that the struct lacks is an error,
// unless it lies beneath one of the free-form ones.
func (f File) Decode(into any, freeForm ...string) error {
	meta, err := toml.Decode(f.files.texts[f.name], into)
	if err != nil {
		return err
	}
	for _, key := range meta.Undecoded() {
		if !slices.ContainsFunc(freeForm, func(prefix string) bool { return strings.HasPrefix(key.String(), prefix) }) {
			return fmt.Errorf("unknown key %q", key.String())
		}
	}
	return nil
}

// Gather appends a file's entries of one kind to all. Each needs an id of its own.
func Gather[T any](f File, kind string, all *[]T, entries []T, idOf func(T) string) error {
	for _, entry := range entries {
		id := idOf(entry)
		if id == "" || id != Slug(id) {
			return fmt.Errorf("%s id %q must be lower-case words joined by hyphens", kind, id)
		}
		if other, taken := f.files.homes[[2]string{kind, id}]; taken {
			return fmt.Errorf("%s %q is already in %s", kind, id, other)
		}
		f.files.homes[[2]string{kind, id}] = f.name
		*all = append(*all, entry)
	}
	return nil
}

// LineError is a fault in one line of an entry, such as an effect.
type LineError struct {
	Line string
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("%q: %v", e.Line, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

// Fault places an error at its entry or, for a [LineError], at its line.
func (f *Files) Fault(kind, id string, err error) error {
	file := f.homes[[2]string{kind, id}]
	lines := strings.Split(f.texts[file], "\n")
	at := max(0, slices.IndexFunc(lines, func(line string) bool {
		return strings.HasPrefix(line, "id ") && strings.HasSuffix(line, `"`+id+`"`)
	}))
	if faulty, ok := errors.AsType[*LineError](err); ok {
		at += max(0, slices.IndexFunc(lines[at:], func(line string) bool { return strings.Contains(line, faulty.Line) }))
	}
	return fmt.Errorf("%s:%d: %s %q: %w", file, at+1, kind, id, err)
}

// Slug turns words into an id, or a word of a move's name.
func Slug(words string) string {
	plain := strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(words))
	return strings.Join(strings.FieldsFunc(plain, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "-")
}
