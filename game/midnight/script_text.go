package midnight

import (
	"slices"
	"strings"
)

// lines turns a script into rules text. Simple effects share a line.
func (b *board) lines(script []step) []CardLine { return wording{board: b}.lines(script) }

// wording is the place in a card's text for which words are wanted.
type wording struct {
	*board
	// picked is set beneath a block that picks countries, where "there" means the one picked.
	picked bool
}

func (b wording) lines(script []step) []CardLine {
	var lines []CardLine
	for script = withoutHeadlines(script); len(script) > 0; {
		if n := simpleRun(script); n > 0 {
			clauses := b.clauses(script[:n])
			for i := range clauses {
				clauses[i] = capital(clauses[i]) + "."
			}
			lines, script = append(lines, CardLine{Text: strings.Join(clauses, " ")}), script[n:]
			continue
		}
		end := 1 + int(script[0].size)
		lines, script = append(lines, b.blockLines(script[0], script[1:end])...), script[end:]
	}
	return lines
}

// simpleRun counts the steps at the start of a script that head no block.
func simpleRun(script []step) int {
	if i := slices.IndexFunc(script, func(st step) bool { return st.kind.rule().block }); i >= 0 {
		return i
	}
	return len(script)
}

// clauses words simple effects, joining those that follow one another with the same side as their subject.
func (b wording) clauses(effects []step) []string {
	var clauses, deeds []string
	texts, sides := b.effectTexts(effects)
	for i, text := range texts {
		deed, own := cutSubject(text, sides[i])
		if !own {
			clauses = append(clauses, text)
			continue
		}
		deeds = append(deeds, deed)
		if i+1 < len(texts) && sides[i+1] == sides[i] && !strings.Contains(deed, ",") {
			if _, same := cutSubject(texts[i+1], sides[i]); same {
				continue
			}
		}
		// Two deeds share a verb that they have in common.
		if verb, _, _ := strings.Cut(deed, " "); len(deeds) == 2 && strings.HasPrefix(deeds[0], verb+" ") && verb != "may" {
			if deeds[1] = strings.TrimPrefix(deed, verb+" "); strings.HasSuffix(deed, " there") {
				deeds[0] = strings.TrimSuffix(deeds[0], " there")
			}
		}
		clauses, deeds = append(clauses, sides[i].name()+" "+list(deeds, "and")), nil
	}
	return clauses
}

// effectTexts words each simple effect, with its side. One that is repeated in several countries is told
// once, and a country is not named twice running.
func (b wording) effectTexts(effects []step) (texts []string, sides []Power) {
	for i := 0; i < len(effects); i++ {
		st := effects[i]
		text := st.kind.rule().text(b.board, st)
		if st.where.Len() == 1 && st.place() < it {
			here, names := " in "+b.phrase("%", st.place()), []string{b.phrase("%", st.place())}
			followsOn := i > 0 && effects[i-1].where == st.where && !b.picked
			for ; strings.HasSuffix(text, here) && i+1 < len(effects) && sameElsewhere(st, effects[i+1]); i++ {
				names = append(names, b.phrase("%", effects[i+1].place()))
			}
			becomes := names[0] + " becomes "
			switch {
			case followsOn && strings.HasPrefix(text, becomes) && strings.HasPrefix(texts[len(texts)-1], becomes):
				texts[len(texts)-1] += " and " + strings.TrimPrefix(text, becomes)
				continue
			case len(names) > 1:
				text = strings.TrimSuffix(text, here) + " in each of " + list(names, "and")
			case st.side < self && b.homeland[st.side] == st.place():
				text = strings.Replace(text, here, " at home", 1)
			case followsOn && !strings.Contains(texts[len(texts)-1], " in each of "):
				text = strings.Replace(text, here, " there", 1)
			}
		}
		texts, sides = append(texts, text), append(sides, st.side)
	}
	return texts, sides
}

// sameElsewhere reports whether a step differs from another only in naming a different country.
func sameElsewhere(st, other step) bool {
	elsewhere := other.where.Len() == 1 && other.place() < it && other.where != st.where
	other.where = st.where
	return elsewhere && other == st
}

// cutSubject takes a side's name from the front of a clause.
func cutSubject(clause string, p Power) (string, bool) {
	return strings.CutPrefix(runOn(clause), p.name()+" ")
}

func (b wording) blockLines(head step, body []step) []CardLine {
	text := head.kind.rule().text(b.board, head)
	switch head.kind {
	case opOn, opOption:
		return b.branchLines(text, body)
	case opRoll:
		return b.rollLines(text, body)
	case opChoose:
		return append([]CardLine{{Text: capital(text) + ":"}}, b.lines(body)...)
	}
	b.picked = b.picked || head.kind.bindsPlace()
	inner := b.lines(body)
	if len(inner) == 0 {
		return nil
	}
	if simpleRun(body) == len(body) {
		inner[0].Text = strings.Join(b.clauses(body), "; ") + "."
	}
	if outermost(inner) > 1 {
		return append([]CardLine{{Text: capital(text) + ":"}}, indent(inner)...)
	}
	inner[0].Text = capital(join(head, text, runOn(inner[0].Text)))
	return inner
}

// thirdPerson has the verbs of the effects that are worded as orders, for when a side that picks the country carries them out.
var thirdPerson = map[string]string{"add": "adds", "remove": "removes", "uncover": "uncovers", "destroy": "destroys"}

// join makes one sentence of a block's heading and the only thing beneath it.
func join(head step, heading, rest string) string {
	deed, bySelf := cutSubject(rest, self)
	switch {
	case head.kind == opEachSide && bySelf:
		return "each side, the USSR first, " + deed
	case head.kind == opForLeader && bySelf:
		return "the side that leads in " + contestNames[head.contest()] + " " + deed
	case head.kind == opEach && strings.Count(rest, " there") == 1 && strings.HasSuffix(rest, " there."):
		return strings.TrimSuffix(rest, "there.") + runOn(heading) + "."
	case head.kind == opEach:
		rest = strings.ReplaceAll(rest, " there", "")
	case head.kind.bindsPlace() && head.amount > 1 && head.kind != opRepeat:
		rest = strings.ReplaceAll(rest, " there", " in each")
	}
	deed, byPicker := cutSubject(rest, head.side)
	verb, object, _ := strings.Cut(rest, " ")
	if conjugated := thirdPerson[verb]; conjugated != "" && head.kind.bindsPlace() && head.side != Neither {
		deed, byPicker = conjugated+" "+object, true
	}
	switch {
	case strings.Contains(rest, ";") && !(byPicker && head.kind.bindsPlace()):
		return heading + ": " + rest
	case head.kind.bindsPlace() && head.kind != opEach && head.kind != opRandom && !byPicker:
		return heading + ", and " + rest
	case head.kind == opRandom:
		return heading + ": " + rest
	case !head.kind.bindsPlace() || !byPicker:
		return heading + ", " + rest
	}
	if verb, object, _ := strings.Cut(deed, " "); head.kind != opPick {
		if strings.Contains(object, " and ") {
			return heading + ". If so, it " + deed
		}
		deed = strings.TrimSuffix(verb, "s") + " " + object
	}
	return heading + " and " + deed
}

// branchLines words a face of a die or an option, which leads its first line.
func (b wording) branchLines(lead string, body []step) []CardLine {
	inner := b.lines(body)
	if len(inner) == 0 {
		return []CardLine{{Lead: lead, Text: "No effect."}}
	}
	inner[0].Lead = lead
	indent(inner[1:])
	return inner
}

func (b wording) rollLines(text string, body []step) []CardLine {
	var modifiers []string
	var branches []step
	for head, beneath := range language.Blocks(body) {
		if head.kind == opAdd {
			modifiers = append(modifiers, head.kind.rule().text(b.board, *head))
		} else if len(beneath) > 0 {
			branches = append(append(branches, *head), beneath...)
		}
	}
	if len(modifiers) > 0 {
		text += " (" + strings.Join(modifiers, "; ") + ")"
	}
	if len(branches) == 0 {
		return []CardLine{{Text: text + ", to no effect."}}
	}
	return append([]CardLine{{Text: text + ":"}}, b.lines(branches)...)
}

// outermost counts the lines that are not indented and are no branch of another.
func outermost(lines []CardLine) int {
	n := 0
	for _, l := range lines {
		if l.Depth == 0 && l.Lead == "" {
			n++
		}
	}
	return n
}

func indent(lines []CardLine) []CardLine {
	for i := range lines {
		lines[i].Depth++
	}
	return lines
}

var everydayWords = strings.Fields(`The That Its Add Remove Place Roll Resolve If Unless In For Each Chance This
	Uncover Destroy Fight Up Shuffle Raise Lower End`)

// runOn lets a sentence go on from another: it drops the capital of an everyday first word.
func runOn(sentence string) string {
	if first, _, _ := strings.Cut(sentence, " "); slices.Contains(everydayWords, first) {
		return strings.ToLower(first) + sentence[len(first):]
	}
	return sentence
}

// plainLines is the rules text of a script without its layout.
func (b *board) plainLines(script []step) []string {
	lines := b.lines(script)
	if len(lines) == 0 {
		return []string{"No effect."}
	}
	var plain []string
	for _, l := range lines {
		if l.Lead != "" {
			l.Text = l.Lead + ": " + l.Text
		}
		plain = append(plain, l.Text)
	}
	return plain
}

// addOrRemove words a change in a count: "add 1 unrest in Iraq".
func addOrRemove(n int8) (verb string, amount int8) {
	if n < 0 {
		return "remove", -n
	}
	return "add", n
}

// gainsOrLoses words a change for a side: "the USA gains 2 progress".
func gainsOrLoses(n int8) (verb string, amount int8) {
	if n < 0 {
		return "loses", -n
	}
	return "gains", n
}
