//go:build !js

package session

import (
	"strings"
	"testing"
)

func TestSettingsAsNotepadSavesThemAreRead(t *testing.T) {
	saves := newMemory()
	saves.values[settingsKey] = []byte("\ufeff{\r\n\"Speed\": \" Fast\",\r\n\r\n\"showOdds\": true}\r\n")
	if shelf := NewShelf(saves); shelf.Trouble != nil || shelf.Settings.Speed != Fast || !shelf.Settings.ShowOdds {
		t.Errorf("the settings are %+v (%v)", shelf.Settings, shelf.Trouble)
	}
}

func TestDamagedSettingsAreReportedOnceAndKept(t *testing.T) {
	for text, want := range map[string]string{
		`{"speed":"fast",`:           "bad JSON at byte 16",
		`{"showOdds":"yes"}`:         `"showOdds" cannot hold a JSON string`,
		strings.Repeat(" ", 1<<20+1): "larger than 1 MB",
	} {
		saves := newMemory()
		saves.values[settingsKey] = []byte(text)
		if shelf := NewShelf(saves); shelf.Trouble == nil || !strings.Contains(shelf.Trouble.Error(), want) || shelf.Settings.Speed != Normal {
			t.Errorf("%.20q gave %v, want %q", text, shelf.Trouble, want)
		}
		if again := NewShelf(saves).Trouble; again != nil || string(saves.values[damagedSettingsKey]) != text {
			t.Errorf("%.20q was not set aside (%v)", text, again)
		}
	}
}

func TestTwoWindowsKeepEachOthersSettings(t *testing.T) {
	saves := newMemory()
	first, second := NewShelf(saves), NewShelf(saves)
	must(t, first.Change(func(s *Settings) { s.Speed = Slow; s.setOrder("game/a", "pass", "on") }))
	must(t, second.Change(func(s *Settings) { s.ShowOdds = true; s.setOrder("game/b", "pass", "off") }))
	if s := NewShelf(saves).Settings; s.Speed != Slow || !s.ShowOdds || s.Orders["game/a"]["pass"] != "on" || s.Orders["game/b"]["pass"] != "off" {
		t.Errorf("the settings are %+v", s)
	}
}
