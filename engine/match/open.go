package match

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
)

// saveFile is a save as it is read.
type saveFile struct {
	header
	Snapshot    json.RawMessage `json:"snapshot"`
	Moves       [][]string      `json:"moves"`
	Log         []savedEntry    `json:"log"`
	Checkpoints []checkpoint    `json:"checkpoints"`
}

// Open resumes a saved match at its snapshot, even if the rules or the content
// have changed so that its moves no longer lead there. find looks a game up by id.
func Open(data []byte, find func(id string) (rules.Game, error)) (*Match, error) {
	file, err := parse(data)
	if err != nil {
		return nil, err
	}
	game, err := find(file.Game)
	if err != nil {
		return nil, err
	}
	m, err := file.configure(game)
	if err != nil {
		return nil, err
	}
	if m.state, err = game.Restore(m.config.Setup, file.Snapshot); err != nil {
		return nil, fmt.Errorf("snapshot: %w", err)
	}
	if err := m.readHistory(file); err != nil {
		return nil, err
	}
	m.reconnect(file.Undo)
	return m, nil
}

func parse(data []byte) (*saveFile, error) {
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, errors.New("not a save: it is empty")
	}
	var file saveFile
	err := json.Unmarshal(data, &file)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
		return nil, fmt.Errorf("not a save: bad JSON at line %d, byte %d: %w", line, syntax.Offset, err)
	}
	// A newer format may give any field another type, so the version is judged first.
	if file.Format > format {
		return nil, fmt.Errorf("this save is in format %d, and this version of Brinkmanship reads up to format %d; open it with a newer one", file.Format, format)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return nil, fmt.Errorf("not a save: it is a JSON %s, not an object", wrong.Value)
		}
		return nil, fmt.Errorf("%q cannot hold a JSON %s (byte %d)", strings.TrimPrefix(wrong.Field, "header."), wrong.Value, wrong.Offset)
	}
	switch {
	case err != nil:
		return nil, err
	case file.Format < 1:
		return nil, errors.New(`not a save: it has no "format"`)
	case file.Game == "":
		return nil, errors.New(`the save has no "game"`)
	case len(file.Snapshot) == 0 || string(file.Snapshot) == "null":
		return nil, errors.New(`the save has no "snapshot"`)
	case file.Chance != "" && file.Chance != manual:
		return nil, rules.Unknown("chance setting", file.Chance, []string{manual})
	}
	return &file, nil
}

// configure returns the file's match, as yet without a position or a history.
func (f *saveFile) configure(game rules.Game) (*Match, error) {
	seed, err := parseNumber("seed", f.Seed, 0)
	if err != nil {
		return nil, err
	}
	random, err := parseNumber("random", f.Random, uint64(Dice(seed)))
	if err != nil {
		return nil, err
	}
	m, err := configure(game, Config{
		Setup: rules.Setup{Scenario: f.Scenario, Options: f.Options}, Seed: seed, ManualChance: f.Chance == manual,
	})
	if err != nil {
		return nil, err
	}
	m.rng = rules.Rand(random)
	fillable := m.scenario.Seats[:m.scenario.Players()]
	for _, id := range slices.Sorted(maps.Keys(f.Players)) {
		seat, err := rules.Lookup("seat", id, fillable, func(s rules.SeatInfo) string { return s.ID })
		if err != nil {
			return nil, fmt.Errorf("players: %w", err)
		}
		m.config.Players[seat] = f.Players[id]
	}
	return m, nil
}

func parseNumber(field, text string, absent uint64) (uint64, error) {
	if text == "" {
		return absent, nil
	}
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q must be a whole number below 2^64, not %q", field, text)
	}
	return n, nil
}

func (m *Match) readHistory(file *saveFile) error {
	for i, pair := range file.Moves {
		if len(pair) != 2 {
			return fmt.Errorf("move %d: want a seat and a move's name", i+1)
		}
		seat, err := m.readSeat(pair[0])
		if err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
		m.moves = append(m.moves, Played{seat, pair[1]})
	}
	for i, saved := range file.Log {
		entry, err := m.readEntry(saved)
		if err != nil {
			return fmt.Errorf("log entry %d: %w", i+1, err)
		}
		m.log = append(m.log, entry)
	}
	// A checkpoint only serves replay, so one that does not fit the record is dropped.
	earliest := 0
	for _, c := range file.Checkpoints {
		if c.Move >= earliest && c.Move <= len(m.moves) {
			m.checkpoints, earliest = append(m.checkpoints, c), c.Move+1
		}
	}
	return nil
}

func (m *Match) readSeat(id string) (rules.Seat, error) {
	for _, seat := range []rules.Seat{rules.Chance, rules.Nobody} {
		if id == m.scenario.SeatID(seat) {
			return seat, nil
		}
	}
	return m.scenario.Seat(id)
}

func (m *Match) readEntry(saved savedEntry) (rules.Entry, error) {
	level := slices.Index(levelNames, saved.Level)
	if level < 0 {
		return rules.Entry{}, rules.Unknown("level", saved.Level, levelNames[1:])
	}
	seat, err := m.readSeat(saved.Seat)
	if err != nil {
		return rules.Entry{}, err
	}
	entry := rules.Entry{Level: rules.Level(level), Seat: seat, Text: saved.Text, ByOrder: saved.ByOrder}
	for _, id := range saved.Only {
		reader, err := m.scenario.Seat(id)
		if err != nil {
			return rules.Entry{}, err
		}
		entry.Audience |= rules.Only(reader)
	}
	return entry, nil
}
