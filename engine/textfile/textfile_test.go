package textfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryUsualEncodingReadsAlike(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":               "é\n€",
		"byte-order mark":     "\xef\xbb\xbfé\n€",
		"CRLF":                "é\r\n€",
		"CR":                  "é\r€",
		"Ctrl+Z":              "é\n€\x1a",
		"UTF-16LE":            "\xff\xfe\xe9\x00\r\x00\n\x00\xac\x20",
		"UTF-16BE":            "\xfe\xff\x00\xe9\x00\n\x20\xac",
		"UTF-16LE, unmarked":  "\xe9\x00\n\x00\xac\x20",
		"UTF-16BE, unmarked":  "\x00\xe9\x00\n\x20\xac",
		"Windows-1252 (ANSI)": "\xe9\r\n\x80",
	} {
		if text, err := Decode([]byte(data)); string(text) != "é\n€" || err != nil {
			t.Errorf("%s: %q, %v", name, text, err)
		}
	}
}

func TestWhatIsNotTextIsRefused(t *testing.T) {
	for data, want := range map[string]string{
		"\x89PNG\r\n\x1a\n\x00\x00": "not text: line 3",
		"\xff\xfea\x00b":            "cut off",
		"é\n\xc3":                   "line 2 is cut off or mixes encodings",
	} {
		if _, err := Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", data, err, want)
		}
	}
}

func TestReadStopsJustPastTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "long")
	if err := os.WriteFile(path, make([]byte, 1000), 0o644); err != nil {
		t.Fatal(err)
	}
	if data, err := Read(path, 10); len(data) != 11 || err != nil {
		t.Errorf("read %d bytes, %v", len(data), err)
	}
}
