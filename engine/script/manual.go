package script

import (
	"cmp"
	"fmt"
	"strings"
)

// Manual lists the vocabulary as tables in Markdown, each under a heading of the third level.
func (v *Vocabulary) Manual() string {
	var text strings.Builder
	heading := ""
	list := func(words []*Word, title string) {
		for _, w := range words {
			if group := cmp.Or(title, w.Group); group != heading {
				heading = group
				fmt.Fprintf(&text, "\n### %s\n\n| In a script | In the editor | Meaning |\n|---|---|---|\n", heading)
			}
			fmt.Fprintf(&text, "| `%s` | %s | %s |\n", w.form(), w.Title, strings.TrimSpace(w.meaning()+". "+w.Help))
		}
	}
	list(v.Effects, "")
	list(v.Conditions, "Conditions")
	return text.String()
}

// form is how the word is written. It leaves out the slots that have no name, which the manual explains once for all words.
func (w *Word) form() string {
	parts := []string{w.Name}
	for _, s := range w.Slots {
		part := strings.TrimSpace(s.Keyword + " " + s.Name)
		if s.Optional() {
			part = "[" + part + "]"
		}
		if s.Name != "" && !s.Before {
			parts = append(parts, part)
		}
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func (w *Word) meaning() string {
	sentence := w.Sentence
	for _, s := range w.Slots {
		name := "`" + s.Name + "`"
		if s.Before || s.Name == "" {
			name = s.Unset
		}
		sentence = strings.Replace(sentence, "%", name, 1)
	}
	sentence = strings.TrimSuffix(sentence, ":")
	return strings.ToUpper(sentence[:1]) + sentence[1:]
}
