package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Name is what the players call this game, or "".
func (m *Match) Name() string { return m.name }

// Rename gives the game a name, which is made one short line of plain text.
func (m *Match) Rename(name string) {
	name = strings.Join(strings.Fields(words.Plain(clip(name, 4*rules.LongestName))), " ")
	m.name = strings.TrimSpace(clip(name, rules.LongestName))
}

func clip(text string, letters int) string {
	for at := range text {
		if letters--; letters < 0 {
			return text[:at]
		}
	}
	return text
}

// SetPlayer gives a seat to [rules.Human] or to a bot from now on.
func (m *Match) SetPlayer(seat rules.Seat, player string) {
	m.config.Players = slices.Clone(m.config.Players)
	m.config.Players[seat] = player
}

// SetSolo changes [rules.Config.Solo].
func (m *Match) SetSolo(solo bool) { m.config.Solo = solo }

// SetChance changes who rolls and draws, by the word of [rules.Config.SetChance].
func (m *Match) SetChance(word string) error { return m.config.SetChance(word) }

// EndGuide clears [rules.Config.Guided].
func (m *Match) EndGuide() { m.guidedMoves, m.config.Guided = m.GuidedMoves(), false }

// GuidedMoves is how many of the first moves of the record a guide dictated.
func (m *Match) GuidedMoves() int {
	if m.config.Guided {
		return len(m.moves)
	}
	return m.guidedMoves
}

// Resign ends the game where it stands. Of two seats the other wins; among more, nobody does.
func (m *Match) Resign(seat rules.Seat) error {
	if m.Over() {
		return errors.New("the game is over")
	}
	if seat < 0 || int(seat) >= m.scenario.Players() {
		return errors.New("only a player can resign")
	}
	name := m.scenario.Seats[seat].Name
	result := rules.Result{Ending: rules.Resigned, Headline: name + " resigned.",
		Reason: fmt.Sprintf("The game stopped in %s, without a winner.", words.Turn(m.state.Turn()))}
	if len(m.scenario.Seats) == 2 {
		winner := 1 - seat
		result.Winners = []rules.Seat{winner}
		result.Headline = m.scenario.Seats[winner].Name + " wins."
		result.Reason = fmt.Sprintf("%s resigned in %s.", name, words.Turn(m.state.Turn()))
	}
	m.state, m.undo = stopped{m.state, seat, result}, nil
	return nil
}

// Resigner is the seat that ended the game by resigning, or [rules.Nobody].
func (m *Match) Resigner() rules.Seat {
	if r, ok := m.state.(stopped); ok {
		return r.seat
	}
	return rules.Nobody
}

// stopped is a position at which play has ended by a verdict, or by the resignation of its seat, whether or not the rules would go on.
type stopped struct {
	rules.State
	seat   rules.Seat
	result rules.Result
}

func (stopped) Actor() rules.Seat                       { return rules.Nobody }
func (stopped) Moves(buf []rules.Move) []rules.Move     { return buf }
func (stopped) Routine(rules.Orders) (rules.Move, bool) { return 0, false }
func (r stopped) Result() rules.Result                  { return r.result }
func (r stopped) Prompt() rules.Prompt                  { return rules.Prompt{Kind: "over", Text: r.result.Headline} }
func (r stopped) Clone() rules.State                    { return stopped{r.State.Clone(), r.seat, r.result} }

// unstopped is a position as the rules have it.
func unstopped(s rules.State) rules.State {
	if r, ok := s.(stopped); ok {
		return r.State
	}
	return s
}
