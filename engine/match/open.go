package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// saveFile is a save as it is read.
type saveFile struct {
	header
	savedContent
	Snapshot    json.RawMessage `json:"snapshot"`
	Moves       [][]string      `json:"moves"`
	Log         []savedEntry    `json:"log"`
	Logged      []int           `json:"logged"`
	Checkpoints []checkpoint    `json:"checkpoints"`
	// Report is what went wrong, in a save that [BugReport] made.
	Report string `json:"report"`
}

// Finder returns the game with an id, loaded from the content that a save of some format carries.
// A save may lack the files, as all those of format 1 do.
type Finder func(id string, format int, content rules.Content) (rules.Game, error)

// Open resumes a saved match at its snapshot, even if the rules have changed so that
// its moves no longer lead there.
func Open(data []byte, find Finder) (_ *Match, err error) {
	// A snapshot edited by hand can describe a position that no game reaches.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("snapshot: the rules cannot go on from this position: %v", cause)
		}
	}()
	file, err := parse(data)
	if err != nil {
		return nil, err
	}
	game, err := find(file.Game, file.Format, rules.Content(file.savedContent))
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
	if err := m.checkPlayable(); err != nil {
		return nil, fmt.Errorf("snapshot: %w", err)
	}
	if err := m.readHistory(file); err != nil {
		return nil, err
	}
	m.reconnect(file.Undo)
	if !m.takeLogged(file.Logged) {
		m.estimateLogged()
	}
	if err := m.readVerdict(file.Verdict); err != nil {
		return nil, err
	}
	if file.Resigned != "" {
		seat, err := m.scenario.Seat(file.Resigned)
		if err == nil {
			err = m.Resign(seat)
		}
		if err != nil {
			return nil, fmt.Errorf("resigned: %w", err)
		}
	}
	return m, nil
}

// checkPlayable asks of a position what a table would ask first.
func (m *Match) checkPlayable() error {
	s := m.state
	s.View(rules.Nobody)
	if m.Over() {
		s.Result()
		return nil
	}
	if int(s.Actor()) >= m.scenario.Players() {
		return errors.New("the move is with a seat that nobody plays")
	}
	if len(s.Moves(nil)) == 0 {
		return errors.New("the game is not over, but no move is legal")
	}
	s.Prompt()
	return nil
}

// configure returns the file's match, as yet without a position or a history.
func (f *saveFile) configure(game rules.Game) (*Match, error) {
	seed, err := parseNumber("seed", f.Seed, 0)
	if err != nil {
		return nil, err
	}
	random, err := parseNumber("random", f.Random, uint64(rules.Dice(seed)))
	if err != nil {
		return nil, err
	}
	config := rules.Config{
		Setup: rules.Setup{Scenario: f.Scenario, Options: f.Options, Apart: f.Apart}, Seed: seed, Solo: f.Solo, Guided: f.Guided,
		Challenge: rules.Fold(words.Plain(clip(f.Challenge, rules.LongestName))),
	}
	if err := config.SetChance(f.Chance); err != nil {
		return nil, err
	}
	m, err := configure(game, config)
	if err != nil {
		return nil, err
	}
	m.rng = rules.Rand(random)
	m.Rename(f.Name)
	if _, err := time.Parse(time.DateOnly, f.Daily); err != nil && f.Daily != "" {
		return nil, fmt.Errorf(`"daily" must be a date written as 2026-12-29, not %.40q`, f.Daily)
	}
	m.config.Daily = f.Daily
	for _, id := range slices.Sorted(maps.Keys(f.Notes)) {
		seat, err := rules.Lookup("seat", rules.Fold(id), m.scenario.Seats, func(s rules.SeatInfo) string { return s.ID })
		if err != nil {
			return nil, fmt.Errorf("notes: %w", err)
		}
		m.SetNotes(rules.Seat(seat), f.Notes[id])
	}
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
		m.moves = append(m.moves, rules.Played{Seat: seat, Move: rules.Fold(pair[1])})
	}
	m.guidedMoves = max(0, min(file.GuidedMoves, len(m.moves)))
	for _, aid := range file.Aids {
		if _, err := rules.Lookup("aid", string(aid), []Aid{Hinted, SeatsChanged, Branched, OwnDice, Adjusted}, func(a Aid) string { return string(a) }); err != nil {
			return err
		}
		if aid != Adjusted {
			m.NoteAid(aid)
		}
	}
	for i, saved := range file.Log {
		entry, err := m.readEntry(saved)
		if err != nil {
			return fmt.Errorf("log entry %d: %w", i+1, err)
		}
		m.log = append(m.log, entry)
	}
	isMove := func(i int) bool { return i >= 0 && i < len(m.moves) }
	for _, i := range slices.Compact(slices.Sorted(slices.Values(file.Unasked))) {
		if isMove(i) {
			m.unasked = append(m.unasked, i)
		}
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
	id = rules.Fold(id)
	for _, seat := range []rules.Seat{rules.Chance, rules.Nobody} {
		if id == m.scenario.SeatID(seat) {
			return seat, nil
		}
	}
	return m.scenario.Seat(id)
}

func (m *Match) readEntry(saved savedEntry) (rules.Entry, error) {
	level := slices.Index(levelNames, rules.Fold(saved.Level))
	if level < 0 {
		return rules.Entry{}, rules.Unknown("level", saved.Level, levelNames[1:])
	}
	seat, err := m.readSeat(saved.Seat)
	if err != nil {
		return rules.Entry{}, err
	}
	text := words.Plain(clip(string(saved.Text), longestEntry))
	weight := max(rules.Trivial, min(rules.Momentous, saved.Weight))
	entry := rules.Entry{Kind: saved.Kind, Weight: weight, Level: rules.Level(level), Seat: seat, Text: rules.Text(text)}.Linked()
	if saved.ByOrder {
		entry.Kind = rules.OrderFollowed
	}
	for _, id := range saved.Only {
		reader, err := m.scenario.Seat(rules.Fold(id))
		if err != nil {
			return rules.Entry{}, err
		}
		entry.Audience |= rules.Only(reader)
	}
	return entry, nil
}
