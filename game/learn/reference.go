package learn

import (
	"slices"
	"strings"

	"brinkmanship/engine/words"
)

// Reference is a game's rules, by topic. The first says how to win.
type Reference struct {
	Topics []Topic `toml:"topic"`
}

// TopicID names a topic within one game's reference.
type TopicID string

// Topic explains one part of the rules.
type Topic struct {
	ID    TopicID
	Title string
	// Sections are those of the printed rulebook that cover the same ground.
	Sections []string
	// Questions are the kinds of prompt that lead here.
	Questions []string
	See       []TopicID
	Text      string
}

// Paragraph is prose, or with a Lead an item of a list.
type Paragraph struct{ Lead, Text string }

// ReferenceFor reads a game's reference.
func ReferenceFor(game string) (*Reference, error) {
	r := new(Reference)
	return r, read("reference", game, r)
}

// Index is where a topic stands, or -1.
func (r *Reference) Index(id TopicID) int {
	return slices.IndexFunc(r.Topics, func(t Topic) bool { return t.ID == id })
}

// Explaining returns the topic for a kind of question, or "".
func (r *Reference) Explaining(promptKind string) TopicID {
	for _, t := range r.Topics {
		if slices.Contains(t.Questions, promptKind) {
			return t.ID
		}
	}
	return ""
}

// Paragraphs has one for each line of the text.
func (t Topic) Paragraphs() (all []Paragraph) {
	for _, line := range lines(t.Text) {
		p := Paragraph{Text: line}
		if item, listed := strings.CutPrefix(line, "- "); listed {
			p.Lead, p.Text, _ = strings.Cut(item, ": ")
		}
		all = append(all, p)
	}
	return all
}

// Citation says where the printed rulebook has the topic, if it does.
func (t Topic) Citation() string {
	if len(t.Sections) == 0 {
		return ""
	}
	return "In the printed rulebook: " + words.List(t.Sections, "and") + "."
}
