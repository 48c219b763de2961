package settings

import (
	"strings"
	"testing"

	"brinkmanship/engine/store/storetest"
)

func TestSettingsAsNotepadSavesThemAreRead(t *testing.T) {
	saves := storetest.New()
	saves.Values[settingsKey] = []byte("\ufeff{\r\n\"Speed\": \" Fast\",\r\n\r\n\"showOdds\": true}\r\n")
	if kept := Open(saves); kept.Trouble != nil || kept.Settings.Speed != Fast || !kept.Settings.ShowOdds {
		t.Errorf("the settings are %+v (%v)", kept.Settings, kept.Trouble)
	}
}

func TestDamagedSettingsAreReportedOnceAndKept(t *testing.T) {
	for text, want := range map[string]string{
		`{"speed":"fast",`:           "bad JSON at byte 16",
		`{"showOdds":"yes"}`:         `"showOdds" cannot hold a JSON string`,
		strings.Repeat(" ", 1<<20+1): "larger than 1 MB",
	} {
		saves := storetest.New()
		saves.Values[settingsKey] = []byte(text)
		if kept := Open(saves); kept.Trouble == nil || !strings.Contains(kept.Trouble.Error(), want) || kept.Settings.Speed != Normal {
			t.Errorf("%.20q gave %v, want %q", text, kept.Trouble, want)
		}
		if again := Open(saves).Trouble; again != nil || string(saves.Values[damagedSettingsKey]) != text {
			t.Errorf("%.20q was not set aside (%v)", text, again)
		}
	}
}

func TestTwoWindowsKeepEachOthersSettings(t *testing.T) {
	saves := storetest.New()
	first, second := Open(saves), Open(saves)
	if err := first.Change(func(s *Settings) { s.Speed = Slow; s.SetOrder("game/a", "pass", "on") }); err != nil {
		t.Fatal(err)
	}
	if err := second.Change(func(s *Settings) { s.ShowOdds = true; s.SetOrder("game/b", "pass", "off") }); err != nil {
		t.Fatal(err)
	}
	if s := Open(saves).Settings; s.Speed != Slow || !s.ShowOdds || s.Orders["game/a"]["pass"] != "on" || s.Orders["game/b"]["pass"] != "off" {
		t.Errorf("the settings are %+v", s)
	}
}
