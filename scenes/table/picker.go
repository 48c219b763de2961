package table

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
)

// picker sorts the moves of a question into buttons and lit targets, and keeps
// what the player has picked so far. The zero value offers nothing.
type picker struct {
	// aimed moves are played on the board. answers, asides and onward are buttons:
	// for main moves, side moves, and the way on, which is to pass, to be done or to give
	// the only answer.
	aimed, answers, asides, onward []seat.Option
	// mainVerbs and sideVerbs are those of the aimed moves.
	mainVerbs, sideVerbs []string
	// verb narrows what is lit. When it is empty the main moves are, or failing those the side moves.
	verb string
	lit  map[rules.Target][]seat.Option
	// incidental is set when what is lit is only side moves that nobody asked to see.
	incidental bool
	// onBoard is set when the board draws the buttons for some main moves.
	onBoard bool
	// open is the target whose menu is showing.
	open rules.Target
	menu ui.Scroll
	// refused is the unlit target last clicked, and refusal why it is unlit.
	refused rules.Target
	refusal string
	// reasons are the referee's for the target last clicked.
	reasons []seat.Refusal
}

// sort puts each move of a question where it will be played.
func (t *targets) sort(d *seat.Question) picker {
	var p picker
	for _, o := range d.Options {
		switch {
		case d.AsksLot() && d.Kind != rules.ByHandPrompt && o.Role == rules.Main:
			// The clipboard sets these out.
		case t.boardOffers(o):
			p.onBoard = p.onBoard || o.Role == rules.Main
		case t.tabs.holding(o.Target.Kind) >= 0 || t.inHand(o.Target):
			p.aimed = append(p.aimed, o)
			verbs := &p.mainVerbs
			if o.Role == rules.Side {
				verbs = &p.sideVerbs
			}
			if !slices.Contains(*verbs, o.Verb) {
				*verbs = append(*verbs, o.Verb)
			}
		case o.Role == rules.Main:
			p.answers = append(p.answers, o)
		case o.Role == rules.Side:
			p.asides = append(p.asides, o)
		default:
			p.onward = append(p.onward, o)
		}
	}
	if len(p.answers) == 1 && p.answers[0].Slot == 0 && len(p.onward)+len(p.mainVerbs) == 0 && !p.onBoard && (len(d.Untaught) == 0 || t.shape.compact) {
		p.answers, p.onward = nil, p.answers
	}
	p.narrow("")
	return p
}

func (p *picker) narrow(verb string) {
	p.verb, p.lit = verb, map[rules.Target][]seat.Option{}
	p.open, p.refused, p.refusal = rules.Target{}, rules.Target{}, ""
	p.incidental = verb == "" && len(p.mainVerbs) == 0
	for _, o := range p.aimed {
		if slices.Contains(p.verbs(), o.Verb) && (verb != "" || p.incidental || o.Role != rules.Side) {
			p.lit[o.Target] = append(p.lit[o.Target], o)
		}
	}
}

// verbs are those of the moves that are lit.
func (p *picker) verbs() []string {
	switch {
	case p.verb != "":
		return []string{p.verb}
	case p.incidental:
		return p.sideVerbs
	}
	return p.mainVerbs
}

// litIDs lists the lit targets of a kind.
func (p *picker) litIDs(kind rules.TargetKind) []string {
	var ids []string
	for target := range p.lit {
		if target.Kind == kind {
			ids = append(ids, target.ID)
		}
	}
	return ids
}

// dims reports whether unlit targets of a kind should stand back.
func (p *picker) dims(kind rules.TargetKind) bool { return !p.incidental && len(p.litIDs(kind)) > 0 }

func (p *picker) hasOdds() bool {
	return slices.ContainsFunc(p.aimed, func(o seat.Option) bool { return o.Percent > 0 })
}

// needsMenu reports whether a click on a lit target must ask which move is meant.
// Side moves that were lit unasked always do, since a stray click could spend one.
func (p *picker) needsMenu(target rules.Target) bool { return len(p.lit[target]) > 1 || p.incidental }

func moveKey(name string) string { return "move " + name }
func verbKey(verb string) string { return "verb " + verb }
