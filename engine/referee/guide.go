package referee

import (
	"fmt"
	"slices"

	"brinkmanship/engine/guide"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// guidance is how far a game has come in its guide.
type guidance struct {
	*guide.Script
	// place counts the beats that have been played.
	place int
}

// PlayOpening makes the moves of a guide that come before its first lesson.
func PlayOpening(m *match.Match, script *guide.Script) error {
	for g := (guidance{Script: script}); g.beat().Lesson < 0; {
		if err := g.playOn(m); err != nil {
			return err
		}
	}
	return nil
}

func (g *guidance) beat() guide.Beat { return g.Beats[g.place] }

// playOn plays the next beat if it is due, or else a move that leads towards it.
func (g *guidance) playOn(m *match.Match) error {
	beat := g.beat()
	if beat.Due(m.State()) {
		g.place++
		return m.Play(beat.Move)
	}
	if move, ok := guide.Bridge(m.State()); ok {
		return m.Play(move)
	}
	return fmt.Errorf("the guide cannot play %q at %q", beat.Move, m.State().Prompt().Text)
}

// resumeGuide finds its place in the guide from the record, which is all that a save need hold.
func (r *Referee) resumeGuide() {
	if !r.match.Config().Guided {
		return
	}
	script := r.staff.Guide
	if script == nil || script.Setup.Scenario != r.match.Scenario().ID || !r.isPerson(script.Seat) || r.match.Over() {
		r.dropGuide()
		return
	}
	// A guide ends with a lesson to read, so a beat always remains.
	r.guide = &guidance{script, script.Place(r.match.Record())}
}

// lesson is the number, from 1, of the one being taught, or 0.
func (r *Referee) lesson() int {
	g := r.guide
	switch {
	case g == nil:
		return 0
	case r.question == nil && g.place > 0:
		return 1 + max(0, g.Beats[g.place-1].Lesson)
	}
	return 1 + max(0, g.beat().Lesson)
}

func (r *Referee) dropGuide() {
	r.guide = nil
	r.match.EndGuide()
}

// stepGuide makes one of the guide's own moves.
func (r *Referee) stepGuide() {
	if err := r.guide.playOn(r.match); err != nil || r.match.Over() {
		r.dropGuide()
		r.remark = "The guide no longer fits this game, which goes on as an ordinary one."
	}
}

// askGuided asks for the taught move once it is due, and offers no other.
func (r *Referee) askGuided() {
	beat := r.guide.beat()
	if !beat.Taught || !beat.Due(r.match.State()) {
		return
	}
	if beat.Move == guide.Next {
		label := "Next"
		if r.guide.place == len(r.guide.Beats)-1 {
			label = "Play on"
		}
		q := r.pose(beat.Seat, rules.Prompt{Kind: "lesson", Text: "Read the lesson, then press " + label + "."})
		q.Options = []seat.Option{{Name: guide.Next, Choice: rules.Choice{Label: label, Role: rules.Done}}}
		return
	}
	r.ask()
	q := r.question
	i := slices.IndexFunc(q.Options, func(o seat.Option) bool { return o.Name == beat.Move })
	q.Options, q.Untaught = q.Options[i:i+1], slices.Concat(q.Options[:i], q.Options[i+1:])
	q.OnlyDone, q.Options[0].Warning = "", ""
}

// playGuided makes a person's move, which in a guide must be the one that is taught.
func (r *Referee) playGuided(name string) error {
	g := r.guide
	switch {
	case g == nil:
		return r.match.Play(name)
	case name != g.beat().Move:
		return fmt.Errorf("cannot play %q: the guide is teaching %q", name, g.beat().Move)
	case name != guide.Next:
		return g.playOn(r.match)
	}
	if g.place++; g.place == len(g.Beats) {
		r.dropGuide()
	}
	return nil
}
