package match

import (
	"encoding/json"
	"slices"
	"strconv"

	"brinkmanship/engine/rules"
)

// format is the version of the saves written here, and the newest that opens.
const format = 2

// header is the part of a save that is encoded afresh each time. Its 64-bit
// numbers are strings, which JavaScript reads without rounding.
type header struct {
	Format      int               `json:"format"`
	Game        string            `json:"game"`
	Scenario    string            `json:"scenario"`
	Options     map[string]string `json:"options"`
	Players     map[string]string `json:"players"`
	Name        string            `json:"name,omitempty"`
	Solo        bool              `json:"solo,omitempty"`
	Apart       bool              `json:"apart,omitempty"`
	Guided      bool              `json:"guided,omitempty"`
	GuidedMoves int               `json:"guidedMoves,omitempty"`
	Daily       string            `json:"daily,omitempty"`
	Challenge   string            `json:"challenge,omitempty"`
	Verdict     *savedVerdict     `json:"verdict,omitempty"`
	Notes       map[string]string `json:"notes,omitempty"`
	Aids        []Aid             `json:"aids,omitempty"`
	Resigned    string            `json:"resigned,omitempty"`
	Chance      string            `json:"chance,omitempty"`
	Seed        string            `json:"seed"`
	Random      string            `json:"random"`
	Content     string            `json:"content"`
	Unasked     []int             `json:"unasked,omitempty"`
	Undo        []savedUndo       `json:"undo,omitempty"`
}

// savedUndo gives the lengths of the record and the log before a move that can
// be taken back. By is the seat that entered it, if it is a move of chance.
type savedUndo struct {
	Move int    `json:"move"`
	Log  int    `json:"log"`
	By   string `json:"by,omitempty"`
}

type savedEntry struct {
	Kind    rules.EventKind  `json:"kind,omitempty"`
	Weight  rules.Importance `json:"weight,omitempty"`
	Level   string           `json:"level,omitempty"`
	Seat    string           `json:"seat,omitempty"`
	Only    []string         `json:"only,omitempty"`
	Text    rules.Text       `json:"text"`
	ByOrder bool             `json:"byOrder,omitempty"`
}

// savedContent is a [rules.Content], which never changes in a game.
type savedContent struct {
	Files map[string]string `json:"files"`
	Pack  string            `json:"pack,omitempty"`
}

// encodedParts keeps the JSON of the parts of a save that seldom change.
type encodedParts struct {
	moves, log, logged, checkpoints encodedList
	content                         []byte
}

var levelNames = []string{rules.Line: "", rules.Heading: "heading", rules.Chapter: "chapter"}

// Save returns the whole match, secrets included, as one line of JSON. It encodes
// only the position and the history that is new since the last call.
func (m *Match) Save() []byte {
	head, snapshot := encode(m.header()), encode(m.state.Snapshot())
	moves := m.encoded.moves.extend(len(m.moves), func(i int) any {
		return [2]string{m.scenario.SeatID(m.moves[i].Seat), m.moves[i].Move}
	})
	log := m.encoded.log.extend(len(m.log), func(i int) any { return m.saveEntry(m.log[i]) })
	logged := m.encoded.logged.extend(len(m.logged), func(i int) any { return m.logged[i] })
	if m.encoded.content == nil {
		m.encoded.content = encode(savedContent(m.game.Info().Content))
	}
	checkpoints := m.encoded.checkpoints.extend(len(m.checkpoints), func(i int) any { return m.checkpoints[i] })
	return slices.Concat(head[:len(head)-1],
		[]byte(`,"snapshot":`), snapshot,
		[]byte(`,"moves":[`), moves,
		[]byte(`],"log":[`), log,
		[]byte(`],"logged":[`), logged,
		[]byte(`],"checkpoints":[`), checkpoints,
		[]byte(`],`), m.encoded.content[1:])
}

// BugReport returns a save from [Match.Save] with an account of what went wrong after it. It opens like any other.
func BugReport(save []byte, account string) []byte {
	return slices.Concat(save[:len(save)-1], []byte(`,"report":`), encode(account), []byte("}"))
}

func (m *Match) header() header {
	h := header{
		Format: format, Game: m.game.Info().ID, Scenario: m.scenario.ID,
		Options: m.config.Options, Players: map[string]string{},
		Seed: strconv.FormatUint(m.config.Seed, 10), Random: strconv.FormatUint(uint64(m.rng), 10),
		Content: m.game.ContentHash(), Unasked: m.unasked, Name: m.name, Solo: m.config.Solo, Apart: m.config.Apart,
		Guided: m.config.Guided, GuidedMoves: m.guidedMoves, Aids: m.Aids(), Daily: m.config.Daily, Notes: m.notes, Resigned: m.scenario.SeatID(m.Resigner()),
		Challenge: m.config.Challenge, Verdict: m.savedVerdict(),
	}
	for seat, player := range m.config.Players {
		h.Players[m.scenario.Seats[seat].ID] = player
	}
	if m.config.ManualChance {
		h.Chance = m.config.Chance()
	}
	for _, p := range m.undo {
		saved := savedUndo{Move: p.moves, Log: m.logged[p.moves]}
		if p.by != m.moves[p.moves].Seat {
			saved.By = m.scenario.SeatID(p.by)
		}
		h.Undo = append(h.Undo, saved)
	}
	return h
}

func (m *Match) saveEntry(e rules.Entry) savedEntry {
	saved := savedEntry{e.Kind, e.Weight, levelNames[e.Level], m.scenario.SeatID(e.Seat), m.Readers(e), e.Text, e.ByOrder()}
	if saved.ByOrder {
		saved.Kind = ""
	}
	return saved
}

// Readers lists the ids of the seats that may read an entry, or is nil if it is public.
func (m *Match) Readers(e rules.Entry) []string {
	var ids []string
	for seat, info := range m.scenario.Seats {
		if e.Audience != 0 && e.Audience.Includes(rules.Seat(seat)) {
			ids = append(ids, info.ID)
		}
	}
	return ids
}

// encode can fail only if a game's snapshot is not JSON, which is a fault in that game.
func encode(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic("match: " + err.Error())
	}
	return data
}

// encodedList keeps the JSON of a list that changes only at its end.
type encodedList struct {
	text []byte
	// starts holds the offset in text of each item, or of the comma before it.
	starts []int
}

// extend encodes the items not seen before, and returns all n between commas.
func (l *encodedList) extend(n int, item func(i int) any) []byte {
	for i := len(l.starts); i < n; i++ {
		l.starts = append(l.starts, len(l.text))
		if i > 0 {
			l.text = append(l.text, ',')
		}
		l.text = append(l.text, encode(item(i))...)
	}
	return l.text
}

func (l *encodedList) truncate(n int) {
	if n < len(l.starts) {
		l.text, l.starts = l.text[:l.starts[n]], l.starts[:n]
	}
}
