// Package local plays games on this device. It joins a match to its referee, its bots and its
// place on the shelf, and gives a table the connection to them.
package local

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"brinkmanship/engine/direct"
	"brinkmanship/engine/match"
	"brinkmanship/engine/referee"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/store"
	"brinkmanship/game"
	"brinkmanship/game/learn"
	"brinkmanship/game/rooms"
)

// Device is the games and the settings that are kept here.
type Device struct {
	Settings *settings.Kept
	Shelf    *shelf.Shelf
	// DirectLimits are those of the direct games that this device referees.
	DirectLimits rooms.Limits

	store  store.Store
	direct *direct.Tab
	// last is the game most recently opened.
	last *shelf.Slot
}

// NewDevice reads the settings from a store.
func NewDevice(s store.Store) *Device {
	return &Device{Settings: settings.Open(s), Shelf: shelf.New(s, describe, time.Now), DirectLimits: rooms.UsualLimits, store: s}
}

// Keeper returns whatever may clear the store, if anything may.
func (d *Device) Keeper() (store.Keeper, bool) { return store.KeeperOf(d.store) }

// Start begins a game.
func (d *Device) Start(entry game.Entry, config rules.Config) (*Game, error) {
	m, err := match.New(entry.Game, config)
	if err == nil {
		err = checkPlayers(entry, m)
	}
	if err != nil {
		return nil, err
	}
	return d.add(entry, m), nil
}

// Learn begins a game that follows its guide, and then goes on against the gentlest bot that tries.
func (d *Device) Learn(entry game.Entry) (*Game, error) {
	guide, err := learn.GuideFor(entry.Info())
	if err != nil {
		return nil, err
	}
	scenario, err := entry.Info().Scenario(guide.Setup.Scenario)
	if err != nil {
		return nil, err
	}
	config := entry.DefaultConfig(scenario)
	config.Setup, config.Guided, config.Players = guide.Setup, true, slices.Repeat([]string{"easy"}, scenario.Players())
	config.Players[guide.Seat] = rules.Human
	m, err := match.New(entry.Game, config)
	if err == nil {
		err = errors.Join(checkPlayers(entry, m), referee.PlayOpening(m, &guide.Script))
	}
	if err != nil {
		return nil, err
	}
	m.Rename("Learning " + entry.Info().Title)
	return d.add(entry, m), nil
}

// Import opens a save from a file, as a game of its own.
func (d *Device) Import(save []byte) (*Game, error) {
	entry, m, err := read(save)
	if err != nil {
		return nil, err
	}
	return d.add(entry, m), nil
}

// ImportAll starts to add the games of an archive.
func (d *Device) ImportAll(archive []byte) (*shelf.Transfer, error) {
	return d.Shelf.ImportAll(archive, func(save []byte) ([]byte, shelf.Label, error) {
		entry, m, err := read(save)
		if err != nil {
			return nil, shelf.Label{}, err
		}
		nameAsCopy(m, "")
		return m.Save(), labelOf(entry, m, time.Time{}), nil
	})
}

func (d *Device) add(entry game.Entry, m *match.Match) *Game {
	g := d.seat(d.Shelf.Add(), entry, m)
	g.save()
	return g
}

// Resume opens a saved game. If that is damaged it stays as it is, and its previous copy opens as a game of its own.
func (d *Device) Resume(id shelf.ID) (*Game, error) {
	refuse := func(err error) (*Game, error) {
		return nil, fmt.Errorf("cannot open the saved game %.40q: %w", id, err)
	}
	slot, err := d.Shelf.Open(id)
	if err != nil {
		return refuse(err)
	}
	entry, m, err := read(slot.Latest())
	if err == nil {
		g := d.seat(slot, entry, m)
		if saved := d.Shelf.Label(id).Saved; !saved.IsZero() {
			g.idle = time.Since(saved)
		}
		if d.Shelf.NoteFault(id, nil); slot.Unsaved() {
			g.save()
		}
		return g, nil
	}
	slot.Close()
	if _, newer := errors.AsType[*match.NewerError](err); newer {
		return refuse(err)
	}
	d.Shelf.NoteFault(id, err)
	if previous, lost := d.Shelf.Previous(id); lost == nil {
		if g, lost := d.Import(previous); lost == nil {
			g.remark = fmt.Sprintf("This is the game's previous good copy. Its latest save is kept, but will not open: %v.", err)
			return g, nil
		}
	}
	return refuse(err)
}

// Rename names a game that is not on a table. The empty name removes its name.
func (d *Device) Rename(id shelf.ID, name string) error {
	played := d.Shelf.Label(id).Saved
	slot, err := d.Shelf.Open(id)
	if err != nil {
		return fmt.Errorf("cannot rename this game: %w", err)
	}
	defer slot.Close()
	entry, m, err := read(slot.Latest())
	if err != nil {
		return fmt.Errorf("cannot rename this game: %w", err)
	}
	if !slot.Writable() {
		return shelf.ErrOpenElsewhere
	}
	m.Rename(name)
	return slot.Write(m.Save(), labelOf(entry, m, played))
}

// LastSave returns the game most recently opened, as it was last saved, or nil.
func (d *Device) LastSave() (shelf.ID, []byte) {
	if d.last == nil {
		return "", nil
	}
	return d.last.ID(), d.last.Latest()
}

// BugReport returns a save with an account of what went wrong after it. It opens like any other.
func BugReport(save []byte, account string) []byte { return match.BugReport(save, account) }
