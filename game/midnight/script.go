package midnight

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/content"
)

// scope says what the lines of a script may refer to.
type scope struct {
	// anyStep allows the rules' own steps, as a save holds them.
	anyStep bool
	// place and side are set where "it" and "self" have a meaning.
	place, side bool
	// parent is the name of the enclosing block.
	parent string
}

// scriptLine is a line with its indent measured.
type scriptLine struct {
	indent int
	text   string
}

// parse reads a script: one step to a line, with the steps of a block indented
// beneath it. It adds the labels of options to the board.
func (b *board) parse(text string, sc scope) ([]step, error) {
	var lines []scriptLine
	margins := ""
	for raw := range strings.SplitSeq(text, "\n") {
		if trimmed := strings.TrimSpace(raw); trimmed != "" {
			indent := strings.Index(raw, trimmed)
			if margins = margins[:min(1, len(margins))] + raw[:indent]; strings.Contains(margins, " ") && strings.Contains(margins, "\t") {
				return nil, &content.LineError{Line: trimmed, Err: errors.New("indent with spaces or with tabs, not both")}
			}
			lines = append(lines, scriptLine{indent, trimmed})
		}
	}
	limit := maxScript
	if sc.anyStep {
		limit = maxDepth - maxScript
	}
	if len(lines) > limit {
		return nil, fmt.Errorf("%d steps are more than the limit of %d", len(lines), limit)
	}
	return b.parseBlock(lines, sc)
}

func (b *board) parseBlock(lines []scriptLine, sc scope) ([]step, error) {
	var steps []step
	previous := ""
	for len(lines) > 0 {
		line, end := lines[0], 1
		for end < len(lines) && lines[end].indent > line.indent {
			end++
		}
		st, err := b.parseStep(line.text, sc)
		if err == nil {
			err = checkNesting(st.op.rule(), sc.parent, previous, end > 1)
		}
		if err == nil && st.op == opOption && b.offers(steps, b.labels[st.ref]) {
			err = errors.New("another option has the same name")
		}
		if err != nil {
			return nil, &content.LineError{Line: line.text, Err: err}
		}
		previous = st.op.rule().name
		inner := sc
		inner.parent, inner.place, inner.side = previous, sc.place || st.op.bindsPlace(), sc.side || st.op.bindsSide()
		body, err := b.parseBlock(lines[1:end], inner)
		if err != nil {
			return nil, err
		}
		st.size = uint8(len(body))
		steps = append(append(steps, st), body...)
		lines = lines[end:]
	}
	return steps, nil
}

// offers reports whether one of these options would have the same move as the label.
func (b *board) offers(options []step, label string) bool {
	for option := range blocks(options) {
		if content.Slug(b.labels[option.ref]) == content.Slug(label) {
			return true
		}
	}
	return false
}

func checkNesting(rule *stepRule, parent, previous string, hasBody bool) error {
	if parent == opRolled.rule().name {
		parent = opRoll.rule().name
	}
	exclusive := parent == opRoll.rule().name || parent == opChoose.rule().name
	switch {
	case hasBody && !rule.block:
		return errors.New("it takes no indented lines")
	case !hasBody && rule.block && rule.within == "":
		return errors.New("it needs indented lines beneath it")
	case rule.within != "" && rule.within != parent:
		return fmt.Errorf("it belongs directly under %q", rule.within)
	case exclusive && rule.within != parent:
		return fmt.Errorf("it cannot stand directly under %q", parent)
	case rule == opElse.rule() && previous != opIf.rule().name && previous != opUnless.rule().name:
		return errors.New(`it must follow an "if" or an "unless"`)
	}
	return nil
}

func (b *board) parseStep(text string, sc scope) (step, error) {
	r := reader{board: b, scope: sc, line: text, words: content.Fields(text)}
	name := r.take()
	var known []string
	for o := range opCount {
		rule := o.rule()
		if !sc.anyStep && rule.text == nil {
			continue
		}
		if known = append(known, rule.name); rule.name != name {
			continue
		}
		st := step{op: o, side: neither}
		if err := r.fill(&st, rule.fields); err != nil {
			return st, err
		}
		if len(r.words) > 0 {
			return st, fmt.Errorf("%q is one word too many", r.words[0])
		}
		return st, nil
	}
	_, err := findIn[op]("effect", name, known)
	return step{}, err
}

// format writes steps as the lines that parse reads.
func (b *board) format(steps []step) []string {
	lines := []string{}
	for head, body := range blocks(steps) {
		rule := head.op.rule()
		lines = append(lines, strings.TrimSpace(rule.name+" "+b.spell(head, rule.fields)))
		for _, line := range b.format(body) {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

// blocks yields each outermost step of a script with the steps beneath it.
func blocks(steps []step) func(yield func(step, []step) bool) {
	return func(yield func(step, []step) bool) {
		for len(steps) > 0 {
			end := 1 + int(steps[0].size)
			if !yield(steps[0], steps[1:end]) {
				return
			}
			steps = steps[end:]
		}
	}
}

// pending returns n steps of the stack as a script, starting that far from the top.
func (s *state) pending(from, n int) []step {
	steps := slices.Clone(s.stack[s.depth-from-n : s.depth-from])
	slices.Reverse(steps)
	return steps
}
