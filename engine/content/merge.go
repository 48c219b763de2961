package content

import (
	"maps"
	"reflect"
	"slices"

	"brinkmanship/engine/rules"
)

func unknown[T any](kind, name string, known map[string]T) error {
	return rules.Unknown(kind, name, slices.Sorted(maps.Keys(known)))
}

// merge puts a pack's values into the built-in files. The kinds named in whole lose
// every built-in entry that the pack does not repeat, and take the pack's order.
func (p *Pack) merge(pack *node, whole []string, preface *node) error {
	// lists holds each kind of entry, as a list in each file that has any.
	lists := map[string][]*node{}
	for _, root := range p.roots {
		for kind, list := range root.keys {
			if len(list.items) > 0 && list.items[0].text("id") != "" {
				lists[kind] = append(lists[kind], list)
			}
		}
	}
	for i, kind := range whole {
		if whole[i] = Fold(kind); lists[whole[i]] == nil {
			err := unknown("kind of entry", kind, lists)
			return preface.culprit(err).faultf("replace: %w", err)
		}
		if pack.keys[whole[i]] == nil {
			pack.keys[whole[i]] = &node{file: p.file, line: 1, items: []*node{}}
		}
	}
	for _, key := range pack.order() {
		if lists[key] != nil {
			if err := p.mergeKind(key, lists[key], pack.keys[key], slices.Contains(whole, key)); err != nil {
				return err
			}
		} else if !p.replaceValue(key, pack.keys[key]) {
			continue
		}
		delete(pack.keys, key)
	}
	// The game judges the keys that no built-in file has.
	if len(pack.keys) > 0 {
		p.roots = append(p.roots, pack)
	}
	return nil
}

// replaceValue replaces a track, a table or a number whole, if there is one.
func (p *Pack) replaceValue(key string, value *node) bool {
	for _, root := range slices.Backward(p.roots) {
		if old := root.keys[key]; old != nil {
			if !same(old, value) {
				p.changes = append(p.changes, change{kind: key})
			}
			root.keys[key] = value
			return true
		}
	}
	return false
}

func same(a, b *node) bool { return reflect.DeepEqual(a.plain(), b.plain()) }

func (p *Pack) mergeKind(kind string, lists []*node, entries *node, whole bool) error {
	if entries.items == nil {
		return entries.faultf("each %s must start with [[%s]], in double brackets", kind, kind)
	}
	builtIn := map[string]*node{}
	for _, list := range lists {
		for _, entry := range list.items {
			builtIn[entry.text("id")] = entry
		}
	}
	// given holds the pack's entries by id, and nil for those that it removes.
	given, lines, last, count := map[string]*node{}, map[string]int{}, lists[len(lists)-1], change{kind: kind}
	var appended []*node
	for _, written := range entries.items {
		id, entry, err := readEntry(kind, written, builtIn, last.items[0])
		if err != nil {
			return err
		}
		if line, twice := lines[id]; twice {
			return written.faultf("%s %q is already at line %d", kind, id, line)
		}
		if given[id], lines[id] = entry, written.line; entry == nil {
			continue
		}
		old := builtIn[id]
		if old == nil || whole {
			appended = append(appended, entry)
		}
		if old == nil {
			count.added++
		} else if !same(old, entry) {
			count.replaced++
		}
		if old == nil || old.text("name") != entry.text("name") {
			p.Names[id] = entry.text("name")
		}
	}
	for _, list := range lists {
		kept := []*node{}
		for _, old := range list.items {
			switch entry, named := given[old.text("id")]; {
			case entry == nil && (named || whole):
				count.removed++
				p.removed[name{kind, old.text("id")}] = true
			case !named:
				kept = append(kept, old)
			case !whole:
				kept = append(kept, entry)
			}
		}
		list.items = kept
	}
	last.items = append(last.items, appended...)
	if count != (change{kind: kind}) {
		p.changes = append(p.changes, count)
	}
	return nil
}

// readEntry returns the entry that a pack's table stands for, or nil if it removes
// one. model is any built-in entry of the kind.
func readEntry(kind string, written *node, builtIn map[string]*node, model *node) (id string, entry *node, err error) {
	if n := written.keys["id"]; n != nil {
		var numbered struct{ ID string }
		if err := written.take("id").decode(&numbered); err != nil {
			return "", nil, err
		}
		id = Slug(numbered.ID)
		written.keys["id"], n.value = n, id
	}
	if id == "" {
		return "", nil, written.faultf(`this %s needs an "id" of Latin letters or digits`, kind)
	}
	var wish struct{ Amend, Remove bool }
	if err := written.take("amend", "remove").decode(&wish); err != nil {
		return "", nil, err
	}
	switch {
	case (wish.Amend || wish.Remove) && builtIn[id] == nil:
		return "", nil, written.keys["id"].fault(unknown("built-in "+kind, id, builtIn))
	case wish.Remove:
		return id, nil, nil
	case wish.Amend:
		keys := maps.Clone(builtIn[id].keys)
		maps.Copy(keys, written.keys)
		written.keys = keys
	}
	for _, key := range []string{"name", "title"} {
		if given := written.keys[key]; model.text(key) != "" && (given == nil || given.value == "") {
			hint := ""
			if builtIn[id] != nil {
				hint = "; to keep the keys that it leaves out, add amend = true"
			}
			return "", nil, written.faultf("%s %q needs a %q%s", kind, id, key, hint)
		}
	}
	return id, written, nil
}
