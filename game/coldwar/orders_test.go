package coldwar

import (
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

// asked is what routine gives when the player must decide.
const asked = "asked"

func (g *fixture) routine(orders rules.Orders) string {
	if m, ok := g.Routine(orders); ok {
		return g.Name(m)
	}
	return asked
}

func ordering(id, value string) rules.Orders {
	return rules.Orders{Choices: map[string]string{spellOut(id): value}}
}

func TestByDefaultACardIsAskedForOnlyWithAStake(t *testing.T) {
	for _, c := range []struct{ move, pieces, want string }{
		{"faction india", "su agent", "pass"},
		{"faction india", "su vital", asked},
		{"faction middle-east", "su agent", asked},
		{"military-control india", "su agent", asked},
		{"assassination india ch diplomat", "su vital diplomat", "pass"},
		{"assassination india su agent", "su agent", asked},
		{"destabilization india", "su agent factory", "pass"},
		{"destabilization india", "su faction", asked},
		{"coup india", "su agent", "pass"},
		{"coup india", "su factory", asked},
	} {
		g := position(t, "na action", strings.Fields(c.move)[1]+": na diplomat agent military, ch diplomat, "+c.pieces,
			"na holds assassination destabilization coup", "su holds mole-na")
		g.play(c.move)
		g.asks(su, "reply")
		g.Equal(c.move+" against "+c.pieces, g.routine(rules.Orders{}), c.want)
		g.Equal("whenever it can play", g.routine(ordering("replies", "able")), asked)
	}
}

func TestAHandWithNoAnswerPassesUnlessToldOrWatched(t *testing.T) {
	g := position(t, "na action", "india: na diplomat, su vital", "su holds coup")
	g.play("faction india")
	g.Equal("by default", g.routine(rules.Orders{}), "pass")
	g.Equal("whenever it can play", g.routine(ordering("replies", "able")), "pass")
	g.Equal("always", g.routine(ordering("replies", "always")), asked)
	g.Equal("at a shared screen", g.routine(rules.Orders{SharedScreen: true}), asked)
}

func TestAnyHandCanPassAWholeAction(t *testing.T) {
	for _, hand := range []string{"coup", "masterspy"} {
		g := position(t, "na action", "india: na diplomat, su vital, ch agent", "su holds "+hand, "ch holds doublecross-b", "na holds doublecross-a")
		g.play("faction india", "pass-all", "play doublecross-b", "play doublecross-a")
		g.asks(su, "reply")
		g.Equal("with "+hand, g.routine(rules.Orders{SharedScreen: true}), "pass")
	}
}

func TestEntryOrdersAreKeptByGuestAndDoor(t *testing.T) {
	for door, moves := range map[string][]string{
		"home": {"move diplomat deploy", "to su"}, "diplomats": {"move diplomat deploy", "to india"}, "military": {"move military deploy", "to india"},
	} {
		g := position(t, "na maneuver", "deploy: na diplomat military", "india: na faction, su political-control")
		g.play(moves...)
		g.Equal(door+" by default", g.routine(rules.Orders{}), asked)
		g.Equal(door+" allowed", g.routine(ordering("entry-"+door+"-na", "allow")), "allow")
		g.Equal(door+" refused", g.routine(ordering("entry-"+door+"-na", "deny")), "refuse")
		g.Equal(door+" allowed to another", g.routine(ordering("entry-"+door+"-ch", "allow")), asked)
	}
}

func TestALenderCanSetALimit(t *testing.T) {
	g := position(t, "na action", "na links ch")
	g.play("ask ch", "amount 4")
	for setting, want := range map[string]string{"ask": asked, "never": "refuse", "3": "refuse", "10": "lend"} {
		g.Equal(setting, g.routine(ordering("loans", setting)), want)
	}
}

func TestBiddingUpToALimitRaisesByOne(t *testing.T) {
	g := congoVacuum(t, "congo: na agent, ch faction")
	g.play("bid-up-to 9", "bid 8")
	g.Equal("within the limit", g.routine(rules.Orders{}), "bid 9")
	g.Equal("the limit, to its owner and to a rival", []int{g.view(na).Auction.Limit, g.view(ch).Auction.Limit}, "[9 0]")
	g.play("bid 9", "bid 10")
	g.Equal("beyond it", g.routine(rules.Orders{}), asked)
}

func TestAPowerThatCannotRaiseIsNotAskedToBid(t *testing.T) {
	g := congoVacuum(t, "congo: na agent, ch faction", "na has 2")
	g.Equal("alone", g.routine(rules.Orders{}), "pass")
	g = congoVacuum(t, "congo: na agent, ch faction", "na has 2", "na links we")
	g.Equal("with a partner, for one who always borrows", g.routine(ordering("borrowing", "always")), asked)
}

func TestByDefaultAPlayerIsStoppedToBorrowOnlyWithSomethingToLose(t *testing.T) {
	event := func(facts ...string) *fixture { return congoVacuum(t, append(facts, "na has 2", "na links we")...) }
	for name, c := range map[string]struct {
		g    *fixture
		want string
	}{
		"a bid with an agent":  {event("congo: na agent, ch alliance"), "pass"},
		"a bid with a faction": {event("congo: na faction, ch alliance"), asked},
		"a claim":              {event("congo: na agent"), "pass"},
		"a purchase":           {position(t, "na purchase", "na has 2", "na links we"), "done"},
	} {
		c.g.Equal(name, c.g.routine(rules.Orders{}), c.want)
		c.g.Equal(name+", for one who always borrows", c.g.routine(ordering("borrowing", "always")), asked)
	}
	g := position(t, "na purchase", "na has 5", "na links we")
	g.Equal("a purchase that it can afford", g.routine(rules.Orders{}), asked)
}

func TestDrawsOutOfTurnAreMadeUnasked(t *testing.T) {
	for _, c := range []struct{ phase, hand, want string }{
		{"su event", "coup", "draw 1"},
		{"na event", "coup", "draw 1"},
		{"su event", "masterspy " + sixCards, "pass"},
		{"su event", "mole-na " + sixCards, "discard mole-north-america"},
		{"na event", "masterspy " + sixCards, asked},
	} {
		g := position(t, c.phase, "ch: na agent", "na holds "+c.hand)
		g.play("event ore-and-timber")
		g.Equal(c.phase+" with "+c.hand, g.routine(rules.Orders{}), c.want)
	}
}

// stakeOf tests, apart from the orders' own reckoning, whether a question out of turn concerns the power asked.
func stakeOf(s *state, st step) bool {
	d := &s.sides[st.who]
	switch st.kind {
	case StepReply:
		after, m := *s, s.chain.attempt
		after.decide()
		return s.chain.succeeding() && (after.sides[st.who].in != d.in || after.sides[st.who].fielded != d.fielded || after.income(st.who) < s.income(st.who) ||
			!m.Action().IsOperation() && (m.Action().Marker().isControl() || m.Action() == EstablishFactory || d.in[Vital].Has(m.At) || s.board.placeID(m.At) == "middle-east"))
	case StepPermit:
		return st.at == st.who.Home() || d.Rules().Has(st.at)
	case StepBid, StepClaim, StepSeize:
		return s.strength(st.who, s.auction.at) > 0
	case StepLend:
		return d.points >= int(st.points)
	case StepDraw:
		return s.phaseID() == "growth"
	}
	return st.kind == StepAmount
}

// hasChoice reports whether there is more to do than pass, with all that partners could lend.
func hasChoice(s *state, st step) bool {
	rich := *s
	rich.sides[st.who].points = s.credit(st.who)
	for _, m := range rich.Moves(nil) {
		if rich.Describe(m).Role == rules.Main {
			return true
		}
	}
	return false
}

func TestAgainstBotsAPlayerIsAskedOutOfTurnOnlyWithAStakeAndAChoice(t *testing.T) {
	const games = 12
	questions, turns := 0, 0
	for seed := range uint64(games) {
		turns += playOut("normal", seed, func(s *state, _ Move) {
			st := *s.top()
			if _, routine := s.Routine(rules.Orders{}); routine || s.Actor() < 0 || s.turn == 0 || st.who == s.active() {
				return
			}
			// Offers have a limit of their own, one in a game turn, which the bots' tests hold.
			if st.kind == StepConsider || st.kind == StepWant || st.kind == StepPledge {
				return
			}
			if questions++; !stakeOf(s, st) || !hasChoice(s, st) {
				t.Errorf("seed %d, turn %d: %q", seed, s.turn, s.Prompt().Text)
			}
		}).Turn()
	}
	each := float64(questions) / float64(PowerCount*turns)
	if t.Logf("%.1f questions out of turn for a player in a game turn", each); each < 1 || each > 4 {
		t.Error("want from 1 to 4")
	}
}

func TestByDefaultAPlayerIsAskedWhenItCouldStopAFactory(t *testing.T) {
	for hand, want := range map[string]string{"economic-warfare-b": asked, "doublecross-b": "pass"} {
		g := position(t, "na action", "brazil: na faction, su agent", "su holds "+hand)
		g.play("factory brazil")
		g.Equal(hand, g.routine(rules.Orders{}), want)
	}
}
