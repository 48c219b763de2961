package newcoldwar

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	scripts "brinkmanship/engine/script"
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

// language returns the game's kind of script. Packs in format 1 rely on its reading of tabs.
func (b *board) language() scripts.Language[step, scope] {
	return scripts.Language[step, scope]{Read: b.readLine, Size: func(st *step) *uint8 { return &st.size }, Tabs: scripts.TabIsOneSpace}
}

// parse reads a script: one step to a line, with the steps of a block indented beneath it.
func (b *board) parse(text string, sc scope) ([]step, error) {
	limit := cardRoom
	if sc.saved {
		limit = saveRoom
	}
	reading := b.language()
	if !sc.saved {
		reading.Respell = b.respell
	}
	script, err := reading.Parse(text, sc, limit)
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

// readLine returns a line's step, and the scope of the lines beneath it.
func (b *board) readLine(at scripts.Position[step, scope]) (step, scope, error) {
	inner := at.Scope
	st, err := b.parseStep(at.Text, &inner)
	afterTest := len(at.Before) > 0 && at.Before[len(at.Before)-1].isTest()
	inner.parent = &st
	inner.it = inner.it || st.kind == stepPick || st.kind == stepEach
	inner.there = inner.there || inner.it || st.kind == stepPickRegion
	if err != nil {
		return st, inner, err
	}
	return st, inner, checkNesting(&st, at.Scope.parent, afterTest, at.HasBlock)
}

func (st *step) isTest() bool { return st.kind == stepIf || st.kind == stepUnless }

func checkNesting(st, parent *step, afterTest, hasBody bool) error {
	rule, underChoose := st.kind.rule(), parent != nil && parent.kind == stepChoose
	switch {
	case hasBody && !rule.block:
		return scripts.ErrTakesNoBlock
	case !hasBody && rule.block && st.kind != stepOption:
		return scripts.ErrNeedsBlock
	case st.kind == stepOption && !underChoose:
		return errors.New(`it belongs directly under "choose"`)
	case st.kind != stepOption && underChoose:
		return errors.New(`only an "option" can stand directly under "choose"`)
	case st.kind == stepElse && !afterTest:
		return errors.New(`it must follow an "if" or an "unless"`)
	case st.who != you && (!st.kind.takesPerformer() || rule.text == nil):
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
	allowed := func(rule *stepRule) bool { return sc.saved && sc.parent == nil || rule.text != nil }
	for kind, rule := range stepRules.All() {
		if rule.name == name && allowed(rule) {
			st.kind = kind
			r.fill(&st, rule.args)
			return st, r.finish()
		}
	}
	var known []string
	for _, rule := range stepRules.All() {
		if allowed(rule) {
			known = append(known, rule.name)
		}
	}
	return st, scripts.UnknownWord{Err: rules.Unknown("effect", name, known)}
}

// parseConditions reads one condition to a line.
func (b *board) parseConditions(text string) ([]step, error) {
	var steps []step
	var f content.Check
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		st, err := b.parseCondition(line)
		if err != nil {
			if respelled, misspelt := b.requirements().RespellCondition(line); respelled != "" {
				st, err = b.parseCondition(respelled)
			} else {
				err = cmp.Or(misspelt, err)
			}
		}
		if err != nil {
			f.Note(&content.LineError{Line: line, Err: err})
		}
		steps = append(steps, st)
	}
	return steps, f.All()
}

func (b *board) parseCondition(line string) (step, error) {
	st, r := do(stepIf, Nobody), b.reader(line)
	if r.skip("not") {
		st.kind = stepUnless
	}
	r.fill(&st, condition)
	return st, r.finish()
}

// format writes steps as the lines that parse reads from a save.
func (b *board) format(script []step) []string {
	return b.language().Format(script, func(st *step, depth int) string {
		var parts []string
		if st.who != you {
			parts = append(parts, whoIDs[st.who])
		}
		parts = b.spell(append(parts, st.kind.rule().name), st, st.kind.rule().args)
		if depth == 0 {
			parts = b.spellContext(parts, st.context)
		}
		return strings.Join(parts, " ")
	})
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
