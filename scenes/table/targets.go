package table

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/library"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// targets is the moves of the question at hand, and the player's way among them: what is lit, what has been picked, and where to click next.
type targets struct {
	*seating
	tabs  *tabs
	sheet *sheet
	news  *news
	// play makes a move, and skip is for a click while nobody is asked.
	play func(seat.Option)
	skip func()
	// aside takes a click on the board while the question waits.
	aside func(rules.Target)

	picker
	// action tells the steps of one action from those of the next.
	action string
	// hadOdds is set once any move has had a chance of success, which in a game without dice is never.
	hadOdds bool
}

// ask takes up a new question, or the end of one.
func (t *targets) ask() {
	verb := t.verb
	if t.picker = (picker{}); t.question != nil && !t.engrossed() {
		t.picker = t.sort(t.question)
		// A sort of move that was singled out stays so for the next step of the same action, which a quick click may repeat.
		action := t.meaning(seat.Option{})
		if action == t.action && len(t.mainVerbs) > 1 && slices.Contains(t.mainVerbs, verb) {
			t.narrow(verb)
		}
		t.action = action
		t.hadOdds = t.hadOdds || t.hasOdds()
		t.showLit()
		t.showPlaceAskedAbout()
	}
}

// showLit turns to a tab with lit targets, if this one has none.
func (t *targets) showLit() {
	lit := func(tab board.Tab) bool { return len(t.litIDs(tab.Holds)) > 0 }
	if t.sheet.place(&t.picker); t.incidental {
		return
	}
	if i := slices.IndexFunc(t.tabs.all, lit); i >= 0 && !lit(t.tabs.current()) {
		t.tabs.borrow(i)
	} else if i < 0 && len(t.litIDs(rules.Card)) > 0 {
		t.tabs.giveBack()
	}
	if tab := t.tabs.current(); lit(tab) {
		t.tabs.reveal(t.litIDs(tab.Holds))
	}
}

// showPlaceAskedAbout moves the map to what a question concerns, unless it has moves to show.
func (t *targets) showPlaceAskedAbout() {
	about := t.question.About
	if world := t.tabs.world; world != nil && about.ID != "" && (t.incidental || len(t.litIDs(rules.Place)) == 0) {
		world.Reveal([]string{about.ID})
	}
}

func (t *targets) turnTo(tab int) {
	t.tabs.shown, t.tabs.borrowed, t.open, t.sheet.chosen = tab, false, rules.Target{}, noSheet
}

func (t *targets) toggleSheet(kind sheetKind) {
	t.open = rules.Target{}
	t.sheet.toggle(kind)
}

func (t *targets) toggleVerb(verb string) {
	if t.verb == verb {
		verb = ""
	}
	t.narrow(verb)
	t.showLit()
}

// visit turns to where a target is and points at it, or opens it if it is a card.
func (t *targets) visit(target rules.Target) {
	tab := t.tabs.holding(target.Kind)
	if face, ok := t.board.Face(target.ID); ok && target.Kind != rules.Place && tab < 0 {
		library.OpenCard(t.app, face)
	} else if tab >= 0 {
		t.app.CloseDialog()
		t.turnTo(tab)
		t.tabs.reveal([]string{target.ID})
		t.news.pointAt(target)
	}
}

// playsAtOnce returns the move that a click on a target would make, if it needs no menu.
func (t *targets) playsAtOnce(target rules.Target) (seat.Option, bool) {
	if options := t.lit[target]; len(options) > 0 && !t.needsMenu(target) && len(t.menuVerbs(target)) == 0 {
		return options[0], true
	}
	return seat.Option{}, false
}

// choose handles a click on a target.
func (t *targets) choose(target rules.Target) {
	switch o, atOnce := t.playsAtOnce(target); {
	case t.engrossed():
		t.aside(target)
	case t.question == nil || t.question.AsksLot():
		t.skip()
	case atOnce:
		t.play(o)
	case len(t.menuVerbs(target)) > 0:
		t.open = target
		t.askWhyNot(target, t.menuVerbs(target))
	case len(t.lit[target]) > 0:
		t.open = target
	default:
		t.open, t.refused, t.refusal = rules.Target{}, target, t.plainRefusal()
		t.app.Play(refusalSound)
		t.askWhyNot(target, t.verbs())
	}
}

func (t *targets) askWhyNot(target rules.Target, verbs []string) {
	t.reasons = nil
	t.send(seat.Request{Kind: seat.WhyNot, Question: t.question.Number, Target: target, Verbs: verbs})
}

// take keeps the referee's reasons, if it has sent any.
func (t *targets) take(reasons []seat.Refusal) {
	if len(reasons) == 0 {
		return
	}
	t.reasons = reasons
	if i := slices.IndexFunc(reasons, func(r seat.Refusal) bool { return r.Why != "" }); i >= 0 && t.open == (rules.Target{}) && t.refusal != "" {
		t.refusal = reasons[i].Why
	}
}

// plainRefusal is for a target that the rules have nothing to say about.
func (t *targets) plainRefusal() string {
	switch {
	case t.guide != nil:
		return notTaught
	case len(t.lit) == 0:
		return "This question is answered with a button."
	}
	return "That can't be chosen now."
}

// warningName is that of the dialog which asks before a move with a warning.
const warningName = "warning"

// warn asks whether a move with a warning is meant. Enter and Escape both go back.
func (t *targets) warn(o seat.Option, play func()) {
	t.app.OpenDialog(screen.NewNote(t.app, warningName, forms.Form{
		Title: o.Label + "?", Width: 480, Body: screen.Paragraphs(o.Warning),
		Buttons: []ui.Button{
			{Key: confirmKey, Label: o.Label, OnClick: func() { t.app.CloseDialog(); play() }},
			{Key: goBackKey, Label: "Go back", Tone: ui.Primary, OnClick: t.app.CloseDialog},
		},
	}))
}

const confirmKey, goBackKey = "confirm", "go back"

func (t *targets) moveButton(o seat.Option, tone ui.Tone) ui.Button {
	b := ui.Button{Key: moveKey(o.Name), Label: unitsKept.Replace(o.Label), Aside: percent(o.Percent), Tone: tone, Means: t.meaning(o), OnClick: func() { t.play(o) }}
	if len(o.Details) > 0 {
		b.Tip = optionTip(o)
	}
	if face, ok := t.board.Face(o.Target.ID); ok && o.Target.Kind == rules.Card && !t.inHand(o.Target) {
		b.Tip = optionTip(o)
		for i, line := range face.Lines {
			b.Tip.Lines = append(b.Tip.Lines, ui.TipLine{Lead: line.Lead, Words: line.Text, Ruled: i == 0})
		}
	}
	return b
}

func (t *targets) moveButtons(options []seat.Option, tone ui.Tone) []ui.Button {
	var buttons []ui.Button
	for _, o := range options {
		buttons = append(buttons, t.moveButton(o, tone))
	}
	return buttons
}
