package match

import (
	"encoding/json"
	"fmt"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// NewAt starts a game at the position of a snapshot. opening gives its log's first entries.
func NewAt(game rules.Game, config rules.Config, snapshot json.RawMessage, opening func(rules.State, *rules.Log)) (*Match, error) {
	m, err := configure(game, config)
	if err != nil {
		return nil, err
	}
	if m.state, err = game.Restore(m.config.Setup, snapshot); err != nil {
		return nil, err
	}
	var log rules.Log
	opening(m.state, &log)
	m.begin(log)
	return m, nil
}

// Conclude ends the game where it stands with the verdict on a challenge, in place of any result of its own.
func (m *Match) Conclude(verdict rules.Result) {
	verdict.Ending = rules.Judged
	m.state, m.undo = stopped{m.state, rules.Nobody, verdict}, nil
}

// Stopped reports whether the game has ended by a resignation or a verdict.
func (m *Match) Stopped() bool {
	_, is := m.state.(stopped)
	return is
}

// CouldGoOn reports whether the rules have more to play, even if the game has been stopped.
func (m *Match) CouldGoOn() bool { return unstopped(m.state).Actor() != rules.Nobody }

// savedVerdict is the result that [Match.Conclude] was given.
type savedVerdict struct {
	Winners  []string `json:"winners,omitempty"`
	Headline string   `json:"headline"`
	Reason   string   `json:"reason"`
}

func (m *Match) savedVerdict() *savedVerdict {
	s, ok := m.state.(stopped)
	if !ok || s.result.Ending != rules.Judged {
		return nil
	}
	saved := &savedVerdict{Headline: s.result.Headline, Reason: s.result.Reason}
	for _, seat := range s.result.Winners {
		saved.Winners = append(saved.Winners, m.scenario.SeatID(seat))
	}
	return saved
}

func (m *Match) readVerdict(saved *savedVerdict) error {
	if saved == nil {
		return nil
	}
	verdict := rules.Result{Headline: words.Plain(clip(saved.Headline, longestEntry)), Reason: words.Plain(clip(saved.Reason, longestEntry))}
	for _, id := range saved.Winners {
		seat, err := m.scenario.Seat(rules.Fold(id))
		if err != nil {
			return fmt.Errorf("verdict: %w", err)
		}
		verdict.Winners = append(verdict.Winners, seat)
	}
	m.Conclude(verdict)
	return nil
}
