package newcoldwar

import (
	"slices"
	"strings"

	"brinkmanship/engine/words"
)

// sentence is one of rules text, without its capital or its stop.
type sentence struct {
	// subject is who acts, or "" if the predicate is the whole sentence.
	subject, predicate string
	// closed is set if nothing may be joined to its end, as after a list or a duration.
	closed bool
	// tally is set if it only gains or loses something that is counted.
	tally bool
	// again is set if the sentence before has named its subject.
	again bool
}

// tallies are the effects whose objects can share a verb: "loses 1 prestige and 2 VP".
var tallies = []string{"vp", "prestige", "media-reserve", "op-reserve", "negative-media", "negative-reserve"}

// sentence words one step, apart from its block.
func (v voice) sentence(st *step) sentence {
	speaker, rule := v.of(st.who), st.kind.rule()
	c := sentence{predicate: rule.text(speaker, st), closed: rule.together, tally: slices.Contains(tallies, rule.name)}
	if predicate, acts := strings.CutPrefix(c.predicate, speaker.subject+" "); acts {
		c.subject, c.predicate = speaker.subject, predicate
	}
	c.closed = c.closed || !c.tally && (!st.bare() || st.named.n > 1 || strings.Contains(c.predicate, ","))
	return c
}

// String gives an order to whoever plays the card, and tells of anyone else.
func (c sentence) String() string {
	verb, _, _ := strings.Cut(c.predicate, " ")
	if c.subject == "" || c.subject == addressee && verb != "may" && verb != "cannot" && verb != "have" {
		return c.predicate
	}
	if c.again {
		return "it also " + c.predicate
	}
	return c.subject + " " + c.predicate
}

// joinSentences makes one sentence of two that follow one another with the same subject.
func joinSentences(parts []sentence) (sentences []sentence) {
	for _, c := range parts {
		last := len(sentences) - 1
		if last < 0 || c.subject == "" || sentences[last].subject != c.subject {
			sentences = append(sentences, c)
			continue
		}
		before := &sentences[last]
		verb, object, _ := strings.Cut(c.predicate, " ")
		sameVerb := strings.HasPrefix(before.predicate, verb+" ")
		switch {
		case !before.closed && sameVerb && before.tally && c.tally:
			before.predicate, before.closed = before.predicate+" and "+object, true
		case !before.closed && !sameVerb && !(before.tally && c.closed):
			before.predicate, before.closed = before.predicate+" and "+c.predicate, true
		default:
			c.again = !before.again && c.subject != addressee
			sentences = append(sentences, c)
		}
	}
	return sentences
}

// prose returns the sentences that the first steps of a script come to, and the steps from the first that needs lines beneath it.
func (v voice) prose(script []step) (sentences []sentence, rest []step) {
	for len(script) > 0 {
		head, body, after := split(script)
		told, ok := []sentence{}, true
		switch {
		case head.kind == stepPick:
			told, ok = v.pickAsObject(head, body)
		case head.kind.rule().block:
			ok = false
		default:
			told = append(told, v.sentence(head))
		}
		if !ok {
			break
		}
		sentences, script = append(sentences, told...), after
	}
	return joinSentences(sentences), script
}

// pickAsObject words a pick as the object of its first effect, if that is the picker's own deed: "stabilise 3 countries".
func (v voice) pickAsObject(pick *step, body []step) ([]sentence, bool) {
	picker := v.of(pick.who)
	onIt := func(st step) bool {
		return st.size == 0 && st.areas == itWord && st.bare() && st.named.n == 0 && st.who != theHolder
	}
	if len(body) == 0 || pick.who.several() || pick.optional && pick.amount < 2 || body[0].who != you || body[0].kind.rule().together ||
		slices.ContainsFunc(body, func(st step) bool { return !onIt(st) }) {
		return nil, false
	}
	several := int(oneIf(pick.amount > 1))
	picker.subjectNamed = true
	if picker.it, picker.apiece = picker.some(pick, pick.amount), several == 1; pick.optional {
		picker.it = "up to " + picker.it
	}
	first := picker.sentence(&body[0])
	if first.closed = true; first.subject == "" {
		return nil, false
	}
	parts := []sentence{first}
	for i := range body[1:] {
		st := &body[1+i]
		picker.it = [...]string{"that country", "each of them"}[several]
		if picker.apiece = false; st.kind.rule().together && several == 1 {
			picker.it = "those countries"
		}
		if c := picker.sentence(st); c.subject != first.subject || st.kind.rule().together || i > 0 {
			c.closed = true
			parts = append(parts, c)
			continue
		}
		picker.it = [...]string{"it", "them"}[several]
		parts[0].predicate += ", and " + picker.sentence(st).predicate
	}
	return parts, true
}

// lines puts a script into plain English.
func (v voice) lines(script []step, depth int) (lines []CardLine) {
	for script = v.board.withoutHeadlines(script); len(script) > 0; {
		var sentences []sentence
		sentences, script = v.prose(script)
		for _, c := range sentences {
			lines = append(lines, CardLine{depth, words.Capital(c.String()) + "."})
		}
		if len(script) > 0 {
			head, body, rest := split(script)
			lines, script = append(lines, v.blockLines(head, body, depth)...), rest
		}
	}
	return lines
}

func (v voice) blockLines(head *step, body []step, depth int) []CardLine {
	heading, inside := words.Capital(v.sentence(head).String()), v.of(head.who).within(head)
	inner := inside.lines(body, depth+1)
	sentences, nested := inside.prose(body)
	switch {
	case head.kind == stepOption && len(inner) == 0:
		return []CardLine{{depth, "• Nothing."}}
	case head.kind == stepOption && len(nested) == 0:
		return []CardLine{{depth, "• " + joined(inner)}}
	case head.kind == stepOption:
		inner[0] = CardLine{depth, "• " + inner[0].Text}
		return inner
	case len(inner) == 0:
		return nil
	case (head.isTest() || head.kind == stepElse) && len(nested) == 0 && len(sentences) == 1:
		only := sentences[0]
		if head.isTest() && only.subject != addressee && strings.HasPrefix(inside.condition(head), only.subject+" ") {
			only.subject = "it"
		}
		return []CardLine{{depth, heading + ", " + only.String() + "."}}
	case (head.kind == stepPick || head.kind == stepPickPower) && head.amount > 1:
		heading += ". For each"
	}
	return append([]CardLine{{depth, heading + ":"}}, inner...)
}
