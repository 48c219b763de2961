package local

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/store"
	"brinkmanship/engine/words"
	"brinkmanship/game"
)

// Each game has one pack in use, and any number that have been set aside under numbered keys.

func packKey(entry game.Entry) string     { return "pack-" + entry.Info().ID + ".json" }
func otherPrefix(entry game.Entry) string { return "pack-" + entry.Info().ID + "-" }

func (d *Device) readPack(key string) (game.KeptPack, error) {
	pack := game.KeptPack{Key: key}
	data, err := d.store.Get(key)
	if err == nil {
		err = json.Unmarshal(data, &pack)
	}
	pack.Title = words.Plain(pack.Title)
	return pack, err
}

func (d *Device) writePack(key string, pack game.KeptPack) error {
	// Two strings always encode.
	data, _ := json.Marshal(pack)
	return d.store.Put(key, data)
}

// setAside keeps a copy of the pack in use, unless it has one of some texts or is kept already.
func (d *Device) setAside(entry game.Entry, unless ...string) error {
	_, text := d.LastPack(entry)
	if text == "" || slices.Contains(unless, text) || slices.ContainsFunc(d.OtherPacks(entry), func(p game.KeptPack) bool { return p.Text == text }) {
		return nil
	}
	pack, err := d.readPack(packKey(entry))
	keys, listErr := d.store.Keys()
	if err = errors.Join(err, listErr); err != nil {
		return err
	}
	for n := 1; ; n++ {
		if key := fmt.Sprint(otherPrefix(entry), n, ".json"); !slices.Contains(keys, key) {
			return d.writePack(key, pack)
		}
	}
}

// KeepPack makes a game's pack the one in use, so that it need not be found again for the next game.
func (d *Device) KeepPack(entry game.Entry) error {
	return d.KeepEdit(entry, entry.Pack.Text, game.KeptPack{Title: entry.Pack.Title, Text: entry.Pack.Text})
}

// KeepEdit replaces the pack in use. If that is not the one that was edited, as when another window has changed it, it is set aside.
func (d *Device) KeepEdit(entry game.Entry, was string, now game.KeptPack) error {
	if err := d.setAside(entry, was, now.Text); err != nil {
		return err
	}
	return d.writePack(packKey(entry), now)
}

// LastPack returns the pack that is in use for a game, or empty strings.
func (d *Device) LastPack(entry game.Entry) (title, text string) {
	pack, err := d.readPack(packKey(entry))
	if err != nil {
		return "", ""
	}
	return pack.Title, pack.Text
}

// OtherPacks lists those of a game that have been set aside.
func (d *Device) OtherPacks(entry game.Entry) (packs []game.KeptPack) {
	keys, _ := d.store.Keys()
	for _, key := range keys {
		if !strings.HasPrefix(key, otherPrefix(entry)) {
			continue
		}
		if pack, err := d.readPack(key); err == nil {
			packs = append(packs, pack)
		}
	}
	return packs
}

// UsePack sets aside the pack in use, and takes up the one with a key, or none for the empty key.
func (d *Device) UsePack(entry game.Entry, key string) error {
	if err := d.setAside(entry); err != nil {
		return err
	}
	if key == "" {
		return d.store.Delete(packKey(entry))
	}
	pack, err := d.readPack(key)
	if err == nil {
		err = d.writePack(packKey(entry), pack)
	}
	if err != nil {
		return err
	}
	return d.store.Delete(key)
}

// DeletePack erases one that has been set aside.
func (d *Device) DeletePack(key string) error { return d.store.Delete(key) }

// Try begins a game that is never saved, in which a card is being played and one person has every seat.
func (d *Device) Try(entry game.Entry, card string) (*Game, error) {
	staged, setup, err := entry.Showcase(card)
	if err != nil {
		return nil, fmt.Errorf("the card cannot be tried: %w", err)
	}
	m, err := match.New(staged, rules.Config{Setup: setup, Seed: rand.Uint64(), Solo: true})
	if err != nil {
		return nil, err
	}
	nowhere := store.Scratch{}
	scratch := &Device{Settings: d.Settings, Shelf: shelf.New(nowhere, describe, time.Now), store: nowhere}
	return scratch.add(entry, m), nil
}
