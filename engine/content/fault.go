package content

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"brinkmanship/engine/words"
)

// fault is an error at a line of a file.
type fault struct {
	file *source
	line int
	err  error
}

func (f *fault) Error() string {
	return words.Plain(fmt.Sprintf("%s:%d: %v", f.file.name, f.line, f.err))
}
func (f *fault) Unwrap() error { return f.err }

func (n *node) fault(err error) error { return &fault{n.file, n.line, err} }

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
}

func (e *LineError) Error() string { return fmt.Sprintf("%q: %v", brief(e.Line), e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

// Fault places an error within an entry: at the line of a [LineError], or else at
// what the message names. Without an id, kind is a top-level key.
func (f *Files) Fault(kind, id string, err error) error {
	entry, subject := f.entries[name{kind, id}], kind
	if id != "" {
		subject = fmt.Sprintf("%s %q", kind, id)
	}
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
	return entry.culprit(err).faultf("%s: %w", subject, err)
}

var quotation = regexp.MustCompile(`"([^"]+)"`)

// culprit is the part of an entry that an error speaks of.
func (n *node) culprit(err error) *node {
	if faulty, ok := errors.AsType[*LineError](err); ok {
		if line := n.scriptLine(faulty.Line); line != nil {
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
func (n *node) scriptLine(line string) (found *node) {
	is := func(other string) bool { return strings.TrimSpace(other) == strings.TrimSpace(line) }
	n.walk("", func(_ string, n *node) bool {
		text, _ := n.value.(string)
		script := strings.Split(text, "\n")
		if at := slices.IndexFunc(script, is); at >= 0 && text != "" {
			found = n.blank()
			written := strings.Split(n.file.text, "\n")[n.line-1:]
			found.line += max(0, slices.IndexFunc(written[:min(len(written), len(script)+1)], func(other string) bool {
				return is(strings.TrimRight(other, `"'`))
			}))
		}
		return found == nil
	})
	return found
}
