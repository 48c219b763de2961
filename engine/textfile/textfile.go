// Package textfile reads text as editors and shells really save it.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read returns a file's bytes, but no more than one beyond the limit: enough for
// the caller to refuse a larger file, in little memory.
func Read(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(limit)+1))
}

// decoder passes UTF-8 on, and turns UTF-16 that starts with a byte-order mark into it.
func decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Reader decodes a stream as [Decode] does a file, but checks nothing.
func Reader(r io.Reader) io.Reader { return transform.NewReader(r, decoder()) }

// Decode returns a file's text as UTF-8, with "\n" between lines and no byte-order
// mark. It reads UTF-8, and UTF-16 that has such a mark. It refuses all else, since
// the older encodings cannot be told apart.
func Decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(decoder(), data)
	if err != nil {
		return nil, err
	}
	text = bytes.TrimLeft(text, "\ufeff")
	if bytes.IndexByte(text, '\r') >= 0 {
		text = []byte(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(text)))
	}
	number := 0
	for line := range bytes.Lines(text) {
		if number++; !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, fmt.Errorf("line %d is not UTF-8 text; save it as UTF-8", number)
		}
	}
	// DOS ends a file with Ctrl+Z.
	return bytes.TrimSuffix(text, []byte{0x1a}), nil
}
