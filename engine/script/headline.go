package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Headline is how the news tells one result of a card. It changes nothing in the game.
type Headline string

// Blank stands in a headline for a name that is known only when the card is played.
type Blank string

// The blanks. Each game says where they have a meaning.
const (
	CountryBlank Blank = "<country>"
	PowerBlank   Blank = "<power>"
	RivalBlank   Blank = "<rival>"
)

// LongestHeadline is the most characters that a front page has room for.
const LongestHeadline = 100

// ReadHeadline checks the words of a headline, which may hold the given blanks.
func ReadHeadline(text string, allowed ...Blank) (Headline, error) {
	text = strings.Join(strings.Fields(text), " ")
	switch length := utf8.RuneCountInString(text); {
	case length == 0:
		return "", errors.New("a headline needs some words")
	case length > LongestHeadline:
		return "", fmt.Errorf("a headline has room for %d characters, and this one has %d", LongestHeadline, length)
	case strings.ContainsAny(text, "{}"):
		return "", errors.New("a headline cannot hold curly brackets")
	}
	for _, rest := range strings.Split(text, "<")[1:] {
		if name, _, closed := strings.Cut(rest, ">"); closed && !slices.Contains(allowed, Blank("<"+name+">")) {
			return "", unknownBlank(name, allowed)
		}
	}
	return Headline(text), nil
}

func unknownBlank(name string, allowed []Blank) error {
	if len(allowed) == 0 {
		return fmt.Errorf("<%s> stands for nothing here; write the name out", name)
	}
	names := make([]string, len(allowed))
	for i, blank := range allowed {
		names[i] = string(blank)
	}
	return fmt.Errorf("<%s> stands for nothing here; a headline in this place may hold %s", name, words.List(names, "and"))
}

// Has reports whether the headline holds a blank.
func (h Headline) Has(blank Blank) bool { return strings.Contains(string(h), string(blank)) }

// Fill writes the headline out, with the name that stands for each of its blanks.
func (h Headline) Fill(name func(Blank) rules.Text) rules.Text {
	var pairs []string
	for _, blank := range []Blank{CountryBlank, PowerBlank, RivalBlank} {
		if h.Has(blank) {
			pairs = append(pairs, string(blank), string(name(blank)))
		}
	}
	return rules.Text(words.Capital(strings.NewReplacer(pairs...).Replace(string(h))))
}

// Without returns a copy of a script that lacks the unwanted steps and the steps beneath them.
func (l Language[Step, Scope]) Without(steps []Step, unwanted func(*Step) bool) []Step {
	var kept []Step
	for head, body := range l.Blocks(steps) {
		if !unwanted(head) {
			step, beneath := *head, l.Without(body, unwanted)
			*l.Size(&step) = uint8(len(beneath))
			kept = append(append(kept, step), beneath...)
		}
	}
	return kept
}
