package script

import (
	"cmp"
	"errors"
	"fmt"
	"iter"

	"brinkmanship/engine/content"
)

// The faults of a line that has the wrong thing beneath it.
var (
	ErrTakesNoBlock = errors.New("it takes no indented lines")
	ErrNeedsBlock   = errors.New("it needs indented lines beneath it")
)

// UnknownWord is the fault of a line that starts with no word of the language.
type UnknownWord struct{ Err error }

func (u UnknownWord) Error() string { return u.Err.Error() }

// Language is one game's kind of script. A script is a flat list of steps, in which the head of a
// block is followed by the steps beneath it. Scope is what the lines of a block may refer to.
type Language[Step, Scope any] struct {
	// Read turns one line into a step, and returns the scope of the lines beneath it.
	Read func(at Position[Step, Scope]) (Step, Scope, error)
	// Size points to where a step keeps the number of steps beneath it.
	Size func(*Step) *uint8
	Tabs Tabs
	// Respell, if set, is [Vocabulary.Respell].
	Respell func(line string) (string, error)
}

// Position is a line and what stands around it.
type Position[Step, Scope any] struct {
	Text  string
	Scope Scope
	// Before holds the earlier lines of the same block, without the steps beneath them.
	Before []Step
	// HasBlock is set if lines are indented beneath it.
	HasBlock bool
}

// Parse reads a script of at most limit steps, which is below 256. The error joins a
// [content.LineError] for each line at fault.
func (l Language[Step, Scope]) Parse(text string, scope Scope, limit int) ([]Step, error) {
	lines, err := Lines(text, l.Tabs)
	if err != nil {
		return nil, err
	}
	if len(lines) > limit {
		return nil, fmt.Errorf("%d steps are more than the limit of %d", len(lines), limit)
	}
	var faults []error
	steps := l.parseBlock(lines, scope, &faults)
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	return steps, nil
}

func (l Language[Step, Scope]) parseBlock(lines []Line, scope Scope, faults *[]error) []Step {
	var steps, heads []Step
	for len(lines) > 0 {
		line, end := lines[0], 1
		for end < len(lines) && lines[end].Depth > line.Depth {
			end++
		}
		head, inner, err := l.read(Position[Step, Scope]{line.Text, scope, heads, end > 1})
		if err != nil {
			*faults = append(*faults, &content.LineError{Line: line.Text, Err: err, Earlier: line.Earlier})
		}
		var body []Step
		// Nothing can be said of the lines under a word that has no meaning.
		if _, unknown := errors.AsType[UnknownWord](err); !unknown {
			body = l.parseBlock(lines[1:end], inner, faults)
		}
		*l.Size(&head) = uint8(len(body))
		heads, steps, lines = append(heads, head), append(append(steps, head), body...), lines[end:]
	}
	return steps
}

// read takes a line as it is written or, if that fails, with ids in place of its names.
func (l Language[Step, Scope]) read(at Position[Step, Scope]) (Step, Scope, error) {
	head, inner, err := l.Read(at)
	if err == nil || l.Respell == nil {
		return head, inner, err
	}
	respelled, misspelt := l.Respell(at.Text)
	if respelled == "" {
		return head, inner, cmp.Or(misspelt, err)
	}
	at.Text = respelled
	return l.Read(at)
}

// Blocks yields each outermost step of a script with the steps beneath it.
func (l Language[Step, Scope]) Blocks(steps []Step) iter.Seq2[*Step, []Step] {
	return func(yield func(*Step, []Step) bool) {
		for rest := steps; len(rest) > 0; {
			end := 1 + int(*l.Size(&rest[0]))
			if !yield(&rest[0], rest[1:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

// Format writes steps as the lines that Parse reads. spell words one step, which stands in depth blocks.
func (l Language[Step, Scope]) Format(steps []Step, spell func(step *Step, depth int) string) []string {
	lines := []string{}
	var write func(steps []Step, depth int)
	write = func(steps []Step, depth int) {
		for head, body := range l.Blocks(steps) {
			lines = append(lines, fmt.Sprintf("%*s%s", 2*depth, "", spell(head, depth)))
			write(body, depth+1)
		}
	}
	write(steps, 0)
	return lines
}
