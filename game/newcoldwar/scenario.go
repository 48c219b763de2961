package newcoldwar

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

type scenario struct {
	ID, Title, Blurb, Source string
	Players                  []string
	// Withdrawn are the numbers of the objectives that it leaves out.
	Withdrawn []int
	// Open lists the regions that a player's power may enter from the start.
	Open map[string][]string
	// Deploy has each player's choices of opening countries. In solitaire the harder
	// difficulties have their own.
	Deploy, Intermediate, Expert map[string][][]string
	// ObjectivesTurn is when the first objectives are dealt, if not on turn 1.
	ObjectivesTurn int8 `toml:"objectives-turn"`
	// Position is a game in progress, in the form of a snapshot.
	Position *snapshot

	players PowerSet
	// seats holds the players' powers and then the printed bots; seatOf is its inverse.
	seats     [4]Power
	seatOf    [4]rules.Seat
	withdrawn ObjectiveSet
	open      [4]RegionSet
	deploy    [3][4][]PlaceSet
}

// difficulty is the strength of the printed bots (6.2).
type difficulty uint8

const (
	beginner difficulty = iota
	intermediate
	expert
)

func (l *loader) linkScenarios() error {
	for i := range l.scenarios {
		l.files.Note("scenario", l.scenarios[i].ID, l.linkScenario(&l.scenarios[i]))
	}
	if len(l.scenarios) == 0 {
		return errors.New("there is no scenario")
	}
	return nil
}

func (l *loader) linkScenario(sc *scenario) error {
	var f content.Check
	f.Note(content.Source(sc.Source))
	f.Note(content.Within("objectives-turn", sc.ObjectivesTurn, 0, 5))
	if content.Into(&f, &sc.players)(findPowers(sc.Players)); f.Err == nil && sc.players == 0 {
		return errors.New("it needs a player")
	}
	for seat, p := range slices.Concat(slices.Collect(sc.players.All()), slices.Collect((Everyone &^ sc.players).All())) {
		sc.seats[seat], sc.seatOf[p] = p, rules.Seat(seat)
	}
	for _, number := range sc.Withdrawn {
		i := slices.IndexFunc(l.objectives, func(o objective) bool { return o.Number == number })
		if i < 0 {
			return fmt.Errorf("no objective has the number %d", number)
		}
		sc.withdrawn |= 1 << i
	}
	for _, id := range slices.Sorted(maps.Keys(sc.Open)) {
		p, err := findPower(id)
		f.Note(err)
		content.Into(&f, &sc.open[p])(l.regionSet(sc.Open[id]))
	}
	for level, choices := range []map[string][][]string{sc.Deploy, sc.Intermediate, sc.Expert} {
		if choices == nil {
			choices = sc.Deploy
		}
		content.Into(&f, &sc.deploy[level])(l.deployments(choices))
	}
	if f.Err != nil {
		return f.All()
	}
	s := &state{fixedState: fixedState{board: &l.board, scenario: sc}}
	return s.setUp(nil)
}

func (l *loader) deployments(choices map[string][][]string) (each [4][]PlaceSet, err error) {
	var f content.Check
	for _, id := range slices.Sorted(maps.Keys(choices)) {
		p, err := findPower(id)
		f.Note(err)
		f.Note(content.Within("the number of deployments", len(choices[id]), 0, 26))
		for _, ids := range choices[id] {
			set, err := l.places(ids)
			f.Note(err)
			f.Note(l.checkEntry(p, set))
			each[p] = append(each[p], set)
		}
	}
	return each, f.Err
}

// checkEntry refuses opening countries in a region that the power can never enter.
func (l *loader) checkEntry(p Power, set PlaceSet) error {
	for _, r := range l.regions {
		if r.never.Has(p) && r.members.And(set).Any() {
			return fmt.Errorf("%s can never enter %s", p.ID(), r.ID)
		}
	}
	return nil
}

// openingPrestige is where each marker starts, and openingVP each score (3.3).
var openingPrestige = [4]int8{US: 2, EU: 1, China: -1, Russia: -2}

const openingVP = 20

// setUp makes a blank state into the scenario's opening position.
func (s *state) setUp(log *rules.Log) error {
	if s.scenario.Position == nil {
		s.prepareBoard()
	} else if err := s.restore(s.scenario.Position); err != nil {
		return err
	}
	s.log = log
	s.advance()
	s.log = nil
	return nil
}

// prepareBoard lays out turn 1 (3.2, 3.3).
func (s *state) prepareBoard() {
	s.clear()
	s.turn, s.deck = 1, s.board.decades[1]
	for _, p := range Powers {
		me := &s.powers[p]
		me.vp, me.prestige = openingVP, openingPrestige[p]
		me.vetoes[ExtraVeto] = oneIf(p == US || p == Russia)
		for i, r := range s.board.regions {
			if r.locked.Has(p) && !s.scenario.open[p].Has(RegionID(i)) {
				me.locked |= 1 << i
			}
		}
		// A bot keeps as many markers as there are bots, and its ally has the rest (6.8 to 6.10).
		for marker := range ExtraVeto {
			if s.automatic(p) && int(marker) >= 4-s.players() {
				s.powers[p.Ally()].vetoes[marker]++
			} else {
				me.vetoes[marker]++
			}
		}
	}
	if s.automatic(China) {
		s.powers[China].locked &^= 1 << s.board.printed[China].regions[2]
	}
	s.derive()
	s.then(do(stepBeginTurn, Nobody))
}

// automatic reports whether a printed bot plays the power.
func (s *state) automatic(p Power) bool { return p != Nobody && !s.scenario.players.Has(p) }
func (s *state) players() int           { return s.scenario.players.Len() }
func (s *state) solitaire() bool        { return s.players() == 1 }

func (s *state) seat(p Power) rules.Seat {
	if p == Nobody {
		return rules.Nobody
	}
	return s.scenario.seatOf[p]
}

func (s *state) powerAt(seat rules.Seat) Power {
	if seat < 0 || seat > 3 {
		return Nobody
	}
	return s.scenario.seats[seat]
}

// deployments are the power's choices of opening countries (3.5, 6.3).
func (s *state) deployments(p Power) []PlaceSet {
	if s.automatic(p) {
		return s.board.printed[p].deploy[s.level : s.level+1]
	}
	return s.scenario.deploy[s.level][p]
}

var stepDeploy = stepRules.Reserve()

func init() {
	stepDeploy.define(stepRule{
		name: "deploy",
		open: func(s *state, st *step) bool { return len(s.deployments(st.side)) > 0 },
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			for i := range s.deployments(st.side) {
				buf = append(buf, moveDeploy.of(uint8(i)))
			}
			return buf
		},
		printed: func(*state, *step) Move { return Move{Kind: moveDeploy} },
		prompt: func(s *state, st *step) rules.Prompt {
			return s.ask(st, "3.5", "choose the countries that you start with.")
		},
	})
	moveDeploy.define(moveRule{
		word: "deploy", confirms: true,
		object: func(_ *state, m Move) string { return string(rune('a' + m.arg)) },
		play: func(s *state, st *step, m Move) {
			p := st.side
			s.pop()
			chosen := s.deployments(p)[m.arg].Without(s.occupied())
			s.powers[p].held = s.powers[p].held.Or(chosen)
			s.tell(controlNews, p, "% starts in %.", p, chosen)
		},
		describe: func(s *state, st *step, m Move) rules.Choice {
			chosen := s.deployments(st.side)[m.arg]
			c := s.label("%", chosen)
			for at := range chosen.All() {
				c.Details = append(c.Details, s.board.sentence("%: % VP in %", at, s.worth(st.side, at), s.board.countries[at].region))
			}
			return c
		},
	})
}
