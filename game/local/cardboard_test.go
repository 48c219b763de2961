//go:build !js

package local

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/game"
)

func atTable(t *testing.T, r Request) *sitter {
	t.Helper()
	r.Seed = cmp.Or(r.Seed, "1")
	s := open(t, NewDevice(storetest.New()), r)
	runOn(s)
	return s
}

// until answers at random until a question is wanted.
func (s *sitter) until(wanted func(*seat.Question) bool) *seat.Question {
	s.t.Helper()
	rng := rules.Rand(1)
	for runOn(s); s.told.Result == nil; runOn(s) {
		switch q := s.told.Question; {
		case q == nil:
			s.takeSeat()
		case wanted(q):
			return q
		default:
			playAny(s, &rng)
		}
	}
	s.t.Fatal("the game ended first")
	return nil
}

func ofKind(kind string) func(*seat.Question) bool {
	return func(q *seat.Question) bool { return q.Kind == kind }
}

func (s *sitter) adjust(panel, dial, value string) (refused string) {
	if refused := s.try(seat.Request{Kind: seat.OpenPanel, Value: panel}); refused != "" {
		return refused
	}
	return s.try(seat.Request{Kind: seat.Adjust, Order: dial, Value: value})
}

func (s *sitter) dial(panel, id string) string {
	for _, d := range s.match.Dials(panel, s.told.Seat) {
		if d.ID == id {
			return d.Word(d.Value)
		}
	}
	s.t.Fatalf("%s has no dial %s", panel, id)
	return ""
}

// held lists the cards of a hand, whoever may see them.
func (s *sitter) held(panel string) (ids []string) {
	for _, d := range s.match.Dials(panel, rules.Nobody) {
		ids = append(ids, slices.Repeat([]string{d.ID}, d.Value)...)
	}
	return ids
}

func (s *sitter) logged(words string) bool {
	return slices.ContainsFunc(s.log, func(e rules.Entry) bool { return strings.Contains(e.Text.Plain(), words) })
}

func (s *sitter) wantReplay() {
	s.t.Helper()
	if told := s.reopen().match.Timeline().Told(); told > 0 {
		s.t.Errorf("%d moves do not replay", told)
	}
}

func TestEveryDieAndCardIsAskedForAndASlipCanBeTakenBack(t *testing.T) {
	s := atTable(t, Request{Game: "midnight", Seats: "human,random", Chance: "manual"})
	if q := s.told.Question; q.Kind != rules.DrawPrompt || len(s.match.Record()) > 0 {
		t.Fatalf("the game opens at %q after %d moves", q.Text, len(s.match.Record()))
	}
	s.play("draw soviet-money")
	if runOn(s); s.match.Record()[1].Seat < 0 || !s.told.CanUndo {
		t.Fatalf("after %v the draw cannot be taken back", s.match.Record())
	}
	s = s.reopen()
	if s.ask(seat.Request{Kind: seat.Undo}); len(s.match.Record()) > 0 || s.told.Question.Kind != rules.DrawPrompt {
		t.Fatalf("Undo leaves %v", s.match.Record())
	}
	for range 30 {
		before := len(s.match.Record())
		q := s.until((*seat.Question).AsksLot)
		if slices.ContainsFunc(s.match.Record()[before:], func(p rules.Played) bool { return p.Seat == rules.Chance }) {
			t.Fatalf("the program has rolled or drawn: %v", s.match.Record()[before:])
		}
		given, at := q.Options[len(q.Options)-2].Name, len(s.match.Record())
		if s.play(given); s.match.Record()[at] != (rules.Played{Seat: rules.Chance, Move: given}) {
			t.Fatalf("%q was entered, and the record has %v", given, s.match.Record()[at])
		}
	}
	q := s.until(ofKind(rules.DiePrompt))
	if refused := s.try(seat.Request{Kind: seat.Move, Question: q.Number, Move: "roll 7"}); refused == "" {
		t.Error("a die shows 7")
	}
	if s.play(seat.ProgramsLot); s.told.CanUndo || !slices.Contains(s.match.Aids(), match.OwnDice) {
		t.Errorf("the program's roll can be undone (%t), or the marks are wrong: %v", s.told.CanUndo, s.match.Aids())
	}
	s.wantReplay()
}

func TestAPersonMayDrawACardThatTheProgramHadDealtToABot(t *testing.T) {
	for _, c := range []struct{ game, seats, draw, own, bots string }{
		{"newcoldwar", "random,human,random,random", "draw ", "eu-hand", "us-hand"},
		{"coldwar", "random,random,human,random", "deal ", "china-hand", "north-america-hand"},
	} {
		// The card to draw is one of which the program's deck has no copy.
		var s *sitter
		i := -1
		for seed := 1; i < 0; seed++ {
			s = atTable(t, Request{Game: c.game, Seats: c.seats, Chance: "manual", Seed: fmt.Sprint(seed)})
			i = slices.IndexFunc(s.until(ofKind(rules.DrawPrompt)).Options, func(o seat.Option) bool {
				_, legal := rules.Find(s.match.State(), o.Name)
				return !legal && o.Name != seat.ProgramsLot
			})
			if seed > 20 {
				t.Fatalf("%s: only cards of the program's deck are offered", c.game)
			}
		}
		q, bots := s.told.Question, s.held(c.bots)
		for _, id := range bots {
			if _, offered := q.Option(c.draw + id); !offered {
				t.Fatalf("%s: the list shows that %s is not in the deck", c.game, id)
			}
		}
		played := s.told.Played
		if s.play(q.Options[i].Name); !slices.Equal(s.held(c.own), []string{q.Options[i].Target.ID}) || len(s.held(c.bots)) != len(bots) || s.told.Played != played+1 {
			t.Errorf("%s: the person holds %v and a bot %v, after %d moves", c.game, s.held(c.own), s.held(c.bots), s.told.Played-played)
		}
		must(t, s.match.State().Audit())
		if s.logged("turned up") {
			t.Errorf("%s: the person is told where the card was", c.game)
		}
		s.wantReplay()
	}
}

func TestBotsCardsAreAskedForOnlyIfThePeopleDealThem(t *testing.T) {
	for chance, first := range map[string]string{"manual": "EU:", "manual-all": "US:"} {
		s := atTable(t, Request{Game: "newcoldwar", Seats: "random,human,random,random", Chance: chance}).reopen()
		if runOn(s); !strings.HasPrefix(s.told.Question.Text, first) {
			t.Errorf("with %s the first question is %q", chance, s.told.Question.Text)
		}
	}
}

func TestAnotherPersonsCardsNeedTheHandOver(t *testing.T) {
	s := atTable(t, Request{Game: "newcoldwar", Seats: "human,human,random,random", Chance: "manual"})
	if s.told.Question != nil || s.adjust("us", "vp", "30") == "" {
		t.Fatal("someone who has not taken a seat can draw or adjust")
	}
	for s.takeSeat(); s.told.Question != nil; runOn(s) {
		answer(s, 0)
	}
	if s.told.Awaited != 1 || len(s.held("us-hand")) != 4 {
		t.Fatalf("seat %d is awaited, and the US holds %v", s.told.Awaited, s.held("us-hand"))
	}
	s.takeSeat()
	answer(s, 20)
	for _, kind := range []seat.Kind{seat.OpenPanel, seat.Look} {
		if refused := s.try(seat.Request{Kind: kind, Value: "us-hand"}); refused == "" || s.told.Workbench != nil {
			t.Errorf("%s shows the EU the US's hand", kind)
		}
	}
	if s.try(seat.Request{Kind: seat.OpenPanel, Value: "china-hand"}) == "" {
		t.Error("a bot's hand opens without a look")
	}
	if s.ask(seat.Request{Kind: seat.Look, Value: "china-hand"}); len(s.told.Workbench.Dials) == 0 || s.told.CanUndo || !s.logged("EU looks at the China hand") {
		t.Error("a look at a bot's hand shows nothing, can be undone, or is not logged")
	}
	if answer(s, 20); s.told.Workbench.Dials != nil || s.try(seat.Request{Kind: seat.Adjust, Order: s.held("us-hand")[0], Value: "1"}) == "" {
		t.Error("a bot's hand stays open once play has gone on")
	}

	// Taking a card must look the same whether the other person or the deck had it.
	outlook := func(card string) string {
		if refused := s.adjust("eu-hand", card, "1"); refused != "" {
			t.Fatal(refused)
		}
		defer s.ask(seat.Request{Kind: seat.Undo})
		var view struct{ Deck, Powers json.RawMessage }
		text, _ := s.told.View.MarshalJSON()
		must(t, json.Unmarshal(text, &view))
		return fmt.Sprint(string(view.Deck), string(view.Powers), len(s.log), s.told.Played, s.told.CanUndo)
	}
	if theirs, free := outlook(s.held("us-hand")[0]), outlook(s.told.Question.Options[30].Target.ID); theirs != free {
		t.Errorf("taking the other person's card shows\n%s\nand not\n%s", theirs, free)
	}
}

func TestAnAdjustmentIsLoggedUndoneReplayedAndMarked(t *testing.T) {
	for _, c := range []struct{ game, seats, panel, dial, value, beyond, log string }{
		{"midnight", "human,random", "in-india", "usa-influence", "3", "4", "India: US influence goes from 0 to 3."},
		{"newcoldwar", "human,random,random,random", "us", "prestige", "-5", "-6", "US: Prestige goes from 2 to −5."},
		{"coldwar", "human,random,random,random", "in-india", "china-politics", "alliance", "empire", "goes from None to Alliance."},
	} {
		s := atTable(t, Request{Game: c.game, Seats: c.seats})
		before := s.match.State().Snapshot()
		if s.adjust(c.panel, c.dial, c.beyond) == "" || s.adjust(c.panel, "moon", "1") == "" || s.adjust("atlantis", c.dial, c.value) == "" {
			t.Errorf("%s: an impossible adjustment is taken", c.game)
		}
		if refused := s.adjust(c.panel, c.dial, c.value); refused != "" || s.dial(c.panel, c.dial) != c.value || !s.logged(c.log) {
			t.Fatalf("%s: %s; the log ends with %v", c.game, refused, s.log[len(s.log)-1].Text)
		}
		s = s.reopen()
		if s.ask(seat.Request{Kind: seat.Undo}); !rules.SamePosition(before, s.match.State().Snapshot()) || s.match.Aids() != nil || s.logged(c.log) {
			t.Errorf("%s: Undo leaves the change, its entry or the marks %v", c.game, s.match.Aids())
		}
		s.adjust(c.panel, c.dial, c.value)
		asked := 0
		s.until(func(*seat.Question) bool { asked++; return asked > 5 })
		s.ask(seat.Request{Kind: seat.Resign, Seat: 0})
		results, err := s.device.Shelf.Results()
		if must(t, err); len(results) != 1 || !slices.Equal(results[0].Marks, []string{"adjusted"}) {
			t.Errorf("%s: the service record has %+v", c.game, results)
		}
		s.wantReplay()
	}
}

// By rule 5.0 a side scores a country that has its influence and its government, and loses that progress with the country.
func TestTheTracksFollowAnAdjustedCountry(t *testing.T) {
	s := atTable(t, Request{Game: "midnight", Scenario: "1986", Seats: "human,human"})
	if s.adjust("usa", "progress", "5"); s.adjust("in-norway", "usa-influence", "0") != "" || s.dial("usa", "progress") != "4" {
		t.Errorf("without Norway, which is worth 1, US progress is %s", s.dial("usa", "progress"))
	}
}

func TestTheChecklistHasAllThatBotsHaveMoved(t *testing.T) {
	for _, r := range []Request{
		{Game: "midnight", Seats: "human,random"}, {Game: "newcoldwar", Scenario: "solo-us"}, {Game: "coldwar", Seats: "human,random,random,random"},
	} {
		r.Chance = "manual"
		s := atTable(t, r)
		// board is the real one, on which the person makes their own moves and whatever the checklist says.
		board, chores, questions := s.match.State().Clone(), 0, 0
		s.until(func(q *seat.Question) bool {
			if q.Kind == rules.DiePrompt {
				return false
			}
			byOthers := slices.ContainsFunc(s.log[len(s.log)-s.told.News:], func(e rules.Entry) bool { return e.Seat > 0 })
			for _, panel := range s.match.Panels() {
				changed := !slices.EqualFunc(match.DialsOf(board, panel.ID, 0), s.match.Dials(panel.ID, 0), func(a, b rules.Dial) bool { return a.Value == b.Value })
				listed := slices.ContainsFunc(q.Checklist, func(c seat.Chore) bool { return c.Title == panel.Title && c.Place == panel.Place })
				if listed && (panel.Holder != rules.Nobody || !changed && questions > 0) || panel.Place != "" && changed && byOthers && !listed {
					t.Fatalf("%s: at %q, %s changed: %t, listed: %t", r.Game, q.Text, panel.Title, changed, listed)
				}
				if listed && panel.Place != "" && byOthers {
					chores++
				}
			}
			board = s.match.State().Clone()
			questions++
			return chores > 10
		})
	}
	s, questions := atTable(t, Request{Game: "coldwar", Seats: "human,random,random,random"}), 0
	s.until(func(q *seat.Question) bool {
		if questions++; q.Checklist != nil {
			t.Fatal("a game with the program's dice has a checklist unasked")
		}
		return questions > 3
	})
	s.ask(seat.Request{Kind: seat.SetOrder, Order: seat.ChecklistOrder.ID, Value: "always"})
	s.until(func(q *seat.Question) bool { return q.Checklist != nil })
}

// allByHand is a pack that leaves every event of a game to be played by hand.
func allByHand(t *testing.T, id, kind string, ids []string) game.Entry {
	t.Helper()
	pack := fmt.Sprintf("pack.format = 1\npack.game = %q\npack.title = \"By hand\"\n", id)
	for _, card := range ids {
		pack += fmt.Sprintf("[[%s]]\nid = %q\namend = true\nby-hand = true\n", kind, card)
	}
	entry, err := game.OpenPack("by-hand.toml", []byte(pack))
	must(t, err)
	return entry
}

func TestPlayStopsAtACardThatIsPlayedByHand(t *testing.T) {
	for _, c := range []struct {
		game, kind, panel, dial string
		keep                    func(id string) bool
	}{
		{"midnight", "card", "usa", "markers", func(id string) bool { return id == "marshall-plan" }},
		{"newcoldwar", "card", "china", "vp", func(string) bool { return true }},
		{"coldwar", "event", "tracks", "china", func(id string) bool { return !strings.Contains(id, "ends") }},
	} {
		plain := atTable(t, Request{Game: c.game})
		var ids []string
		for _, d := range plain.match.Dials(map[string]string{"midnight": "deck", "newcoldwar": "discards", "coldwar": "events"}[c.game], 0) {
			if c.keep(d.ID) {
				ids = append(ids, d.ID)
			}
		}
		entry := allByHand(t, c.game, c.kind, ids)
		config := entry.DefaultConfig(&entry.Info().Scenarios[0])
		config.Seed, config.Players = 1, slices.Repeat([]string{"random"}, len(config.Players))
		config.Players[1] = rules.Human
		g, err := NewDevice(storetest.New()).Start(entry, config)
		s := sit(t, g, err)
		q := s.until(ofKind(rules.ByHandPrompt))
		if entry.Info().CardsByHand != len(ids) || !slices.Contains(ids, q.About.ID) {
			t.Fatalf("%s: %d cards are counted, and play stops at %v", c.game, entry.Info().CardsByHand, q.About)
		}
		s = s.reopen()
		value := map[string]string{"midnight": "17", "newcoldwar": "170", "coldwar": "170"}[c.game]
		if refused := s.adjust(c.panel, c.dial, value); refused != "" || s.told.Question.Kind != rules.ByHandPrompt {
			t.Fatalf("%s: %s; the question is %q", c.game, refused, s.told.Question.Text)
		}
		if s.play("go-on"); !s.logged("played by hand") || s.dial(c.panel, c.dial) != value {
			t.Errorf("%s: after the card, the dial is at %s", c.game, s.dial(c.panel, c.dial))
		}
		s.wantReplay()
	}
}
