package newcoldwar

import (
	"cmp"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// voice is the words for a script's context.
type voice struct {
	board *board
	// subject is who acts, and again the same power later in the sentence.
	subject, again string
	// side is the subject, if that is one known power.
	side      Power
	it, there string
	// anyOne names one of the subjects, if there are several: "power of the red bloc".
	anyOne string
	// linked is set for the log, whose countries and cards are links.
	linked bool
	// datesEnds is set for an effect in force, whose last turn is known.
	datesEnds bool
	// apiece is set where "it" stands for several countries.
	apiece bool
	// subjectNamed is set where a phrase follows the subject in its sentence, and may call it "it".
	subjectNamed bool
}

// addressee is whoever plays a card that has no owner. The card speaks to them.
const addressee = "you"

// secondPerson gives, for each verb that a step's text begins with, its form after "you".
var secondPerson = map[string]string{
	"is": "are", "has": "have", "gains": "gain", "loses": "lose", "takes": "take", "gets": "get", "counts": "count",
	"picks": "pick", "chooses": "choose", "spends": "spend", "removes": "remove", "stabilises": "stabilise", "destabilises": "destabilise",
	"holds": "hold", "controls": "control", "leads": "lead", "draws": "draw", "discards": "discard", "shows": "show",
}

// inSecondPerson turns the format of a predicate to follow "you".
var inSecondPerson = strings.NewReplacer("alone leads", "alone lead", " its ", " your ")

// voice speaks of a context. Without a side it speaks to whoever plays the card.
func (b *board) voice(in context) voice {
	v := voice{board: b, subject: addressee, again: addressee, side: in.side, it: "that country", there: "that region"}
	if in.side != Nobody {
		v.subject, v.again = in.side.name(), in.side.name()
	}
	if in.it != nowhere {
		v.it = b.countries[in.it].Name
	}
	if in.there != noRegion {
		v.there = b.regions[in.there].Name
	}
	return v
}

// logVoice is voice with links.
func (b *board) logVoice(in context) voice {
	v := b.voice(in)
	if v.linked = true; in.it != nowhere {
		v.it = v.phrase("%", in.it)
	}
	if in.there != noRegion {
		v.there = v.phrase("%", in.there)
	}
	return v
}

func (v voice) phrase(format string, args ...any) string {
	if v.linked {
		return string(v.board.write(format, args...))
	}
	return v.board.phrase(format, args...)
}

// of makes another power the subject.
func (v voice) of(w who) voice {
	if w == you {
		return v
	}
	v.anyOne = ""
	if known := w.named() != Nobody || w == theAlly && v.side != Nobody; known {
		v.side = firstPower(w.from(v.side))
		v.subject, v.again = v.side.name(), v.side.name()
		return v
	}
	switch w {
	case theAlly:
		if v.subject = "the ally of " + v.again; v.again == addressee {
			v.subject = "your ally"
		}
	case theRivals:
		if v.anyOne = "power other than " + v.again; v.again == addressee {
			v.anyOne = "other power"
		}
	case theOtherBloc:
		v.anyOne = "power of " + v.otherBloc()
	case ownBloc:
		v.anyOne = "power of " + v.ownBloc()
	case allPowers:
		v.anyOne = "power"
	case thePlayer:
		v.subject = "the power that played this card"
	case theHolder:
		v.subject = "whoever holds " + v.it
	case theLeader:
		v.subject = "the power in first place"
	case theLast:
		v.subject = "the power in last place"
	}
	if w.several() {
		v.subject = "each " + v.anyOne
	}
	v.side, v.again = Nobody, "that power"
	return v
}

func (v voice) ownBloc() string {
	if v.again == addressee {
		return "your bloc"
	}
	if v.side == Nobody {
		return v.again + "'s bloc"
	}
	return "the " + blocIDs[v.side.Bloc()] + " bloc"
}

func (v voice) otherBloc() string {
	if v.again == addressee {
		return "the other bloc"
	}
	if v.side == Nobody {
		return "the bloc opposed to " + v.again
	}
	return "the " + blocIDs[v.side.Bloc().Other()] + " bloc"
}

// says is a sentence about the subject, without its capital or its stop.
func (v voice) says(format string, args ...any) string {
	if verb, rest, _ := strings.Cut(format, " "); v.subject == addressee {
		format = inSecondPerson.Replace(cmp.Or(secondPerson[verb], verb) + " " + rest)
	}
	return v.subject + " " + v.phrase(format, args...)
}

// cannot is a sentence that forbids the subject something.
func (v voice) cannot(format string, args ...any) string {
	if v.anyOne != "" {
		return "no " + v.anyOne + " can " + v.phrase(format, args...)
	}
	return v.subject + " cannot " + v.phrase(format, args...)
}

// within is the voice of a step's block.
func (v voice) within(head *step) voice {
	v.subject, v.anyOne = v.again, ""
	switch head.kind {
	case stepPick, stepEach:
		v.it, v.there = "that country", "that country's region"
	case stepPickRegion:
		v.there = "that region"
	case stepPickPower:
		v.subject, v.again, v.side = "that power", "that power", Nobody
	}
	return v
}

func texts(lines []CardLine) []string {
	list := make([]string, len(lines))
	for i, line := range lines {
		list[i] = line.Text
	}
	return list
}

func joined(lines []CardLine) string { return strings.Join(texts(lines), " ") }

// cardLines is a card's rules text.
func (b *board) cardLines(c *card) []CardLine {
	if own := content.Paragraphs(c.Text); own != nil {
		return ownLines(own)
	}
	v := b.voice(acting(c.owner))
	var lines []CardLine
	if c.notFor != 0 {
		lines = append(lines, CardLine{Text: b.sentence("Not an event for %.", powerList(c.notFor, "or"))})
	}
	for i := range c.requires {
		lines = append(lines, CardLine{Text: v.requirement(&c.requires[i])})
	}
	if c.kind == war {
		lines = append(lines, CardLine{Text: "No war if " + v.says("holds % already", c.war) + "."})
	}
	if c.ByHand {
		return append(lines, CardLine{Text: rules.ByHandText})
	}
	return append(lines, v.lines(c.script, 0)...)
}

func (v voice) requirement(st *step) string {
	if testRules[st.test].id == "decade" {
		when := [...]string{"Only from turn % on.", "Only before turn %."}[oneIf(st.kind == stepUnless)]
		return v.phrase(when, 3*st.amount-2)
	}
	if st.kind == stepUnless {
		return "No event if " + v.condition(st) + "."
	}
	return "Only if " + v.condition(st) + "."
}
