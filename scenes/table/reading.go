package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

// Speech is the table as the page's own elements tell it.
type Speech struct {
	Prompt string
	Log    []rules.Entry
	// Question is the number that a move must be played with, and Moves are those on offer.
	Question seat.Number
	Moves    []SpokenMove
	// Kind and Seat describe the question, and Played counts the moves made.
	Kind, Seat string
	Played     int
	Running    bool
	// Viewer is the seat that has the screen, and Attended is set if any person plays.
	Viewer   rules.Seat
	Attended bool
}

// SpokenMove is one of the page's buttons.
type SpokenMove struct{ Name, Label, Means string }

// Speech puts the question and the log into words.
func (t *Table) Speech() Speech {
	text, hint := t.prompt.words()
	s := Speech{Prompt: t.lesson.aloud() + text, Log: t.log, Played: t.told.Played, Running: t.running(), Viewer: t.told.Seat, Attended: len(t.People()) > 0}
	if hint = cmp.Or(t.targets.refusal, hint); hint != "" && !t.running() {
		s.Prompt += " " + hint
	}
	switch {
	case t.question != nil:
		s.Question, s.Kind, s.Seat = t.question.Number, t.question.Kind, t.scenario.SeatID(t.told.Seat)
		for _, o := range t.question.Options {
			if o.Percent > 0 {
				o.Label += " (" + percent(o.Percent) + ")"
			}
			s.Moves = append(s.Moves, SpokenMove{o.Name, o.Label, t.meaning(o)})
		}
	case t.handingOver():
		button := t.handOver.button()
		s.Question, s.Kind, s.Seat = t.handOver.number(), HandOverMove, t.scenario.SeatID(t.told.Awaited)
		s.Moves = []SpokenMove{{HandOverMove, button.Label, button.Means}}
	}
	return s
}

// NextClick returns the key of the node to click next in order to play a move, and whether that click plays it.
func (t *Table) NextClick(move string) (key string, plays bool) {
	switch {
	case t.Name() == "front-page":
		return readOnKey, false
	case t.Name() == "table" && t.spotlight.isOn(time.Now()):
		return spotlightKey, false
	}
	if key, needed := t.clipboard.nextClick(); needed {
		return key, false
	}
	if t.question.AsksLot() {
		return moveKey(move), true
	}
	return t.targets.clickOnScreen(move)
}

// Repeats reports whether a control only plays or sorts the moves, which the page lists by itself.
func (t *Table) Repeats(p ui.Passage) bool {
	return t.targets.open == rules.Target{} && (strings.HasPrefix(p.Key, moveKey("")) || strings.HasPrefix(p.Key, verbKey("")))
}

// description is passages in the making.
type description []ui.Passage

func (d *description) heading(words string) {
	*d = append(*d, ui.Passage{Role: ui.Heading, Words: words})
}

func (d *description) say(words string) { *d = append(*d, ui.Passage{Role: ui.Prose, Words: words}) }

// Describe tells the scores, the card, the dice, the hand, and then all that is on the open tab.
func (t *Table) Describe() []ui.Passage {
	var d description
	d.heading(t.board.Subtitle())
	if pack := t.packTitle(); pack != "" {
		d.say(pack + ".")
	}
	for i := range t.scenario.Seats {
		who, score := rules.Seat(i), ui.NewNode(ui.Box(0, 0, 150, 32))
		t.board.Score(score, who)
		words := t.SeatName(who) + " (" + t.player(who) + ")."
		for _, p := range score.Passages() {
			words += " " + p.Words
		}
		d.say(words)
	}
	if face, ok := t.board.Card(); ok {
		d.heading("The card being played")
		d.say(face.Aloud())
	}
	if roll := t.sidebar.roll(); len(roll.Faces) > 0 {
		d.say(fmt.Sprint("Dice: ", strings.Trim(fmt.Sprint(roll.Faces), "[]"), ". ", roll.Caption))
	}
	for i, face := range t.held() {
		if i == 0 {
			d.heading("Your hand")
		}
		d.say(face.Aloud())
	}
	d.heading(t.tabs.current().Title)
	return append(d, t.describeTab()...)
}

// describeTab reads the open tab, even while a sheet covers it. A target is told by what the board knows of it.
func (t *Table) describeTab() []ui.Passage {
	passages := t.app.Stage().Read(boardPart)
	if t.sheet.showing() != noSheet {
		n := ui.NewNode(ui.Sized(leastBoard))
		if tab := t.tabs.current(); tab.Map == nil {
			tab.Build(n, t.surface(&ui.Frame{Size: ui.Roomy}))
			passages = n.Passages()
		} else {
			for _, space := range tab.Map.Spaces() {
				passages = append(passages, ui.Passage{Key: board.TargetKey(rules.Target{Kind: rules.Place, ID: space.ID})})
			}
		}
	}
	for i, p := range passages {
		target := board.TargetOf(p.Key)
		if tip := t.board.Explain(target); tip != nil && strings.HasPrefix(p.Key, "target|") {
			passages[i] = ui.Passage{Role: ui.Prose, Key: p.Key, Words: tip.Sentences()}
			if t.overlays.shade != nil && target.Kind == rules.Place && t.overlays.shade(target.ID).Mark != "" {
				passages[i].Words += " " + t.overlay + ": " + t.overlays.shade(target.ID).Mark + "."
			}
		}
	}
	return slices.DeleteFunc(passages, func(p ui.Passage) bool { return p.Words == "" || strings.HasPrefix(p.Key, "zoom ") })
}
