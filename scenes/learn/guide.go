package learn

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
)

// Next is the move with which the learner goes on from a lesson that is only read. No game has one of this name.
const Next = "next"

// learner is who plays a taught move, in a script.
const learner = "you"

// Guide is the start of a game with set cards and dice, which teaches it.
type Guide struct {
	Setup rules.Setup
	// Seat is the learner's.
	Seat    rules.Seat
	Lessons []Lesson
	// Beats are the moves of all the scripts, in order.
	Beats []Beat
}

// Lesson is what the learner reads while some moves are made.
type Lesson struct {
	Title, Text string
	// Topic is where the reference says more.
	Topic TopicID
	// Tab and Places are what the table turns to as the lesson begins.
	Tab    string
	Places []string
	// Shows is the key of something else that it speaks of, to bring into view and ring.
	Shows string
	// Notes has a small screen show the card and the log instead of the board.
	Notes  bool
	Script string
}

// Beat is one move of a guide.
type Beat struct {
	rules.Played
	// Taught is set if the learner makes it.
	Taught bool
	// Lesson indexes the guide's lessons, and is -1 in its opening.
	Lesson int
}

// GuideFor reads a game's guide.
func GuideFor(info *rules.Info) (*Guide, error) {
	var file struct {
		Scenario, Seat, Opening string
		Options                 map[string]string
		Lessons                 []Lesson `toml:"lesson"`
	}
	if err := read("guides", info.ID, &file); err != nil {
		return nil, err
	}
	scenario, err := info.Scenario(file.Scenario)
	if err != nil {
		return nil, err
	}
	g := &Guide{Setup: rules.Setup{Scenario: file.Scenario, Options: file.Options}, Lessons: file.Lessons}
	if g.Seat, err = scenario.Seat(file.Seat); err != nil {
		return nil, err
	}
	for i, lesson := range append([]Lesson{{Title: "opening", Script: file.Opening}}, g.Lessons...) {
		if err := g.addScript(scenario, i-1, lesson.Script); err != nil {
			return nil, fmt.Errorf("the guide to %s, at %q: %w", info.Title, lesson.Title, err)
		}
	}
	return g, nil
}

// addScript reads lines of the form "who: move, move".
func (g *Guide) addScript(scenario *rules.Scenario, lesson int, script string) (err error) {
	first := len(g.Beats)
	for _, line := range lines(script) {
		who, moves, _ := strings.Cut(line, ":")
		beat := Beat{Played: rules.Played{Seat: g.Seat}, Taught: who == learner, Lesson: lesson}
		if who == scenario.SeatID(rules.Chance) {
			beat.Seat = rules.Chance
		} else if !beat.Taught {
			if beat.Seat, err = scenario.Seat(who); err != nil {
				return err
			}
		}
		for move := range strings.SplitSeq(moves, ",") {
			beat.Move = strings.TrimSpace(move)
			g.Beats = append(g.Beats, beat)
		}
	}
	if lesson >= 0 && (len(g.Beats) == first || !g.Beats[first].Taught) {
		return fmt.Errorf("the script must begin with a line for %q", learner)
	}
	return nil
}

// Place is the number of beats that a record has played. A [Next] leaves no trace, and counts once a later beat does.
func (g *Guide) Place(record []rules.Played) (place int) {
	for _, played := range record {
		ahead := slices.IndexFunc(g.Beats[place:], func(b Beat) bool { return b.Move != Next })
		if ahead >= 0 && g.Beats[place+ahead].Played == played {
			place += ahead + 1
		}
	}
	return place
}

// Due reports whether the beat can be played in a position. A lesson to read waits for a bare Done to be pressed.
func (b Beat) Due(s rules.State) bool {
	if b.Move == Next {
		moves := s.Moves(nil)
		return len(moves) != 1 || s.Describe(moves[0]).Role != rules.Done
	}
	_, legal := rules.Find(s, b.Move)
	return legal && s.Actor() == b.Seat
}

// Bridge returns a move that no script need name, since it only leads on to the next beat:
// the only move that there is, or else to pass or be done.
func Bridge(s rules.State) (name string, ok bool) {
	moves := s.Moves(nil)
	if len(moves) == 1 {
		return s.Name(moves[0]), true
	}
	for _, move := range moves {
		if role := s.Describe(move).Role; role == rules.Pass || role == rules.Done {
			return s.Name(move), true
		}
	}
	return "", false
}
