package content

import (
	"io/fs"
	"maps"
)

// Table is an entry's keys and values, as the TOML library gives them.
type Table = map[string]any

// Contents is all that is in a game's files, as plain values.
type Contents struct {
	// Entries holds each kind's in order, and Values the top-level keys that are no kind of entry.
	Entries map[string][]Table
	Values  Table
}

// ContentsOf reads a folder, or a [Pack] with the folder beneath it. It has each source as it was written.
func ContentsOf(folder fs.FS) (all Contents, err error) {
	pack, packed := folder.(*Pack)
	var roots []*node
	if packed {
		roots = pack.roots
	} else if roots, err = parseFolder(folder); err != nil {
		return Contents{}, err
	}
	all = Contents{map[string][]Table{}, Table{}}
	for _, root := range roots {
		for key, list := range root.keys {
			if list.items == nil || len(list.items) > 0 && list.items[0].text("id") == "" {
				all.Values[key] = list.plain()
				continue
			}
			for _, entry := range list.items {
				table := Table{}
				for key, value := range entry.keys {
					table[Fold(key)] = value.plain()
				}
				if packed && pack.checked[name{key, entry.text("id")}] {
					table["source"] = pack.sources[name{key, entry.text("id")}]
				}
				all.Entries[key] = append(all.Entries[key], table)
			}
		}
	}
	return all, nil
}

// Checked reports whether the pack's owner has checked an entry against the box. Without an id, kind is a top-level key.
func (p *Pack) Checked(kind, id string) bool { return p.checked[name{kind, id}] }

// Whole lists the kinds of which the pack's entries are the only ones.
func (p *Pack) Whole() []string { return p.whole }

// Clone returns a copy that shares only its tables.
func (c Contents) Clone() Contents { return Contents{maps.Clone(c.Entries), maps.Clone(c.Values)} }
