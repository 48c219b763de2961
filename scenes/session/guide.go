package session

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
	"brinkmanship/scenes/learn"
)

// guidance is how far a session has come in its guide.
type guidance struct {
	*learn.Guide
	// place counts the beats that have been played.
	place int
}

// Learn begins a game that follows its guide, and then goes on against the gentlest bot that tries.
func (s *Shelf) Learn(entry game.Entry) (*Session, error) {
	guide, err := learn.GuideFor(entry.Info())
	if err != nil {
		return nil, err
	}
	scenario, err := entry.Info().Scenario(guide.Setup.Scenario)
	if err != nil {
		return nil, err
	}
	config := DefaultConfig(entry, scenario)
	config.Setup, config.Guided, config.Players = guide.Setup, true, slices.Repeat([]string{"easy"}, scenario.Players())
	config.Players[guide.Seat] = rules.Human
	m, err := match.New(entry.Game, config)
	if err != nil {
		return nil, err
	}
	m.Rename("Learning " + entry.Info().Title)
	for g := (guidance{Guide: guide}); g.beat().Lesson < 0; {
		if err := g.playOn(m); err != nil {
			return nil, err
		}
	}
	return s.add(entry, m), checkPlayers(entry, m)
}

func (s *Shelf) learnRequested(r Request) (*Session, error) {
	entry, err := game.Find(r.Learn)
	if r.Learn = ""; r.StartsGame() {
		return nil, errors.New("a guided game has its own scenario, seats and dice: name only the game to learn")
	}
	if err != nil {
		return nil, err
	}
	return s.Learn(entry)
}

func (g *guidance) beat() learn.Beat { return g.Beats[g.place] }

// playOn plays the next beat if it is due, or else a move that leads towards it.
func (g *guidance) playOn(m *match.Match) error {
	beat := g.beat()
	if beat.Due(m.State()) {
		g.place++
		return m.Play(beat.Move)
	}
	if move, ok := learn.Bridge(m.State()); ok {
		return m.Play(move)
	}
	return fmt.Errorf("the guide cannot play %q at %q", beat.Move, m.State().Prompt().Text)
}

// resumeGuide finds its place in the guide from the record, which is all that a save need hold.
func (s *Session) resumeGuide() {
	if !s.Match.Config().Guided {
		return
	}
	guide, err := learn.GuideFor(s.Entry.Info())
	if err != nil || guide.Setup.Scenario != s.Match.Scenario().ID || !s.isPerson(guide.Seat) || s.Match.Over() {
		s.dropGuide()
		return
	}
	// A guide ends with a lesson to read, so a beat always remains.
	s.guide = &guidance{guide, guide.Place(s.Match.Record())}
}

// Lesson is the one being taught, with its number from 1 and how many there are. It is nil in an ordinary game.
func (s *Session) Lesson() (lesson *learn.Lesson, number, of int) {
	g := s.guide
	if g == nil {
		return nil, 0, 0
	}
	at := g.beat().Lesson
	if s.Decision == nil && g.place > 0 {
		at = max(0, g.Beats[g.place-1].Lesson)
	}
	return &g.Lessons[at], at + 1, len(g.Lessons)
}

// Guide is the one that the game follows, or nil.
func (s *Session) Guide() *learn.Guide {
	if s.guide == nil {
		return nil
	}
	return s.guide.Guide
}

// LeaveGuide makes the game an ordinary one from here on.
func (s *Session) LeaveGuide() {
	s.reseat(func() {})
}

func (s *Session) dropGuide() {
	s.guide = nil
	s.Match.EndGuide()
}

// stepGuide makes one of the guide's own moves, if it is time.
func (s *Session) stepGuide(now time.Time) bool {
	if now.Before(s.resumeAt) && !s.hurried {
		return false
	}
	err := s.guide.playOn(s.Match)
	if err != nil || s.Match.Over() {
		s.dropGuide()
		s.Remark = "The guide no longer fits this game, which goes on as an ordinary one."
	}
	return true
}

// askGuided asks for the taught move once it is due, and offers no other.
func (s *Session) askGuided() {
	beat, state := s.guide.beat(), s.Match.State()
	if !beat.Taught || !beat.Due(state) {
		return
	}
	if beat.Move == learn.Next {
		next := Option{learn.Next, rules.Choice{Label: "Next", Role: rules.Done}}
		if s.guide.place == len(s.guide.Beats)-1 {
			next.Label = "Play on"
		}
		s.hurried = false
		s.Decision = &Decision{Seat: beat.Seat, Prompt: rules.Prompt{Kind: "lesson", Text: "Read the lesson, then press " + next.Label + "."}, Options: []Option{next}}
		s.Version++
		return
	}
	s.ask()
	d := s.Decision
	i := slices.IndexFunc(d.Options, func(o Option) bool { return o.Name == beat.Move })
	d.Options, d.Untaught = d.Options[i:i+1], slices.Concat(d.Options[:i], d.Options[i+1:])
}

// playDecision makes a person's move, which in a guide must be the one that is taught.
func (s *Session) playDecision(name string) error {
	g := s.guide
	switch {
	case g == nil:
		return s.Match.Play(name)
	case name != g.beat().Move:
		return fmt.Errorf("cannot play %q: the guide is teaching %q", name, g.beat().Move)
	case name != learn.Next:
		return g.playOn(s.Match)
	}
	if g.place++; g.place == len(g.Beats) {
		s.dropGuide()
	}
	return nil
}
