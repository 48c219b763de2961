package words

import "testing"

func TestPlainTextCannotSteerATerminal(t *testing.T) {
	if got := Plain("Côte\t\x1b[2J\u009b\u202e\r\n<b>"); got != "Côte \ufffd[2J\ufffd\ufffd\ufffd\n<b>" {
		t.Errorf("%q", got)
	}
}
