package table

import (
	"errors"
	"maps"
	"slices"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/learn"
	"brinkmanship/scenes/library"
)

// prompt says who must do what, and has the buttons for it.
type prompt struct {
	*seating
	targets   *targets
	coach     *coach
	lesson    *lesson
	sheet     *sheet
	news      *news
	clipboard *clipboard
	// corner is Undo, or what takes its place.
	corner func() ui.Button

	// choices and filters are how far a compact layout's buttons have scrolled.
	choices, filters ui.Scroll
}

// ask takes up a new question.
func (p *prompt) ask() {
	p.choices.Reset()
	p.filters.Reset()
}

// words are the sentence that says who must do what, and a second line.
func (p *prompt) words() (text, hint string) {
	heading, line := p.latest()
	_, digested := p.endedDigest(len(p.latestNews()))
	switch playing := p.told.Playing; {
	case p.over():
		return p.told.Result.Headline, p.told.Result.Reason
	case p.engrossed():
		return p.clipboard.words()
	case p.coach.hint.label != "":
		return p.coach.hint.label, p.coach.hint.reason
	case p.replaying():
		return "Replay: " + heading, line
	case p.told.Stalled != "":
		return "The game has stopped, and is saved", words.Sentence(errors.New(p.told.Stalled))
	case p.coach.thinking:
		return p.question.Text, "The coach is thinking…"
	case p.question != nil:
		return p.question.Text, p.question.Hint
	case p.lingering():
		return "Your move is made.", "Play goes on in a moment. Until then, Undo takes it back."
	case p.handingOver():
		return "Pass the screen to " + p.SeatName(p.told.Awaited) + ".", "Until then the table shows only what everyone may see."
	case p.apart() && p.told.Company.Sealed != "":
		return "Your choice is sealed: " + p.told.Company.Sealed, "It is played once the players before you have chosen. Until then, Undo takes it back."
	case p.awaitedFriend() != rules.Nobody:
		return "Waiting for " + p.awaitedName(), line
	case digested:
		return heading, line
	case playing >= 0 && !p.info.SecretHands && !p.isPerson(playing):
		return p.SeatName(playing) + " (" + p.player(playing) + ") is playing", line
	}
	return "Playing out: " + heading, line
}

// questionButtons are all that a question has but its filters.
type questionButtons struct {
	// slotted are the answers that keep their places from one question to the next, and answers the others.
	slotted, answers []ui.Button
	// asides are for side moves, switches for the odds and the hint, and last the way on with Undo.
	asides, switches, last []ui.Button
}

func (p *prompt) buttons() (b questionButtons) {
	if p.replaying() {
		return b
	}
	if p.engrossed() {
		return questionButtons{switches: p.clipboard.buttons(), last: []ui.Button{p.clipboard.onward(), p.corner()}}
	}
	t := p.targets
	b.switches = p.clipboard.buttons()
	b.slotted, b.answers = p.answerButtons()
	b.asides = append(p.verbButtons(t.sideVerbs), t.moveButtons(t.asides, ui.Plain)...)
	onward := t.moveButtons(t.onward, ui.Plain)
	// Passing up what is lit is not the way on.
	if len(onward) > 0 && (len(t.mainVerbs) == 0 || t.onward[len(onward)-1].Role != rules.Pass) {
		onward[len(onward)-1].Tone = ui.Primary
	}
	onward = append(p.lesson.heldBackOnward(), onward...)
	if t.hasOdds() || t.hadOdds && !p.question.AsksLot() && len(onward) == 0 && len(b.asides) > 0 {
		b.switches = append(b.switches, p.oddsButton())
	}
	// Undo keeps the corner, and the way on keeps the place beside it.
	b.switches, b.last = append(b.switches, p.coach.buttons()...), append(onward, p.corner())
	return b
}

// answerButtons has one for each answer, open or barred.
func (p *prompt) answerButtons() (slotted, others []ui.Button) {
	if p.question == nil {
		return nil, nil
	}
	tone := ui.Offered
	if p.guide != nil {
		tone = ui.Primary
	}
	bySlot := map[int]ui.Button{}
	place := func(slot int, b ui.Button) {
		if slot == 0 {
			others = append(others, b)
		} else {
			bySlot[slot] = b
		}
	}
	for _, o := range p.targets.answers {
		place(o.Slot, p.targets.moveButton(o, tone))
	}
	for _, barred := range p.lesson.barred() {
		place(barred.Slot, ui.Button{Key: "barred " + barred.Label, Label: barred.Label, Tip: ui.NewTip(barred.Label, barred.Why)})
	}
	for _, slot := range slices.Sorted(maps.Keys(bySlot)) {
		slotted = append(slotted, bySlot[slot])
	}
	return slotted, others
}

func (p *prompt) verbButtons(verbs []string) []ui.Button {
	var buttons []ui.Button
	for _, verb := range verbs {
		b := ui.Button{Key: verbKey(verb), Label: verb, OnClick: func() { p.targets.toggleVerb(verb) }}
		b.Tip = ui.NewTip(verb, "Lights the places where you can do this.")
		if verb == p.targets.verb {
			b.Tone, b.Tip = ui.Selected, ui.NewTip(verb, "Press again to go back.")
		}
		buttons = append(buttons, b)
	}
	return buttons
}

// filterButtons narrow what is lit to one sort of main move, if there are several.
func (p *prompt) filterButtons() []ui.Button {
	if len(p.targets.mainVerbs) < 2 || p.replaying() {
		return nil
	}
	every := ui.Button{Key: verbKey(""), Label: "Any", OnClick: func() { p.targets.toggleVerb("") }}
	every.Tip = ui.NewTip("Any", "Lights every place where you can do something, and asks what when you pick one.")
	if p.targets.verb == "" {
		every.Tone = ui.Selected
	}
	return append([]ui.Button{every}, p.verbButtons(p.targets.mainVerbs)...)
}

func (p *prompt) oddsButton() ui.Button {
	b := ui.Button{Key: "odds", Label: "Show odds", Aside: "O", OnClick: p.toggleOdds}
	b.Tip = ui.NewTip("Show odds", "Puts the best chance of success on everything that is lit.")
	if p.app.Settings().ShowOdds {
		b.Tone = ui.Selected
	}
	return b
}

func (p *prompt) toggleOdds() {
	p.app.Change(func(s *settings.Settings) { s.ShowOdds = !s.ShowOdds })
}

// buildHelpButton sets the prompt's link to the rules in the middle of a box.
func (p *prompt) buildHelpButton(n *ui.Node, box ui.Rect) {
	b := ui.Button{Key: "help", Label: "The rules for this question", Icon: assets.Help, Size: 20, Tone: ui.Quiet, OnClick: p.openHelp}
	b.Tip = ui.NewTip("Rules", "Explains what is being asked. The key is ? or /.")
	n.Button(ui.Around(box.Centre(), box.W, box.W), b)
}

// openHelp opens the rules at the question being asked.
func (p *prompt) openHelp() {
	library.OpenRules(p.app, p.info, func(r *learn.Reference) learn.TopicID {
		if taught := p.lesson.taught(); taught != nil {
			return taught.Topic
		}
		if p.question == nil {
			return ""
		}
		return r.Explaining(p.question.Kind)
	})
}
