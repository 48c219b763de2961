// Package textfile reads text as editors and shells really save it.
package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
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

// Decode returns a file's text as UTF-8, with "\n" between lines and no byte-order
// mark. It reads UTF-8, UTF-16 in either order, and Windows-1252. A file that is
// already clean is returned as it is, without a copy.
func Decode(data []byte) ([]byte, error) {
	text, err := toUTF8(data)
	if err != nil {
		return nil, err
	}
	text = bytes.TrimLeft(text, "\ufeff")
	if bytes.IndexByte(text, '\r') >= 0 {
		text = []byte(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(text)))
	}
	// DOS ends a file with Ctrl+Z.
	return bytes.TrimSuffix(text, []byte{0x1a}), nil
}

// Order is the byte order of UTF-16 text that starts this way, or nil for any other.
func Order(start []byte) binary.ByteOrder {
	switch {
	case len(start) < 2:
	case start[0] == 0xff && start[1] == 0xfe, start[0] != 0 && start[1] == 0:
		return binary.LittleEndian
	case start[0] == 0xfe && start[1] == 0xff, start[0] == 0 && start[1] != 0:
		return binary.BigEndian
	}
	return nil
}

func toUTF8(data []byte) ([]byte, error) {
	if order := Order(data); order != nil {
		if len(data)%2 != 0 {
			return nil, errors.New("it ends in the middle of a UTF-16 character, so it is cut off or is not text")
		}
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		data = []byte(string(utf16.Decode(units)))
	}
	if at := bytes.IndexByte(data, 0); at >= 0 {
		return nil, fmt.Errorf("it is not text: line %d holds a zero byte", lineOf(data, at))
	}
	if utf8.Valid(data) {
		return data, nil
	}
	// One sound UTF-8 letter shows that the rest is damage, not an older encoding.
	damaged, modern := -1, false
	for at := 0; at < len(data); {
		r, size := utf8.DecodeRune(data[at:])
		if r == utf8.RuneError && size == 1 && damaged < 0 {
			damaged = at
		}
		at, modern = at+size, modern || size > 1
	}
	if modern {
		return nil, fmt.Errorf("line %d is cut off or mixes encodings; save the file as UTF-8", lineOf(data, damaged))
	}
	return charmap.Windows1252.NewDecoder().Bytes(data)
}

func lineOf(data []byte, at int) int { return 1 + bytes.Count(data[:at], []byte("\n")) }
