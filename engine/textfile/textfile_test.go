package textfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryUsualEncodingReadsAlike(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":           "é\n€",
		"byte-order mark": "\xef\xbb\xbfé\n€",
		"CRLF":            "é\r\n€",
		"CR":              "é\r€",
		"Ctrl+Z":          "é\n€\x1a",
		"UTF-16LE":        "\xff\xfe\xe9\x00\r\x00\n\x00\xac\x20",
		"UTF-16BE":        "\xfe\xff\x00\xe9\x00\n\x20\xac",
	} {
		if text, err := Decode([]byte(data)); string(text) != "é\n€" || err != nil {
			t.Errorf("%s: %q, %v", name, text, err)
		}
	}
}

func TestWhatIsNotTextIsRefused(t *testing.T) {
	for data, want := range map[string]string{
		"\x89PNG\r\n\x1a\n\x00\x00": "line 1 is not UTF-8 text",
		"é\n\xc3":                   "line 2 is not UTF-8 text; save it as UTF-8",
		// Łódź in Windows-1250, Киев in Windows-1251, Köln in Windows-1252, and UTF-16 without its mark.
		"a\r\nb\r\n\xa3\xf3d\x9f": "line 3 is not UTF-8 text; save it as UTF-8",
		"\n\xca\xe8\xe5\xe2":      "line 2 is not UTF-8 text; save it as UTF-8",
		"K\xf6ln":                 "line 1 is not UTF-8 text; save it as UTF-8",
		"a\x00b\x00":              "line 1 is not UTF-8 text; save it as UTF-8",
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
