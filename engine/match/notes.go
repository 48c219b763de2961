package match

import (
	"maps"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Notes is what a seat has written in its notepad.
func (m *Match) Notes(seat rules.Seat) string { return m.notes[m.scenario.SeatID(seat)] }

// SetNotes replaces that.
func (m *Match) SetNotes(seat rules.Seat, text string) {
	// A copy of a match shares the map.
	notes := map[string]string{}
	maps.Copy(notes, m.notes)
	text = words.Plain(clip(strings.ReplaceAll(text, "\r\n", "\n"), rules.LongestNotes))
	if notes[m.scenario.SeatID(seat)] = text; text == "" {
		delete(notes, m.scenario.SeatID(seat))
	}
	m.notes = notes
}
