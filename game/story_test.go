package game

import (
	"slices"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/story"
)

func TestEveryKindOfGreatEventTakesTheCentreInItsGame(t *testing.T) {
	const mostGames = 20
	for id, topics := range map[string][]string{
		"midnight":   {"Coup", "War", "Attack", "The balance shifts", "Change of power"},
		"newcoldwar": {"Coup", "Veto", "The balance shifts", "Change of power"},
		"coldwar":    {"Coup", "Attack", "Power vacuum", "Betrayal", "Change of power"},
	} {
		entry, headlines := must(Find(id))(t), 0
		setup := must(entry.Info().Complete(rules.Setup{}))(t)
		for seed := uint64(0); seed < mostGames && len(topics) > 0; seed++ {
			var log rules.Log
			s, rng := must(entry.New(setup, &log))(t), rules.Stream(seed, 0)
			for s.Actor() != rules.Nobody && len(topics) > 0 {
				from := len(log.Entries)
				s.Apply(rules.Sample(s, s.Moves(nil), &rng), &log)
				if staged, ok := story.Centrepiece(log.Entries, from, story.Viewer{Seat: rules.Nobody}); ok {
					topics = slices.DeleteFunc(topics, func(topic string) bool { return topic == staged.Topic() })
					if staged.Kind == rules.Headline {
						headlines++
					}
				}
			}
		}
		if len(topics) > 0 || headlines == 0 {
			t.Errorf("in %s, %d headlines took the centre, and these never did: %q", id, headlines, topics)
		}
	}
}
