package midnight

import (
	"slices"
	"strings"
	"unicode"
)

// lines turns a script into rules text. A block of simple effects is one line.
func (b *board) lines(script []step) []CardLine {
	var lines []CardLine
	running := false
	for head, body := range blocks(script) {
		text := capital(head.op.rule().text(b, head))
		switch {
		case head.op.rule().block:
			lines, running = append(lines, b.blockLines(head, text, body)...), false
		case running:
			lines[len(lines)-1].Text += " " + text + "."
		default:
			lines, running = append(lines, CardLine{Text: text + "."}), true
		}
	}
	return lines
}

func (b *board) blockLines(head step, text string, body []step) []CardLine {
	inner := b.lines(body)
	line := CardLine{Text: text + ":"}
	switch head.op {
	case opOn, opOption:
		line = CardLine{Lead: text}
		if len(inner) == 0 {
			line.Text = "No effect."
		} else if len(inner) == 1 || body[0].size == 0 || inner[0].Lead == "" && outermost(inner) == 1 {
			line.Text = inner[0].Text
			return append([]CardLine{line}, indent(inner[1:], 1)...)
		}
	case opRoll:
		var modifiers []string
		body = slices.DeleteFunc(slices.Clone(body), func(st step) bool {
			if st.op == opAdd {
				modifiers = append(modifiers, st.op.rule().text(b, st))
			}
			return st.op == opAdd
		})
		if inner = b.lines(body); len(modifiers) > 0 {
			line.Text = text + " (" + strings.Join(modifiers, "; ") + "):"
		}
		return append([]CardLine{line}, inner...)
	case opChoose:
		return append([]CardLine{line}, inner...)
	default:
		if len(inner) == 1 {
			line.Text += " " + runOn(inner[0].Text)
			return []CardLine{line}
		}
	}
	for i := range inner {
		inner[i].Depth++
	}
	return append([]CardLine{line}, inner...)
}

// outermost counts the lines that are not indented.
func outermost(lines []CardLine) int {
	n := 0
	for _, l := range lines {
		if l.Depth == 0 {
			n++
		}
	}
	return n
}

// indent moves lines to the right until all are at least so deep.
func indent(lines []CardLine, depth int) []CardLine {
	if outermost(lines) > 0 {
		for i := range lines {
			lines[i].Depth += depth
		}
	}
	return lines
}

// runOn lets a sentence follow a colon: it drops the capital of an everyday first word.
func runOn(sentence string) string {
	first, _, _ := strings.Cut(sentence, " ")
	common := []string{"The", "That", "Its", "A", "An", "Add", "Remove", "Place", "Move", "Roll", "Resolve", "If", "Unless", "In", "For", "Chance", "This", "Uncover", "Destroy", "Fight", "Up", "Shuffle", "Raise", "Lower", "End"}
	if slices.Contains(common, first) {
		return string(unicode.ToLower(rune(sentence[0]))) + sentence[1:]
	}
	return sentence
}

// plainLines is the rules text of a script without its layout.
func (b *board) plainLines(script []step) []string {
	if len(script) == 0 {
		return []string{"No effect."}
	}
	var plain []string
	for _, l := range b.lines(script) {
		if l.Lead != "" {
			l.Text = strings.TrimSpace(l.Lead + ": " + l.Text)
		}
		plain = append(plain, l.Text)
	}
	return plain
}

// addOrRemove words a change in a count: "Add 1 unrest in Iraq".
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
