package referee

import (
	"errors"
	"fmt"
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// A game takes sealed choices in turn, but people at different screens need not wait for each other.
// A gathering asks each of them ahead, keeps the answer, and plays it when that seat's turn comes.

// Sealed holds the answers that wait for their turn. Whoever keeps a gathering's match must keep this with it.
type Sealed map[rules.Seat]SealedAnswer

// SealedAnswer is a move with its label, and the decision that it is for.
type SealedAnswer struct{ Decision, Move, Label string }

// foresight is a seat's sealed choice, as it will stand once the others have made theirs.
type foresight struct {
	// position has every secret from the seat dealt afresh, so nothing that is read from it can tell one.
	position rules.State
	decision string
}

// decisionAt tells one sealed choice of a seat from its others.
func decisionAt(s rules.State) string { return fmt.Sprint(s.Turn(), " ", s.Prompt().Text) }

// foresee returns the sealed choice that a person faces next, if only others' sealed choices come before it.
func (g *Gathering) foresee(who rules.Seat) foresight {
	r := g.referee
	if g.foreseenAt != r.version {
		g.foreseen, g.foreseenAt = map[rules.Seat]foresight{}, r.version
	}
	f, known := g.foreseen[who]
	if actor := r.match.State().Actor(); !known && actor >= 0 && actor != who && r.isPerson(who) {
		f = lookAhead(r.match.State(), who, r.match.Game().Info().SealedPrompts)
		g.foreseen[who] = f
	}
	return f
}

func lookAhead(now rules.State, who rules.Seat, sealedPrompts []string) foresight {
	if len(sealedPrompts) == 0 {
		return foresight{}
	}
	position, rng, together := now.Clone(), rules.Rand(0), ""
	position.Redeal(who, &rng)
	for log := (rules.Log{}); position.Actor() >= 0 && !log.Revealed; {
		kind, moves := position.Prompt().Kind, position.Moves(nil)
		if together == "" && slices.Contains(sealedPrompts, kind) {
			together = kind
		}
		// Choices of another kind follow these, and are not made with them.
		sealed := kind == together
		if position.Actor() == who && sealed {
			return foresight{position, decisionAt(position)}
		}
		if position.Actor() == who || !sealed && !onlyDone(position) {
			break
		}
		position.Apply(moves[0], &log)
	}
	return foresight{}
}

func onlyDone(s rules.State) bool {
	moves := s.Moves(nil)
	return len(moves) == 1 && s.Describe(moves[0]).Role == rules.Done
}

// ahead returns the choice that a person may make now, before its turn. It is the zero value if there is none, or they have made it.
func (g *Gathering) ahead(who rules.Seat) foresight {
	if _, answered := g.sealed[who]; answered {
		return foresight{}
	}
	return g.foresee(who)
}

// Asks reports whether a person has a question to answer, in its turn or ahead of it.
func (g *Gathering) Asks(who rules.Seat) bool {
	return who >= 0 && (g.Waiting() == who || g.ahead(who).position != nil)
}

func (f foresight) question() *seat.Question {
	q := &seat.Question{Prompt: f.position.Prompt()}
	for _, move := range f.position.Moves(nil) {
		q.Options = append(q.Options, seat.Option{Name: f.position.Name(move), Choice: f.position.Describe(move)})
	}
	return q
}

// handleAhead carries out a request about a question that was asked ahead of its turn.
func (v *Visit) handleAhead(request seat.Request, f foresight) error {
	s := v.sitting
	switch request.Kind {
	case seat.WhyNot:
		for _, verb := range request.Verbs {
			s.refusals = append(s.refusals, seat.Refusal{Verb: verb, Why: f.position.WhyNot(verb, request.Target)})
		}
		return nil
	case seat.AskHint:
		return errors.New("the coach gives a hint for a sealed choice once the players before you have made theirs")
	}
	option, legal := f.question().Option(request.Move)
	if !legal {
		return fmt.Errorf("there is no legal move %.60q", request.Move)
	}
	v.gathering.sealed[s.seat], v.decision = SealedAnswer{f.decision, option.Name, option.Label}, ""
	return nil
}

// playSealed plays the answers whose turn has come, and drops any whose question has gone, as after another player's Undo.
func (g *Gathering) playSealed() {
	r := g.referee
	for r.question != nil {
		who := r.asked
		answer, waiting := g.sealed[who]
		if delete(g.sealed, who); !waiting || answer.Decision != decisionAt(r.match.State()) || r.play(answer.Move) != nil {
			break
		}
		if r.question != nil && r.asked == who && onlyDone(r.match.State()) {
			// It is a legal move.
			_ = r.play(r.question.Options[0].Name)
		}
	}
	for who, answer := range g.sealed {
		if g.foresee(who).decision != answer.Decision {
			delete(g.sealed, who)
		}
	}
}
