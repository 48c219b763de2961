package newcoldwar

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/steps"
)

// The room that a card's script may need, that a save's may, and that the stack has.
const (
	cardRoom = 56
	saveRoom = 72
	maxDepth = saveRoom + cardRoom + 16
)

// step is one piece of unfinished business: an effect of a card, a rule half
// applied or a question. Its rule's args say which members matter. A step with
// a size heads a block: that many steps follow it, as on a card.
type step struct {
	selection
	context
	kind stepKind
	// who performs it, as seen from the context's side. A condition is about a power, and whom is a second party.
	who, about, whom who
	// amount is the number written in its line.
	amount int8
	size   uint8
	test   testID
	// namedCard is the card that it blocks, cancels or asks about.
	namedCard CardID
	span      span
	headline  headlineID
	// optional is set on a pick of "up to" its number.
	optional bool
	// favoured are the printed bots that take this option.
	favoured PowerSet
	// picked are the powers that a pick of powers has had so far.
	picked PowerSet
}

// context is what the words of a script stand for while it runs.
type context struct {
	side  Power
	it    Place
	there RegionID
	// card is the event that a step comes from, and ends the last turn of a lasting one.
	card CardID
	ends int8
}

// stepKind is an index into stepRules.
type stepKind uint8

// stepRule is all that the game knows about one kind of step.
type stepRule struct {
	// name and args are its written form, in scripts and in saves.
	name string
	args args
	// block is set if it takes indented steps.
	block bool
	// together is set if it takes all the powers of its who at once, not one by one.
	together bool
	// sideless is set if it is no power's step.
	sideless bool
	// harms is set if a country is worse off for its holder afterwards.
	harms bool

	// run performs a step that needs no decision. It has already left the stack.
	run func(*state, step)
	// afterDone holds the step back until the last player to move has confirmed.
	afterDone bool
	// can reports whether an effect would change anything. Without it, it always would.
	can func(s *state, st step, body []step) bool

	// moves lists the answers of a decision, which the step's side makes unless
	// chance is set. If open is false, which must follow from public facts alone, the
	// decision is dropped unasked.
	moves  func(*state, *step, []rules.Move) []rules.Move
	open   func(*state, *step) bool
	chance bool
	prompt func(*state, *step) rules.Prompt
	// printed is a printed bot's answer. Without it the bot's answer is drawn by lot.
	printed func(*state, *step) Move
	// routine applies the standing orders. Without it a lone move is made.
	routine func(*state, *step, rules.Orders) (Move, bool)
	// whyNot explains a target that has no move.
	whyNot func(s *state, st *step, verb string, target rules.Target) string
	// fits reports whether a step from a save makes sense in the position.
	fits func(*state, *step) bool

	// text is the effect in plain English. Only steps that have it may be on cards.
	text func(voice, *step) string
}

var stepRules steps.Registry[stepKind, stepRule]

func (kind stepKind) define(r stepRule) { stepRules.Define(kind, r) }
func (kind stepKind) rule() *stepRule   { return stepRules.Rule(kind) }

func acting(p Power) context { return context{side: p, it: nowhere, there: noRegion, card: NoCard} }

// do makes a step for a side.
func do(kind stepKind, p Power) step { return step{kind: kind, context: acting(p), namedCard: NoCard} }

func (st step) with(n int8) step {
	st.amount = n
	return st
}

// The rules' own steps read their amount by these names.
func (st *step) opsLeft() int8     { return st.amount }
func (st *step) picksLeft() int8   { return st.amount }
func (st *step) prestigeBox() int8 { return st.amount }
func (st *step) mediaLead() int8   { return st.amount }

func (s *state) stack() steps.Stack[step] { return steps.In(s.stackRoom[:], &s.depth) }
func (s *state) next() *step              { return s.stack().Next() }
func (s *state) pop()                     { s.stack().Drop(1) }

// drop discards the next step with its block.
func (s *state) drop() { s.stack().Drop(1 + int(s.next().size)) }

// body is the block of the next step.
func (s *state) body() []step { return s.stack().Pending()[1:][:s.next().size] }

// then puts steps, in the order given, before everything else on the stack.
func (s *state) then(script ...step) { s.stack().Push(script...) }

// enter starts a script in a context.
func (s *state) enter(script []step, in context) {
	s.then(script...)
	entered := s.stack().Pending()
	for i := range script {
		entered[i].context = in
	}
}

// split returns a script's first step, that step's block, and the rest.
func split(script []step) (head *step, body, rest []step) {
	end := 1 + int(script[0].size)
	return &script[0], script[1:end], script[end:]
}

// advance runs steps until one needs a decision or the game ends.
func (s *state) advance() {
	for s.ending == unfinished {
		st := s.next()
		rule := st.kind.rule()
		switch {
		case st.who != you && !rule.together:
			s.shareOut()
		case rule.open != nil && !rule.open(s, st):
			s.drop()
		case s.unconfirmed != Nobody && (rule.afterDone || rule.run == nil && (rule.chance || st.side != s.unconfirmed)):
			s.then(do(stepConfirm, s.unconfirmed))
		case rule.run != nil:
			s.pop()
			rule.run(s, *st)
		default:
			return
		}
	}
	s.depth, s.unconfirmed = 0, Nobody
}

// Actor is Chance for a printed bot too, which has one move unless it draws lots.
func (s *state) Actor() rules.Seat {
	if s.ending != unfinished {
		return rules.Nobody
	}
	if st := s.next(); !st.kind.rule().chance && !s.automatic(st.side) {
		return s.seat(st.side)
	}
	return rules.Chance
}

func (s *state) Moves(buf []rules.Move) []rules.Move {
	if s.ending != unfinished {
		return buf
	}
	st := s.next()
	rule := st.kind.rule()
	if rule.printed != nil && s.automatic(st.side) {
		return append(buf, rule.printed(s, st).Pack())
	}
	return rule.moves(s, st, buf)
}

func (s *state) Prompt() rules.Prompt {
	if s.ending != unfinished {
		r := s.Result()
		return rules.Prompt{Kind: "over", Text: r.Headline, Hint: r.Reason, Rule: "5"}
	}
	st := s.next()
	rule := st.kind.rule()
	if s.automatic(st.side) && !rule.chance {
		return rules.Prompt{Kind: "bot", Text: "The " + powerNames[st.side] + " bot follows its printed rules.", Rule: "6"}
	}
	p := rule.prompt(s, st)
	if p.Kind == "" {
		p.Kind = rule.name
	}
	return p
}

// ask words a prompt that is put to the step's side.
func (s *state) ask(st *step, rule, format string, args ...any) rules.Prompt {
	return rules.Prompt{Text: powerNames[st.side] + ": " + s.board.phrase(format, args...), Rule: rule}
}

func hinted(p rules.Prompt, hint string) rules.Prompt {
	p.Hint = hint
	return p
}
