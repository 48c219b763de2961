// Package match is one game in progress: its record, undo, replay and save format.
package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sort"

	"brinkmanship/engine/rules"
)

// BotRand is the stream for a bot's decision after this many moves. It says
// nothing of the dice to come.
func BotRand(seed uint64, moves int) rules.Rand { return rules.Stream(seed, 1+moves) }

// checkpoint is the position at the start of a turn, from which replay can begin.
type checkpoint struct {
	Turn     int             `json:"turn"`
	Move     int             `json:"move"`
	Snapshot json.RawMessage `json:"snapshot"`
}

// undoPoint is the match as it stood before a move that can be taken back.
type undoPoint struct {
	state              rules.State
	moves, checkpoints int
	// by is the seat that can take it back.
	by rules.Seat
}

// Match is a game in progress. It never moves by itself: after each move its
// driver calls [Match.Chance] or [Match.Settle] to roll dice and draw cards.
type Match struct {
	game     rules.Game
	scenario *rules.Scenario
	config   rules.Config
	name     string
	state    rules.State
	rng      rules.Rand
	moves    []rules.Played
	// logged is the length of the log at each point: before the first move, and after each one.
	logged []int
	// unasked lists, in order, the indexes of the moves that were forced or that standing orders made.
	unasked     []int
	guidedMoves int
	// notes holds each seat's notepad, by its id.
	notes       map[string]string
	aids        []Aid
	log         []rules.Entry
	checkpoints []checkpoint
	undo        []undoPoint
	encoded     encodedParts
}

// New starts a game.
func New(game rules.Game, config rules.Config) (*Match, error) {
	m, err := configure(game, config)
	if err != nil {
		return nil, err
	}
	var log rules.Log
	if m.state, err = game.New(m.config.Setup, &log); err != nil {
		return nil, err
	}
	m.begin(log)
	return m, nil
}

func (m *Match) begin(opening rules.Log) {
	m.log, m.logged, m.rng = opening.Entries, []int{len(opening.Entries)}, rules.Dice(m.config.Seed)
	m.mark()
}

func configure(game rules.Game, config rules.Config) (*Match, error) {
	var err error
	if config.Setup, err = game.Info().Complete(config.Setup); err != nil {
		return nil, err
	}
	scenario, err := game.Info().Scenario(config.Scenario)
	if err != nil {
		return nil, err
	}
	config.Players = slices.Clone(config.Players)
	if len(config.Players) == 0 {
		config.Players = slices.Repeat([]string{rules.Human}, scenario.Players())
	}
	if len(config.Players) != scenario.Players() {
		return nil, fmt.Errorf("scenario %s has %d seats, not %d", scenario.ID, scenario.Players(), len(config.Players))
	}
	return &Match{game: game, scenario: scenario, config: config}, nil
}

// Game is the title being played.
func (m *Match) Game() rules.Game { return m.game }

// Scenario is the scenario being played.
func (m *Match) Scenario() *rules.Scenario { return m.scenario }

// Config is the completed configuration.
func (m *Match) Config() rules.Config { return m.config }

// State is the current position. Callers must not change it, nor keep it past the next move.
func (m *Match) State() rules.State { return m.state }

// Record lists the moves so far. Callers must not change it.
func (m *Match) Record() []rules.Played { return m.moves }

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.state.Actor() == rules.Nobody }

// Log returns the entries that a seat may read.
func (m *Match) Log(seat rules.Seat) []rules.Entry {
	return readable(m.log, seat)
}

// LogBetween returns what a seat may read of the entries written between two points. A point is a number of moves made.
func (m *Match) LogBetween(from, to int, seat rules.Seat) []rules.Entry {
	return readable(m.log[m.logged[from]:m.logged[to]], seat)
}

func readable(log []rules.Entry, seat rules.Seat) []rules.Entry {
	return slices.DeleteFunc(slices.Clone(log), func(e rules.Entry) bool { return !e.Audience.Includes(seat) })
}

// LastChoice returns the index of the last move before a point that a seat was asked for, or -1.
func (m *Match) LastChoice(seat rules.Seat, before int) int {
	for i := before - 1; i >= 0; i-- {
		if _, unasked := slices.BinarySearch(m.unasked, i); m.moves[i].Seat == seat && !unasked {
			return i
		}
	}
	return -1
}

// FullLog returns every entry, secret or not. Callers must not change it.
func (m *Match) FullLog() []rules.Entry { return m.log }

// BotRand is the random stream for a bot's next decision.
func (m *Match) BotRand() rules.Rand { return BotRand(m.config.Seed, len(m.moves)) }

// Play makes the named move for the seat to act. Any other name is refused and
// changes nothing.
func (m *Match) Play(name string) error {
	if m.Over() {
		return errors.New("the game is over")
	}
	move, ok := rules.Find(m.state, name)
	if !ok {
		var names []string
		for _, legal := range m.state.Moves(nil) {
			names = append(names, m.state.Name(legal))
		}
		return rules.Unknown("legal move", name, names)
	}
	m.apply(move, true)
	return nil
}

// Chance makes one roll or draw, and reports whether one was due.
func (m *Match) Chance() bool { return !m.config.ManualChance && m.Roll() }

// Roll is [Match.Chance], even in a game whose dice are played by hand.
func (m *Match) Roll() bool {
	if m.state.Actor() != rules.Chance {
		return false
	}
	m.apply(rules.Sample(m.state, m.state.Moves(nil), &m.rng), false)
	return true
}

// Settle makes every roll and draw that is due.
func (m *Match) Settle() {
	for m.Chance() {
	}
}

const orderNote = "Standing order: "

// Routine makes the actor's move if it is forced or the standing orders give it,
// and reports whether it did. An order's move is noted in that seat's log alone.
func (m *Match) Routine(orders rules.Orders) bool {
	seat := m.state.Actor()
	if seat < 0 {
		return false
	}
	move, ok := m.state.Routine(orders)
	if !ok {
		return false
	}
	choice := m.state.Describe(move)
	if choice.Role == rules.Done && m.CanUndo(seat) {
		return false
	}
	m.playByOrder(move, choice)
	return true
}

// PlayByOrder makes the named move on behalf of the seat to act, as its standing orders would.
func (m *Match) PlayByOrder(name string) error {
	move, legal := rules.Find(m.state, name)
	if !legal {
		return fmt.Errorf("there is no legal move %.60q", name)
	}
	m.playByOrder(move, m.state.Describe(move))
	return nil
}

func (m *Match) playByOrder(move rules.Move, choice rules.Choice) {
	seat, at := m.state.Actor(), len(m.log)
	noted := slices.ContainsFunc(m.state.Moves(nil), func(other rules.Move) bool {
		// Choosing between two ways of passing is not worth a note.
		role := m.state.Describe(other).Role
		return other != move && role != rules.Side && (role != rules.Pass || choice.Role != rules.Pass)
	})
	m.unasked = append(m.unasked, len(m.moves))
	m.apply(move, false)
	if noted {
		note := rules.Entry{Seat: seat, Audience: rules.Only(seat), Text: rules.Text(orderNote + choice.Label + "."), Kind: rules.OrderFollowed}
		m.log = slices.Insert(m.log, at, note)
		m.logged[len(m.moves)]++
	}
}

// Supposing returns the match as it would stand at another position, for a bot to think about. Nothing may be played in it.
func (m *Match) Supposing(position rules.State) *Match {
	supposed := *m
	supposed.state = position
	return &supposed
}

// apply makes a legal move. One that the player did not choose gets no undo
// point of its own: it is taken back with the move before it.
func (m *Match) apply(move rules.Move, chosen bool) {
	seat := m.state.Actor()
	m.enter(rules.Played{Seat: seat, Move: m.state.Name(move)}, seat, chosen, func(log *rules.Log) { m.state.Apply(move, log) })
}

// enter records something that a seat does, or the program as [rules.Chance], and has change carry it out.
func (m *Match) enter(played rules.Played, by rules.Seat, chosen bool, change func(*rules.Log)) {
	turn := m.state.Turn()
	switch {
	case m.undoOutlasts(by, chosen):
		chosen = false
	case !m.CanUndo(by):
		m.undo = nil
	}
	if chosen {
		m.undo = append(m.undo, undoPoint{m.state.Clone(), len(m.moves), len(m.checkpoints), by})
	}
	m.moves = append(m.moves, played)
	log := rules.Log{Entries: m.log}
	change(&log)
	m.log, m.logged = log.Entries, append(m.logged, len(log.Entries))
	if by == rules.Chance || log.Revealed {
		m.undo = nil
	}
	if m.state.Turn() != turn && !m.Over() {
		m.mark()
	}
}

// undoOutlasts reports whether a roll or a draw that a person has entered can still be taken back after a
// move of a bot or of standing orders. It can where no such move could show a secret, so that a slip costs nothing.
func (m *Match) undoOutlasts(by rules.Seat, chosen bool) bool {
	if len(m.undo) == 0 || by < 0 || m.game.Info().SecretHands {
		return false
	}
	return m.moves[m.undo[len(m.undo)-1].moves].Seat == rules.Chance && (!chosen || m.isBot(by))
}

func (m *Match) isBot(seat rules.Seat) bool {
	return seat >= 0 && m.config.Players[seat] != rules.Human
}

func (m *Match) mark() {
	m.checkpoints = append(m.checkpoints, checkpoint{m.state.Turn(), len(m.moves), m.state.Snapshot()})
}

// Undoer is the seat whose last move can be taken back, or [rules.Nobody].
func (m *Match) Undoer() rules.Seat {
	if len(m.undo) == 0 {
		return rules.Nobody
	}
	return m.undo[len(m.undo)-1].by
}

// CanUndo reports whether the seat has moved since the last roll, draw, reveal
// or decision of another seat.
func (m *Match) CanUndo(seat rules.Seat) bool {
	byAnother := func(played rules.Played) bool { return played.Seat >= 0 && played.Seat != seat }
	return seat >= 0 && m.Undoer() == seat && !slices.ContainsFunc(m.moves[m.undo[len(m.undo)-1].moves:], byAnother)
}

// Undo takes back the last move that a player chose.
func (m *Match) Undo() error {
	if len(m.undo) == 0 {
		return errors.New("nothing to undo: undo stops at a roll, a draw, a reveal or another seat's decision")
	}
	p := m.undo[len(m.undo)-1]
	m.undo = m.undo[:len(m.undo)-1]
	m.state, m.checkpoints = p.state, m.checkpoints[:p.checkpoints]
	m.cutHistory(p.moves)
	m.encoded.moves.truncate(len(m.moves))
	m.encoded.log.truncate(len(m.log))
	m.encoded.logged.truncate(len(m.logged))
	m.encoded.checkpoints.truncate(len(m.checkpoints))
	return nil
}

// cutHistory forgets all that followed a number of moves. What is added afterwards
// goes to new memory, so that other holders of the history are not disturbed.
func (m *Match) cutHistory(moves int) {
	m.moves, m.log, m.logged = slices.Clip(m.moves[:moves]), slices.Clip(m.log[:m.logged[moves]]), slices.Clip(m.logged[:moves+1])
	m.unasked = slices.Clip(m.unasked[:sort.SearchInts(m.unasked, moves)])
	m.guidedMoves = min(m.guidedMoves, moves)
}

// Written returns every entry, secret or not, that one move of the record wrote.
func (m *Match) Written(move int) []rules.Entry { return m.log[m.logged[move]:m.logged[move+1]] }
