package newcoldwar

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// scope says what the lines of a script may refer to.
type scope struct {
	// saved allows the rules' own steps, and gives each outermost line its context.
	saved bool
	// it and there are set where those words have a meaning.
	it, there bool
	// parent is the enclosing step, if any.
	parent *step
}

// scriptLine is a line with its indent measured.
type scriptLine struct {
	indent int
	text   string
}

func scriptLines(text string) []scriptLine {
	var lines []scriptLine
	for raw := range strings.SplitSeq(text, "\n") {
		if trimmed := strings.TrimSpace(raw); trimmed != "" {
			lines = append(lines, scriptLine{strings.Index(raw, trimmed), trimmed})
		}
	}
	return lines
}

// parse reads a script: one step to a line, with the steps of a block indented beneath it.
func (b *board) parse(text string, sc scope) ([]step, error) {
	lines, limit := scriptLines(text), cardRoom
	if sc.saved {
		limit = saveRoom
	}
	if len(lines) > limit {
		return nil, fmt.Errorf("%d steps are more than the limit of %d", len(lines), limit)
	}
	script, err := b.parseBlock(lines, sc)
	if need := len(script) + copies(script); err == nil && need > limit {
		err = fmt.Errorf("its nested blocks need room for %d steps, and the limit is %d", need, limit)
	}
	return script, err
}

// copies is the most room that a script's repeated blocks add while it runs.
func copies(script []step) (most int) {
	for len(script) > 0 {
		head, body, rest := split(script)
		extra := copies(body)
		if head.who.several() {
			extra += 3 * (1 + len(body))
		}
		if head.kind.repeats() {
			extra += len(body)
		}
		most, script = max(most, extra), rest
	}
	return most
}

func (b *board) parseBlock(lines []scriptLine, sc scope) ([]step, error) {
	var steps []step
	afterTest := false
	for len(lines) > 0 {
		line, end := lines[0], 1
		for end < len(lines) && lines[end].indent > line.indent {
			end++
		}
		inner := sc
		st, err := b.parseStep(line.text, &inner)
		if err == nil {
			err = checkNesting(&st, sc.parent, afterTest, end > 1)
		}
		if err != nil {
			return nil, &content.LineError{Line: line.text, Err: err}
		}
		afterTest = st.kind == stepIf || st.kind == stepUnless
		inner.parent = &st
		inner.it = inner.it || st.kind == stepPick || st.kind == stepEach
		inner.there = inner.there || inner.it || st.kind == stepPickRegion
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

func checkNesting(st, parent *step, afterTest, hasBody bool) error {
	rule, underChoose := st.kind.rule(), parent != nil && parent.kind == stepChoose
	switch {
	case hasBody && !rule.block:
		return errors.New("it takes no indented lines")
	case !hasBody && rule.block && st.kind != stepOption:
		return errors.New("it needs indented lines beneath it")
	case st.kind == stepOption && !underChoose:
		return errors.New(`it belongs directly under "choose"`)
	case st.kind != stepOption && underChoose:
		return errors.New(`only an "option" can stand directly under "choose"`)
	case st.kind == stepElse && !afterTest:
		return errors.New(`it must follow an "if" or an "unless"`)
	case st.who != you && (st.kind == stepIf || st.kind == stepUnless || st.kind == stepElse || st.kind == stepOption || rule.text == nil):
		return errors.New("it cannot start with a power")
	case rule.together && st.only|st.not != 0:
		return errors.New(`a lasting effect takes no filters; put it under a "pick" or an "each"`)
	case rule.together && !st.who.fixed():
		return fmt.Errorf("%q can change, so a lasting effect cannot start with it", whoIDs[st.who])
	}
	return nil
}

// parseStep reads a line. One with a context of its own widens the scope.
func (b *board) parseStep(text string, sc *scope) (step, error) {
	st := do(0, Nobody)
	r := b.reader(text)
	if sc.parent != nil {
		st.context = sc.parent.context
	} else if sc.saved {
		r.context(&st.context)
		sc.it, sc.there = st.it != nowhere, st.there != noRegion
	}
	r.scope = *sc
	st.who = r.who()
	name := r.take()
	allowed := func(o stepKind) bool { return sc.saved && sc.parent == nil || o.rule().text != nil }
	for o := range opCount {
		if o.rule().name == name && allowed(o) {
			st.kind = o
			r.fill(&st, o.rule().args)
			return st, r.finish()
		}
	}
	var known []string
	for o := range opCount {
		if allowed(o) {
			known = append(known, o.rule().name)
		}
	}
	return st, rules.Unknown("effect", name, known)
}

// parseConditions reads one condition to a line.
func (b *board) parseConditions(text string) ([]step, error) {
	var steps []step
	for _, line := range scriptLines(text) {
		st := do(stepIf, Nobody)
		r := b.reader(line.text)
		if r.peek() == "not" {
			st.kind = stepUnless
			r.take()
		}
		r.fill(&st, condition)
		if err := r.finish(); err != nil {
			return nil, &content.LineError{Line: line.text, Err: err}
		}
		steps = append(steps, st)
	}
	return steps, nil
}

// format writes steps as the lines that parse reads from a save.
func (b *board) format(script []step, indent string) []string {
	var lines []string
	for len(script) > 0 {
		head, body, rest := split(script)
		var parts []string
		if head.who != you {
			parts = append(parts, whoIDs[head.who])
		}
		parts = b.spell(append(parts, head.kind.rule().name), head, head.kind.rule().args)
		if indent == "" {
			parts = b.spellContext(parts, head.context)
		}
		lines = append(lines, indent+strings.Join(parts, " "))
		lines, script = append(lines, b.format(body, indent+"  ")...), rest
	}
	return lines
}

func (b *board) spellContext(parts []string, in context) []string {
	if in.side != Nobody {
		parts = slices.Insert(parts, 0, in.side.ID()+":")
	}
	if in.it != nowhere {
		parts = append(parts, "it="+b.countries[in.it].ID)
	}
	if in.there != noRegion {
		parts = append(parts, "there="+b.regions[in.there].ID)
	}
	if in.card != NoCard {
		parts = append(parts, "card="+b.cards[in.card].ID)
	}
	if in.ends != 0 {
		parts = append(parts, "ends="+number(int(in.ends)))
	}
	return parts
}
