package content

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// source is a file's text.
type source struct {
	name, text string
	// tables is the offset of its first table header, or its length.
	tables int
}

// node is a TOML value that knows where it was written: a table if it has keys, a
// list if it has items, and otherwise a string, a number or the like.
type node struct {
	file  *source
	line  int
	keys  map[string]*node
	items []*node
	value any
}

func parse(file *source) (*node, error) {
	root, err := outline(file)
	if err != nil {
		return nil, err
	}
	var values map[string]any
	if _, err := toml.Decode(file.text, &values); err != nil {
		if syntax, ok := errors.AsType[toml.ParseError](err); ok {
			return nil, syntaxFault(file, syntax)
		}
		return nil, root.fault(err)
	}
	root.fill(values)
	return root, nil
}

func syntaxFault(file *source, syntax toml.ParseError) error {
	at := min(max(0, syntax.Position.Start), len(file.text))
	cause := brief(syntax.Message)
	switch line := file.text[strings.LastIndexByte(file.text[:at], '\n')+1 : min(at+4, len(file.text))]; {
	case strings.ContainsAny(line, "“”‘„"):
		cause += `; use straight quotes ("), not a word processor's curly ones`
	case strings.Contains(cause, "EOF") || strings.Contains(cause, "end of file"):
		cause += "; is the file cut off, or a quote or a bracket left open?"
	}
	return &fault{file: file, line: 1 + strings.Count(file.text[:at], "\n"), err: fmt.Errorf("%w: %s", errSyntax, cause)}
}

var errSyntax = errors.New("bad TOML")

// parseLeniently goes on past a line that is not TOML, if that line is one key with all of its value.
func parseLeniently(file *source, faults *report) (*node, error) {
	// Each such line costs another reading of the whole.
	const mostSkipped = 20
	for skipped := 0; ; skipped++ {
		root, err := parse(file)
		bad, _ := errors.AsType[*fault](err)
		if !errors.Is(err, errSyntax) || skipped == mostSkipped {
			return root, err
		}
		lines := strings.Split(file.text, "\n")
		line := lines[bad.line-1]
		opensMore := strings.Contains(line, `"""`) || strings.Contains(line, "'''") || strings.Count(line, "[") != strings.Count(line, "]")
		if !strings.Contains(line, "=") || opensMore || strings.Contains(line, "{") {
			return nil, err
		}
		faults.add(err)
		lines[bad.line-1] = ""
		file.text = strings.Join(lines, "\n")
	}
}

// fill gives an outline its values. One that the outline lacks takes its parent's line.
func (n *node) fill(value any) {
	keys, items := n.keys, n.items
	n.keys, n.items = nil, nil
	add := func(value any) {
		item := n.blank()
		if i := len(n.items); i < len(items) {
			item = items[i]
		}
		item.fill(value)
		n.items = append(n.items, item)
	}
	switch value := value.(type) {
	case map[string]any:
		n.keys = make(map[string]*node, len(value))
		for key, v := range value {
			if n.keys[key] = keys[key]; keys[key] == nil {
				n.keys[key] = n.blank()
			}
			n.keys[key].fill(v)
		}
	case []map[string]any:
		n.items = []*node{}
		for _, v := range value {
			add(v)
		}
	case []any:
		n.items = []*node{}
		for _, v := range value {
			add(v)
		}
	default:
		n.value = value
	}
}

func (n *node) blank() *node { return &node{file: n.file, line: n.line} }

// order lists a table's keys as they were written.
func (n *node) order() []string {
	return slices.SortedFunc(maps.Keys(n.keys), func(a, b string) int {
		return cmp.Or(n.keys[a].line-n.keys[b].line, strings.Compare(a, b))
	})
}

// text is the string under a key, or "".
func (n *node) text(key string) (text string) {
	if child := n.keys[key]; child != nil {
		text, _ = child.value.(string)
	}
	return text
}

// walk visits a node and all beneath it, each with the key that it stands under, until visit returns false.
func (n *node) walk(key string, visit func(key string, n *node) bool) bool {
	if !visit(key, n) {
		return false
	}
	for _, item := range n.items {
		if !item.walk(key, visit) {
			return false
		}
	}
	if n.keys == nil {
		return true
	}
	for _, key := range n.order() {
		if !n.keys[key].walk(key, visit) {
			return false
		}
	}
	return true
}

// plain is the value as the TOML library gives it.
func (n *node) plain() any {
	switch {
	case n.keys != nil:
		table := make(map[string]any, len(n.keys))
		for key, child := range n.keys {
			table[key] = child.plain()
		}
		return table
	case n.items != nil:
		list := make([]any, len(n.items))
		for i, item := range n.items {
			list[i] = item.plain()
		}
		return list
	}
	return n.value
}

// digest appends the values, in a form that no layout affects.
func (n *node) digest(to []byte) []byte {
	word := func(text string) { to = append(binary.AppendUvarint(to, uint64(len(text))), text...) }
	to = binary.AppendUvarint(binary.AppendUvarint(to, uint64(len(n.keys))), uint64(len(n.items)))
	switch value := n.value.(type) {
	case string:
		word(value)
	case nil:
		for _, key := range slices.Sorted(maps.Keys(n.keys)) {
			word(key)
			to = n.keys[key].digest(to)
		}
		for _, item := range n.items {
			to = item.digest(to)
		}
	default:
		word(fmt.Sprint(value))
	}
	return to
}
