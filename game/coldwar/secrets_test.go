package coldwar

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// withOtherCards trades every hidden card of some powers for one from the deck. It does not rely on Redeal.
func withOtherCards(s *state, holders Group, rng *rules.Rand) *state {
	twin := *s
	for _, p := range Powers {
		for _, held := range []*Pile{&twin.sides[p].hand, &twin.sides[p].discardedFaceDown} {
			if n := held.size; holders.Has(p) {
				for held.empty(&twin.deck); held.size < n; {
					twin.deck.pass(twin.deck.pick(rng), held)
				}
			}
		}
	}
	return &twin
}

func TestWhatASeatCannotSeeChangesNeitherItsViewNorItsBot(t *testing.T) {
	rng, differed := rules.Rand(1), 0
	for seed, player := range []string{"normal", "easy", "random"} {
		playOut(player, uint64(seed), func(s *state, _ Move) {
			if s.Actor() < 0 {
				return
			}
			me := s.top().who
			twin := withOtherCards(s, everyone&^(1<<me), &rng)
			for _, rival := range me.Rivals() {
				twin.auction.limit[rival] = 25 * int16(oneIf(twin.auction.bidding.Has(rival)))
			}
			differed += oneIf(twin.sides != s.sides)
			// A search takes too long to be made at every position.
			think := bot.Think(1 + oneIf(rng.IntN(20) == 0))
			sight := func(s *state) []any {
				routine, ok := s.Routine(rules.Orders{})
				seen := []any{s.View(me.Seat()), s.View(rules.Nobody), s.Prompt(), s.Moves(nil), routine, ok}
				// The bots are given the true position here, which a table never does.
				for _, id := range []string{"easy", "normal", "hard"} {
					luck := rules.Rand(7)
					seen = append(seen, profile(id).Play(s.Clone(), &luck, think))
				}
				return seen
			}
			if !reflect.DeepEqual(sight(s), sight(twin)) {
				t.Fatalf("%s, turn %d: others' cards show at %q", player, s.turn, s.Prompt().Text)
			}
		})
	}
	if differed < 1000 {
		t.Errorf("only %d positions had a twin", differed)
	}
}

// Who is next to act, and whether the screen must be handed to them, may depend on no hand at all.
func TestNoSkippedQuestionGivesAwayAHand(t *testing.T) {
	rng := rules.Rand(1)
	for seed, player := range []string{"normal", "normal", "random"} {
		playOut(player, uint64(seed), func(s *state, next Move) {
			if s.Actor() < 0 {
				return
			}
			twin := withOtherCards(s, everyone, &rng)
			for _, setting := range repliesOrder.Values {
				orders := ordering("replies", setting.ID)
				orders.SharedScreen = true
				_, skipped := s.Routine(orders)
				if _, also := twin.Routine(orders); also != skipped {
					t.Fatalf("the hand decides whether to ask %q", s.Prompt().Text)
				}
			}
			after, others := *s, withOtherCards(s, everyone&^(1<<s.top().who), &rng)
			after.Apply(next.Pack(), nil)
			if others.Apply(next.Pack(), nil); !slices.Equal(after.steps().Pending(), others.steps().Pending()) {
				t.Fatalf("rivals' hands decide what follows %q", s.Name(next.Pack()))
			}
		})
	}
}

func TestOnlyItsOwnerLearnsWhatIsDrawnOrDiscarded(t *testing.T) {
	g := position(t, "na event", "ch: na agent", "na holds masterspy "+sixCards)
	g.play("event ore-and-timber", "discard insurgency", "deal doublecross-c")
	for viewer, want := range map[Power]bool{na: true, su: false, Nobody: false} {
		read := ""
		for _, e := range g.Record.Entries {
			if e.Audience.Includes(viewer.Seat()) {
				read += e.Text.Plain()
			}
		}
		v := g.view(viewer)
		knows := []bool{strings.Contains(read, "Insurgency"), strings.Contains(read, "Doublecross C"), len(v.Hand) > 0, v.Cards[must(g.board.card("insurgency"))].Seen > 0}
		g.Equal("what "+g.board.powerID(viewer)+" knows", knows, slices.Repeat([]bool{want}, 4))
	}
}

func TestAPassInAChainWritesNothing(t *testing.T) {
	g := position(t, "na action", "india: na diplomat, su vital, ch agent, we agent", "su holds coup", "ch holds masterspy", "we holds coup")
	g.play("faction india")
	before := len(g.Record.Entries)
	g.play("pass", "pass-all")
	g.Equal("the entries", len(g.Record.Entries), before)
}
