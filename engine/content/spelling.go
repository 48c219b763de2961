package content

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"brinkmanship/engine/words"
)

// The limits of a pack's strings, in characters.
const (
	maxName = 80
	maxText = 4_000
)

var plainLetters = strings.NewReplacer(
	"'", "", "’", "", "−", "-", "–", "-", "ß", "ss", "ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe",
)

// lower is text in lower case, without accents or apostrophes.
func lower(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || r == '\'' }) {
		return strings.ToLower(text)
	}
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text)))
}

// Slug turns words into an id, or a word of a move's name.
func Slug(words string) string {
	return strings.Join(strings.FieldsFunc(lower(words), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "-")
}

// Fold spells a name, or names between commas, as ids are spelled: " Côte d'Ivoire"
// is "cote-divoire". Unlike [Slug], it keeps signs and other marks.
func Fold(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '+' || r > '9') }) {
		return name
	}
	return strings.Join(Fields(strings.ReplaceAll(lower(name), "_", " ")), "-")
}

// Fields splits a line of a script into words. Names joined by commas are one word,
// whatever spaces are among them.
func Fields(line string) []string {
	parts := strings.Split(line, ",")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return strings.Fields(strings.Join(parts, ","))
}

// spelling is how a game's built-in content writes things. It tells a pack's names,
// which may be typed loosely, from its prose, which is kept as typed.
type spelling struct {
	// names maps the folded form of each key and name to its proper one.
	names map[string]string
	// proper holds the keys as written. Those in prose have capitals in a value, and those in braced, braces.
	proper, prose, braced map[string]bool
}

func learnSpelling(roots []*node) *spelling {
	s := &spelling{map[string]string{}, map[string]bool{}, map[string]bool{}, map[string]bool{}}
	// No built-in entry has wording of its own to learn this from.
	s.prose["text"] = true
	for _, root := range roots {
		root.walk("", func(key string, n *node) bool {
			if !s.proper[key] {
				s.proper[key], s.names[Fold(key)] = true, key
			}
			text, _ := n.value.(string)
			s.prose[key] = s.prose[key] || strings.ContainsFunc(text, unicode.IsUpper)
			s.braced[key] = s.braced[key] || strings.ContainsAny(text, "{}")
			if !strings.ContainsAny(text, " \n") && text == Fold(text) {
				s.names[text] = text
			}
			return true
		})
	}
	return s
}

// correct respells a pack's keys and names, and refuses strings that are not plain text.
func (s *spelling) correct(root *node, faults *report) {
	root.walk("", func(key string, n *node) bool {
		if id, ok := n.value.(string); ok && Fold(key) == "id" {
			n.value, s.names[Slug(id)] = Slug(id), Slug(id)
		}
		return true
	})
	root.walk("", func(key string, n *node) bool {
		if text, ok := n.value.(string); ok {
			n.value = s.respell(key, text)
			faults.add(s.checkText(key, n, text))
		} else if n.keys != nil {
			s.respellKeys(n, faults)
		}
		return true
	})
}

func (s *spelling) respellKeys(table *node, faults *report) {
	for _, key := range table.order() {
		proper, known := s.names[Fold(key)]
		if !known || s.proper[key] || proper == key {
			continue
		}
		if table.keys[proper] != nil {
			faults.add(table.keys[key].faultf("%q is given twice", proper))
		}
		table.keys[proper] = table.keys[key]
		delete(table.keys, key)
	}
}

func (s *spelling) respell(key, text string) string {
	text = norm.NFC.String(text)
	if !strings.Contains(text, "\n") {
		text = strings.TrimSpace(text)
	}
	if s.prose[key] {
		return text
	}
	for name := range strings.SplitSeq(Fold(text), ",") {
		if _, known := s.names[name]; !known {
			return text
		}
	}
	if strings.ContainsAny(strings.TrimSpace(text), "\n") {
		return text
	}
	return Fold(text)
}

func (s *spelling) checkText(key string, n *node, text string) error {
	limit, shown := maxText, strings.ReplaceAll(text, "\t", " ")
	if key == "id" || key == "name" || key == "title" {
		limit, shown = maxName, strings.ReplaceAll(text, "\n", "\r")
	}
	switch length := utf8.RuneCountInString(text); {
	case length > limit:
		return n.faultf("%q is %d characters long, and the limit is %d", key, length, limit)
	case words.Plain(shown) != shown:
		return n.faultf("%q holds a control character: %q", key, brief(text))
	case strings.ContainsAny(text, "{}") && !s.braced[key]:
		return n.faultf("%q cannot hold curly brackets, which mark links in the log", key)
	}
	return nil
}

// Paragraphs lists the lines of an owner's own wording that are not blank.
func Paragraphs(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line = strings.Join(strings.Fields(line), " "); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
