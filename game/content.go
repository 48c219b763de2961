package game

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing/fstest"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// contentFolder is where a game looks for its files.
const contentFolder = "content"

// format1 is the content that was released with save format 1, whose saves do not carry
// their own. It is never edited.
//
//go:embed format1
var format1 embed.FS

// lastLoaded saves reading the same content again for each decision of a bot.
var lastLoaded atomic.Pointer[Entry]

// Rules returns the game of a save, with the content that it began with. It is a match.Finder.
func Rules(id string, format int, saved rules.Content) (rules.Game, error) {
	builtIn, err := Find(id)
	if err != nil {
		return nil, err
	}
	if format == 1 {
		saved.Files = filesIn(format1, path.Join("format1", builtIn.Info().ID, contentFolder))
	}
	entry, err := Load(id, saved)
	if err != nil {
		return nil, fmt.Errorf("the save's own content cannot be loaded: %w", err)
	}
	return entry.Game, nil
}

// Of returns the entry for a match's game, with the same content.
func Of(g rules.Game) (Entry, error) { return Load(g.Info().ID, g.Info().Content) }

// Load returns a game with some content. Without files it has the built-in ones.
func Load(id string, wanted rules.Content) (Entry, error) {
	entry, err := Find(id)
	if err != nil {
		return Entry{}, err
	}
	id, builtIn := entry.Info().ID, entry.Info().Content
	if len(wanted.Files) == 0 {
		wanted.Files = builtIn.Files
	}
	if wanted.Equal(builtIn) {
		return entry, nil
	}
	if last := lastLoaded.Load(); last != nil && last.Info().ID == id && last.Info().Content.Equal(wanted) {
		return *last, nil
	}
	if !maps.Equal(wanted.Files, builtIn.Files) {
		if entry, err = entry.withFiles(wanted.Files); err != nil {
			return Entry{}, err
		}
	}
	if wanted.Pack == "" {
		return entry, nil
	}
	return layPack("pack", []byte(wanted.Pack), func(named string) (Entry, error) {
		if named != id {
			return Entry{}, fmt.Errorf("the pack is for %.40s, not %s", named, id)
		}
		return entry, nil
	})
}

// Changes is the least that [Load] needs in order to make this entry again.
func (e Entry) Changes() rules.Content {
	changes := e.Info().Content
	if builtIn, err := Find(e.Info().ID); err == nil && maps.Equal(changes.Files, builtIn.Info().Content.Files) {
		changes.Files = nil
	}
	return changes
}

func (e Entry) withFiles(files map[string]string) (Entry, error) {
	const mostFiles = 200
	folder, size := fstest.MapFS{}, 0
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !fs.ValidPath(name) || name == "." {
			return Entry{}, fmt.Errorf("%.80q is not the name of a file", name)
		}
		folder[path.Join(contentFolder, name)] = &fstest.MapFile{Data: []byte(files[name])}
		size += len(name) + len(files[name])
	}
	if size > content.MaxPack || len(files) > mostFiles {
		return Entry{}, fmt.Errorf("it is beyond the limit of %d files or %d MB", mostFiles, content.MaxPack>>20)
	}
	e.folder = folder
	return e.loadFrom(folder, rules.Content{Files: files})
}

// loadFrom returns the entry with the game that a folder or a pack describes. text is the same, as a save carries it.
func (e Entry) loadFrom(folder fs.FS, text rules.Content) (_ Entry, err error) {
	defer blameContent(&err)
	if e.Game, err = e.load(folder); err != nil {
		return Entry{}, err
	}
	e.Info().Content = text
	lastLoaded.Store(&e)
	return e, nil
}

// blameContent, when deferred, turns a panic into an error. It is the net beneath a game's own checks.
func blameContent(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the rules broke down with this content: %v", cause)
	}
}

// filesIn returns the text of each file beneath a folder that is built into the program, by its path from there.
func filesIn(embedded fs.FS, folder string) map[string]string {
	files := map[string]string{}
	// What is embedded can always be read.
	_ = fs.WalkDir(embedded, folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			data, _ := fs.ReadFile(embedded, name)
			files[strings.TrimPrefix(name, folder+"/")] = string(data)
		}
		return err
	})
	return files
}
