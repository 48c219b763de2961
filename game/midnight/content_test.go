package midnight

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

func events() []card {
	return slices.DeleteFunc(slices.Clone(builtIn().board.cards), func(c card) bool { return c.money != noMoney })
}

func TestTheDeckIsFullSize(t *testing.T) {
	b := builtIn().board
	copies, choices, perTurn := 0, 0, map[int8]int{}
	scripts, shapes := map[string]bool{}, map[string]bool{}
	for _, c := range events() {
		copies += int(c.Copies)
		for _, turn := range c.Turns {
			perTurn[turn]++
		}
		if slices.ContainsFunc(c.effects, func(st step) bool { return st.kind == opChoose }) {
			choices++
		}
		// A shape leaves out every name: of options, countries, sides, markers and the rest.
		var shape []string
		for _, st := range c.effects {
			shape = append(shape, st.kind.rule().name)
		}
		shapes[strings.Join(shape, " ")] = true
		scripts[strings.Join(b.format(c.effects), "\n")] = true
	}
	if copies < 115 || copies > 130 || len(shapes) < 80 || choices < 30 || len(scripts) != len(events()) {
		t.Errorf("%d events, %d scripts, %d shapes, %d with options", copies, len(scripts), len(shapes), choices)
	}
	for turn := int8(1); turn <= 9; turn++ {
		if perTurn[turn] < 12 {
			t.Errorf("turn %d brings only %d events", turn, perTurn[turn])
		}
	}
	t.Logf("%d events, %d distinct, %d shapes, %d with options", copies, len(scripts), len(shapes), choices)
}

func TestEveryCardThatTheRulebookNamesEntersOnItsTurn(t *testing.T) {
	b := builtIn().board
	for turn, ids := range map[int8]string{
		1: `atomic-energy-act popular-unrest berlin-blockade soviet-famine military-exports war-reparations red-army
			navy-arms-race civil-war nazi-spies paperclip authoritarian-unrest stalin tito mccarthy spy-agencies research
			israeli-independence indonesian-independence chinese-civil-war proxy-war`,
		2: "soviet-oil",
		3: "restless-dictatorships nasa civil-rights consumer-goods french-israeli-bomb khrushchev-thaw",
		4: "indo-pakistan soviet-grain",
		5: "us-oil-thirst african-unrest empty-shelves time-and-growth",
		6: "latin-american-unrest southeast-asian-unrest arms-limitation gaddafi us-china-relations operation-condor project-azorian",
		7: "solidarity time-and-growth-2",
		8: "trigger-happy new-oil-and-gas",
	} {
		for _, id := range strings.Fields(ids) {
			if c, err := b.card(id); err != nil || b.cards[c].Turns[0] != turn {
				t.Errorf("%s does not enter on turn %d (%v)", id, turn, err)
			}
		}
	}
}

func TestTheMapHasItsPrintedFacts(t *testing.T) {
	g := startScenario(t, "1946")
	g.Equal("the number of spaces", len(g.board.countries), 55)
	for _, link := range []string{"ukraine turkey", "georgia ussr", "west-germany uk", "west-germany france", "west-germany sweden", "sweden ussr"} {
		a, b, _ := strings.Cut(link, " ")
		g.Equal(link+" are adjacent", g.neighbours(g.place(a)).Has(g.place(b)) && g.neighbours(g.place(b)).Has(g.place(a)), true)
	}
	waterways := where(g.board.world, func(c Place) bool { return g.country(c).Waterway })
	g.Equal("the waterways", g.board.placeIDs(waterways), []string{"costa-rica", "turkey", "egypt"})
	iran := g.country(g.place("iran"))
	g.Equal("Iran's worth, oil and government", []any{iran.worth[0], iran.Oil, iran.Government}, []any{1, 1, "authoritarian"})
	g.Equal("West Germany's coup limit", g.coupLimit(g.place("west-germany")), 4)
	reached := bitset.Just64(g.home(USA))
	for range g.board.countries {
		for c := range reached.All() {
			reached |= g.neighbours(c)
		}
	}
	g.Equal("the spaces that links reach", reached.Len(), 55)
	for c := range g.board.world.All() {
		if p := g.country(c).objective; p != Neither && !g.neighbours(g.home(p)).Has(c) {
			t.Errorf("the objective %s does not adjoin its homeland", g.country(c).ID)
		}
	}
}

func TestEveryTechnologyGivesSomething(t *testing.T) {
	b := builtIn().board
	for _, tech := range b.techs {
		tested := slices.ContainsFunc(events(), func(c card) bool {
			return slices.ContainsFunc(c.effects, func(st step) bool {
				return conditions[st.test].name == "tech" && b.techs[st.tech()].ID == tech.ID
			})
		})
		own := len(tech.reward)+len(tech.first)+len(tech.Units) > 0 || tech.Award || tech.Intelligence > 0 || tech.ability != noAbility
		if !own && !tested && (tech.Cost > 1 || tech.opens == 0) {
			t.Errorf("%s gives nothing", tech.ID)
		}
	}
}

func TestCardsReadAsWholeSentences(t *testing.T) {
	for _, c := range NewGuide().Cards {
		if c.History == "" || c.Theme == "" || c.Enters == "" || len(c.Text) == 0 {
			t.Errorf("%s lacks history, a theme, an entry or rules", c.ID)
		}
		for _, line := range c.Text {
			ends := strings.HasSuffix(line.Text, ".") || strings.HasSuffix(line.Text, ":")
			if !ends || line.Text != capital(line.Text) || strings.ContainsAny(line.Text, "%#{}|") || strings.Contains(line.Text, "  ") {
				t.Errorf("%s: %q", c.ID, line.Text)
			}
		}
	}
}

// probes watch the effects of cards: one goes before each effect and one after.
var probes struct {
	before map[uint16]position
	fired  map[uint16]bool
}

var opProbe = newStepKind()

func init() {
	opProbe.define(stepRule{name: "probe", run: func(s *state, st step) {
		now := s.position
		if now.depth, now.unconfirmed = 0, Neither; st.amount == 0 {
			probes.before[st.subject] = now
		} else if now != probes.before[st.subject] {
			probes.fired[st.subject] = true
		}
	}})
}

// withProbes surrounds each effect of a script, and adds its words to names.
func withProbes(b *board, c *card, script []step, names *[]string) []step {
	var probed []step
	for first, body := range language.Blocks(script) {
		head := *first
		if head.kind == opHeadline {
			continue
		}
		if rule := head.kind.rule(); rule.block || rule.within != "" {
			body = withProbes(b, c, body, names)
			head.size = uint8(len(body))
			probed = append(append(probed, head), body...)
			continue
		}
		probe := step{kind: opProbe, side: Neither, subject: uint16(len(*names))}
		*names = append(*names, c.ID+": "+b.format([]step{head})[0])
		probed = append(probed, probe, head, probe.with(1))
	}
	return probed
}

// Every effect of every branch must change the position at least once, in games
// that are dealt and played in the ordinary way.
func TestEveryBranchOfEveryCardCanFire(t *testing.T) {
	b := *builtIn().board
	b.cards = slices.Clone(b.cards)
	var names []string
	for i := range b.cards {
		b.cards[i].effects = withProbes(&b, &b.cards[i], b.cards[i].effects, &names)
	}
	probes.before, probes.fired = map[uint16]position{}, map[uint16]bool{}
	g := newGame(&b)
	var moves []rules.Move
	for seed := 0; seed < 3000 && len(probes.fired) < len(names); seed++ {
		s, err := g.New(rules.Setup{Scenario: b.scenarios[seed%len(b.scenarios)].ID}, nil)
		if err != nil {
			t.Fatal(err)
		}
		for rng := rules.Stream(uint64(seed), 0); s.Actor() != rules.Nobody; {
			moves = s.Moves(moves[:0])
			s.Apply(rules.Sample(s, moves, &rng), nil)
		}
	}
	for i, name := range names {
		if !probes.fired[uint16(i)] {
			t.Errorf("never changed anything: %s", name)
		}
	}
}

// editedContent is the built-in content with some words of one file replaced.
func editedContent(t *testing.T, file, old, replacement string) fs.FS {
	t.Helper()
	folder := fstest.MapFS{}
	err := fs.WalkDir(embedded, ".", func(path string, entry fs.DirEntry, err error) error {
		if data, _ := embedded.ReadFile(path); err == nil && !entry.IsDir() {
			folder[path] = &fstest.MapFile{Data: data}
		}
		return err
	})
	text := string(folder["content/"+file].Data)
	if err != nil || !strings.Contains(text, old) {
		t.Fatalf("%s lacks %q (%v)", file, old, err)
	}
	folder["content/"+file].Data = []byte(strings.Replace(text, old, replacement, 1))
	return folder
}

func TestFaultsInContentNameTheirPlace(t *testing.T) {
	for _, c := range []struct{ file, old, replacement, want string }{
		{"cards/turn3.toml", "influence ussr egypt", "influence ussr egipt", `card "suez-crisis": "influence ussr egipt": no country "egipt"; did you mean "egypt"?`},
		{"cards/turn1.toml", `fate    = "remove"`, `fate    = "burn"`, `card "atomic-energy-act": no fate "burn"`},
		{"cards/turn1.toml", `theme `, `thema `, `unknown key "card.thema"`},
		{"cards/turn2.toml", `"korean-war"`, `"tito"`, `card "tito" is already in cards/turn1.toml`},
		{"map.toml", `["usa"]`, `["uza"]`, `country "canada": no country "uza"`},
		{"technology.toml", `needs   = "atomic-research"`, `needs   = "icbm"`, `tech "atomic-bomb": "icbm" must come before it`},
	} {
		folder := editedContent(t, c.file, c.old, c.replacement)
		_, err := load(folder)
		if err == nil || !strings.HasPrefix(err.Error(), c.file+":") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gave %v, want %s", c.replacement, err, c.want)
		}
	}
}

func TestAnAllianceShieldsItsMembers(t *testing.T) {
	g := startScenario(t, "1966")
	for _, id := range []string{"canada", "uk", "west-germany", "france", "italy", "japan", "australia"} {
		c := g.place(id)
		g.Equal("the MAD dice for "+id, g.madDice(USA, c), 2)
		g.Equal("the attack modifier for "+id, g.attackModifier(do(opTarget, USSR), c, nil) < 0, true)
		g.Equal("a Soviet influence roll being barred in "+id, g.influenceNeed(USSR, c, nil) > 6, true)
	}
}

func TestTheBreakUpOfTheUnionCostsMoreThanItsHammer(t *testing.T) {
	g := startScenario(t, "1986")
	g.set("reforms 5, reform-cubes 6")
	before := g.lead(USSR)
	g.run("reform-check")
	g.Equal("the change in the Soviet lead", g.lead(USSR)-before, -3)
}

func TestGlasnostLoosensOnlyTheSatellitesWithoutAGarrison(t *testing.T) {
	g := setUp(t, "reforms 3, reform-cubes 7", "east-germany: ussr 1", "hungary: ussr 1, occupied")
	g.run("reform-check")
	g.want("east-germany: empty", "hungary: ussr 1, occupied")
}
