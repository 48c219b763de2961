//go:build !js

package local

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/store"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/game"
)

func TestASecondWindowWritesOnlyACopy(t *testing.T) {
	for _, lockless := range []bool{false, true} {
		saves := storetest.New()
		saves.Lockless = lockless
		first := begun(t, NewDevice(saves))
		id := first.ID()
		second := open(t, NewDevice(saves), Request{Save: string(id)})
		if second.OpenElsewhere() == lockless || len(labels(t, first.device)) != 1 {
			t.Errorf("without locks: %t; the second window knows of the first: %t", lockless, second.OpenElsewhere())
		}
		answer(first, 0)
		answer(second, 1)
		if name := labels(t, first.device)[second.ID()].Name; first.ID() != id || second.ID() == id || !strings.HasSuffix(name, ", copy") || !strings.Contains(second.remarks, name) {
			t.Fatalf("the games are %s and %s, and the second is called %q and says %q", first.ID(), second.ID(), name, second.remarks)
		}
		wantStored(t, first)
		wantStored(t, second)
	}
}

func TestASecondWindowWaitsAndThenTakesOver(t *testing.T) {
	saves := storetest.New()
	first := open(t, NewDevice(saves), Request{Seats: "random,random", Seed: "1"})
	other := NewDevice(saves)
	second := open(t, other, Request{Save: string(first.ID())})
	if second.receive(noon, seat.Hurry); second.told.Played > 0 || second.Freed(noon) {
		t.Error("bots played on in the second window")
	}
	for _, err := range []error{other.Rename(first.ID(), "x"), other.Shelf.Delete(first.ID()), other.Shelf.Erase(first.ID())} {
		if !errors.Is(err, shelf.ErrOpenElsewhere) {
			t.Errorf("changing a game that is open elsewhere gave %v", err)
		}
	}
	if first.Close(); !second.Freed(noon.Add(time.Minute)) {
		t.Error("the game is not free once the first window has closed it")
	}
}

func TestANameOutlastsAnExport(t *testing.T) {
	device := NewDevice(storetest.New())
	s := begun(t, device)
	s.Close()
	played := labels(t, device)[s.ID()].Saved
	must(t, device.Rename(s.ID(), "  Sunday\twith Zoë "))
	if label := labels(t, device)[s.ID()]; label.Name != "Sunday with Zoë" || !label.Saved.Equal(played) {
		t.Errorf("the label is %+v", label)
	}
	file, err := device.Shelf.Read(s.ID())
	must(t, err)
	if copied := imported(t, file); copied.Label().Name != "Sunday with Zoë" || !bytes.Equal(copied.Export(), file) {
		t.Errorf("it is imported as %+v", copied.Label())
	}
}

func TestADamagedSaveIsKeptAndItsPreviousCopyOpens(t *testing.T) {
	saves := storetest.New()
	device := NewDevice(saves)
	s, sound := begun(t, device), begun(t, device)
	before := s.Export()
	answer(s, 0)
	s.Close()
	torn := s.Export()[:500]
	saves.Values[saveKey(s.ID())] = torn
	// Making room must not cost the only good copy.
	saves.Room = saves.Used()
	answer(sound, 0)
	saves.Room = 0
	rescued := open(t, device, Request{Save: string(s.ID())})
	if rescued.ID() == s.ID() || !bytes.Equal(rescued.Export(), before) || !strings.Contains(rescued.remarks, "cut off") {
		t.Errorf("game %s opened as %s, saying %q", s.ID(), rescued.ID(), rescued.remarks)
	}
	if file, err := device.Shelf.Read(s.ID()); err != nil || !bytes.Equal(file, torn) {
		t.Errorf("the damaged save exports as %.40q, %v", file, err)
	}
	if all := labels(t, device); len(all) != 3 || !strings.Contains(all[s.ID()].Fault, "cut off") || all[sound.ID()].Fault != "" {
		t.Errorf("the shelf lists %+v", all)
	}
	wantStored(t, sound)
}

func TestANewerSaveIsRefusedAndLeftAsItIs(t *testing.T) {
	saves := storetest.New()
	device := NewDevice(saves)
	s := begun(t, device)
	s.Close()
	saves.Values[saveKey(s.ID())] = []byte(`{"format":3,"campaign":[]}`)
	before := maps.Clone(saves.Values)
	_, err := device.Resume(s.ID())
	if err == nil || !strings.Contains(err.Error(), "in format 3") || !strings.Contains(err.Error(), string(s.ID())) || device.Rename(s.ID(), "x") == nil {
		t.Errorf("got %v", err)
	}
	if !maps.EqualFunc(before, saves.Values, bytes.Equal) {
		t.Error("the store changed")
	}
}

func TestAFullStoreLosesNoGame(t *testing.T) {
	saves := storetest.New()
	device := NewDevice(saves)
	old, s, rng := begun(t, device), begun(t, device), rules.Rand(1)
	old.Close()
	saves.Room = len(old.Export()) + len(s.Export()) + 3000
	for s.Unsaved() == nil {
		wantStored(t, s)
		playAny(atChoice(s), &rng)
	}
	if _, err := device.Shelf.Previous(old.ID()); err == nil || !errors.Is(s.Unsaved(), store.ErrFull) || !device.Shelf.AtRisk() {
		t.Fatalf("saving failed with %v; a previous copy remains: %t", s.Unsaved(), err == nil)
	}
	wantStored(t, old)
	s.Close()
	resumed := open(t, device, Request{Save: string(s.ID())})
	if !labels(t, device)[s.ID()].Unsaved || !bytes.Equal(resumed.Export(), s.Export()) {
		t.Error("leaving the table lost the moves that were not stored")
	}
	must(t, device.Shelf.Erase(old.ID()))
	if wantStored(t, resumed); device.Shelf.AtRisk() {
		t.Error("erasing another game did not make room")
	}
}

func TestPlayAndExportNeedNoStore(t *testing.T) {
	device := NewDevice(store.Unavailable(errors.New("blocked")))
	s := begun(t, device)
	if file, err := device.Shelf.Read(s.ID()); err != nil || s.Unsaved() == nil || !bytes.Equal(file, s.Export()) || len(labels(t, device)) != 1 {
		t.Errorf("saving gave %v, and exporting %v", s.Unsaved(), err)
	}
}

func TestADeletedGameCanBeRestoredFor30Days(t *testing.T) {
	saves := storetest.New()
	s := begun(t, NewDevice(saves))
	s.Close()
	after := func(days int) *Device {
		device := NewDevice(saves)
		device.Shelf = shelf.New(saves, describe, func() time.Time { return noon.AddDate(0, 0, days) })
		return device
	}
	must(t, after(0).Shelf.Delete(s.ID()))
	if _, err := after(1).Resume(s.ID()); !errors.Is(err, shelf.ErrDeleted) || labels(t, after(30))[s.ID()].Stage() != shelf.Deleted {
		t.Errorf("opening a deleted game gave %v, and it is listed as %+v", err, labels(t, after(30)))
	}
	must(t, after(30).Shelf.Restore(s.ID()))
	if wantStored(t, s); labels(t, after(99))[s.ID()].Stage() != shelf.InProgress {
		t.Error("the game did not come back")
	}
	must(t, after(100).Shelf.Delete(s.ID()))
	if all := labels(t, after(131)); len(all) > 0 || len(saves.Values) > 0 {
		t.Errorf("after 31 days the store holds %d values", len(saves.Values))
	}
}

func TestASaveWithoutALabelIsListedByWhatItHolds(t *testing.T) {
	saves := storetest.New()
	s := begun(t, NewDevice(saves))
	saves.Values["label-"+string(s.ID())+".json"] = []byte("{")
	saves.Values[saveKey("odd")] = []byte("<html>")
	all := labels(t, NewDevice(saves))
	if all[s.ID()].Game != s.Entry.Info().Title || all[s.ID()].Turn != 1 || !strings.Contains(all["odd"].Fault, "not a save") {
		t.Errorf("the shelf lists %+v", all)
	}
}

func TestAMoveCostsTheSameAmongAThousandGames(t *testing.T) {
	callsForAMove := func(others int) int {
		saves := storetest.New()
		s := begun(t, NewDevice(saves))
		for i := range others {
			saves.Values[saveKey(shelf.ID(fmt.Sprint(i)))] = nil
		}
		saves.Calls = 0
		answer(s, 0)
		return saves.Calls
	}
	// The label is written again if the minute has changed.
	if alone, among := callsForAMove(0), callsForAMove(1000); among > alone+1 {
		t.Errorf("a move takes %d calls of an empty store, and %d of one with a thousand games", alone, among)
	}
}

func finish(t *testing.T, transfer *shelf.Transfer, err error) *shelf.Transfer {
	t.Helper()
	must(t, err)
	for transfer.Step() {
	}
	must(t, errors.Join(transfer.Faults...))
	return transfer
}

func TestAllGamesTravelInOneFileAndReplaceNone(t *testing.T) {
	here, there := NewDevice(storetest.New()), NewDevice(storetest.New())
	var games []*sitter
	for _, entry := range game.All() {
		games = append(games, seated(t, here, entry, 1))
	}
	export := func() []byte {
		transfer, err := here.Shelf.ExportAll()
		return finish(t, transfer, err).Archive
	}
	bring := func(archive []byte, wantPresent, wantGames int) {
		t.Helper()
		transfer, err := there.ImportAll(archive)
		if finish(t, transfer, err); transfer.Present != wantPresent || len(labels(t, there)) != wantGames {
			t.Fatalf("%d games were there already, and now there are %d; want %d and %d", transfer.Present, len(labels(t, there)), wantPresent, wantGames)
		}
	}
	bring(export(), 0, 3)
	if !reflect.DeepEqual(labels(t, there), labels(t, here)) {
		t.Errorf("the games are listed as %+v", labels(t, there))
	}
	bring(export(), 3, 3)
	first := games[0].Export()
	playFor(games[0], 1)
	bring(export(), 2, 4)
	bring(export(), 3, 4)
	if kept, _ := there.Shelf.Read(games[0].ID()); !bytes.Equal(kept, first) {
		t.Error("an import replaced a game")
	}
	if _, err := there.ImportAll(export()[:900]); err == nil || !strings.Contains(err.Error(), "cut off") {
		t.Errorf("half an archive gave %v", err)
	}
}
