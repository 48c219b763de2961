package scenes

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/scenes/crash"
	"brinkmanship/scenes/editor"
	"brinkmanship/scenes/page"
	"brinkmanship/scenes/replay"
	"brinkmanship/scenes/table"
)

// Command carries out what the page sends.
func (a *App) Command(name, argument string) {
	a.page.Refresh()
	switch t, playing := a.screen.(*table.Table); {
	case name == page.Back:
		a.back()
	case name == page.Play && playing:
		number, move, _ := strings.Cut(argument, " ")
		if question, err := strconv.Atoi(number); err == nil {
			t.Play(seat.Number(question), move)
		}
	}
}

// State is the program as the page tells it.
func (a *App) State() page.State {
	s := page.State{Screen: a.screen.Name(), Depth: a.depth()}
	s.Prompt, s.Viewer = "Choose a game to start or continue.", rules.Nobody
	switch shown := a.screen.(type) {
	case *table.Table:
		if s.Speech = shown.Speech(); a.playing != nil {
			s.Query = "?save=" + url.QueryEscape(string(a.playing.ID()))
			s.Running = s.Running && !a.playing.OpenElsewhere()
		}
	case *replay.Screen:
		s.Speech = shown.Table.Speech()
		s.Prompt, s.Query = shown.Where()+". "+s.Prompt, fmt.Sprintf("?save=%s&replay=%d", url.QueryEscape(string(a.replayed)), s.Played)
		s.Played = 0
	case *editor.Editor:
		s.Prompt = shown.Prompt()
	case *crash.Screen:
		s.Prompt = "Something went wrong. " + shown.Summary()
		if id, _ := a.device.LastSave(); id != "" {
			s.Query = "?save=" + url.QueryEscape(string(id))
		}
	}
	if a.tellOfFriends(&s); a.trial != nil {
		// A scratch game has no save to return to.
		s.Query = ""
	}
	if s.Screen == "setup" {
		s.Prompt = "Choose a scenario, the players and the options."
	}
	for _, n := range slices.Backward(a.notices()) {
		s.Prompt = n.text + " " + s.Prompt
	}
	return s
}

// Reading is the rest of the screen in words.
func (a *App) Reading() page.Reading {
	r := page.Reading{Controls: a.stage.Read(""), Focus: a.stage.ReadFocus()}
	if t := a.Table(); t != nil {
		r.Controls, r.Board = slices.DeleteFunc(r.Controls, t.Repeats), t.Describe()
	}
	return r
}

// NextClick returns the key to click next on the way to a move, and whether that plays it.
func (a *App) NextClick(move string) (key string, plays bool) {
	if t, playing := a.screen.(*table.Table); playing {
		return t.NextClick(move)
	}
	return "", false
}
