package rules

import (
	"strconv"
	"strings"
)

// Log collects what moves did. A nil *Log is valid and records nothing.
type Log struct {
	Entries []Entry
	// Revealed is set by a move that showed someone a secret, which bars undo.
	Revealed bool
}

// Level is an entry's place in the outline of a log.
type Level uint8

// Levels, from a single event up to a game turn.
const (
	Line Level = iota
	Heading
	Chapter
)

// Audience is a set of seats. The zero value means everyone.
type Audience uint8

// Only is the audience of these seats.
func Only(seats ...Seat) Audience {
	var a Audience
	for _, s := range seats {
		a |= 1 << s
	}
	return a
}

// Includes reports whether the seat may read an entry.
func (a Audience) Includes(seat Seat) bool { return a == 0 || seat >= 0 && a&(1<<seat) != 0 }

// Add appends an entry.
func (l *Log) Add(e Entry) {
	if l != nil {
		l.Entries = append(l.Entries, e.Linked())
	}
}

// Reveal notes that the current move showed someone a secret.
func (l *Log) Reveal() {
	if l != nil {
		l.Revealed = true
	}
}

// Text is words with links in them, written {kind:id|words}.
type Text string

// Die is the kind of link that shows a die's face; its id is the number.
const Die TargetKind = "die"

// Link marks words as naming something on the table.
func Link(kind TargetKind, id, words string) Text {
	return Text("{" + string(kind) + ":" + id + "|" + words + "}")
}

// Face shows a rolled die.
func Face(pips int) Text {
	n := strconv.Itoa(pips)
	return Link(Die, n, "["+n+"]")
}

// Span is a run of words, linked to a target or not.
type Span struct {
	Words  string
	Target Target
}

// Spans splits text at its links. A malformed link is left as words.
func (t Text) Spans() []Span {
	var spans []Span
	rest := string(t)
	for rest != "" {
		before, after, opened := strings.Cut(rest, "{")
		link, tail, closed := strings.Cut(after, "}")
		ref, words, labelled := strings.Cut(link, "|")
		kind, id, typed := strings.Cut(ref, ":")
		if !opened || !closed || !labelled || !typed {
			return append(spans, Span{Words: rest})
		}
		if before != "" {
			spans = append(spans, Span{Words: before})
		}
		spans = append(spans, Span{words, Target{TargetKind(kind), id}})
		rest = tail
	}
	return spans
}

// Plain is the text without its links.
func (t Text) Plain() string {
	var b strings.Builder
	for _, s := range t.Spans() {
		b.WriteString(s.Words)
	}
	return b.String()
}

// WithoutDice is the plain text with its dice left out.
func (t Text) WithoutDice() string {
	plain := ""
	for _, span := range t.Spans() {
		if span.Target.Kind == Die {
			plain = strings.TrimSuffix(plain, " ")
		} else {
			plain += span.Words
		}
	}
	return plain
}
