package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
)

// adjustWord starts an adjustment in the record: "adjust in-italy unrest 2" names a panel, a dial and a
// value. With a panel alone it is a look at a bot's secrets. No game has a move that starts so.
const adjustWord = "adjust "

// IsAdjustment reports whether an entry of the record is one, and so no move of the game.
func IsAdjustment(played rules.Played) bool { return strings.HasPrefix(played.Move, adjustWord) }

// Panels lists the parts of the table that can be adjusted now.
func (m *Match) Panels() []rules.Panel {
	if table, ok := m.state.(rules.Cardboard); ok && !m.Over() {
		return table.Panels()
	}
	return nil
}

// Dials are those of a panel, as a seat would work them.
func (m *Match) Dials(panel string, by rules.Seat) []rules.Dial { return DialsOf(m.state, panel, by) }

// DialsOf is [Match.Dials] for any position.
func DialsOf(s rules.State, panel string, by rules.Seat) (dials []rules.Dial) {
	if table, ok := unstopped(s).(rules.Cardboard); ok {
		for _, c := range table.Controls(panel, by, nil) {
			dials = append(dials, c.Dial)
		}
	}
	return dials
}

// Adjust has a seat set a dial, written as "panel dial value", or look at a secret panel, written as its id.
// It is an entry of the record like a move, and marks the game. One that is refused changes nothing.
func (m *Match) Adjust(by rules.Seat, setting string) error {
	if m.Over() {
		return errors.New("the game is over")
	}
	if by < 0 || int(by) >= m.scenario.Players() {
		return errors.New("only a player can adjust the board")
	}
	setting = rules.Fold(setting)
	next, log := m.state.Clone(), rules.Log{}
	if err := m.tryAdjustment(next, by, setting, &log); err != nil {
		return err
	}
	m.enter(rules.Played{Seat: by, Move: adjustWord + setting}, by, true, func(into *rules.Log) {
		m.state, into.Entries, into.Revealed = next, append(into.Entries, log.Entries...), log.Revealed
	})
	return nil
}

var errUnderWay = errors.New("that does not fit the step that is under way; finish the step first")

// tryAdjustment makes one, and checks that the game could be saved and played on.
func (m *Match) tryAdjustment(s rules.State, by rules.Seat, setting string, log *rules.Log) (err error) {
	defer func() {
		if recover() != nil {
			err = errUnderWay
		}
	}()
	if err := adjust(s, m.scenario.Seats[by].Name, by, setting, log); err != nil {
		return err
	}
	if err := s.Audit(); err != nil {
		if _, underWay := errors.AsType[*rules.UnderWayError](err); underWay {
			return errUnderWay
		}
		first, _, _ := strings.Cut(err.Error(), "\n")
		return fmt.Errorf("the rules do not allow that (%s)", first)
	}
	reopened, err := m.game.Restore(m.config.Setup, s.Snapshot())
	if err != nil || !rules.SamePosition(reopened.Snapshot(), s.Snapshot()) || (&Match{scenario: m.scenario, state: s}).checkPlayable() != nil {
		return errUnderWay
	}
	return nil
}

// adjust carries out a setting for the seat with a name.
func adjust(s rules.State, name string, by rules.Seat, setting string, log *rules.Log) error {
	table, ok := s.(rules.Cardboard)
	parts := strings.Split(setting, " ")
	if !ok || len(parts) != 1 && len(parts) != 3 {
		return fmt.Errorf("an adjustment names a panel, a dial and a value, and %.60q does not", setting)
	}
	panels := table.Panels()
	i, err := rules.Lookup("panel", parts[0], panels, func(p rules.Panel) string { return p.ID })
	if err != nil {
		return err
	}
	panel, subject := panels[i], rules.Text(panels[i].Title)
	if panel.Place != "" {
		subject = rules.Link(rules.Place, panel.Place, panel.Title)
	}
	tell := func(audience rules.Audience, format string, args ...any) {
		log.Add(rules.Entry{Kind: rules.Adjusted, Seat: by, Audience: audience, Text: rules.Text(fmt.Sprintf(format, args...))})
	}
	if len(parts) == 1 {
		tell(0, "%s looks at the %s.", name, subject)
		log.Reveal()
		return nil
	}
	control, value, err := findSetting(table.Controls(panel.ID, by, log), parts[1], parts[2])
	if err != nil {
		return err
	}
	change := fmt.Sprintf("%s goes from %s to %s", control.Title, control.Shown(control.Value), control.Shown(value))
	if panel.Holder == rules.Nobody {
		tell(0, "%s adjusts the board. %s: %s.", name, subject, change)
	} else {
		tell(0, "%s adjusts the %s.", name, subject)
		tell(rules.Only(by), "%s.", change)
	}
	control.Set(value)
	table.CarryOn(log)
	return nil
}

func findSetting(controls []rules.Control, dial, word string) (c rules.Control, value int, err error) {
	i, err := rules.Lookup("dial", dial, controls, func(c rules.Control) string { return c.ID })
	if err != nil {
		return c, 0, err
	}
	c = controls[i]
	switch value, err = c.Read(word); {
	case err != nil:
	case value == c.Value:
		err = fmt.Errorf("%s is %s already", c.Title, c.Shown(value))
	case c.Least == c.Most:
		err = fmt.Errorf("%s cannot be changed now", c.Title)
	case value < c.Least || value > c.Most:
		err = fmt.Errorf("%s can be from %s to %s now", c.Title, c.Shown(c.Least), c.Shown(c.Most))
	}
	return c, value, err
}

// Lot is the roll or draw that is due, if it is one that a person could make.
func (m *Match) Lot() (rules.Lot, bool) {
	if table, ok := m.state.(rules.Cardboard); ok {
		return table.Lot()
	}
	return rules.Lot{}, false
}

// Enter makes the move of chance that a person reports. Nothing is learned from it, so that person can take it back.
func (m *Match) Enter(by rules.Seat, name string) error {
	lot, _ := m.Lot()
	if _, err := rules.Lookup("outcome", name, lot.Outcomes, func(o rules.Outcome) string { return o.Move }); err != nil {
		return err
	}
	if lot.Kind != rules.ByHandPrompt {
		m.NoteAid(OwnDice)
	}
	played := rules.Played{Seat: rules.Chance, Move: name}
	m.enter(played, by, true, func(log *rules.Log) { Redo(m.state, played, log) })
	return nil
}

// Redo makes an entry of a record again, whether it is a move, a draw by hand or an adjustment. It reports whether it could.
func Redo(s rules.State, played rules.Played, log *rules.Log) bool {
	if s.Actor() == rules.Nobody {
		return false
	}
	if setting, ok := strings.CutPrefix(played.Move, adjustWord); ok {
		return adjust(s, "A player", played.Seat, setting, log) == nil
	}
	move, legal := rules.Find(s, played.Move)
	if table, ok := s.(rules.Cardboard); !legal && ok && played.Seat == rules.Chance && table.Fetch(played.Move, log) {
		move, legal = rules.Find(s, played.Move)
	}
	if legal = legal && s.Actor() == played.Seat; legal {
		s.Apply(move, log)
	}
	return legal
}

// adjusted reports whether the record holds an adjustment.
func (m *Match) adjusted() bool { return slices.ContainsFunc(m.moves, IsAdjustment) }
