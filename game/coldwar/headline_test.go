package coldwar

import (
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

func TestEveryResultOfABuiltInCardHasAHeadline(t *testing.T) {
	b := builtIn().board
	for _, e := range b.events {
		if e.Headline == "" {
			t.Errorf("%s has no headline", e.ID)
		}
	}
	// An influence action is opposed by these, and by turns backed and opposed by the cards that answer them.
	var opposing, backing uint32
	for i, c := range b.cards {
		if c.beatsActions != 0 || c.AnswersAll || c.beatsPower != Nobody {
			opposing |= 1 << i
		}
	}
	for range b.cards {
		for i, c := range b.cards {
			if c.AnswersAll || c.beatsPower != Nobody || c.beatsCards&opposing != 0 {
				backing |= 1 << i
			}
			if c.beatsCards&backing != 0 {
				opposing |= 1 << i
			}
		}
	}
	for i, c := range b.cards {
		if c.Headline == "" && (c.starts != NoAction || backing&(1<<i) != 0) {
			t.Errorf("%s has no headline for a success", c.ID)
		}
		if c.FoiledHeadline == "" && c.isAnswer() {
			t.Errorf("%s has no headline for what it foils", c.ID)
		}
	}
}

// headlines runs together those that the log has.
func (g *fixture) headlines() string {
	var printed []string
	for _, e := range g.Record.Entries {
		if e.Kind == rules.Headline {
			printed = append(printed, e.Text.Plain())
		}
	}
	return strings.Join(printed, "; ")
}

func TestAnEventThatPassesEveryoneByPrintsNoHeadline(t *testing.T) {
	for _, c := range []struct{ event, turn, pieces, want string }{
		{"ore-and-timber", "turn 1", "australia: na factory", "A building boom enriches miners and foresters"},
		{"ore-and-timber", "turn 1", "australia: na faction", ""},
		{"canal-closed", "turn 1", "egypt: su factory", "The Suez Canal is shut to shipping"},
		{"canal-closed", "turn 1", "egypt: su faction", ""},
		{"airlift-to-israel", "turn 3", "israel: na vital", "Transport planes rush arms to Israel"},
		{"airlift-to-israel", "turn 2", "israel: na vital", ""},
		{"airlift-to-israel", "turn 3", "israel: na faction", ""},
		{"game-ends-8", "turn 1", "israel: na faction", "The superpowers talk of scrapping their missiles"},
	} {
		g := position(t, "na event", c.turn, c.pieces)
		g.play("event " + c.event)
		g.Equal(c.event+" on "+c.turn+" with "+c.pieces, g.headlines(), c.want)
	}
}

func TestACardThatSavesAFactoryDoesNotTellOfSabotage(t *testing.T) {
	g := position(t, "na action", "brazil: na faction, ch agent", "ch holds economic-warfare-b", "na holds economic-warfare-a")
	g.play("factory brazil", "play economic-warfare-b", "play economic-warfare-a")
	g.want("brazil: na faction factory, ch agent")
	g.Equal("the news", g.headlines(), "")
}

func TestAHeadlineNamesThePowerThatIsDeserted(t *testing.T) {
	g := position(t, "su action", "korea: su faction, ch agent", "ch holds doublecross-b")
	g.play("alliance korea", "play doublecross-b")
	g.Equal("the news", g.headlines(), "The Soviet Union's friends in Korea take its money and change sides")
}
