package draft

import (
	"maps"
	"slices"
)

// A link between two places is listed at one of its ends, under a key that says what kind of link it is.

// Linked lists the ids of the places that have a link of one kind with a place, whichever end lists it.
func (d *Draft) Linked(at Ref, key string) []string {
	ids := Texts(d.Get(at, key))
	for _, other := range d.now.listing(key, at.ID) {
		if !slices.Contains(ids, other.ID) {
			ids = append(ids, other.ID)
		}
	}
	return ids
}

// Link gives a place links of one kind with these others and no more. A new link takes the place of one of any other kind.
func (d *Draft) Link(at Ref, key string, others []string, kinds []string) {
	before := d.Linked(at, key)
	d.edit(at, func(v *version) {
		for _, id := range slices.Concat(before, others) {
			was, is := slices.Contains(before, id), slices.Contains(others, id)
			for _, kind := range kinds {
				if was != is && (is || kind == key) {
					v.cut(at, id, kind)
				}
			}
			if !was {
				v.set(at, key, List(append(Texts(find(v.Contents, at)[key]), id)))
			}
		}
	})
}

func (v *version) cut(at Ref, id, key string) {
	v.unlist(at, key, id)
	for _, other := range v.listing(key, at.ID) {
		if other.ID == id {
			v.unlist(other, key, at.ID)
		}
	}
}

// listing returns the entries that have an id in their list under a key.
func (v *version) listing(key, id string) (all []Ref) {
	for _, kind := range slices.Sorted(maps.Keys(v.Entries)) {
		for _, entry := range v.Entries[kind] {
			if slices.Contains(Texts(entry[key]), id) {
				all = append(all, Ref{kind, idOf(entry)})
			}
		}
	}
	return all
}

func (v *version) unlist(at Ref, key, id string) {
	v.set(at, key, List(slices.DeleteFunc(Texts(find(v.Contents, at)[key]), func(other string) bool { return other == id })))
}
