package script

import (
	"cmp"
	"fmt"
	"strings"

	"brinkmanship/engine/words"
)

// Manual lists the vocabulary as tables in Markdown, each under a heading of the third level.
func (v *Vocabulary) Manual() string {
	var text strings.Builder
	heading := ""
	list := func(listed []*Word, title string) {
		for _, w := range listed {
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
	return words.Capital(sentence)
}

// Gloss explains the word without its values, for a menu.
func (w *Word) Gloss() string {
	return words.Capital(strings.NewReplacer("%", "…", "`", "").Replace(strings.TrimSpace(w.Sentence + ". " + w.Help)))
}
