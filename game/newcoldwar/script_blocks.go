package newcoldwar

import (
	"cmp"
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// The steps that give a script its shape: conditions, repetition and choices.
var (
	stepIf         = stepRules.Reserve()
	stepUnless     = stepRules.Reserve()
	stepElse       = stepRules.Reserve()
	stepEach       = stepRules.Reserve()
	stepPick       = stepRules.Reserve()
	stepPickRegion = stepRules.Reserve()
	stepPickPower  = stepRules.Reserve()
	stepChoose     = stepRules.Reserve()
	stepOption     = stepRules.Reserve()
)

// repeats reports whether a block stays on the stack while a copy of it runs.
func (kind stepKind) repeats() bool {
	return kind == stepEach || kind == stepPick || kind == stepPickPower
}

func (s *state) at(in context, c Place) context {
	in.it, in.there = c, s.board.countries[c].region
	return in
}

// useful reports whether a script would change anything. If focused, only the lines
// about "it" or "there" count.
func (s *state) useful(script []step, in context, focused bool) bool {
	taken := false
	for len(script) > 0 {
		head, body, rest := split(script)
		counts := !focused || mentionsPick(script[:1+len(body)])
		script = rest
		switch head.kind {
		case stepIf, stepUnless, stepElse:
			if taken = head.kind == stepElse && !taken || head.kind != stepElse && s.passes(head, in); taken && counts && s.useful(body, in, false) {
				return true
			}
			continue
		}
		st, can := *head, head.kind.rule().can
		st.context = in
		for p := range s.meant(head.who, in).All() {
			if st.side = p; counts && (can == nil || can(s, st, body)) {
				return true
			}
		}
	}
	return false
}

func mentionsPick(script []step) bool {
	for i := range script {
		if st := &script[i]; st.areas&(itWord|thereWord) != 0 || st.who == theHolder || st.about == theHolder {
			return true
		}
	}
	return false
}

// pickable is the countries of a pick where its block would do something.
func (s *state) pickable(st *step, body []step) (set PlaceSet) {
	if st.picksLeft() == 0 {
		return set
	}
	focused := mentionsPick(body)
	for c := range s.selected(st).All() {
		if s.useful(body, s.at(st.context, c), focused) {
			set.Add(c)
		}
	}
	return set
}

func (s *state) pickableRegions(st *step, body []step) (set RegionSet) {
	among, in := regionsOf(st), st.context
	if among == 0 {
		among = s.board.allRegions()
	}
	// A printed bot has no use for mere access beyond its three regions (6.2.1, Annex IV).
	if s.automatic(st.side) && len(body) == 1 && body[0].kind == stepOpen {
		among &= s.targetRegions(st.side)
	}
	for r := range among.All() {
		if in.there = r; s.useful(body, in, mentionsPick(body)) {
			set |= 1 << r
		}
	}
	return set
}

// pickablePowers leaves out those already picked.
func (s *state) pickablePowers(st *step) PowerSet {
	if st.picksLeft() == 0 {
		return 0
	}
	return s.meant(st.whom, st.context) &^ st.picked
}

// option returns the nth option of a choice, or nil.
func option(body []step, n uint8) (head *step, effects []step) {
	for ; len(body) > 0; n-- {
		if head, effects, body = split(body); n == 0 {
			return head, effects
		}
	}
	return nil, nil
}

// options is the set of a choice's options that would do something, or that are empty on purpose.
// A printed bot for which some are marked has only those (Annex IV).
func (s *state) options(st *step, body []step) (set indexSet) {
	var marked indexSet
	for n := uint8(0); len(body) > 0; n++ {
		head, effects, rest := split(body)
		if body = rest; idle(effects) || s.useful(effects, st.context, false) {
			set.Add(n)
		}
		if head.favoured.Has(st.side) {
			marked.Add(n)
		}
	}
	if marked != 0 && s.automatic(st.side) {
		return set & marked
	}
	return set
}

// branch keeps the block of an "if" or of its "else", and drops the other.
func branch(s *state, st step) {
	body := s.stack().Pending()[:st.size]
	s.stack().Drop(len(body))
	passed := s.passes(&st, st.context)
	if s.depth > 0 && s.next().kind == stepElse && passed {
		s.drop()
	} else if s.depth > 0 && s.next().kind == stepElse {
		s.pop()
	}
	if passed {
		s.then(body...)
	}
}

// source names the event that a prompt comes from.
func (s *state) source(st *step, body []step) string {
	text := joined(s.board.voice(st.context).within(st).lines(body, 0))
	return strings.TrimSpace(s.board.sentence("%. %", st.card, text))
}

func (s *state) outcome(c rules.Choice, script []step, in context) rules.Choice {
	return detailed(c, texts(s.board.voice(in).lines(script, 0))...)
}

func init() {
	stepIf.define(stepRule{name: "if", args: condition, block: true, run: branch,
		text: func(v voice, st *step) string { return "if " + v.condition(st) }})
	stepUnless.define(stepRule{name: "unless", args: condition, block: true, run: branch,
		text: func(v voice, st *step) string { return "unless " + v.condition(st) }})
	stepElse.define(stepRule{name: "else", block: true, text: func(voice, *step) string { return "otherwise" }})
	stepOption.define(stepRule{name: "option", args: favourites, block: true, text: func(voice, *step) string { return "" }})

	stepEach.define(stepRule{
		name: "each", args: limit | someCountries, block: true,
		can: func(s *state, st step, body []step) bool { st.amount = 1; return s.pickable(&st, body).Any() },
		run: func(s *state, st step) {
			body := s.stack().Pending()[:st.size]
			c := s.selected(&st).First()
			if st.except.Add(c); c == nowhere || st.amount == 1 {
				s.stack().Drop(len(body))
			} else {
				s.then(st.with(max(0, st.amount-1)))
			}
			if c != nowhere {
				s.enter(body, s.at(st.context, c))
			}
		},
		text: func(v voice, st *step) string {
			text := "for " + v.quantity(st, "each", false)
			if st.bare() {
				text = "for each of " + v.all(st)
			}
			if st.amount > 0 {
				text += ", up to " + number(int(st.amount))
			}
			if st.who != you {
				text = "for " + v.subject + ", and " + text
			}
			return text
		},
	})

	stepPick.define(stepRule{
		name: "pick", args: upTo | tally | someCountries, block: true,
		can:  func(s *state, st step, body []step) bool { return s.pickable(&st, body).Any() },
		open: func(s *state, st *step) bool { return s.pickable(st, s.body()).Any() },
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			if buf = movePick.offer(buf, s.pickable(st, s.body())); st.optional {
				buf = append(buf, MovePass.Plain())
			}
			return buf
		},
		printed: (*state).printedPick,
		prompt: func(s *state, st *step) rules.Prompt {
			if st.picksLeft() > 1 {
				return hinted(s.ask(st, "2.2.1", "pick a country, then % more.", st.picksLeft()-1), s.source(st, s.body()))
			}
			return hinted(s.ask(st, "2.2.1", "pick a country."), s.source(st, s.body()))
		},
		whyNot: aboutPlace(func(s *state, st *step, _ string, c Place) string {
			if st.except.Has(c) {
				return "It has been picked already, or the event leaves it out."
			}
			if !s.selected(st).Has(c) {
				return "The event is for " + s.board.voice(st.context).some(st, 1) + "."
			}
			if why := s.outOfReach(st.side, c, s.reach[st.side]); why != "" {
				return why
			}
			return "The event would change nothing there."
		}),
		text: func(v voice, st *step) string {
			if st.optional && st.bare() && st.amount == 1 {
				return v.says("may pick %", v.some(st, st.amount))
			} else if st.optional {
				return v.says("picks up to %", v.some(st, st.amount))
			}
			return v.says("picks %", v.some(st, st.amount))
		},
	})
	movePick.define(moveRule{
		word: "pick", target: rules.Place, verb: "Pick", confirms: true,
		play: func(s *state, st *step, m Move) {
			st.amount--
			st.except.Add(m.Place())
			s.tell(choiceNews, st.side, "% picks %.", st.side, m.Place())
			s.enter(s.body(), s.at(st.context, m.Place()))
		},
		describe: func(s *state, st *step, m Move) rules.Choice {
			return s.outcome(s.label("Pick %", m.Place()), s.body(), s.at(st.context, m.Place()))
		},
	})

	stepPickRegion.define(stepRule{
		name: "pick-region", args: anyRegions, block: true,
		can:  func(s *state, st step, body []step) bool { return s.pickableRegions(&st, body) != 0 },
		open: func(s *state, st *step) bool { return s.pickableRegions(st, s.body()) != 0 },
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			for r := range s.pickableRegions(st, s.body()).All() {
				buf = append(buf, movePickRegion.of(uint8(r)))
			}
			return buf
		},
		printed: (*state).printedRegion,
		prompt: func(s *state, st *step) rules.Prompt {
			return hinted(s.ask(st, "2.2.1", "pick a region."), s.source(st, s.body()))
		},
		text: func(v voice, st *step) string {
			if !st.given() {
				return v.says("picks a region")
			}
			return v.says("picks %", words.List(v.areaNames(st.areas), "or"))
		},
	})
	movePickRegion.define(moveRule{
		word: "region", target: Region, confirms: true,
		play: func(s *state, st *step, m Move) {
			body, in := s.body(), st.context
			in.there = RegionID(m.arg)
			s.tell(choiceNews, in.side, "% picks %.", in.side, in.there)
			s.drop()
			s.enter(body, in)
		},
		describe: func(s *state, st *step, m Move) rules.Choice {
			in := st.context
			in.there = RegionID(m.arg)
			return s.outcome(rules.Choice{Label: title(s.board.regions[m.arg].Name)}, s.body(), in)
		},
	})

	stepPickPower.define(stepRule{
		name: "pick-power", args: tally | party | pickedPowers, block: true,
		open: func(s *state, st *step) bool { return s.pickablePowers(st) != 0 },
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			for p := range s.pickablePowers(st).All() {
				buf = append(buf, movePickPower.of(uint8(p)))
			}
			return buf
		},
		printed: (*state).printedPower,
		prompt: func(s *state, st *step) rules.Prompt {
			return hinted(s.ask(st, "2.2.1", "pick a power."), s.source(st, s.body()))
		},
		text: func(v voice, st *step) string {
			powers, among := words.Count(int(st.amount), "power"), v.of(st.whom).subject
			switch st.whom {
			case theRivals:
				return v.says("picks %", words.Count(int(st.amount), "other power"))
			case allPowers:
				return v.says("picks %", powers)
			case ownBloc:
				among = v.ownBloc()
			case theOtherBloc:
				among = v.otherBloc()
			}
			return v.says("picks % of %", powers, among)
		},
	})
	movePickPower.define(moveRule{
		word: "power", confirms: true,
		object: func(_ *state, m Move) string { return Power(m.arg).ID() },
		play: func(s *state, st *step, m Move) {
			in := st.context
			in.side = Power(m.arg)
			st.amount--
			st.picked |= Only(in.side)
			s.tell(choiceNews, st.side, "% picks %.", st.side, in.side)
			s.enter(s.body(), in)
		},
		describe: func(s *state, st *step, m Move) rules.Choice {
			in := st.context
			in.side = Power(m.arg)
			return s.outcome(rules.Choice{Label: powerNames[m.arg]}, s.body(), in)
		},
	})

	stepChoose.define(stepRule{
		name: "choose", block: true,
		can:  func(s *state, st step, body []step) bool { return s.options(&st, body) != 0 },
		open: func(s *state, st *step) bool { return s.options(st, s.body()) != 0 },
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			for n := range s.options(st, s.body()).All() {
				buf = append(buf, moveOption.of(n))
			}
			return buf
		},
		printed: (*state).printedOption,
		prompt: func(s *state, st *step) rules.Prompt {
			return s.ask(st, "2.2.1", "choose what % does.", st.card)
		},
		text: func(v voice, _ *step) string { return v.says("chooses one") },
	})
	moveOption.define(moveRule{
		word: "option", confirms: true,
		object: func(_ *state, m Move) string { return strconv.Itoa(int(m.arg) + 1) },
		play: func(s *state, st *step, m Move) {
			_, effects := option(s.body(), m.arg)
			if s.log != nil {
				s.tell(choiceNews, st.side, "% chooses: %", st.side, cmp.Or(joined(s.board.logVoice(st.context).lines(effects, 0)), "Do nothing."))
			}
			s.drop()
			s.then(effects...)
		},
		describe: func(s *state, st *step, m Move) rules.Choice {
			_, effects := option(s.body(), m.arg)
			lines := texts(s.board.voice(st.context).lines(effects, 0))
			switch len(lines) {
			case 0:
				return rules.Choice{Label: "Do nothing"}
			case 1:
				return rules.Choice{Label: strings.TrimSuffix(lines[0], ".")}
			}
			return rules.Choice{Label: strings.TrimRight(lines[0], ".:") + "…", Details: lines}
		},
	})
}
