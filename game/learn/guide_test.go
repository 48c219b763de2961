package learn

import (
	"strings"
	"testing"

	"brinkmanship/engine/guide"
	"brinkmanship/game"
)

func TestLessonsAreShortAndLeadToATopic(t *testing.T) {
	// A phone shows this many letters in five lines.
	const longest = 230
	for _, entry := range game.All() {
		g, err := GuideFor(entry.Info())
		if err != nil {
			t.Fatal(err)
		}
		reference := referenceOf(t, entry)
		for _, lesson := range g.Lessons {
			if lesson.Title == "" || lesson.Text == "" || len(lesson.Text) > longest || reference.Index(lesson.Topic) < 0 {
				t.Errorf("%s: the lesson %q has %d letters and the topic %q", entry.Info().ID, lesson.Title, len(lesson.Text), lesson.Topic)
			}
		}
		if last := g.Beats[len(g.Beats)-1]; last.Move != guide.Next || !last.Taught {
			t.Errorf("%s: the guide ends with %q, and not with a lesson to read", entry.Info().ID, last.Move)
		}
	}
}

func TestAFaultyScriptIsRefused(t *testing.T) {
	scenario := &game.All()[0].Info().Scenarios[0]
	for script, want := range map[string]string{
		"you: next\nussrr: pick egypt": `did you mean "ussr"`,
		"chance: roll 3\nyou: next":    `must begin with a line for "you"`,
		"":                             `must begin with a line for "you"`,
	} {
		if err := new(Guide).addScript(scenario, 0, script); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %s", script, err, want)
		}
	}
}
