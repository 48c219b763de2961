package remote

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"brinkmanship/engine/version"
)

const secret = "abcdefghijklmnopqrstuvwxyz"

func FuzzRead(f *testing.F) {
	opening := fmt.Sprintf(`"Number":1,"Protocol":%d,"Release":%q,"Token":%q`, Protocol, version.Number, secret)
	for _, text := range []string{
		`{"Kind":"join",` + opening + `,"Game":"` + secret + `"}`,
		`{"Kind":"create",` + opening + `,"Text":"Ann","Plan":{"Game":"midnight","Players":["human","human"],"Options":{"a":"b"}}}`,
		`{"Kind":"play","Number":2,"Request":{"Kind":"why-not","Question":1,"Verbs":["Coup"],"Target":{"Kind":"place","ID":"cuba"}}}`,
		`{"Kind":"say","Number":3,"Seat":-2,"Text":" a\u202e\nb\u001b "}`, `{"Kind":"accept","Number":2,"Text":"\ud800"}`,
		`{"Kind":"play","Number":2}`, `{"Kind":"dismiss","Number":2,"Seat":300}`, `null`, `[]`, `{}{}`, strings.Repeat("[", 8000),
	} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Read(data)
		if err != nil {
			if m != (Message{Number: m.Number}) || strings.Contains(err.Error(), secret) && !strings.Contains(err.Error(), "there is no message") {
				t.Fatalf("the refusal %q comes with %+v, or repeats a token", err, m)
			}
			return
		}
		switch {
		case m.Number < 1, m.Kind == Play && m.Request == nil, m.Kind == Create && m.Plan == nil:
			t.Fatalf("%+v is not whole", m)
		case m.Opens() && (m.Protocol != Protocol || len(m.Token) != len(secret)):
			t.Fatalf("%+v opens a connection", m)
		case m.Kind == Say || m.Kind == Accept || m.Kind == Create:
			if m.Text == "" || utf8.RuneCountInString(m.Text) > LongestChat || !utf8.ValidString(m.Text) || strings.ContainsFunc(m.Text, unicode.IsControl) {
				t.Fatalf("%q is not a line of plain text", m.Text)
			}
		}
		written, _ := json.Marshal(m)
		if again, err := Read(written); len(written) <= LargestMessage && (err != nil || again.Text != m.Text) {
			t.Fatalf("%s is read again as %+v (%v)", written, again, err)
		}
	})
}

func TestLinksAndAddresses(t *testing.T) {
	for typed, want := range map[string]string{
		"example.org": "wss://example.org/play", " http://example.org:81/a/b/index.html?x=1 ": "ws://example.org:81/a/b/play",
		"localhost:19620": "ws://localhost:19620/play", "https://example.org/a/": "wss://example.org/a/play",
	} {
		address, err := ParseAddress(typed)
		if err != nil || address.Socket() != want {
			t.Errorf("%q leads to %q (%v), want %q", typed, address.Socket(), err, want)
		}
		link := Link{address, NewGameID(), NewToken()}
		if read, err := ParseLink(link.String() + "\n"); read != link {
			t.Errorf("%s is read as %v (%v)", link, read, err)
		}
	}
	whole := "#join=" + secret + "-" + secret
	for _, text := range []string{"", "https://example.org/", "https://example.org/" + whole[:40], "file:///x" + whole, "https://a@b/" + whole, whole} {
		if _, err := ParseLink(text); err == nil || strings.Contains(err.Error(), secret) {
			t.Errorf("%q gives the error %v", text, err)
		}
	}
}
