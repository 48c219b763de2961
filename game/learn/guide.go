package learn

import (
	"fmt"
	"strings"

	"brinkmanship/engine/guide"
	"brinkmanship/engine/rules"
)

// learner is who plays a taught move, in a script.
const learner = "you"

// Guide is the start of a game with set cards and dice, and the lessons that go with it.
type Guide struct {
	guide.Script
	Lessons []Lesson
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
	g := &Guide{Lessons: file.Lessons}
	g.Setup = rules.Setup{Scenario: file.Scenario, Options: file.Options}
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
		beat := guide.Beat{Played: rules.Played{Seat: g.Seat}, Taught: who == learner, Lesson: lesson}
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
