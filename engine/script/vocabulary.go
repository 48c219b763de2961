package script

import (
	"slices"
	"strings"
)

// Vocabulary describes what a game's scripts can say. A game builds it from the rules that its
// parser reads by, and the editor's menus and the manual's tables are made from it.
type Vocabulary struct {
	Effects, Conditions []*Word
}

// Entry is how a menu and the manual tell of a word.
type Entry struct {
	// Name is what a script has, and Title what a menu shows.
	Name, Title string
	// Sentence reads a line out. Each % stands for the next of the word's slots, and any others follow it.
	Sentence string
	Help     string
}

// Group is the entries under one heading of a menu.
type Group struct {
	Title   string
	Entries []Entry
}

// Word is one kind of line, or of condition.
type Word struct {
	Entry
	Group string
	Slots []Slot
	// Block is set if lines stand beneath it, and Binds is what it gives a meaning to there.
	Block bool
	Binds Scope
	// Within names the only block that it may stand in, which then holds no other kind of word.
	Within string
	// Follows lists the words of which one must come just before it.
	Follows []string
	// Opening is the lines beneath a new one.
	Opening string
}

// Scope is the set of stand-ins that have a meaning at a line.
type Scope uint8

// What a block can give a meaning to.
const (
	APlace Scope = 1 << iota
	ASide
	ARegion
)

// SlotKind is what a slot takes.
type SlotKind uint8

// The kinds of slot.
const (
	// One and Several take choices.
	One SlotKind = iota
	Several
	Number
	// Faces is a range of a die, as "4" or "4-6".
	Faces
	// Prose is the rest of the line, as typed.
	Prose
	// Test is one of the vocabulary's conditions.
	Test
)

// Slot is one argument of a word.
type Slot struct {
	Kind SlotKind
	// Name stands for it in the manual, and Question asks for it in the editor.
	Name, Question string
	// Keyword is written before its value, and read out as Reads.
	Keyword, Reads string
	// Before puts it ahead of the word's name.
	Before bool
	// Unset, if it may be left out, says what the line then means.
	Unset string
	// Invites, if set, is a button in the editor while it is left out. Asked has a new line ask for it all the same.
	Invites   string
	Asked     bool
	Choices   []Choice
	Low, High int
	// Commas joins several choices, which are otherwise set apart by spaces.
	Commas bool
}

// Optional reports whether the slot may be left out.
func (s *Slot) Optional() bool { return s.Unset != "" }

// Choice is one of the values that a slot or a field of a form may have.
type Choice struct {
	ID, Name string
	// Group is its heading in a menu.
	Group string
	// Also holds other names that it goes by.
	Also []string
	// Needs is what must have a meaning for it to have one.
	Needs Scope
}

// NameOf returns the name of the choice with an id, or else the id.
func NameOf(choices []Choice, id string) string {
	if i := slices.IndexFunc(choices, func(c Choice) bool { return c.ID == id }); i >= 0 {
		return choices[i].Name
	}
	return id
}

// Plain makes choices whose names are their ids, with spaces for hyphens.
func Plain(ids ...string) (choices []Choice) {
	for _, id := range ids {
		if id != "" {
			choices = append(choices, Choice{ID: id, Name: strings.ReplaceAll(id, "-", " ")})
		}
	}
	return choices
}

// Named makes choices from pairs of an id and a name.
func Named(pairs ...string) (choices []Choice) {
	for pair := range slices.Chunk(pairs, 2) {
		choices = append(choices, Choice{ID: pair[0], Name: pair[1]})
	}
	return choices
}

// Arrange gives words the entries of a menu, and its order. Any that the menu lacks come last, without a group.
func Arrange(words []*Word, menu []Group) (arranged []*Word) {
	words = slices.Clone(words)
	for _, group := range menu {
		for _, entry := range group.Entries {
			if i := slices.IndexFunc(words, func(w *Word) bool { return w.Name == entry.Name }); i >= 0 {
				words[i].Entry, words[i].Group = entry, group.Title
				arranged, words = append(arranged, words[i]), slices.Delete(words, i, i+1)
			}
		}
	}
	for _, w := range words {
		w.Title, w.Sentence = w.Name, w.Name
	}
	return append(arranged, words...)
}

// Offered lists the effects that may stand under a block, which may be nil, after a line, which may be too.
func (v *Vocabulary) Offered(parent, previous *Word) []*Word {
	within := ""
	if parent != nil && slices.ContainsFunc(v.Effects, func(w *Word) bool { return w.Within == parent.Name }) {
		within = parent.Name
	}
	return slices.DeleteFunc(slices.Clone(v.Effects), func(w *Word) bool {
		return w.Within != within || w.Follows != nil && (previous == nil || !slices.Contains(w.Follows, previous.Name))
	})
}
