package story

import (
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Digest runs entries together as one text. Those that differ only in their place become one sentence
// that lists the places. If room is not 0, the least weighty sentences go until the rest fit so many letters.
func Digest(entries []rules.Entry, room int) rules.Text {
	var sentences []*sentence
	// Only the sentences since the last notable one may be added to, so that causes stay before their effects.
	open := 0
	for _, e := range entries {
		next := newSentence(e)
		if i := slices.IndexFunc(sentences[open:], next.sameBut); i >= 0 {
			sentences[open+i].places = append(sentences[open+i].places, next.places...)
			continue
		}
		if e.Weight >= rules.Notable {
			open = len(sentences)
		}
		sentences = append(sentences, next)
	}
	text := joined(sentences)
	for room > 0 && len(text.Plain()) > room && len(sentences) > 1 {
		least := 0
		for i, s := range sentences {
			if s.weight <= sentences[least].weight {
				least = i
			}
		}
		sentences = slices.Delete(sentences, least, least+1)
		text = joined(sentences)
	}
	return text
}

// sentence is the text of one or more entries, split at the place that each ends with.
type sentence struct {
	before, after string
	// places holds a link, with its article, for each entry. It is "" for an entry that ends with no place.
	places []string
	weight rules.Importance
}

func newSentence(e rules.Entry) *sentence {
	s, text := &sentence{before: string(e.Text), places: []string{""}, weight: e.Weight}, string(e.Text)
	if spans := e.Text.Spans(); len(e.IDs(rules.Place)) == 1 && len(spans) > 2 && spans[len(spans)-1].Words == "." {
		if last := spans[len(spans)-2]; last.Target.Kind == rules.Place {
			link := string(rules.Link(rules.Place, last.Target.ID, last.Words))
			s.before = strings.TrimSuffix(strings.TrimSuffix(text, link+"."), "the ")
			s.places[0], s.after = text[len(s.before):len(text)-1], "."
		}
	}
	return s
}

func (s *sentence) sameBut(other *sentence) bool {
	return s.before == other.before && s.after == other.after
}

func (s *sentence) text() string {
	if s.after == "" {
		if body, stopped := strings.CutSuffix(s.before, "."); stopped {
			return body + times(len(s.places)) + "."
		}
		return s.before + times(len(s.places))
	}
	var names []string
	for i, place := range s.places {
		if slices.Index(s.places, place) == i {
			others := slices.DeleteFunc(slices.Clone(s.places), func(p string) bool { return p == place })
			names = append(names, place+times(len(s.places)-len(others)))
		}
	}
	if len(names) > 1 && strings.ContainsAny(rules.Text(s.before).Plain(), "0123456789") {
		// The figure holds for every place, and is not their total.
		return s.before + "each of " + words.List(names, "and") + s.after
	}
	return s.before + words.List(names, "and") + s.after
}

// times says how often something happened, if more than once.
func times(n int) string {
	switch n {
	case 1:
		return ""
	case 2:
		return " (twice)"
	}
	return " (" + strconv.Itoa(n) + " times)"
}

func joined(sentences []*sentence) rules.Text {
	texts := make([]string, len(sentences))
	for i, s := range sentences {
		texts[i] = s.text()
	}
	return rules.Text(strings.Join(texts, " "))
}
