package content

import (
	"maps"
	"slices"
	"strings"
)

// Meaning returns a test of whether something typed stands for a name as the screen shows it. Case, accents, marks and a
// leading "the" do not matter. Of several words, one may be cut to its initial or shortened with a full stop: "W Germany", "Dom. Rep.".
func Meaning(typed string) func(shown string) bool {
	bare := func(text string) []string { return strings.Split(strings.TrimPrefix(Slug(text), "the-"), "-") }
	words, marked := bare(typed), lower(typed)
	same := func(word, whole string) bool {
		short := len(word) == 1 || strings.Contains(marked, word+".")
		return word == whole || len(words) > 1 && short && strings.HasPrefix(whole, word)
	}
	return func(shown string) bool { return words[0] != "" && slices.EqualFunc(words, bare(shown), same) }
}

// goesBy reports whether an entry's name, or one of those under its "also", passes a test.
func (n *node) goesBy(means func(string) bool) bool {
	if also := n.keys["also"]; also != nil {
		for _, item := range also.items {
			if text, _ := item.value.(string); means(text) {
				return true
			}
		}
	}
	return means(n.text("name"))
}

// directory finds entries by the names that the screen shows.
type directory struct {
	// entries holds each kind's, and kinds the kinds whose ids the built-in content has under each key.
	entries map[string][]*node
	kinds   map[string][]string
}

func newDirectory(builtIn []*node, pack *node) *directory {
	d := &directory{map[string][]*node{}, map[string][]string{}}
	kindsOf := map[string][]string{}
	for _, root := range append(slices.Clip(builtIn), pack) {
		for _, key := range root.order() {
			for _, entry := range root.keys[key].items {
				if id := entry.text("id"); id != "" {
					d.entries[key], kindsOf[id] = append(d.entries[key], entry), append(kindsOf[id], key)
				}
			}
		}
	}
	// A key under which anything but an id stands is free to hold any word.
	free := map[string]bool{"id": true}
	for _, root := range builtIn {
		root.walk("", func(key string, n *node) bool {
			text, _ := n.value.(string)
			first, _, _ := strings.Cut(text, ",")
			free[key] = free[key] || first != "" && kindsOf[first] == nil
			for _, kind := range kindsOf[first] {
				if !slices.Contains(d.kinds[key], kind) {
					d.kinds[key] = append(d.kinds[key], kind)
				}
			}
			return true
		})
	}
	maps.DeleteFunc(d.kinds, func(key string, _ []string) bool { return free[key] })
	return d
}

// idOf returns the id of the entry of some kinds that has a name, or "".
func (d *directory) idOf(typed string, kinds ...string) (id string) {
	folded, means := Fold(typed), Meaning(typed)
	for _, kind := range kinds {
		if slices.ContainsFunc(d.entries[kind], func(entry *node) bool { return entry.text("id") == folded }) {
			return folded
		}
	}
	for _, kind := range kinds {
		for _, entry := range d.entries[kind] {
			if entry.goesBy(means) {
				return entry.text("id")
			}
		}
	}
	return ""
}

// resolve turns the names in a pack's values into ids.
func (d *directory) resolve(pack *node, s *spelling) {
	// Each search reads every name, so a file of nothing but unknown ones is not searched to its end.
	misses, found := 0, map[[2]string]string{}
	pack.walk("", func(key string, n *node) bool {
		text, _ := n.value.(string)
		if text == "" || s.prose[key] || d.kinds[key] == nil || strings.Contains(text, "\n") {
			return true
		}
		parts := strings.Split(text, ",")
		for i, part := range parts {
			id, sought := found[[2]string{key, part}]
			if !sought {
				id = d.idOf(part, d.kinds[key]...)
				found[[2]string{key, part}] = id
			}
			if id != "" {
				parts[i] = id
			} else if !sought {
				misses++
			}
		}
		n.value = strings.Join(parts, ",")
		return misses < 10*mostFaults
	})
}
