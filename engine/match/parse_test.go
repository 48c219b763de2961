package match

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"runtime"
	"strings"
	"testing"
	"unicode/utf16"

	"brinkmanship/engine/rules/toy"
)

func inUTF16(text string, order binary.AppendByteOrder) (data []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}

func TestASaveAsEditorsWriteItOpensLikeACleanOne(t *testing.T) {
	m := seeded(t, 20)
	m.Rename("Détente à Genève")
	var indented bytes.Buffer
	if err := json.Indent(&indented, m.Save(), "", "  "); err != nil {
		t.Fatal(err)
	}
	text := indented.String()
	for form, data := range map[string][]byte{
		"byte-order mark": []byte("\ufeff" + text),
		"CRLF":            []byte(strings.ReplaceAll(text, "\n", "\r\n")),
		"blank lines":     []byte("\n\n" + strings.ReplaceAll(text, "\n", "\n\n") + "\n \n"),
		"UTF-16LE":        inUTF16("\ufeff"+text, binary.LittleEndian),
		"UTF-16BE":        inUTF16("\ufeff"+text, binary.BigEndian),
		"other case": []byte(strings.NewReplacer(`"toy"`, `" Toy"`, `"duel"`, `"DUEL "`, `"human"`, `"Human"`,
			`"north"`, `"North"`, `"rounds"`, `"Rounds"`, `"game"`, `"Game"`, `"chapter"`, `"Chapter"`, `"stake"`, `"Stake"`).Replace(text)),
	} {
		opened, err := Open(data, toy.Find)
		if err != nil || !bytes.Equal(opened.Save(), m.Save()) {
			t.Errorf("%s: it differs (%v)", form, err)
		}
	}
}

func TestEveryCutOfASaveIsRefused(t *testing.T) {
	save := seeded(t, 8).Save()
	for n := len(`{"format"`); n < len(save); n++ {
		_, err := Open(save[:n], toy.Find)
		wantError(t, err, "the save is cut off")
	}
}

func TestForeignFilesAndUnknownKeysAreNamed(t *testing.T) {
	save := string(edit(t, seeded(t, 8).Save(), func(map[string]any) {}))
	for text, want := range map[string]string{
		"\x89PNG\r\n\x1a\n\x00\x00":                    "line 1 is not UTF-8 text",
		"[[card]]\nname = 'Suez'":                      "not a save: bad JSON at line 1",
		`{"name":"left-pad","version":"1.3.0"}`:        `not a save: it has no "format"`,
		`{"format":"one"}`:                             `"format" cannot hold a JSON string`,
		save + save:                                    "after top-level value",
		strings.Replace(save, `"seed"`, `"sead"`, 1):   `no key "sead"; did you mean "seed"?`,
		strings.Replace(save, `"level"`, `"levle"`, 1): `no key "levle"; did you mean "level"?`,
		"{\"format\":1,\n\"gaem\":1}":                  `line 2, byte 14: no key "gaem"`,
	} {
		_, err := Open([]byte(text), toy.Find)
		wantError(t, err, want)
	}
	_, err := Open([]byte(`{"format":7,"campaign":{}}`), toy.Find)
	if newer, ok := errors.AsType[*NewerError](err); !ok || newer.Format != 7 {
		t.Errorf("a newer save with a new key gave %v", err)
	}
}

func allocated(do func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestWhatIsPastALimitIsRefusedInLittleMemory(t *testing.T) {
	for want, data := range map[string][]byte{
		"larger than 16 MB":        bytes.Repeat([]byte(" "), Largest+1),
		"nests more than 32 deep":  bytes.Repeat([]byte("["), 1<<20),
		"more than 1000000 values": []byte(`{"format":1,"moves":[` + strings.Repeat("[],", 1<<20)),
	} {
		// What is small enough to be decoded is copied once.
		most := uint64(1 << 16)
		if len(data) <= Largest {
			most += uint64(len(data))
		}
		var err error
		if n := allocated(func() { _, err = Open(data, toy.Find) }); n > most {
			t.Errorf("%s: refusing it took %d bytes", want, n)
		}
		wantError(t, err, want)
	}
	for want, field := range map[string]string{
		"more than 1000 checkpoints":     `"snapshot":{},"checkpoints":[{}` + strings.Repeat(",{}", 1000) + `]`,
		"a snapshot is larger than 1 MB": `"snapshot":"` + strings.Repeat("x", 1<<20) + `"`,
	} {
		_, err := Open([]byte(`{"format":1,"game":"toy",`+field+`}`), toy.Find)
		wantError(t, err, want)
	}
}

func TestWordsFromAFileArePlainAndShort(t *testing.T) {
	m := open(t, edit(t, duel(t).Save(), func(file map[string]any) {
		file["name"] = " Two\nlines \x1b[2J\u202e" + strings.Repeat("x", 500)
		file["log"] = []any{map[string]any{"text": "\x1b]0;title\a" + strings.Repeat("é", 5000)}}
	}))
	if want := "Two lines \ufffd[2J\ufffd" + strings.Repeat("x", 45); m.Name() != want {
		t.Errorf("the name is %q, want %q", m.Name(), want)
	}
	if text := string(m.FullLog()[0].Text); strings.ContainsAny(text, "\x1b\a") || len([]rune(text)) != 2000 {
		t.Errorf("the log reads %.40q, in %d letters", text, len([]rune(text)))
	}
}

func TestABugReportOpensAsItsSave(t *testing.T) {
	save := seeded(t, 8).Save()
	report := BugReport(save, "panic: \"no\"\nstack")
	var file struct{ Report string }
	if err := json.Unmarshal(report, &file); err != nil || file.Report != "panic: \"no\"\nstack" || !bytes.Equal(open(t, report).Save(), save) {
		t.Errorf("the report is %s (%v)", report, err)
	}
}
