package table

import (
	"fmt"
	"slices"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/game/learn"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// notTaught is why a guide refuses a move that the rules allow.
const notTaught = "The guide is teaching another move. Leave it if you would rather play your own."

// lesson is the band in which a guide speaks.
type lesson struct {
	*seating
	tabs    *tabs
	sheet   *sheet
	targets *targets

	// begun is the lesson that the table last turned to.
	begun  *learn.Lesson
	scroll ui.Scroll
	// tallest is the height of the guide's longest text at a width. The band keeps it, so that the board stays still.
	tallest, width float64
}

// taught is the lesson that is being taught, or nil.
func (l *lesson) taught() *learn.Lesson {
	if l.guide == nil {
		return nil
	}
	return &l.guide.Lessons[l.told.Lesson-1]
}

// aloud is the lesson as the page's prompt gives it, or "".
func (l *lesson) aloud() string {
	if taught := l.taught(); taught != nil {
		return fmt.Sprintf("Lesson %d of %d: %s. %s ", l.told.Lesson, len(l.guide.Lessons), taught.Title, taught.Text)
	}
	return ""
}

// follow turns to what a new question of the guide is about.
func (l *lesson) follow() {
	taught, t := l.taught(), l.targets
	if taught == nil {
		return
	}
	if t.bringUp(l.question.Options[0]); t.incidental && len(t.sideVerbs) > 0 {
		t.toggleVerb(t.sideVerbs[0])
	}
	if l.begun == taught {
		return
	}
	l.begun = taught
	l.scroll.Reset()
	if len(t.lit) > len(t.litIDs(rules.Card)) {
		return
	}
	l.tabs.shown = max(0, slices.IndexFunc(l.tabs.all, func(tab board.Tab) bool { return tab.Title == taught.Tab }))
	if taught.Tab != "" {
		t.turnTo(l.tabs.shown)
	}
	if len(taught.Places) > 0 {
		t.turnTo(0)
		l.tabs.reveal(slices.Clone(taught.Places))
	}
	if taught.Notes {
		l.sheet.chosen = notesSheet
	}
	if taught.Shows != "" {
		t.turnTo(l.tabs.shown)
		l.app.Stage().Invalidate()
		l.app.Stage().Show(taught.Shows)
	}
}

// ringShown rings the part of the board that a lesson names by its key.
func (l *lesson) ringShown(root *ui.Node, area ui.Rect) {
	taught := l.taught()
	if taught == nil || taught.Shows == "" || l.question == nil {
		return
	}
	if box, found := root.Where(taught.Shows); found {
		window := root.Add(&ui.Node{Box: area, Clip: true})
		window.Outline(box.Moved(-area.X, -area.Y).Inset(-5, -3), 6, 2.5, ui.White)
	}
}

// ring makes a target stand out on a crowded board: in amber if the guide wants it chosen, and in white if the lesson speaks of it.
func (l *lesson) ring(n *ui.Node, target rules.Target) {
	taught := l.taught()
	ink := ui.Accent
	switch {
	case taught == nil || l.question == nil || l.inHand(target):
		return
	case len(l.targets.lit[target]) > 0:
	case target.Kind == rules.Place && slices.Contains(taught.Places, target.ID):
		ink = ui.White
	default:
		return
	}
	n.Outline(n.Bounds().Inset(-6, -6), 9, 6.5, ui.Ink)
	n.Outline(n.Bounds().Inset(-5, -5), 8, 4, ink)
	n.Outline(n.Bounds().Inset(-12, -12), 15, 2.5, ui.Fade(ink, 0.7))
}

// barred lists the answers to show greyed. Those that a guide holds back are among them, so that the
// question looks as it will in a real game, but a small screen gives all their room to the lesson.
func (l *lesson) barred() []rules.Barred {
	if l.shape.compact && l.guide != nil {
		return nil
	}
	var held []rules.Barred
	for _, o := range l.question.Untaught {
		if o.Role == rules.Main && o.Target == (rules.Target{}) && !l.boardOffers(o) {
			held = append(held, rules.Barred{Label: o.Label, Why: notTaught, Slot: o.Slot})
		}
	}
	return append(held, l.question.Barred...)
}

func (l *lesson) askToLeaveGuide() {
	leave := ui.Button{Key: "play freely", Label: "Leave the guide", OnClick: func() {
		l.app.CloseDialog()
		l.send(seat.Request{Kind: seat.LeaveGuide})
	}}
	screen.OpenNote(l.app, "leave guide", forms.Form{Title: "Leave the guide?", Width: 520, Buttons: []ui.Button{leave}, Body: func(n *ui.Node, area *ui.Rect) {
		n.Paragraph(area, forms.Prose, "This game goes on from here with real cards and dice, and every move is open to you. "+
			"To see the rest of the guide you would start it again from the title screen.")
	}})
}

// cut draws and cuts the guide's band, if there is a guide, from the bottom of the board's area.
func (l *lesson) cut(root *ui.Node, room *ui.Rect) {
	const padding, headingHeight, mostOfBoard = 12, 22, 0.45
	taught := l.taught()
	if taught == nil {
		return
	}
	leave := ui.Button{Key: "leave guide", Label: "Leave the guide", Size: 12.5, OnClick: l.askToLeaveGuide}
	style, heading, beside := ui.Regular.At(14.5, ui.Ink), float64(headingHeight), leave.Width()+padding
	// A narrow band keeps the whole width for the text, and its button beside the title.
	if room.W < forms.NarrowWidth {
		leave.Label, style.Size, heading, beside = "Leave", 13.5, ui.Reach(28)-6, 0
	}
	number, of := l.told.Lesson, len(l.guide.Lessons)
	width := room.W - 2*padding - beside
	if l.width != width {
		l.width, l.tallest = width, 0
		for _, other := range l.guide.Lessons {
			l.tallest = max(l.tallest, style.Wrap(other.Text, width).Size.Y)
		}
	}
	n := root.Add(&ui.Node{Box: room.CutBottom(min(heading+l.tallest+16, room.H*mostOfBoard)), Solid: true, Rank: promptRank})
	n.Fill(n.Bounds(), 0, ui.Paper)
	n.Fill(ui.Box(0, 0, n.Box.W*float64(number)/float64(of), 3), 0, ui.Rust)
	area := n.Bounds().Inset(padding, 7)
	var corner ui.Rect
	if beside > 0 {
		corner = ui.Around(area.CutRight(leave.Width()).Centre(), leave.Width(), ui.Reach(32))
		area.CutRight(padding)
	}
	line := area.CutTop(heading)
	if beside == 0 {
		corner = ui.Box(n.Box.W-leave.Width()-4, 4, leave.Width(), ui.Reach(28))
		line.CutRight(corner.W)
		area.CutTop(3)
	}
	n.Icon(line.CutLeft(18).Centre(), 18, assets.School, ui.Rust)
	line.CutLeft(8)
	line.CutLeft(n.Label(line, ui.Left, ui.Title.At(16, ui.Ink), taught.Title) + 10)
	n.Label(line, ui.Left, ui.Regular.At(12, ui.FadedInk), fmt.Sprint(number, " of ", of))
	text := style.Wrap(taught.Text, width)
	area.W, area.H = area.W+padding, area.H+2
	contents, _ := l.scroll.View(n, area, text.Size.Y)
	contents.Text(0, 0, text)
	n.Button(corner, leave)
}

// heldBackOnward has a greyed button for a Done that the guide holds back, since the question may name it.
func (l *lesson) heldBackOnward() (buttons []ui.Button) {
	if l.question == nil {
		return nil
	}
	for _, o := range l.question.Untaught {
		if o.Role == rules.Done {
			buttons = append(buttons, ui.Button{Key: "barred " + o.Label, Label: o.Label, Tip: ui.NewTip(o.Label, notTaught)})
		}
	}
	return buttons
}
