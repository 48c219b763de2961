// Package draft is a pack that is being edited: a game's content as plain values, with undo,
// which it writes as a pack that holds only the changes. It also describes the forms for those values.
package draft

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"brinkmanship/engine/content"
)

// Ref names an entry. Without an ID, Kind is a top-level key, such as a track.
type Ref struct{ Kind, ID string }

// Draft is a game's content with an owner's changes.
type Draft struct {
	game    string
	builtIn content.Contents
	// whole lists the kinds of which the pack has every entry, in its own order.
	whole      []string
	now        version
	undo, redo []version
}

// version is the draft at one moment. Its tables and lists are never changed, only replaced.
type version struct {
	content.Contents
	title   string
	checked map[Ref]bool
	plates  []content.Plate
	// subject is what the edit that made it was about.
	subject Ref
	// text is the pack, once it has been written.
	text string
}

// FirstTitle is that of a new pack.
const FirstTitle = "My box"

// Open starts from a pack's text, which may have faults, or from the built-in content if the text is empty.
func Open(game string, folder fs.FS, text string) (*Draft, error) {
	builtIn, err := content.ContentsOf(folder)
	if err != nil {
		return nil, err
	}
	d := &Draft{game: game, builtIn: builtIn, now: version{Contents: builtIn, title: FirstTitle, checked: map[Ref]bool{}}}
	if text == "" {
		return d, nil
	}
	pack, err := content.OpenPack("pack", []byte(text), func(string) (fs.FS, error) { return folder, nil })
	if err == nil {
		d.now.Contents, err = content.ContentsOf(pack)
	}
	if err != nil {
		return nil, err
	}
	d.now.title, d.now.plates, d.whole = pack.Title, pack.Plates, pack.Whole()
	for key := range d.now.Values {
		d.now.checked[Ref{Kind: key}] = pack.Checked(key, "")
	}
	for kind, entries := range d.now.Entries {
		for _, entry := range entries {
			at := Ref{kind, idOf(entry)}
			// This source is written for every changed entry, so it is no change of its own.
			if d.now.checked[at] = pack.Checked(kind, at.ID); entry["source"] == content.FromPack {
				entry["source"] = find(builtIn, at)["source"]
			}
		}
	}
	return d, nil
}

func idOf(entry content.Table) string { return Text(entry["id"]) }

func indexOf(all content.Contents, at Ref) int {
	return slices.IndexFunc(all.Entries[at.Kind], func(entry content.Table) bool { return idOf(entry) == at.ID })
}

// find returns an entry, or nil. A top-level value is given as a table with that one key.
func find(all content.Contents, at Ref) content.Table {
	if value, isValue := all.Values[at.Kind]; isValue && at.ID == "" {
		return content.Table{at.Kind: value}
	}
	if i := indexOf(all, at); i >= 0 {
		return all.Entries[at.Kind][i]
	}
	return nil
}

// Title is the pack's.
func (d *Draft) Title() string { return d.now.title }

// List returns the entries of a kind, in order.
func (d *Draft) List(kind string) (all []Ref) {
	for _, entry := range d.now.Entries[kind] {
		all = append(all, Ref{kind, idOf(entry)})
	}
	return all
}

// Removed lists the built-in entries of a kind that the pack takes out.
func (d *Draft) Removed(kind string) (all []Ref) {
	for _, entry := range d.builtIn.Entries[kind] {
		if at := (Ref{kind, idOf(entry)}); !d.Has(at) {
			all = append(all, at)
		}
	}
	return all
}

// Has reports whether an entry is in the game.
func (d *Draft) Has(at Ref) bool { return find(d.now.Contents, at) != nil }

// BuiltIn reports whether an entry is in the game without the pack.
func (d *Draft) BuiltIn(at Ref) bool { return find(d.builtIn, at) != nil }

// Name is an entry's, even if it has been removed.
func (d *Draft) Name(at Ref) string {
	entry := find(d.now.Contents, at)
	if entry == nil {
		entry = find(d.builtIn, at)
	}
	if name := Text(entry["name"]); name != "" {
		return name
	}
	return at.ID
}

// Changed reports whether an entry differs from the built-in one.
func (d *Draft) Changed(at Ref) bool { return !equal(find(d.now.Contents, at), find(d.builtIn, at)) }

// Checked reports whether the owner has checked an entry against the box.
func (d *Draft) Checked(at Ref) bool { return d.now.checked[at] }

// Get returns the value at a path of keys and indexes, such as "reward.us" or "factories.0", or nil.
func (d *Draft) Get(at Ref, path string) any { return valueAt(find(d.now.Contents, at), path) }

// edit makes one step that can be undone. An edit that changes nothing is no step.
func (d *Draft) edit(subject Ref, change func(v *version)) {
	was := d.Text()
	before := d.now
	d.now.Contents, d.now.checked, d.now.subject = before.Clone(), maps.Clone(before.checked), subject
	change(&d.now)
	if d.now.text = d.write(d.now); d.now.text == was {
		d.now = before
		return
	}
	d.undo, d.redo = append(d.undo, before), nil
}

// put replaces an entry, adds it or, if the table is nil, removes it.
func (v *version) put(at Ref, entry content.Table) {
	list, i := slices.Clone(v.Entries[at.Kind]), indexOf(v.Contents, at)
	switch {
	case at.ID == "":
		if value, kept := entry[at.Kind]; kept {
			v.Values[at.Kind] = value
		} else {
			v.Values[at.Kind] = emptied(v.Values[at.Kind])
		}
	case entry == nil:
		v.Entries[at.Kind] = slices.DeleteFunc(list, func(other content.Table) bool { return idOf(other) == at.ID })
	case i < 0:
		v.Entries[at.Kind] = append(list, entry)
	default:
		list[i] = entry
		v.Entries[at.Kind] = list
	}
}

func (v *version) set(at Ref, path string, value any) {
	v.put(at, withValue(find(v.Contents, at), path, value).(content.Table))
}

// Set changes the value at a path. An empty value leaves its key out.
func (d *Draft) Set(at Ref, path string, value any) {
	d.edit(at, func(v *version) { v.set(at, path, value) })
}

// Rename changes the pack's title.
func (d *Draft) Rename(title string) { d.edit(Ref{}, func(v *version) { v.title = title }) }

// Check ticks an entry as checked against the box, or takes the tick away.
func (d *Draft) Check(at Ref, checked bool) { d.edit(at, func(v *version) { v.checked[at] = checked }) }

// Add makes an entry with a name and the values of a model. Its id comes from the name.
func (d *Draft) Add(kind, name string, model content.Table) Ref {
	stem := content.Slug(name)
	if stem == "" {
		stem = kind
	}
	const longestStem = 60
	stem = content.Slug(stem[:min(len(stem), longestStem)])
	at := Ref{kind, stem}
	for n := 2; d.taken(at.ID); n++ {
		at.ID = fmt.Sprint(stem, "-", n)
	}
	entry := maps.Clone(model)
	entry["id"], entry["name"] = at.ID, name
	delete(entry, "source")
	delete(entry, "also")
	d.edit(at, func(v *version) { v.put(at, entry) })
	return at
}

// taken reports whether an entry of any kind has an id, or had it before it was removed.
func (d *Draft) taken(id string) bool {
	for kind := range d.builtIn.Entries {
		if d.Has(Ref{kind, id}) || d.BuiltIn(Ref{kind, id}) {
			return true
		}
	}
	return false
}

// Copy adds an entry like another.
func (d *Draft) Copy(at Ref, name string) Ref { return d.Add(at.Kind, name, find(d.now.Contents, at)) }

// Remove takes an entry out of the game, and out of the lists of links under some keys.
func (d *Draft) Remove(at Ref, links ...string) {
	d.edit(at, func(v *version) {
		v.put(at, nil)
		delete(v.checked, at)
		v.dropPlate(at.ID)
		for _, key := range links {
			for _, other := range v.listing(key, at.ID) {
				v.unlist(other, key, at.ID)
			}
		}
	})
}

func (v *version) dropPlate(id string) {
	v.plates = slices.DeleteFunc(slices.Clone(v.plates), func(p content.Plate) bool { return p.ID == id })
}

// Restore brings back the built-in entry, in its place in the order, or takes out one that was added.
func (d *Draft) Restore(at Ref) {
	d.edit(at, func(v *version) {
		delete(v.checked, at)
		if v.put(at, find(d.builtIn, at)); !d.BuiltIn(at) {
			v.dropPlate(at.ID)
		}
		if at.ID != "" && !slices.Contains(d.whole, at.Kind) {
			// An added entry has index -1, which sorts last as an unsigned number.
			place := func(entry content.Table) uint { return uint(indexOf(d.builtIn, Ref{at.Kind, idOf(entry)})) }
			slices.SortStableFunc(v.Entries[at.Kind], func(a, b content.Table) int { return cmp.Compare(place(a), place(b)) })
		}
	})
}

// CanUndo reports whether there is an edit to take back.
func (d *Draft) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether an edit has been taken back, with no other made since.
func (d *Draft) CanRedo() bool { return len(d.redo) > 0 }

// Undo takes back the last edit, and returns what it was about.
func (d *Draft) Undo() Ref {
	undone := d.now
	d.now, d.undo, d.redo = d.undo[len(d.undo)-1], d.undo[:len(d.undo)-1], append(d.redo, undone)
	return undone.subject
}

// Redo makes it again.
func (d *Draft) Redo() Ref {
	d.now, d.redo, d.undo = d.redo[len(d.redo)-1], d.redo[:len(d.redo)-1], append(d.undo, d.now)
	return d.now.subject
}

// Branch returns a draft that starts as this one stands, and whose edits do not reach it.
func (d *Draft) Branch() *Draft {
	return &Draft{game: d.game, builtIn: d.builtIn, whole: d.whole, now: d.now}
}

// Keys lists an entry's.
func (d *Draft) Keys(at Ref) []string { return slices.Sorted(maps.Keys(find(d.now.Contents, at))) }
