package draft

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/content"
)

// Text is a string, a number or a truth as words, and "" for no value.
func Text(value any) string {
	if text, isText := value.(string); isText || value == nil {
		return text
	}
	return fmt.Sprint(value)
}

// Items is the members of a list, and nil for anything else.
func Items(value any) []any {
	list, _ := value.([]any)
	return list
}

// Texts is the members of a list as words.
func Texts(value any) (texts []string) {
	for _, item := range Items(value) {
		texts = append(texts, Text(item))
	}
	return texts
}

// List is the reverse of [Texts].
func List(texts []string) []any {
	list := []any{}
	for _, text := range texts {
		list = append(list, text)
	}
	return list
}

// IsTrue reports whether a value is true, with quotes or without.
func IsTrue(value any) bool { return content.Fold(Text(value)) == "true" }

func valueAt(value any, path string) any {
	for key := range strings.SplitSeq(path, ".") {
		if i, err := strconv.Atoi(key); err != nil {
			table, _ := value.(content.Table)
			value = table[key]
		} else if list := Items(value); i < len(list) {
			value = list[i]
		} else {
			return nil
		}
	}
	return value
}

// withValue returns a copy of a table or a list with another value at a path.
func withValue(parent any, path string, value any) any {
	key, rest, deeper := strings.Cut(path, ".")
	if deeper {
		value = withValue(valueAt(parent, key), rest, value)
	}
	if i, err := strconv.Atoi(key); err == nil {
		list := slices.Clone(Items(parent))
		if list == nil {
			// The only lists that are indexed before they exist hold a number for each of two sides.
			list = []any{int64(0), int64(0)}
		}
		list[i] = value
		return list
	}
	table := content.Table{}
	if old, isTable := parent.(content.Table); isTable {
		maps.Copy(table, old)
	}
	if table[key] = value; empty(value) {
		delete(table, key)
	}
	return table
}

// empty reports whether a value means the same as leaving its key out.
func empty(value any) bool {
	switch v := value.(type) {
	case []any:
		return len(v) == 0
	case content.Table:
		return len(v) == 0
	}
	return value == nil || value == "" || value == false || value == int64(0)
}

// emptied is the empty value of the same type.
func emptied(value any) any {
	switch value.(type) {
	case []any:
		return []any{}
	case content.Table:
		return content.Table{}
	case string:
		return ""
	case bool:
		return false
	}
	return int64(0)
}

func equal(a, b any) bool {
	switch x := a.(type) {
	case []any:
		return slices.EqualFunc(x, Items(b), equal) && (len(x) > 0 || empty(b))
	case content.Table:
		y, _ := b.(content.Table)
		for key := range y {
			if x[key] == nil && !empty(y[key]) {
				return false
			}
		}
		for key := range x {
			if !equal(x[key], y[key]) {
				return false
			}
		}
		return y != nil || empty(b) && empty(x)
	}
	return a == b || empty(a) && empty(b)
}
