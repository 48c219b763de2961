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
func (p *Pack) merge(pack *node, whole []string, preface *node) {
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
			p.faults.add(preface.culprit(err).faultf("replace: %w", err))
			continue
		}
		p.passages = append(p.passages, passage{name: name{kind: whole[i]}, line: preface.find(func(key string, _ *node) bool { return Fold(key) == "replace" }).line, removes: true})
		if pack.keys[whole[i]] == nil {
			pack.keys[whole[i]] = &node{file: p.file, line: 1, items: []*node{}}
		}
	}
	for _, key := range pack.order() {
		if lists[key] != nil {
			p.mergeKind(key, lists[key], pack.keys[key], slices.Contains(whole, key))
		} else if !p.replaceValue(key, pack.keys[key]) {
			continue
		}
		delete(pack.keys, key)
	}
	// The game judges the keys that no built-in file has.
	if len(pack.keys) > 0 {
		p.roots = append(p.roots, pack)
	}
}

// replaceValue replaces a track, a table or a number whole, if there is one.
func (p *Pack) replaceValue(key string, value *node) bool {
	for _, root := range slices.Backward(p.roots) {
		if old := root.keys[key]; old != nil {
			if old.keys["source"] != nil && value.keys != nil && value.keys["source"] == nil {
				value.keys["source"] = &node{file: p.file, line: value.line, value: FromPack}
			}
			if !same(old, value) {
				p.changes = append(p.changes, change{kind: key})
			}
			p.passages = append(p.passages, passage{name: name{kind: key}, line: value.line})
			root.keys[key] = value
			return true
		}
	}
	return false
}

func same(a, b *node) bool { return reflect.DeepEqual(a.plain(), b.plain()) }

func (p *Pack) mergeKind(kind string, lists []*node, entries *node, whole bool) {
	if entries.items == nil {
		p.faults.add(entries.faultf("each %s must start with [[%s]], in double brackets", kind, kind))
		return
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
		id, entry := p.readEntry(kind, written, builtIn, last.items[0])
		if line, twice := lines[id]; twice {
			p.faults.add(written.faultf("%s %q is already at line %d", kind, id, line))
			continue
		} else if id == "" {
			continue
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
}

// wishes are the keys of an entry that speak of the pack, and that the game never sees.
var wishes = []string{"amend", "remove", "checked"}

// readEntry returns the entry that a pack's table stands for, or nil if it removes one. The id
// is empty if the table cannot be used. model is any built-in entry of the kind.
func (p *Pack) readEntry(kind string, written *node, builtIn map[string]*node, model *node) (id string, entry *node) {
	var numbered struct{ ID string }
	var wish struct{ Amend, Remove, Checked bool }
	idNode := written.keys["id"]
	if err := written.take("id").decode(&numbered); err != nil {
		p.faults.add(err)
		return "", nil
	}
	if id = Slug(numbered.ID); id == "" {
		p.faults.add(written.faultf(`this %s needs an "id" of Latin letters or digits`, kind))
		return "", nil
	}
	p.faults.add(written.take(wishes...).decode(&wish))
	if (wish.Amend || wish.Remove) && builtIn[id] == nil {
		means := Meaning(id)
		for _, other := range slices.Sorted(maps.Keys(builtIn)) {
			if builtIn[other].goesBy(means) {
				id = other
			}
		}
	}
	at := passage{name: name{kind, id}, line: written.line, removes: wish.Remove}
	if wish.Amend && len(written.keys) == 1 {
		at.only = written.keys[written.order()[0]].line
	}
	p.passages = append(p.passages, at)
	written.keys["id"], idNode.value = idNode, id
	switch {
	case (wish.Amend || wish.Remove) && builtIn[id] == nil:
		p.faults.add(idNode.fault(unknown("built-in "+kind, id, builtIn)))
		return "", nil
	case wish.Remove:
		return id, nil
	case wish.Amend:
		keys := maps.Clone(builtIn[id].keys)
		maps.Copy(keys, written.keys)
		written.keys = keys
	}
	for _, key := range []string{"name", "title"} {
		if given := written.keys[key]; model.text(key) != "" && (given == nil || given.value == "") {
			hint := ""
			if builtIn[id] != nil && !wish.Amend {
				hint = "; to keep the keys that it leaves out, add amend = true"
			}
			p.faults.add(written.faultf("%s %q needs a %q%s", kind, id, key, hint))
		}
	}
	if p.checked[at.name] = wish.Checked; model.keys["source"] != nil {
		p.credit(at.name, written)
	}
	return id, written
}

// credit gives an entry the source that the pack implies. One that has been checked is as in the box, whatever it was before.
func (p *Pack) credit(id name, entry *node) {
	source := entry.blank()
	if p.sources[id] = entry.text("source"); p.checked[id] {
		source.value = FromBox
	} else if entry.keys["source"] == nil {
		source.value = FromPack
	} else {
		return
	}
	entry.keys["source"] = source
}
