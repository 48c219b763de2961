package editor

import (
	"cmp"
	"fmt"
	"slices"

	"brinkmanship/engine/draft"
	"brinkmanship/engine/script"
	"brinkmanship/scenes/typing"
)

// A new line is put together by a question for its word, and one for each value that it cannot do without.

// add puts a new line at a place in a block, once all its questions are answered.
func (s *effects) add(block line, at int) {
	s.askWord("What comes next?", s.offered(block.Phrase, at), func(w *script.Word) {
		l := line{Phrase: script.NewPhrase(w), parent: block.Phrase, scope: block.scope}
		s.complete(l, 0, func() {
			l.Body = s.field.Vocabulary.Read(w.Opening)
			block.Body = slices.Insert(block.Body, at, l.Phrase)
			s.write()
		})
	})
}

func (s *effects) askWord(title string, offered []*script.Word, chosen func(*script.Word)) {
	if len(offered) == 1 {
		chosen(offered[0])
		return
	}
	// The id of a choice is never empty, as the name of one condition is.
	id := func(w *script.Word) string { return cmp.Or(w.Name, "countries") }
	q := question{title: title, tips: map[string]string{}}
	for _, w := range offered {
		q.choices = append(q.choices, script.Choice{ID: id(w), Name: w.Title, Group: w.Group, Also: []string{w.Sentence}})
		q.tips[id(w)] = w.Gloss()
	}
	q.answer = func(ids []string) {
		chosen(offered[slices.IndexFunc(offered, func(w *script.Word) bool { return id(w) == ids[0] })])
	}
	s.ask(q)
}

func (s *effects) askCondition(l line, then func()) {
	s.askWord("Which condition?", s.field.Vocabulary.Conditions, func(w *script.Word) {
		test := line{Phrase: script.NewPhrase(w), scope: l.scope}
		s.complete(test, 0, func() {
			l.Test = test.Phrase
			then()
		})
	})
}

// complete asks for the values that a phrase needs, from one slot on. Under a pick, a place is the one picked until it is changed.
func (s *effects) complete(l line, from int, done func()) {
	if from == len(l.Word.Slots) {
		done()
		return
	}
	slot, next := &l.Word.Slots[from], func() { s.complete(l, from+1, done) }
	switch picked := slot.Choices; {
	case slot.Kind == script.Test:
		s.askCondition(l, next)
	case slot.Optional() && !slot.Asked:
		next()
	case len(picked) > 0 && picked[0].Needs&^script.ASide&l.scope != 0 && l.Word.Binds == 0:
		l.Values[from] = []string{picked[0].ID}
		next()
	case slot.Kind == script.Prose:
		typing.Ask(s.app, typing.Field{Name: "text", Element: "editor-text", Title: slot.Question, Accept: "Done", Longest: script.LongestHeadline, Keep: true, Done: func(text string) {
			if l.Values[from] = []string{oneLine(text)}; oneLine(text) != "" {
				next()
			}
		}})
	default:
		s.askValue(l, from, next)
	}
}

// change asks again for one value of a line that is in the script.
func (s *effects) change(l line, i int) {
	slot := &l.Word.Slots[i]
	if slot.Kind != script.Prose {
		s.askValue(l, i, s.write)
		return
	}
	was := l.Values[i][0]
	s.askText(slot.Question, "", was, script.LongestHeadline, false, func(d *draft.Draft, text string) {
		if l.Values[i] = []string{oneLine(text)}; oneLine(text) == "" {
			l.Values[i] = []string{was}
		}
		d.Set(s.at, s.path, script.Write(s.top.Body))
	})
}

func (s *effects) askValue(l line, i int, then func()) {
	q, slot := s.question(l, i), &l.Word.Slots[i]
	q.answer = func(ids []string) {
		if len(ids) == 0 && !slot.Optional() {
			return
		}
		if slot.Kind == script.Faces && l.Values[i] != nil {
			shiftNeighbours(l, readSpan(l.Values[i][0]), readSpan(ids[0]))
		}
		l.Values[i] = ids
		then()
	}
	s.ask(q)
}

// question is the one for a slot of a line, without its answer.
func (s *effects) question(l line, i int) (q question) {
	slot := &l.Word.Slots[i]
	chosen := l.Values[i]
	switch slot.Kind {
	case script.Number:
		if q = changeQuestion(slot.Question, slot.Low, slot.High); chosen != nil && slot.Low < 0 {
			chosen = []string{fmt.Sprintf("%+d", whole(chosen[0]))}
		}
	case script.Faces:
		q = facesQuestion(slot.Question, slot.High)
	default:
		q = question{title: slot.Question, several: slot.Kind == script.Several}
		q.choices = slices.DeleteFunc(slices.Clone(slot.Choices), func(c script.Choice) bool { return c.Needs&^l.scope != 0 })
	}
	q.chosen, q.unset = chosen, slot.Unset
	return q
}

// shiftNeighbours keeps the results of a roll next to one that has changed, if they were next to it before.
func shiftNeighbours(l line, was, now span) {
	for _, other := range l.parent.Body {
		if other == l.Phrase || other.Word != l.Word {
			continue
		}
		faces := readSpan(other.Values[0][0])
		if faces.low == was.high+1 && now.high < faces.high {
			faces.low = now.high + 1
		} else if faces.high == was.low-1 && now.low > faces.low {
			faces.high = now.low - 1
		}
		other.Values[0] = []string{faces.id()}
	}
}
