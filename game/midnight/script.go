package midnight

import (
	"errors"
	"fmt"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/script"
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

// language is the shape of a script. Reading one also needs a board, which parse supplies.
var language = script.Language[step, scope]{Size: func(st *step) *uint8 { return &st.size }}

// parse reads a script. It adds the labels of options to the board.
func (b *board) parse(text string, sc scope) ([]step, error) {
	limit := maxScript
	if sc.anyStep {
		limit = maxDepth - maxScript
	}
	reading := language
	reading.Read = b.parseLine
	if !sc.anyStep {
		reading.Respell = b.respell
	}
	return reading.Parse(text, sc, limit)
}

// parseLine reads one step, and returns the scope of the lines beneath it.
func (b *board) parseLine(at script.Position[step, scope]) (step, scope, error) {
	st, err := b.parseStep(at.Text, at.Scope)
	previous := ""
	if n := len(at.Before); n > 0 {
		previous = at.Before[n-1].kind.rule().name
	}
	if err == nil {
		err = checkNesting(st.kind.rule(), at.Scope.parent, previous, at.HasBlock)
	}
	if err == nil && st.kind == opOption && b.offers(at.Before, b.labels[st.label()]) {
		err = errors.New("another option has the same name")
	}
	inner := at.Scope
	inner.parent, inner.place, inner.side = st.kind.rule().name, inner.place || st.kind.bindsPlace(), inner.side || st.kind.bindsSide()
	return st, inner, err
}

// offers reports whether one of these options would have the same move as the label.
func (b *board) offers(options []step, label string) bool {
	for _, option := range options {
		if option.kind == opOption && content.Slug(b.labels[option.label()]) == content.Slug(label) {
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
		return script.ErrTakesNoBlock
	case !hasBody && rule.block && rule.within == "":
		return script.ErrNeedsBlock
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
	for o, rule := range stepRules.All() {
		if !sc.anyStep && rule.text == nil {
			continue
		}
		if known = append(known, rule.name); rule.name != name {
			continue
		}
		st := step{kind: o, side: Neither}
		if err := r.fill(&st, rule.fields); err != nil {
			return st, err
		}
		if len(r.words) > 0 {
			return st, fmt.Errorf("%q is one word too many", r.words[0])
		}
		return st, nil
	}
	_, err := findIn[StepKind]("effect", name, known)
	return step{}, script.UnknownWord{Err: err}
}

// format writes steps as the lines that parse reads.
func (b *board) format(steps []step) []string {
	return language.Format(steps, func(st *step, _ int) string {
		rule := st.kind.rule()
		return strings.TrimSpace(rule.name + " " + b.spell(*st, rule.fields))
	})
}
