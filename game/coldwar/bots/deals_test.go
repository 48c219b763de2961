package bots

import (
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

const (
	sovietLead = "middle-east: su political-control economic-control"
	// agents give the other powers something to strike with.
	agents = "brazil: na agent, ch agent, we agent"
)

func TestItJoinsAgainstALeaderButNotAgainstALaggard(t *testing.T) {
	for target, accepts := range map[string]bool{"su": true, "we": false} {
		g := position(t, "na action", sovietLead, agents, "we has 5")
		g.play("offer ch", "term against "+target, "term against "+target)
		g.Equal("it joins against "+target, g.normal() == "accept", accepts)
	}
}

func TestItSeeksAPartnerAgainstALeader(t *testing.T) {
	g := position(t, "na purchase", sovietLead, agents, "na has 4")
	for g.state.Prompt().Kind != "consider" {
		if g.play(g.normal()); g.state.Prompt().Kind == "maneuver" {
			t.Fatal("it made no offer")
		}
	}
	g.Logged("join against the Soviet Union")
}

func TestItHagglesOverAPriceThatIsTooLow(t *testing.T) {
	g := position(t, "na action", "turn 8", "na links ch", "afghanistan: ch alliance factory, na agent")
	g.play("offer ch", "term keep-out afghanistan", "term points 2")
	g.Equal("the answer", g.normal(), "haggle")
	g.play("haggle")
	if price := g.normal(); price != "term points 5" && price != "term points 10" {
		t.Errorf("it asks %q", price)
	}
}

func TestItKeepsItsWordUnlessMuchIsAtStake(t *testing.T) {
	for _, c := range []struct{ region, pieces, want string }{
		{"afghanistan", "na faction", "done"},
		{"india", "na alliance, su vital economic-control", "political-control india"},
	} {
		g := position(t, "na action", "turn 5", c.region+": "+c.pieces)
		g.play("offer su", "term entry", "term keep-out "+c.region, "accept")
		g.Equal("in "+c.region, g.normal(), c.want)
	}
}

func TestNoPowerIsApproachedTwiceInAGameTurn(t *testing.T) {
	total := 0
	for seed := range uint64(3) {
		approaches := map[[2]int]int{}
		playOut("normal", seed, func(state rules.State, _ rules.Move) {
			s := coldwar.Read(state)
			if q := s.Question(); q.Kind == coldwar.StepLend || q.Kind == coldwar.StepConsider && !s.Offer().Counter {
				key := [2]int{s.Turn(), int(q.Who)}
				if approaches[key]++; approaches[key] > 1 {
					t.Errorf("seed %d, turn %d: %s", seed, s.Turn(), state.Prompt().Text)
				}
			}
		})
		total += len(approaches)
	}
	if total == 0 {
		t.Error("nobody was approached")
	}
}

func TestItWantsNoPactWithAPowerThatHasNoAgent(t *testing.T) {
	g := position(t, "na action", sovietLead, "brazil: ch agent")
	g.play("offer ch", "term against su", "term against su")
	if g.normal() == "accept" {
		t.Error("it accepts")
	}
}

func TestItMakesASecondPactOnlyAgainstARunaway(t *testing.T) {
	for points, accepts := range map[string]bool{"su has 80": false, "su has 200": true} {
		g := position(t, "na action", points, agents)
		g.play("offer ch", "term against su", "term against su")
		g.Equal("the first answer when "+points, g.normal(), "accept")
		g.play("accept", "offer we", "term against su", "term against su")
		g.Equal("it makes a second when "+points, g.normal() == "accept", accepts)
	}
}

func TestItNeverHagglesByAskingForWhatItWasAsked(t *testing.T) {
	replies := 0
	for seed := range uint64(3) {
		playOut("normal", seed, func(state rules.State, _ rules.Move) {
			s := coldwar.Read(state)
			if o := s.Offer(); s.Question().Kind == coldwar.StepConsider && o.Counter {
				if replies++; o.Asked == o.Pledged {
					t.Errorf("seed %d: %s", seed, state.Prompt().Text)
				}
			}
		})
	}
	if replies == 0 {
		t.Error("nobody haggled")
	}
}
