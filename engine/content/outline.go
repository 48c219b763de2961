package content

import (
	"fmt"
	"strings"
)

// The limits of any file.
const (
	maxNesting = 12
	maxValues  = 100_000
	// maxMembers bounds the items of one list, and the keys of one table.
	maxMembers = 2_000
	maxKey     = 100
)

// scanner follows the shape of a TOML file. The TOML library keeps no line for a
// value and has no limits, so this goes first. It leaves faults of syntax to the library.
type scanner struct {
	file             *source
	at, line, values int
	err              error
}

// outline returns a file's tables and lists, with their lines and without their values.
func outline(file *source) (*node, error) {
	s := &scanner{file: file, line: 1}
	root := s.node(0, 0)
	table, depth := root, 0
	for file.tables = len(file.text); s.more(); {
		if start := s.at; s.accept("[") {
			file.tables = min(file.tables, start)
			table, depth = s.header(root)
		} else {
			s.pair(table, depth)
		}
	}
	return root, s.err
}

// refuse stops the scan.
func (s *scanner) refuse(format string, limit int) {
	if s.err == nil {
		s.err = &fault{file: s.file, line: s.line, err: fmt.Errorf(format, limit)}
	}
	s.at = len(s.file.text)
}

func (s *scanner) node(depth, siblings int) *node {
	switch s.values++; {
	case depth > maxNesting:
		s.refuse("lists and tables are nested deeper than the limit of %d", maxNesting)
	case siblings >= maxMembers:
		s.refuse("a list or a table is longer than the limit of %d", maxMembers)
	case s.values > maxValues:
		s.refuse("the file holds more than the limit of %d values", maxValues)
	}
	return &node{file: s.file, line: s.line}
}

func (s *scanner) rest() string { return s.file.text[s.at:] }

func (s *scanner) skip(n int) {
	n = min(n, len(s.rest()))
	s.line += strings.Count(s.rest()[:n], "\n")
	s.at += n
}

func (s *scanner) skipTo(stops string) {
	if n := strings.IndexAny(s.rest(), stops); n >= 0 {
		s.skip(n)
	} else {
		s.skip(len(s.rest()))
	}
}

// more passes spaces and comments, and reports whether anything follows.
func (s *scanner) more() bool {
	for {
		s.skip(len(s.rest()) - len(strings.TrimLeft(s.rest(), " \t\r\n")))
		if !strings.HasPrefix(s.rest(), "#") {
			return s.rest() != ""
		}
		s.skipTo("\n")
	}
}

func (s *scanner) accept(mark string) bool {
	found := s.more() && strings.HasPrefix(s.rest(), mark)
	if found {
		s.at += len(mark)
	}
	return found
}

// quoted passes a string, if one is next.
func (s *scanner) quoted() bool {
	for _, quote := range []string{`"""`, `'''`, `"`, `'`} {
		if !s.accept(quote) {
			continue
		}
		for s.rest() != "" && !strings.HasPrefix(s.rest(), quote) && (len(quote) == 3 || s.rest()[0] != '\n') {
			if quote[0] == '"' && s.rest()[0] == '\\' {
				s.skip(1)
			}
			s.skip(1)
			s.skipTo("\"'\\\n")
		}
		s.skip(len(s.rest()) - len(strings.TrimLeft(s.rest(), quote[:1])))
		return true
	}
	return false
}

// key follows a dotted key down from a table.
func (s *scanner) key(n *node, depth int) (*node, int) {
	for more := true; more; more = s.accept(".") {
		s.more()
		start := s.at
		if !s.quoted() {
			s.skip(1)
			s.skipTo(" \t\r\n.=]")
		}
		key := strings.Trim(s.file.text[start:s.at], `"'`)
		if s.at-start > maxKey {
			s.refuse("bad TOML: a key is longer than the limit of %d characters", maxKey)
		}
		if len(n.items) > 0 {
			n = n.items[len(n.items)-1]
		}
		if n.keys == nil {
			n.keys = map[string]*node{}
		}
		if depth++; n.keys[key] == nil {
			n.keys[key] = s.node(depth, len(n.keys))
		}
		n = n.keys[key]
	}
	return n, depth
}

func (s *scanner) header(root *node) (*node, int) {
	listed := s.accept("[")
	table, depth := s.key(root, 0)
	if listed {
		table.items = append(table.items, s.node(depth, len(table.items)))
		table = table.items[len(table.items)-1]
	}
	s.skipTo("\n")
	return table, depth
}

func (s *scanner) pair(table *node, depth int) {
	if n, depth := s.key(table, depth); s.accept("=") {
		s.value(n, depth)
	} else {
		// The library reads no further than this fault.
		s.at = len(s.file.text)
	}
}

func (s *scanner) value(n *node, depth int) {
	switch {
	case s.quoted():
	case s.accept("["):
		for !s.accept("]") && s.more() {
			item := s.node(depth+1, len(n.items))
			n.items = append(n.items, item)
			s.value(item, depth+1)
			s.accept(",")
		}
	case s.accept("{"):
		for !s.accept("}") && s.more() {
			s.pair(n, depth)
			s.accept(",")
		}
	default:
		s.skip(1)
		s.skipTo(",]}#\n")
	}
}
