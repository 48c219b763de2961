package content

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"brinkmanship/engine/words"
)

// fault is an error at a line of a file. Line 0 is the whole file.
type fault struct {
	file *source
	line int
	err  error
	// about is the entry, where that is known.
	about name
	// linking is set on a fault that a game found in values that had been read, and follows on one that came after others.
	linking, follows bool
}

func (f *fault) Error() string {
	switch {
	case f.file == nil:
		return f.err.Error()
	case f.line == 0:
		return words.Plain(fmt.Sprintf("%s: %v", f.file.name, f.err))
	}
	return words.Plain(fmt.Sprintf("%s:%d: %v", f.file.name, f.line, f.err))
}
func (f *fault) Unwrap() error { return f.err }

func (n *node) fault(err error) error { return &fault{file: n.file, line: n.line, err: err} }

func (n *node) faultf(format string, args ...any) error { return n.fault(fmt.Errorf(format, args...)) }

// brief cuts what a message repeats from a file.
func brief(text string) string {
	const longest = 160
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return text
}

// LineError is a fault in one line of an entry, such as an effect.
type LineError struct {
	Line string
	Err  error
	// Earlier counts the lines before it in its script that read the same.
	Earlier int
}

func (e *LineError) Error() string { return fmt.Sprintf("%q: %v", brief(e.Line), e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

// Fault places an error within an entry: at the line of a [LineError], or else at
// what the message names. Without an id, kind is a top-level key.
func (f *Files) Fault(kind, id string, err error) error {
	subject := name{kind, id}
	entry := f.entries[subject]
	// A game may call a kind by other words than its key.
	if file := f.gathered[name{kind, id}]; entry == nil && file != nil {
		entry = file
		file.walk("", func(_ string, n *node) bool {
			if n.text("id") == id {
				entry = n
			}
			return entry == file
		})
	}
	if entry == nil {
		return fmt.Errorf("%s: %w", subject, err)
	}
	var each, placed report
	each.add(err)
	for _, err := range each {
		at := entry.culprit(err)
		placed = append(placed, &fault{file: at.file, line: at.line, err: fmt.Errorf("%s: %w", subject, err), about: subject, linking: true})
	}
	return placed
}

var quotation = regexp.MustCompile(`"([^"]+)"`)

// culprit is the part of an entry that an error speaks of.
func (n *node) culprit(err error) *node {
	if faulty, ok := errors.AsType[*LineError](err); ok {
		if line := n.scriptLine(faulty.Line, faulty.Earlier); line != nil {
			return line
		}
	}
	message, _, _ := strings.Cut(err.Error(), ";")
	for word := range strings.FieldsSeq(quotation.ReplaceAllString(message, "")) {
		if key, isPath := strings.CutSuffix(word, ":"); isPath {
			n = n.find(func(under string, _ *node) bool { return under == key })
		}
	}
	if quoted := quotation.FindStringSubmatch(message); quoted != nil {
		return n.find(func(key string, n *node) bool {
			text, _ := n.value.(string)
			return key == quoted[1] || slices.Contains(strings.Split(Fold(text), ","), Fold(quoted[1]))
		})
	}
	first, _, _ := strings.Cut(message[strings.LastIndex(message, ":")+1:], " is ")
	return n.find(func(key string, _ *node) bool { return key == strings.TrimSpace(first) })
}

// find returns the nearest node beneath n that matches, or n itself.
func (n *node) find(match func(key string, n *node) bool) *node {
	for queue := []*node{n}; len(queue) > 0; queue = queue[1:] {
		for _, item := range queue[0].items {
			if match("", item) {
				return item
			}
			queue = append(queue, item)
		}
		for _, key := range queue[0].order() {
			child := queue[0].keys[key]
			if match(key, child) {
				return child
			}
			queue = append(queue, child)
		}
	}
	return n
}

// scriptLine finds a line within the entry's strings, or returns nil.
func (n *node) scriptLine(line string, earlier int) (found *node) {
	is := func(other string) bool { return strings.TrimSpace(other) == strings.TrimSpace(line) }
	n.walk("", func(_ string, n *node) bool {
		text, _ := n.value.(string)
		script := strings.Split(text, "\n")
		if at := slices.IndexFunc(script, is); at >= 0 && text != "" {
			found = n.blank()
			written := strings.Split(n.file.text, "\n")[n.line-1:]
			for i, other := range written[:min(len(written), len(script)+1)] {
				if earlier >= 0 && (is(other) || is(strings.TrimRight(other, `"'`))) {
					found.line, earlier = n.line+i, earlier-1
				}
			}
		}
		return found == nil
	})
	return found
}
