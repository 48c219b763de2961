package draft

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"brinkmanship/engine/content"
)

// Text is the draft as a pack that holds only what differs from the built-in content.
func (d *Draft) Text() string {
	if d.now.text == "" {
		d.now.text = d.write(d.now)
	}
	return d.now.text
}

func (d *Draft) write(v version) string {
	var text strings.Builder
	fmt.Fprintf(&text, "pack.format = 1\npack.game = %s\npack.title = %s\n", spell(d.game), spell(v.title))
	if len(d.whole) > 0 {
		fmt.Fprintf(&text, "pack.replace = %s\n", spell(List(d.whole)))
	}
	keys := slices.Sorted(maps.Keys(v.Values))
	if checked := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !v.checked[Ref{Kind: key}] }); len(checked) > 0 {
		fmt.Fprintf(&text, "pack.checked = %s\n", spell(List(checked)))
	}
	for _, key := range keys {
		if !equal(v.Values[key], d.builtIn.Values[key]) {
			fmt.Fprintf(&text, "\n%s = %s\n", spellKey(key), spell(v.Values[key]))
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(d.builtIn.Entries)) {
		d.writeKind(&text, v, kind)
	}
	for _, plate := range v.plates {
		keys := content.Table{"id": plate.ID}
		if plate.Name != "" {
			keys["name"] = plate.Name
		}
		if plate.Territories != nil {
			keys["territories"] = List(plate.Territories)
		}
		if plate.Latitude != nil && plate.Longitude != nil {
			keys["latitude"], keys["longitude"] = *plate.Latitude, *plate.Longitude
		}
		writeTable(&text, "plate", keys)
	}
	return text.String()
}

func (d *Draft) writeKind(text *strings.Builder, v version, kind string) {
	whole, builtIn := slices.Contains(d.whole, kind), map[string]content.Table{}
	for _, entry := range d.builtIn.Entries[kind] {
		builtIn[idOf(entry)] = entry
	}
	for _, entry := range v.Entries[kind] {
		id := idOf(entry)
		old, checked := builtIn[id], v.checked[Ref{kind, id}]
		delete(builtIn, id)
		keys := differences(entry, old)
		if len(keys) == 0 && !checked && !whole {
			continue
		}
		if len(keys) > 0 && old["source"] != nil && keys["source"] == nil && !checked {
			keys["source"] = content.FromPack
		}
		if keys["id"] = id; old != nil {
			keys["amend"] = true
		}
		if checked {
			keys["checked"] = true
		}
		writeTable(text, kind, keys)
	}
	for _, id := range slices.Sorted(maps.Keys(builtIn)) {
		if !whole {
			writeTable(text, kind, content.Table{"id": id, "remove": true})
		}
	}
}

// differences returns the keys that turn an old entry into a new one. A key cannot be taken away, only emptied.
func differences(entry, old content.Table) content.Table {
	keys := content.Table{}
	for key, value := range old {
		if entry[key] == nil && !empty(value) {
			keys[key] = emptied(value)
		}
	}
	for key, value := range entry {
		if value != nil && !equal(value, old[key]) {
			keys[key] = value
		}
	}
	if keys["source"] == "" {
		delete(keys, "source")
	}
	return keys
}

// writeTable starts with the keys that say which entry it is, and ends with those of several lines.
func writeTable(text *strings.Builder, kind string, keys content.Table) {
	first := []string{"id", "amend", "remove", "checked", "name"}
	rank := func(key string) int {
		if i := slices.Index(first, key); i >= 0 {
			return i
		}
		return len(first) + min(1, strings.Count(spell(keys[key]), "\n"))
	}
	fmt.Fprintf(text, "\n[[%s]]\n", kind)
	for _, key := range slices.SortedFunc(maps.Keys(keys), func(a, b string) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a, b)) }) {
		fmt.Fprintf(text, "%s = %s\n", spellKey(key), spell(keys[key]))
	}
}

func spellKey(key string) string {
	if key != "" && content.Slug(key) == strings.ToLower(key) {
		return key
	}
	return `"` + escape(key, false) + `"`
}

// spell writes a value in TOML.
func spell(value any) string {
	var parts []string
	switch v := value.(type) {
	case string:
		if strings.Contains(v, "\n") {
			return `"""` + "\n" + escape(v, true) + `"""`
		}
		return `"` + escape(v, false) + `"`
	case content.Table:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			parts = append(parts, " "+spellKey(key)+" = "+spell(v[key]))
		}
		return "{" + strings.Join(parts, ",") + " }"
	case []any:
		for _, item := range v {
			parts = append(parts, spell(item))
		}
		if len(parts) > 0 && strings.HasPrefix(parts[0], "{") {
			return "[\n  " + strings.Join(parts, ",\n  ") + ",\n]"
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case bool, int64, float64:
		return fmt.Sprint(v)
	}
	return spell(Text(value))
}

func escape(text string, keepLines bool) string {
	var escaped strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			escaped.WriteString(`\` + string(r))
		// A pack's reader takes the last two for stray marks where they stand bare.
		case unicode.IsControl(r) && (r != '\n' || !keepLines) || r == '\u00a0' || r == '\ufeff':
			fmt.Fprintf(&escaped, `\u%04x`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
