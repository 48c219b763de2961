package midnight

import (
	"slices"
	"strings"
)

// lines turns a script into rules text. Simple effects share a line.
func (b *board) lines(script []step) []CardLine {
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
func (b *board) clauses(effects []step) []string {
	var clauses, deeds []string
	for i, st := range effects {
		text := st.kind.rule().text(b, st)
		deed, own := cutSubject(text, st.side)
		if !own {
			clauses = append(clauses, text)
			continue
		}
		deeds = append(deeds, deed)
		if i+1 < len(effects) {
			next := effects[i+1]
			if _, same := cutSubject(next.kind.rule().text(b, next), st.side); same && next.side == st.side && !strings.Contains(deed, ",") {
				continue
			}
		}
		clauses, deeds = append(clauses, st.side.name()+" "+list(deeds, "and")), nil
	}
	return clauses
}

// cutSubject takes a side's name from the front of a clause.
func cutSubject(clause string, p Power) (string, bool) {
	return strings.CutPrefix(runOn(clause), p.name()+" ")
}

func (b *board) blockLines(head step, body []step) []CardLine {
	text := head.kind.rule().text(b, head)
	switch head.kind {
	case opOn, opOption:
		return b.branchLines(text, body)
	case opRoll:
		return b.rollLines(text, body)
	case opChoose:
		return append([]CardLine{{Text: capital(text) + ":"}}, b.lines(body)...)
	}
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
	if !head.kind.bindsPlace() || !byPicker {
		return heading + ": " + rest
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
func (b *board) branchLines(lead string, body []step) []CardLine {
	inner := b.lines(body)
	if len(inner) == 0 {
		return []CardLine{{Lead: lead, Text: "No effect."}}
	}
	inner[0].Lead = lead
	indent(inner[1:])
	return inner
}

func (b *board) rollLines(text string, body []step) []CardLine {
	var modifiers []string
	var branches []step
	for head, beneath := range language.Blocks(body) {
		if head.kind == opAdd {
			modifiers = append(modifiers, head.kind.rule().text(b, *head))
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
