// Package words has the small pieces of English that rules text and logs are made of.
package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count is a number with its noun: "1 cube", "2 spies".
func Count(n int, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "y") && !strings.HasSuffix(noun, "ay"):
		noun = strings.TrimSuffix(noun, "y") + "ies"
	case strings.HasSuffix(noun, "x") || strings.HasSuffix(noun, "o") || strings.HasSuffix(noun, "s"):
		noun += "es"
	case noun == "die":
		noun = "dice"
	default:
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Turn names a turn within a sentence. What comes before the first is the setup.
func Turn(n int) string {
	if n == 0 {
		return "the setup"
	}
	return "turn " + strconv.Itoa(n)
}

// Signed is a number with its sign: "+1", "−2".
func Signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}

// Figure is a number with a true minus sign, and no plus.
func Figure(n int) string {
	if n < 0 {
		return Signed(n)
	}
	return strconv.Itoa(n)
}

// Change is a gain or a loss with its sign, or "0".
func Change(n int) string {
	if n == 0 {
		return "0"
	}
	return Signed(n)
}

// Capital starts a text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// List joins names as in "a, b or c".
func List(names []string, conjunction string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}

// Shorten puts a text on one line, and cuts it off after so many letters.
func Shorten(text string, longest int) string {
	letters := []rune(strings.ReplaceAll(text, "\n", " "))
	if len(letters) > longest {
		letters = append(letters[:longest], '…')
	}
	return string(letters)
}

// Sentence turns an error into one.
func Sentence(err error) string {
	text := Capital(err.Error())
	if strings.HasSuffix(text, "?") || strings.HasSuffix(text, ".") {
		return text
	}
	return text + "."
}

// TurnTitle is [Turn] with a capital.
func TurnTitle(turn int) string { return Capital(Turn(turn)) }
