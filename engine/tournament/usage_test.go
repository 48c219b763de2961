package tournament

import (
	"math"
	"reflect"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
)

func TestUsageCountsOffersChoicesAndWins(t *testing.T) {
	miser := bot.Profile{ID: "miser", Play: func(s rules.State, _ *rules.Rand, _ bot.Think) rules.Move { return s.Moves(nil)[0] }}
	p := plan(40, 2)
	p.Setup.Scenario, p.Usage = "duel", true
	// Two misers keep their chips, so in each of three rounds both could stake, and seal instead.
	want := []Use{
		{Subject: Subject{Action, "seal"}, Offered: 240, Taken: 240, Games: 80, Share: 0.5, Par: 0.5},
		{Subject: Subject{Action, "stake"}, Offered: 240},
	}
	tally := sim(t, p, []bot.Profile{miser, miser})
	if !reflect.DeepEqual(tally.Uses, want) {
		t.Errorf("got %+v, want %+v", tally.Uses, want)
	}
	if tally.Turns[3] != 40 || !reflect.DeepEqual(tally.Ways["chips"], tally.Wins) {
		t.Errorf("the games ended in turns %v, in ways %v", tally.Turns, tally.Ways)
	}

	gambler := bot.Profile{ID: "gambler", Play: func(s rules.State, _ *rules.Rand, _ bot.Think) rules.Move {
		moves := s.Moves(nil)
		return moves[len(moves)-1]
	}}
	tally = sim(t, p, []bot.Profile{miser, gambler})
	if stake := tally.Uses[1]; stake.Games != 40 || math.Abs(stake.Share-tally.Wins[1]/40) > 1e-9 {
		t.Errorf("East alone stakes, in every game, and has %v points: %+v", tally.Wins[1], stake)
	}
}

func TestUsageChangesNoGameAndDoesNotDependOnJobs(t *testing.T) {
	one, many := plan(100, 1), plan(100, 7)
	plain := sim(t, one, four(bot.Random))
	one.Usage, many.Usage = true, true
	a, b := sim(t, one, four(bot.Random)), sim(t, many, four(bot.Random))
	if !reflect.DeepEqual(a, b) {
		t.Errorf("one job gave %+v, and seven %+v", a.Uses, b.Uses)
	}
	if a.Uses = nil; !reflect.DeepEqual(a, plain) {
		t.Errorf("with usage %+v, and without %+v", a, plain)
	}
}

func TestADrawnCardIsCreditedToEverySeat(t *testing.T) {
	card := Subject{Drawn, "draw suez"}
	u := usage{seats: 2, accounts: map[Subject]*account{}}
	for _, game := range []struct {
		taken   int
		winners []rules.Seat
	}{{1, []rules.Seat{0}}, {2, []rules.Seat{0, 1}}, {0, []rules.Seat{1}}} {
		u.add(&gameUsage{entries: map[Subject]*entry{card: {offered: 5, taken: game.taken}}}, rules.Result{Winners: game.winners})
	}
	want := []Use{{Subject: card, Offered: 15, Taken: 3, Games: 2, Wins: []float64{0.75, 0.25}}}
	if got := u.uses(Tally{Finished: 3, Wins: []float64{1.5, 1.5}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// aimed is the toy with every move played on one target.
type aimed struct {
	*toy.State
	target rules.Target
}

func (a aimed) Describe(rules.Move) rules.Choice { return rules.Choice{Verb: "Play", Target: a.target} }

func TestACardCountsByNameAndAPlaceOnlyByVerb(t *testing.T) {
	for kind, want := range map[rules.TargetKind][]Subject{
		rules.Place: {{Action, "play"}},
		rules.Card:  {{Action, "play"}, {"card", "play suez"}},
	} {
		s := aimed{&toy.State{Phase: toy.Play}, rules.Target{Kind: kind, ID: "suez"}}
		if got := subjectsOf(s, 1, "play suez"); !reflect.DeepEqual(got, want) {
			t.Errorf("on a %s: got %v, want %v", kind, got, want)
		}
	}
}
