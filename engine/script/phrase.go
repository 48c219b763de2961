package script

import (
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// Phrase is a line of a script taken apart into its word and values, with the lines beneath it.
type Phrase struct {
	// Word is nil for a line that the vocabulary cannot read, which is kept in Unread.
	Word   *Word
	Unread string
	// Values holds what is in each of the word's slots, but for the condition, which is in Test.
	Values [][]string
	Test   *Phrase
	Body   []*Phrase
}

// NewPhrase returns one with nothing in its slots.
func NewPhrase(w *Word) *Phrase { return &Phrase{Word: w, Values: make([][]string, len(w.Slots))} }

// Read takes a script of effects apart.
func (v *Vocabulary) Read(text string) []*Phrase {
	// With this reading of tabs there is no fault to find.
	lines, _ := Lines(text, TabIsOneSpace)
	top := &Phrase{}
	open := []*Phrase{top}
	for _, line := range lines {
		p, _ := v.readLine(line.Text, v.Effects)
		open[line.Depth].Body = append(open[line.Depth].Body, p)
		open = append(open[:line.Depth+1], p)
	}
	return top.Body
}

// ReadConditions takes apart a list of conditions, one to a line.
func (v *Vocabulary) ReadConditions(text string) (phrases []*Phrase) {
	for _, line := range content.Paragraphs(text) {
		p, _ := v.readLine(line, v.Conditions)
		phrases = append(phrases, p)
	}
	return phrases
}

// Respell returns an effect with ids in place of the names that the screen shows. If it cannot read the
// line it returns "", with an error only if a name of several words, or one after such a name, is misspelt.
func (v *Vocabulary) Respell(line string) (string, error) { return v.respell(line, v.Effects) }

// RespellCondition is [Vocabulary.Respell] for a line that is a condition.
func (v *Vocabulary) RespellCondition(line string) (string, error) {
	return v.respell(line, v.Conditions)
}

func (v *Vocabulary) respell(line string, words []*Word) (string, error) {
	p, misspelt := v.readLine(line, words)
	if p.Word == nil {
		return "", misspelt
	}
	return p.Line(), nil
}

// readLine tries ids alone first, as the parsers do, so that names never change what a line means.
func (v *Vocabulary) readLine(line string, words []*Word) (*Phrase, error) {
	var r lineReader
	for _, byName := range []bool{false, true} {
		r = lineReader{Vocabulary: v, byName: byName, line: line, words: strings.Fields(strings.ReplaceAll(line, ",", " "))}
		if p := r.phrase(words); p != nil {
			return p, nil
		}
	}
	return &Phrase{Unread: line}, r.misspelt
}

// lineReader hands out the words of a line.
type lineReader struct {
	*Vocabulary
	byName bool
	line   string
	words  []string
	// spanned is set once a name of several words has been read.
	spanned  bool
	misspelt error
}

// phrase reads all that is left as one of some words, or returns nil.
func (r *lineReader) phrase(words []*Word) *Phrase {
	start := r.words
	for _, w := range words {
		// The name comes after no more than a few words of the slots before it.
		if w.Name != "" && !slices.ContainsFunc(start[:min(len(start), longestName)], func(word string) bool { return content.Fold(word) == w.Name }) {
			continue
		}
		r.words = start
		if p := NewPhrase(w); r.fill(p, true) && (w.Name == "" || r.skip(w.Name)) && r.fill(p, false) && len(r.words) == 0 {
			return p
		}
	}
	return nil
}

func (r *lineReader) skip(word string) bool {
	found := len(r.words) > 0 && content.Fold(r.words[0]) == word
	if found {
		r.words = r.words[1:]
	}
	return found
}

// fill reads the slots that stand before the word's name, or those after it.
func (r *lineReader) fill(p *Phrase, before bool) bool {
	for i := range p.Word.Slots {
		s := &p.Word.Slots[i]
		switch {
		case s.Before != before:
		case s.Keyword != "" && !r.skip(s.Keyword):
			if !s.Optional() {
				return false
			}
		case s.Kind == Test:
			if p.Test = r.phrase(r.Conditions); p.Test == nil {
				return false
			}
		default:
			if p.Values[i] = r.values(s, p.Word); p.Values[i] == nil && (!s.Optional() || s.Keyword != "") {
				return false
			}
		}
	}
	return true
}

func (r *lineReader) values(s *Slot, w *Word) (values []string) {
	if len(r.words) == 0 {
		return nil
	}
	switch next := content.Fold(r.words[0]); s.Kind {
	case Prose:
		typed := strings.Fields(r.line)
		name := slices.IndexFunc(typed, func(word string) bool { return content.Fold(word) == w.Name })
		r.words = nil
		return []string{strings.Join(typed[name+1:], " ")}
	case Number, Faces:
		// The parser judges a number's size, and the faces of a die.
		if _, err := strconv.Atoi(next); err != nil && s.Kind == Number {
			return nil
		}
		r.words = r.words[1:]
		return []string{next}
	}
	for id := r.choice(s); id != ""; id = r.choice(s) {
		if values = append(values, id); s.Kind == One {
			return values
		}
	}
	if r.byName && len(r.words) > 0 && (values != nil || !s.Optional()) {
		r.noteMisspelling(s)
	}
	return values
}

// longestName is the most words in a name.
const longestName = 10

// choice takes the longest run of words that names one of a slot's choices, and returns its id.
func (r *lineReader) choice(s *Slot) string {
	most := 1
	if r.byName {
		most = longestName
	}
	for n := min(most, len(r.words)); n > 0; n-- {
		typed := strings.Join(r.words[:n], " ")
		folded, means := content.Fold(typed), content.Meaning(typed)
		i := slices.IndexFunc(s.Choices, func(c Choice) bool { return c.ID == folded })
		if i < 0 && r.byName {
			i = slices.IndexFunc(s.Choices, func(c Choice) bool { return means(c.Name) || slices.ContainsFunc(c.Also, means) })
		}
		if i >= 0 {
			r.words, r.spanned = r.words[n:], r.spanned || n > 1
			return s.Choices[i].ID
		}
	}
	return ""
}

// noteMisspelling explains the next words if they are near a name, where a parser would only blame the first word of a long one.
func (r *lineReader) noteMisspelling(s *Slot) {
	const longestTried = 4
	for n := min(longestTried, len(r.words)); n > 0 && (n > 1 || r.spanned) && r.misspelt == nil; n-- {
		var known []string
		for _, c := range s.Choices {
			for _, name := range append([]string{strings.TrimPrefix(c.Name, "the ")}, c.Also...) {
				if len(strings.Fields(name)) == n {
					known = append(known, name)
				}
			}
		}
		if typed := strings.Join(r.words[:n], " "); strings.HasSuffix(rules.Advice(typed, known), "?") {
			r.misspelt = rules.Unknown(strings.ToLower(strings.TrimRight(s.Name, "S")), typed, known)
		}
	}
}

// Line writes the phrase alone, without an indent or the lines beneath it.
func (p *Phrase) Line() string {
	if p.Word == nil {
		return p.Unread
	}
	var before, after []string
	for i, s := range p.Word.Slots {
		value := strings.Join(p.Values[i], " ")
		if s.Commas {
			value = strings.Join(p.Values[i], ",")
		} else if s.Kind == Test && p.Test != nil {
			value = p.Test.Line()
		}
		if value != "" && s.Before {
			before = append(before, s.Keyword, value)
		} else if value != "" {
			after = append(after, s.Keyword, value)
		}
	}
	return strings.Join(strings.Fields(strings.Join(slices.Concat(before, []string{p.Word.Name}, after), " ")), " ")
}

// Write puts a script together again.
func Write(phrases []*Phrase) string {
	var text strings.Builder
	for _, p := range phrases {
		text.WriteString(p.Line() + "\n")
		for line := range strings.Lines(Write(p.Body)) {
			text.WriteString("  " + line)
		}
	}
	return text.String()
}
