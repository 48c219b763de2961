package words

import (
	"strings"
	"unicode"
)

// Plain makes text from a file or a player safe to show. It keeps line breaks, and
// replaces whatever could steer a terminal or reverse the words around it.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
