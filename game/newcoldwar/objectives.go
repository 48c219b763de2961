package newcoldwar

import (
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Secret objectives (2.2.2, 3.4).
var (
	stepDealObjective = stepRules.Reserve()
	stepDropObjective = stepRules.Reserve()
	stepDeclare       = stepRules.Reserve()
)

// toWin is the number of declared objectives that ends the game (5.1, 6.10).
func (s *state) toWin() int {
	if s.solitaire() {
		return 2 + int(s.level)
	}
	return 2
}

// scheduleObjectives lines them up, last first. At one screen each player chooses as soon as dealt; apart, all choose together.
func (s *state) scheduleObjectives() {
	if s.turn == s.objectivesTurn && s.apart {
		s.inSeatOrder(s.scenario.players, do(stepDropObjective, Nobody))
	}
	for i := len(Powers) - 1; i >= 0; i-- {
		p := Powers[i]
		if s.automatic(p) {
			continue
		}
		if s.turn == secondDeal {
			s.then(do(stepDealObjective, p).with(1 + oneIf(s.toWin() > 3)))
		}
		if s.turn == s.objectivesTurn && s.apart {
			s.then(do(stepDealObjective, p).with(3))
		} else if s.turn == s.objectivesTurn {
			s.then(do(stepDealObjective, p).with(3), do(stepDropObjective, p))
		}
	}
}

// possibleObjectives are those that the power could be holding, for all that the others know.
func (s *state) possibleObjectives(p Power) ObjectiveSet {
	return s.board.objectiveDecks[p] &^ s.scenario.withdrawn &^ s.powers[p].declared
}

func (s *state) objectiveDeck(p Power) ObjectiveSet {
	return s.possibleObjectives(p) &^ s.powers[p].secret &^ s.powers[p].dropped
}

// met returns those of some objectives that their owner has achieved.
func (s *state) met(among ObjectiveSet) (set ObjectiveSet) {
	for id := range among.All() {
		if o := &s.board.objectives[id]; s.unmet(o.needs, o.owner) == nil {
			set |= 1 << id
		}
	}
	return set
}

func (s *state) objectiveVP(id ObjectiveID) int8 {
	if s.solitaire() {
		return 0
	}
	return s.board.objectives[id].VP
}

// objectiveParts says what an objective asks for.
func (b *board) objectiveParts(o *objective) []string {
	var parts []string
	for i := range o.needs {
		text := b.voice(acting(o.owner)).condition(&o.needs[i])
		if o.needs[i].kind == stepUnless {
			text = "it is not so that " + text
		}
		parts = append(parts, words.Capital(text))
	}
	return parts
}

// progress says how one part of an objective stands.
func (s *state) progress(need *step, p Power) (status string, met bool) {
	have, want := s.measure(*need, acting(p))
	switch unit := testRules[need.test].unit; {
	case s.passes(need, acting(p)):
		return "Achieved", true
	case need.kind == stepIf && need.test == controlsTest && need.about == you:
		var each []string
		for r := range regionsOf(need).All() {
			if each = append(each, s.missing(p, r)); regionsOf(need) != 1<<r {
				each[len(each)-1] = title(s.board.regions[r].Name) + ": " + strings.ToLower(s.missing(p, r)[:1]) + s.missing(p, r)[1:]
			}
		}
		return strings.Join(each, "; "), false
	case need.kind == stepIf && unit != "":
		return words.Count(want-have, "more "+unit), false
	}
	return "Not yet", false
}

func init() {
	stepDealObjective.define(stepRule{
		name: "deal-objective", args: tally, chance: true, fits: playersOnly,
		open: func(s *state, st *step) bool { return st.amount > 0 && s.objectiveDeck(st.side) != 0 },
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			return moveDrawObjective.offerObjectives(buf, s.objectiveDeck(st.side))
		},
		prompt: func(s *state, st *step) rules.Prompt {
			return rules.Prompt{Text: s.board.sentence("% is dealt an objective.", st.side), Rule: "3.4"}
		},
	})
	moveDrawObjective.define(moveRule{
		word: "draw", target: Objective,
		describe: func(s *state, _ *step, m Move) rules.Choice { return s.label("Draw %", m.Objective()) },
		play: func(s *state, st *step, m Move) {
			st.amount--
			s.powers[st.side].secret |= 1 << m.arg
			s.confide(cardNews, st.side, "You draw the objective %.", m.Objective())
		},
	})

	stepDropObjective.define(stepRule{
		name: "drop-objective", fits: playersOnly,
		open: func(s *state, st *step) bool { return s.powers[st.side].secret.Len() > 2 },
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			return moveDropObjective.offerObjectives(buf, s.powers[st.side].secret)
		},
		prompt: func(s *state, st *step) rules.Prompt {
			return hinted(s.ask(st, "3.4", "give up one of your three objectives."),
				s.board.sentence("Declaring % objectives by the end of turn 8 wins the game.", s.toWin()))
		},
	})
	moveDropObjective.define(moveRule{
		word: "drop", target: Objective, verb: "Give up", confirms: true,
		describe: func(s *state, _ *step, m Move) rules.Choice {
			return detailed(s.label("Give up %", m.Objective()), s.board.objectives[m.arg].parts...)
		},
		play: func(s *state, st *step, m Move) {
			me := &s.powers[st.side]
			me.secret, me.dropped = me.secret&^(1<<m.arg), me.dropped|1<<m.arg
			s.confide(choiceNews, st.side, "You give up %.", m.Objective())
			s.pop()
		},
	})

	stepDeclare.define(stepRule{
		name: "declare", routine: secretlyForced, fits: playersOnly,
		open: func(s *state, st *step) bool {
			return s.powers[st.side].secret != 0 && s.met(s.possibleObjectives(st.side)) != 0
		},
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			return append(MoveDeclare.offerObjectives(buf, s.met(s.powers[st.side].secret)), MovePass.Plain())
		},
		prompt: func(s *state, st *step) rules.Prompt {
			if s.met(s.powers[st.side].secret) == 0 {
				return hinted(s.ask(st, "2.2.2", "you have no objective to declare."), "You are asked so that nobody else can tell.")
			}
			return hinted(s.ask(st, "2.2.2", "declare an objective?"), "You may declare one each turn, while it is achieved.")
		},
		whyNot: func(s *state, st *step, _ string, target rules.Target) string {
			if id, err := s.board.objective(target.ID); err != nil || target.Kind != Objective {
				return ""
			} else if s.powers[st.side].declared.Has(id) {
				return "It has been declared already."
			}
			return "You have not achieved it."
		},
	})
	MoveDeclare.define(moveRule{
		word: "declare", target: Objective, verb: "Declare",
		describe: func(s *state, st *step, m Move) rules.Choice {
			c := s.label("Declare %", m.Objective())
			if vp := s.objectiveVP(m.Objective()); vp > 0 {
				c = detailed(c, s.board.phrase("+% VP", vp))
			}
			if s.turn < LastTurn {
				c = detailed(c, s.board.sentence("That makes % of the % that end the game", s.powers[st.side].declared.Len()+1, s.toWin()))
			}
			return c
		},
		play: func(s *state, st *step, m Move) {
			p, id := st.side, m.Objective()
			s.pop()
			s.log.Reveal()
			me := &s.powers[p]
			me.secret, me.declared = me.secret&^(1<<id), me.declared|1<<id
			s.tell(objectiveNews, p, "% declares the objective %.", p, id)
			s.scoreAndNote(p, s.objectiveVP(id), &s.scoring.rest.Objectives)
		},
	})
}
