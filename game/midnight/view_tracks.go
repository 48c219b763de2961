package midnight

import (
	"strconv"
	"strings"
)

// balanceView draws a track from the USA's best box, on the left, to the USSR's.
// box describes the box at which a side leads by so much.
func (s *state) balanceView(t TrackView, balance, end int8, box func(p Power, lead int8) BoxView) TrackView {
	for at := end; at >= -end; at-- {
		p := leaderOf(at)
		v := box(p, max(at, -at))
		v.Name, v.Marks = s.leadWords(at), int(oneIf(at == balance))
		t.Boxes = append(t.Boxes, v)
	}
	t.Leader = leaderOf(balance).ID()
	t.Summary = strings.TrimSuffix(s.leadWords(balance)+" · "+t.Summary, " · ")
	return t
}

func (s *state) leadWords(balance int8) string {
	if p := leaderOf(balance); p != Neither {
		return s.country(s.home(p)).title() + " " + signed(balance*p.Sign()).String()
	}
	return "Even"
}

func (s *state) outlook() []TrackView {
	return []TrackView{s.nuclearView(), s.conventionalView(), s.navalView(), s.intelligenceView()}
}

func (s *state) nuclearView() TrackView {
	b, end := s.board, s.board.nuclearEnd()
	t := TrackView{
		ID: "nuclear", Name: "Nuclear",
		Help:    "Built weapons: 2 for a bomber and 1 for any other. A MAD roll can stop an attack on a country that is occupied, has your government or holds nuclear weapons.",
		Summary: b.phrase("MAD on %+", b.Nuclear[end+max(s.ledger.nuclear, -s.ledger.nuclear)].MAD),
	}
	return s.balanceView(t, s.ledger.nuclear, end, func(p Power, lead int8) BoxView {
		box := b.Nuclear[end+lead]
		if p == Neither {
			return BoxView{Text: b.phrase("Either side's MAD roll needs %+.", box.MAD)}
		}
		v := BoxView{Text: b.phrase("% MAD rolls need %+, % ones %+.", p.whose(), box.MAD, p.Enemy().whose(), b.Nuclear[end-lead].MAD)}
		if box.Unrest > 0 {
			v.Text += b.phrase(" Reaching it adds % unrest in %.", box.Unrest, p.Enemy())
		}
		if box.Award {
			v.Award, v.Text = p.ID(), v.Text+" Worth a "+p.award()+" while held."
		}
		return v
	})
}

func (s *state) conventionalView() TrackView {
	b := s.board
	t := TrackView{ID: "conventional", Name: "Conventional", Help: "The leader may spend money on aggressions. Land/Air technology moves it."}
	if p := leaderOf(s.conventional); p != Neither {
		grant, _ := s.conventionalBox(p)
		t.Summary = grant + " attacks"
	}
	return s.balanceView(t, s.conventional, int8(len(b.Conventional)), func(p Power, lead int8) BoxView {
		if p == Neither {
			return BoxView{Text: "Neither side may attack."}
		}
		box := b.Conventional[lead-1]
		return BoxView{Text: b.sentence("% may make % aggressions, with % on the dice.", p, box.Aggression, signed(box.Modifier))}
	})
}

func (s *state) navalView() TrackView {
	t := TrackView{ID: "naval", Name: "Naval", Help: "Navy technology moves it, and so does each waterway with Soviet influence and a communist government."}
	return s.balanceView(t, s.navalBalance(), s.board.NavalEnd, func(p Power, lead int8) BoxView {
		if p == Neither {
			return BoxView{Text: "Either side has −1 on attacks by sea."}
		}
		v := BoxView{Text: s.board.sentence("% ignores sea links in its attacks, and may take 1 from any attack roll.", p)}
		if lead >= s.board.NavalCounter {
			v.Text += " It adds 1 to the nuclear balance."
		}
		return v
	})
}

func (s *state) intelligenceView() TrackView {
	end := s.board.IntelligenceBoxes - 1
	t := TrackView{
		ID: "intelligence", Name: "Intelligence", Summary: "no rerolls",
		Help: s.board.phrase("Each box of the lead is one reroll a turn, of any die. The USA is in box % and the USSR in box %.", s.sides[USA].intelligence, s.sides[USSR].intelligence),
	}
	var held []string
	for _, p := range Powers {
		if n := s.sides[p].rerolls; n > 0 && s.intelligenceLead(p) > 0 {
			held = append(held, count{n, "reroll"}.String())
		} else if n > 0 {
			held = append(held, count{n, p.whose() + " reroll"}.String())
		}
	}
	if len(held) > 0 {
		t.Summary = strings.Join(held, ", ")
	}
	return s.balanceView(t, s.sides[USA].intelligence-s.sides[USSR].intelligence, end, func(p Power, lead int8) BoxView {
		if p == Neither {
			return BoxView{Text: "Neither side earns rerolls."}
		}
		return BoxView{Text: s.board.sentence("% has % each turn.", p, count{lead, "reroll"})}
	})
}

func (s *state) matTracks(p Power) []TrackView {
	if p == USA {
		return []TrackView{s.debtView(), s.presidentView(), s.oilNeedView(), s.theftView()}
	}
	return []TrackView{s.leaderView(), s.reformView(), s.planView(), s.oilView(), s.oilPriceView(), s.westView()}
}

func mark(on bool) int { return int(oneIf(on)) }

func (s *state) debtView() TrackView {
	t := TrackView{
		ID: "debt", Name: "National debt", Summary: s.board.phrase("Box % of %", s.debt+1, len(s.board.Debt)),
		Help: "Each loan moves it one box left, with that box's effects, and adds 1 money to the deck. It moves one box right at the end of each turn.",
	}
	for i, box := range s.board.Debt {
		text := "No effect."
		if effects := box.effects(s.board); len(effects) > 0 {
			text = strings.Join(effects, ". ") + "."
		}
		t.Boxes = append(t.Boxes, BoxView{strconv.Itoa(i + 1), text, mark(i == int(s.debt)), box.Award})
	}
	return t
}

func (s *state) presidentView() TrackView {
	t := TrackView{
		ID: "president", Name: "President", Summary: "No effects left",
		Help: "Two dice at the end of each turn give effects to use once: +1 if the USA trails in victory markers, −1 if it has 2 or more unrest. A double 1 is an assassination: 1 unrest, and one effect only.",
	}
	var held []string
	for p, note := range policyNames {
		t.Boxes = append(t.Boxes, BoxView{Name: note.Name, Text: note.Text, Marks: int(s.president[p])})
		if s.president[p] > 0 {
			held = append(held, note.Name)
		}
	}
	if len(held) > 0 {
		t.Summary = list(held, "and")
	}
	return t
}

func (s *state) oilNeedView() TrackView {
	t := TrackView{
		ID: "oil-need", Name: "Oil imports", Summary: s.board.phrase("Has %, needs %", s.oilSupply(), s.oilDemand()),
		Help: "The USA draws oil from countries with its influence and no civil war. Events punish a shortage.",
	}
	for i, turn := range s.board.Turn {
		if turn.Oil > 0 {
			t.Boxes = append(t.Boxes, BoxView{
				Name: s.board.phrase("Turn %: %", i+1, turn.Oil), Marks: mark(i+1 == int(s.turn)),
				Text: s.board.phrase("In % the USA needs % oil.", turn.Years, turn.Oil),
			})
		}
	}
	return t
}

func (s *state) theftView() TrackView {
	return TrackView{
		ID: "theft", Name: "Leaks", Summary: s.board.phrase("% of 2 discoveries", s.theftBox),
		Help: "Every second US discovery, and the end of each turn, may leave a secret on the map for Soviet spies to steal.",
		Boxes: []BoxView{
			{Name: "0", Text: "Two more discoveries bring a leak roll.", Marks: mark(s.theftBox == 0)},
			{Name: "1", Text: "The next discovery brings a leak roll.", Marks: mark(s.theftBox == 1)},
		},
	}
}

func (s *state) leaderView() TrackView {
	t := TrackView{
		ID: "leader", Name: "Leadership", Summary: leaders[s.leader].name,
		Help: "Once Stalin is dead, a die picks the leader as each even turn begins.",
	}
	for l, who := range leaders {
		text := s.board.phrase("%. Adds % a turn.", who.rolls, count{int8(l), "reform cube"})
		if who.modifier != 0 {
			text += s.board.phrase(" % on the next leadership roll.", signed(who.modifier))
		}
		t.Boxes = append(t.Boxes, BoxView{Name: who.name, Text: text, Marks: mark(leader(l) == s.leader)})
	}
	if !s.progressiveAllowed {
		t.Summary += " · no Progressive yet"
	}
	return t
}

func (s *state) reformView() TrackView {
	b := s.board
	t := TrackView{
		ID: "reforms", Name: "Freedom and reforms", Summary: "Complete",
		Help: "At the end of each turn it gains cubes: the leader's, 1 if the USSR leads in victory markers, and 1 for each of its objectives that the USA holds. With enough for the next box, the USSR reforms.",
	}
	if next := int(s.reforms) + 1; next < len(b.Reform) {
		t.Summary = b.phrase("% of % cubes · % due this turn", s.reformCubes, b.Reform[next].Cost, s.reformPressure())
	}
	for i := range b.Reform {
		box := &b.Reform[i]
		v := BoxView{Name: box.Name, Text: "Where the track starts.", Marks: mark(i == int(s.reforms))}
		if i > 0 {
			v.Text = b.phrase("Takes %. %", count{box.Cost, "cube"}, strings.Join(box.text(b), " "))
		}
		if box.Award {
			v.Award = USSR.ID()
		}
		t.Boxes = append(t.Boxes, v)
	}
	return t
}

func (s *state) planView() TrackView {
	t := TrackView{
		ID: "plan", Name: "Five-year plan", Summary: "Fulfilled",
		Help: "Finish a technology in the planned row this turn, by any means, for 1 progress. Codebreaking does not count.",
	}
	if s.plan != anyRow {
		t.Summary = s.board.phrase("Finish a technology in %", s.plan)
	}
	for face, row := range s.board.plan {
		t.Boxes = append(t.Boxes, BoxView{Name: s.board.rows[row].Name, Text: s.board.phrase("Chosen on a roll of %.", face+1), Marks: mark(row == s.plan)})
	}
	return t
}

func (s *state) oilView() TrackView {
	t := TrackView{
		ID: "oil", Name: "Oil production", Summary: capital(oilBoxes[s.oilProduction].Text),
		Help: "Each sale is an Oil Production card in the next deck. The Soviet Oil event raises it.",
	}
	for i, box := range oilBoxes {
		t.Boxes = append(t.Boxes, BoxView{Name: box.Name, Text: capital(box.Text) + ".", Marks: mark(i == int(s.oilProduction))})
	}
	return t
}

func (s *state) oilPriceView() TrackView {
	t := TrackView{ID: "oil-price", Name: "Oil price", Summary: s.board.phrase("% money a sale", s.oilPrice), Help: "The money that each sale of Soviet oil brings."}
	for price := int8(1); price <= maxOilPrice; price++ {
		t.Boxes = append(t.Boxes, BoxView{Name: s.board.phrase("$%", price), Text: s.board.phrase("A sale brings % money.", price), Marks: mark(price == s.oilPrice)})
	}
	return t
}

func (s *state) westView() TrackView {
	t := TrackView{
		ID: "western-trade", Name: "Western trade", Summary: count{int8(s.tradeItems.Len()), "item"}.String() + " on offer",
		Help: "Oil money or Military Exports can buy an item on offer, unless there is an embargo. One may be offered at the end of each turn.",
	}
	for item, note := range tradeItemNames {
		t.Boxes = append(t.Boxes, BoxView{Name: capital(note.Name), Text: note.Text, Marks: mark(s.tradeItems.Has(tradeItem(item)))})
	}
	t.Boxes = append(t.Boxes, BoxView{
		Name: "Embargo", Marks: int(s.embargo),
		Text: s.board.phrase("Nothing can be bought, and Military Exports needs a roll of %+. One marker lapses each turn.", exportsNeed),
	})
	if s.embargo > 0 {
		t.Summary += " · " + count{s.embargo, "embargo marker"}.String()
	}
	if s.oilEquipment {
		t.Summary += " · holds oil equipment"
	}
	return t
}
