package draft

import (
	"brinkmanship/engine/content"
	"brinkmanship/engine/script"
)

// Form describes the entries of one kind, or one top-level key, for the editor.
type Form struct {
	Kind string
	// Tab is the page that lists it, and Noun what one entry is called. A top-level key has a Title instead.
	Tab, Noun, Title string
	Fields           []Field
	// Blank is what a new entry starts with. Without it, none can be added, copied or removed.
	Blank content.Table
	// Card is set if its entries have faces, whose ids start with FacePrefix, and Playable if one can be tried out.
	Card, Playable bool
	FacePrefix     string
	// OnMap is set if its entries are places.
	OnMap bool
}

// FieldType is what a field holds.
type FieldType uint8

// The types of field.
const (
	// Line and Paragraph are typed.
	Line FieldType = iota
	Paragraph
	Tick
	Number
	// One and Several are chosen. Joined is several in one string, with commas.
	One
	Several
	Joined
	// NumberSet is some numbers, each at most once.
	NumberSet
	// Links are places that may list this one in their turn.
	Links
	// Row is a list, each of whose members has the field's own Fields. One without a key is the member itself.
	Row
	// NumberRow is a short row of numbers.
	NumberRow
	Effects
	Conditions
	Picture
)

// Field describes one value of an entry.
type Field struct {
	// Key is its path, as for [Draft.Get].
	Key, Title, Help string
	Type             FieldType
	// Rare keeps it out of the way until it has a value or is asked for.
	Rare bool

	// Choices are what it may be, along with the entries of the kinds in Of. Unset, if it may be left empty, is what that means.
	Choices []script.Choice
	Of      []string
	Unset   string
	// Low and High bound a number. In a row they bound its length, and High is the longest line.
	Low, High int

	Fields []Field
	// Member is what one of a row is called, and First is what a new one starts as.
	Member string
	First  any

	Vocabulary *script.Vocabulary
	Scope      script.Scope
}

// Rarely returns the field marked as rare.
func (f Field) Rarely() Field {
	f.Rare = true
	return f
}

// Helped returns the field with a sentence of help.
func (f Field) Helped(help string) Field {
	f.Help = help
	return f
}

// NumberField is for a whole number.
func NumberField(key, title string, low, high int) Field {
	return Field{Key: key, Title: title, Type: Number, Low: low, High: high}
}

// TickField is for something that is so or is not.
func TickField(key, title string) Field { return Field{Key: key, Title: title, Type: Tick} }

// ChoiceField is for one of some choices, or for none if unset names that.
func ChoiceField(key, title, unset string, choices []script.Choice) Field {
	return Field{Key: key, Title: title, Type: One, Unset: unset, Choices: choices}
}

// EntryField is for entries of some kinds.
func EntryField(key, title string, of FieldType, kinds ...string) Field {
	return Field{Key: key, Title: title, Type: of, Of: kinds}
}

// NumbersField is for a list of at most so many numbers, which starts a new one at first.
func NumbersField(key, title, member string, low, high, most, first int) Field {
	return Field{Key: key, Title: title, Type: NumberRow, Member: member, High: most, First: int64(first), Fields: []Field{NumberField("", title, low, high)}}
}

// The most characters of a name, and of any other text.
const (
	LongestName = 80
	LongestText = 4000
)

// The fields that cards have in every game.
var (
	NameField    = Field{Key: "name", Title: "Name", High: LongestName}
	WordingField = Field{Key: "text", Title: "Your own wording", Type: Paragraph, Help: "Shown on the card in place of the wording that the program writes."}
	ByHandField  = TickField("by-hand", "Play it by hand").Helped("For a card that the menus cannot express. Play stops at it, and you adjust the board yourself.")
	PictureField = Field{Key: "theme", Title: "Picture", Type: Picture, Rare: true}
	HistoryField = Field{Key: "history", Title: "History", Type: Paragraph, Rare: true}
)

// Choices lists all that a field may be set to.
func (d *Draft) Choices(f Field) []script.Choice {
	choices := append([]script.Choice(nil), f.Choices...)
	for _, kind := range f.Of {
		for _, entry := range d.now.Entries[kind] {
			choices = append(choices, script.Choice{ID: idOf(entry), Name: Text(entry["name"]), Group: kind})
		}
	}
	return choices
}

// LinkKeys lists the keys under which a form's entries have links.
func (f *Form) LinkKeys() (keys []string) {
	for _, field := range f.Fields {
		if field.Type == Links {
			keys = append(keys, field.Key)
		}
	}
	return keys
}
