package newcoldwar

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

// strewnBoard is a turn of a card's decade, with countries, tokens and tracks at random.
func strewnBoard(id CardID, rng *rules.Rand) *state {
	s := bareBoard(3*builtIn().board.cards[id].Decade - 1)
	s.media = int8(rng.IntN(7) - 3)
	for _, p := range Powers {
		s.unlock(p, RegionSet(rng.IntN(128)))
		s.powers[p].vp, s.powers[p].prestige = int16(rng.IntN(60)), int8(rng.IntN(7)-3)
	}
	for c := range s.board.world.All() {
		if p := Power(rng.IntN(6)); p < Nobody && s.reach[p].Has(c) {
			s.hand(c, p)
		}
		if b := Bloc(rng.IntN(8)); b <= Red {
			s.tokens[b].Add(c)
		}
	}
	// A card that another names may be in force.
	for _, st := range slices.Concat(s.board.cards[id].requires, s.board.cards[id].script) {
		if (st.test != controlsTest || st.kind.rule().args&aCard != 0) && st.namedCard != NoCard && rng.IntN(2) == 0 {
			memory := do(stepRemember, US)
			memory.card = st.namedCard
			lay(s, memory)
		}
	}
	return s
}

// stageEvent starts a card's event, which is over when the cards are next to be revealed.
func stageEvent(s *state, player Power, id CardID) {
	s.table[player] = Play{status: resolving, Card: id, Mode: ForEvent, event: true, vetoedBy: Nobody}
	s.powers[player].hand = s.board.crises
	s.then(do(stepReveal, Nobody))
	s.startEvent(player, id)
	s.advance()
}

// fireEvent plays an event to its end with random answers.
func fireEvent(t *testing.T, s *state, player Power, id CardID, rng *rules.Rand) {
	stageEvent(s, player, id)
	for n := 0; s.next().kind != stepReveal; n++ {
		moves := s.Moves(nil)
		if len(moves) == 0 || n > 40 {
			t.Fatalf("%s is stuck at %q", s.board.cards[id].ID, s.next().kind.rule().name)
		}
		s.Apply(moves[rng.IntN(len(moves))], nil)
	}
}

// Each line in turn is made to do nothing. Some position must then come out differently.
func TestEveryLineOfEveryCardCanTakeEffect(t *testing.T) {
	b := builtIn().board
	for i, c := range b.cards {
		id := CardID(i)
		for line, st := range c.script {
			if st.kind.rule().block || st.isHeadline() {
				continue
			}
			maimed := *b
			maimed.cards = slices.Clone(b.cards)
			maimed.cards[id].script = slices.Clone(c.script)
			nothing, _ := b.parse("vp 0", scope{})
			maimed.cards[id].script[line] = nothing[0]
			matters := false
			for seed := uint64(0); seed < 200 && !matters; seed++ {
				rng := rules.Stream(seed, 0)
				whole, player := strewnBoard(id, &rng), Power(seed%4)
				if !whole.eventPossible(player, id) {
					continue
				}
				without, sameLuck := whole.Clone().(*state), rng
				without.board = &maimed
				fireEvent(t, whole, player, id, &rng)
				fireEvent(t, without, player, id, &sameLuck)
				without.board = b
				matters = !reflect.DeepEqual(whole.fixedState, without.fixedState)
			}
			if !matters {
				t.Errorf("%s: line %d never changes anything", c.ID, line+1)
			}
		}
	}
}

func TestPrintedBotsHaveOneLegalAnswerToEveryCard(t *testing.T) {
	b, alone, answers := builtIn().board, scenario{}, 0
	for i, c := range b.cards {
		for seed := range uint64(24) {
			rng := rules.Stream(seed, 0)
			s, id, player := strewnBoard(CardID(i), &rng), CardID(i), Power(seed%4)
			if s.scenario = &alone; !s.eventPossible(player, id) {
				continue
			}
			for stageEvent(s, player, id); s.next().kind != stepReveal; answers++ {
				st, moves := s.next(), s.Moves(nil)
				m := Unpack(moves[0])
				if m.why = noReason; !st.kind.rule().chance && (len(moves) != 1 || !slices.Contains(st.kind.rule().moves(s, st, nil), m.Pack())) {
					t.Fatalf("%s: the %s bot has %d answers, starting with %q", c.ID, st.side.ID(), len(moves), s.Name(moves[0]))
				}
				s.Apply(moves[0], nil)
			}
		}
	}
	if answers < 1000 {
		t.Errorf("the bots were asked only %d times", answers)
	}
}

// The table of 3.3.
func TestEveryLockHasAnEventThatOpensItInItsDecade(t *testing.T) {
	type lock struct {
		p      Power
		region string
		decade int8
	}
	locks := []lock{
		{China, "africa", 2}, {China, "central-america", 2}, {China, "middle-east", 3}, {China, "south-america", 3},
		{EU, "central-america", 1}, {EU, "south-america", 1}, {EU, "asia", 2}, {EU, "south-east-asia", 2}, {EU, "middle-east", 2},
	}
	b := builtIn().board
	for _, l := range locks {
		r, err := b.region(l.region)
		if err != nil || bareBoard(1).openRegions(l.p).Has(r) || b.regions[r].Locked[l.p.ID()] != l.decade {
			t.Fatalf("%s is not locked to %s until decade %d", l.region, l.p.ID(), l.decade)
		}
		first := int8(4)
		for id, c := range b.cards {
			for seed := uint64(0); seed < 8 && c.owner == l.p; seed++ {
				s, rng := bareBoard(1), rules.Stream(seed, 0)
				if fireEvent(t, s, l.p, CardID(id), &rng); s.openRegions(l.p).Has(r) {
					first = min(first, c.Decade)
				}
			}
		}
		if first != l.decade {
			t.Errorf("the first card that opens %s to %s is of decade %d, want %d", l.region, l.p.ID(), first, l.decade)
		}
	}
}

func TestTheDeckIsNotRenamedCopies(t *testing.T) {
	// The rulebook gives these two the same effect (7.1, 7.2).
	const twin = "uighur-conflict"
	texts, shapes, choices, onMap := map[string]string{}, map[string]bool{}, 0, 0
	for _, c := range builtIn().board.cards {
		text := joined(builtIn().board.cardLines(&c))
		if other, twice := texts[text]; twice && c.ID != twin {
			t.Errorf("%s does just what %s does", c.ID, other)
		}
		var shape []string
		for _, st := range builtIn().board.withoutHeadlines(c.script) {
			shape = append(shape, st.kind.rule().name)
		}
		texts[text], shapes[strings.Join(shape, " ")] = c.ID, true
		choices += int(oneIf(slices.ContainsFunc(c.script, func(st step) bool { return st.kind.rule().moves != nil })))
		onMap += int(oneIf(slices.ContainsFunc(c.script, func(st step) bool { return st.given() })))
	}
	if len(shapes) < 90 || choices < 45 || onMap < 90 {
		t.Errorf("of 135 cards, %d differ in their kinds of effect, %d give a choice and %d touch the map", len(shapes), choices, onMap)
	}
}

func TestRulesTextReadsAsAnEditorWouldHaveIt(t *testing.T) {
	b := *builtIn().board
	for script, want := range map[string]string{
		"pick 3 world only own\n  stabilise it":           "Stabilise 3 countries that you control.",
		"pick 1 peru chile\n  take it\n  stabilise it":    "Take control of Peru or Chile, and stabilise it.",
		"pick 2 peru chile cuba\n  advance it":            "Gain one position apiece in 2 of Peru, Chile and Cuba.",
		"china prestige -1\nchina vp -2\nheadline Unrest": "China loses 1 prestige and 2 VP.",
		"if us first\n  us prestige -1":                   "If the US is in first place, it loses 1 prestige.",
		"if holds peru\n  vp +1\nno-veto until turn":      "If you hold Peru, gain 1 VP. You cannot veto for the rest of this turn.",
		"pick 1 peru chile\n  clear it":                   "Pick Peru or Chile: That country becomes uncontrolled.",
	} {
		steps, err := b.parse(script, scope{})
		if got := joined(b.voice(acting(Nobody)).lines(steps, 0)); err != nil || got != want {
			t.Errorf("%q reads %q (%v), want %q", script, got, err, want)
		}
	}
}

func TestRulesTextIsMadeOfSentences(t *testing.T) {
	sentence := regexp.MustCompile(`^(• )?\p{Lu}[^%{}_]*[.:]$`)
	clumsy := regexp.MustCompile(`  | [.,:]|\b1 (countries|OPs|powers)|[Ee]ach power[^.]* cannot|Republics is|States is|the the|nobody|[Tt]he player|[Yy]ou [a-z]+[^s]s `)
	for _, c := range NewGuide().Cards {
		for _, line := range c.Lines {
			if !sentence.MatchString(line.Text) || clumsy.MatchString(line.Text) {
				t.Errorf("%s: %q", c.ID, line.Text)
			}
		}
	}
}
