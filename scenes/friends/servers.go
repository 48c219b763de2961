package friends

import (
	"brinkmanship/engine/direct"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

// nameServers says which servers a direct game is about to use.
func nameServers(s direct.Servers) string {
	var uses []string
	if s.STUN != "" {
		uses = append(uses, "ask "+s.STUN+" for its public address")
	}
	if s.TURN != "" {
		uses = append(uses, "pass the game, encrypted, through "+s.TURN+" if there is no direct path")
	}
	if len(uses) == 0 {
		return "No STUN or TURN server is set, so none is contacted. Without one, browsers can usually meet only on the same network."
	}
	return "This browser will " + words.List(uses, "and") + "."
}

// buildServers names them, with a button that leads to the settings.
func buildServers(n *ui.Node, area *ui.Rect, s direct.Servers, change func()) {
	n.Paragraph(area, ui.Regular.At(13, ui.Bright), nameServers(s))
	area.CutTop(6)
	n.Row(area, 32, ui.Button{Key: "servers", Label: "STUN and TURN servers…", Size: 13, OnClick: change})
	area.CutTop(10)
}

// serverSettings is the dialog in which they are set.
type serverSettings struct {
	screen.Still
	app     App
	servers direct.Servers
	fault   string
	done    func(direct.Servers)
	scroll  ui.Scroll
}

// openServers calls done with the settings as they stand when the dialog has closed.
func openServers(app App, done func(direct.Servers)) {
	app.OpenDialog(&serverSettings{app: app, servers: app.Direct().Servers(), done: done})
}

func (s *serverSettings) Name() string { return "servers" }

func (s *serverSettings) Press(key ui.Key) {
	if key == ui.Escape {
		s.close()
	}
}

func (s *serverSettings) close() {
	s.app.CloseDialog()
	s.done(s.servers)
}

func (s *serverSettings) Build(root *ui.Node, _ *ui.Frame) {
	forms.Form{
		Title: "STUN and TURN servers", Width: 600, Body: s.buildFields,
		Buttons: []ui.Button{{Key: "close servers", Label: "Done", Tone: ui.Primary, OnClick: s.close}},
	}.Build(root, &s.scroll, s.close)
}

func (s *serverSettings) buildFields(n *ui.Node, area *ui.Rect) {
	const longest = 200
	say(n, area, faultStyle, s.fault)
	say(n, area, forms.Prose, "They help browsers on different networks to meet. Whoever runs one learns your network address, but cannot read the game.")
	line := func(name, title, help string, value *string, parse func(string) (string, error)) {
		field{empty: "None", hidden: name == "turn-password", Field: typing.Field{Name: name, Title: title, Help: help, Text: *value, Longest: longest, Back: s}, set: func(text string) {
			text, err := parse(text)
			if err == nil {
				*value = text
				err = s.app.Direct().KeepServers(s.servers)
			}
			if s.fault = ""; err != nil {
				s.fault = words.Sentence(err)
				s.scroll.Reset()
			}
		}}.build(s.app, n, area)
	}
	asTyped := func(text string) (string, error) { return text, nil }
	line("stun", "STUN server", "It tells a browser its public address, which is enough between most homes. Several are public and free. Write it as stun:example.org:3478.", &s.servers.STUN, direct.ParseSTUN)
	line("turn", "TURN server", "It passes the game on where there is no direct path. Only one of two players needs one. Write it as turn:example.org:3478.", &s.servers.TURN, direct.ParseTURN)
	if s.servers.TURN != "" {
		line("turn-user", "User name", "The TURN server needs one.", &s.servers.User, asTyped)
		line("turn-password", "Password", "It stays on this device, and goes into no invitation.", &s.servers.Password, asTyped)
	}
}
