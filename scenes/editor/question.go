package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/script"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/art"
)

// question asks for one or several of some choices.
type question struct {
	title   string
	choices []script.Choice
	several bool
	// unset, if no choice need be made, is what that means.
	unset  string
	chosen []string
	answer func(ids []string)

	// tips explain some choices, by their ids.
	tips map[string]string
	// cell, if set, is the width of each choice in a grid, and ink that of the pictures which the choices name.
	cell float64
	ink  ui.Color
}

// told is the present answer in words.
func (q *question) told() string {
	var names []string
	for _, id := range q.chosen {
		names = append(names, script.NameOf(q.choices, id))
	}
	return words.Shorten(strings.Join(names, ", "), 240)
}

// toggled returns a list with an id added, or taken out if it was there.
func toggled(ids []string, id string) []string {
	if i := slices.Index(ids, id); i >= 0 {
		return slices.Delete(slices.Clone(ids), i, i+1)
	}
	return append(slices.Clone(ids), id)
}

// buttons answers a question at once, with a button for each choice.
func (q question) buttons(keyPrefix string) (buttons []ui.Button) {
	choices := q.choices
	if q.unset != "" && !q.several {
		choices = append([]script.Choice{{Name: q.unset}}, choices...)
	}
	for _, c := range choices {
		b := ui.Button{Key: keyPrefix + c.ID, Of: q.title, Label: standalone(c.Name), Size: 13, OnClick: func() { q.answer(q.after(c.ID)) }}
		if q.has(c.ID) {
			b.Tone = ui.Selected
		}
		buttons = append(buttons, b)
	}
	return buttons
}

func (q *question) has(id string) bool {
	return slices.Contains(q.chosen, id) || id == "" && len(q.chosen) == 0
}

// after is the answer once a choice has been clicked. The empty id is no choice.
func (q *question) after(id string) []string {
	switch {
	case id == "":
		return nil
	case q.several:
		return toggled(q.chosen, id)
	}
	return []string{id}
}

func signed(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) }

func numberQuestion(title string, low, high int) question {
	q := question{title: title, cell: 50}
	for n := low; n <= high; n++ {
		c := script.Choice{ID: strconv.Itoa(n), Name: strconv.Itoa(n)}
		if low < 0 && n != 0 {
			c.Name = signed(n)
		}
		q.choices = append(q.choices, c)
	}
	return q
}

// changeQuestion is for a number in a script, which has its sign if it may be negative. The small changes then come first.
func changeQuestion(title string, low, high int) question {
	q := numberQuestion(title, low, high)
	if low >= 0 {
		return q
	}
	q.choices = nil
	for _, sign := range []int{1, -1} {
		for n := sign; n >= low && n <= high; n += sign {
			q.choices = append(q.choices, script.Choice{ID: fmt.Sprintf("%+d", n), Name: signed(n), Group: map[int]string{1: "More", -1: "Less"}[sign]})
		}
	}
	q.choices = append(q.choices, script.Choice{ID: "+0", Name: "0", Group: "No change"})
	return q
}

// span is a range of a die.
type span struct{ low, high int }

func readSpan(id string) span {
	low, high, _ := strings.Cut(id, "-")
	return span{int(whole(low)), int(whole(cmp.Or(high, low)))}
}

func (s span) id() string {
	if s.low == s.high {
		return strconv.Itoa(s.low)
	}
	return fmt.Sprint(s.low, "-", s.high)
}

func facesQuestion(title string, sides int) question {
	q := question{title: title, cell: 50}
	for low := 1; low <= sides; low++ {
		for high := low; high <= sides; high++ {
			id := span{low, high}.id()
			q.choices = append(q.choices, script.Choice{ID: id, Name: strings.Replace(id, "-", "–", 1), Group: fmt.Sprint("From ", low)})
		}
	}
	return q
}

func pictureQuestion(q question, ink ui.Color) question {
	q.choices, q.cell, q.ink = script.Plain(art.Themes()...), 112, ink
	return q
}
