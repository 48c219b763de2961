package scenes

import (
	"fmt"
	"slices"
	"time"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/learn"
)

// notTaught is why a guide refuses a move that the rules allow.
const notTaught = "The guide is teaching another move. Leave it if you would rather play your own."

// lessonView is the state of the band in which a guide speaks.
type lessonView struct {
	// begun is the lesson that the table last turned to.
	begun  *learn.Lesson
	scroll ui.Scroll
	// tallest is the height of the guide's longest text at a width. The band keeps it, so that the board stays still.
	tallest, width float64
}

func (a *App) learnButton(listing game.Listing) ui.Button {
	return ui.Button{Key: "learn " + listing.ID, Label: "Learn to play", Of: listing.Title, Tone: ui.Offered, OnClick: func() {
		// The title screen says why, if it fails.
		_ = a.sit(a.shelf.Learn(listing.Open()))
	}}
}

// followLesson turns to what a new question of the guide is about.
func (t *table) followLesson() {
	lesson, _, _ := t.session.Lesson()
	if lesson == nil {
		return
	}
	if t.bringUp(t.decision.Options[0]); t.picker.incidental && len(t.picker.sideVerbs) > 0 {
		t.toggleVerb(t.picker.sideVerbs[0])
	}
	if t.lesson.begun == lesson {
		return
	}
	t.lesson.begun = lesson
	t.lesson.scroll.Reset()
	if len(t.picker.lit) > len(t.picker.litIDs(rules.Card)) {
		return
	}
	if t.tab = max(0, slices.IndexFunc(t.tabs, func(tab Tab) bool { return tab.Title == lesson.Tab })); lesson.Tab != "" {
		t.turnTo(t.tab)
	}
	if len(lesson.Places) > 0 {
		t.turnTo(0)
		t.reveal(slices.Clone(lesson.Places))
	}
	if lesson.Notes {
		t.small.sheet = notesSheet
	}
	if lesson.Shows != "" {
		t.turnTo(t.tab)
		t.app.stage.Invalidate()
		t.app.stage.Show(lesson.Shows)
	}
}

// ringShown rings the part of the board that a lesson names by its key.
func (t *table) ringShown(root *ui.Node, board ui.Rect) {
	lesson, _, _ := t.session.Lesson()
	if lesson == nil || lesson.Shows == "" || t.decision == nil {
		return
	}
	if box, found := root.Where(lesson.Shows); found {
		window := root.Add(&ui.Node{Box: board, Clip: true})
		window.Outline(box.Moved(-board.X, -board.Y).Inset(-5, -3), 6, 2.5, ui.White)
	}
}

// ringLesson makes a target stand out on a crowded board: in amber if the guide wants it chosen, and in white if the lesson speaks of it.
func (t *table) ringLesson(n *ui.Node, target rules.Target) {
	lesson, _, _ := t.session.Lesson()
	ink := ui.Accent
	switch {
	case lesson == nil || t.decision == nil || t.inHand(target):
		return
	case len(t.picker.lit[target]) > 0:
	case target.Kind == rules.Place && slices.Contains(lesson.Places, target.ID):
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
func (t *table) barred() []rules.Barred {
	if t.small.on && t.session.Guide() != nil {
		return nil
	}
	var held []rules.Barred
	for _, o := range t.decision.Untaught {
		if o.Role == rules.Main && o.Target == (rules.Target{}) && !t.boardOffers(o) {
			held = append(held, rules.Barred{Label: o.Label, Why: notTaught})
		}
	}
	return append(held, t.decision.Barred...)
}

func (t *table) askToLeaveGuide() {
	leave := ui.Button{Key: "play freely", Label: "Leave the guide", OnClick: func() {
		t.app.overlay = nil
		t.session.LeaveGuide()
		t.catchUp(time.Now())
	}}
	t.app.openNote("leave guide", form{title: "Leave the guide?", width: 520, buttons: []ui.Button{leave}, body: func(n *ui.Node, area *ui.Rect) {
		n.Paragraph(area, proseStyle, "This game goes on from here with real cards and dice, and every move is open to you. "+
			"To see the rest of the guide you would start it again from the title screen.")
	}})
}

// buildLesson cuts the guide's band, if there is a guide, from the bottom of the board's area.
func (t *table) buildLesson(root *ui.Node, board *ui.Rect) {
	const padding, headingHeight, mostOfBoard = 12, 22, 0.45
	lesson, number, of := t.session.Lesson()
	if lesson == nil {
		return
	}
	leave := ui.Button{Key: "leave guide", Label: "Leave the guide", Size: 12.5, OnClick: t.askToLeaveGuide}
	style, heading, beside := ui.Regular.At(14.5, ui.Ink), float64(headingHeight), leave.Width()+padding
	// A narrow band keeps the whole width for the text, and its button beside the title.
	if board.W < narrowWidth {
		leave.Label, style.Size, heading, beside = "Leave", 13.5, ui.Reach(28)-6, 0
	}
	v, width := &t.lesson, board.W-2*padding-beside
	if v.width != width {
		v.width, v.tallest = width, 0
		for _, other := range t.session.Guide().Lessons {
			v.tallest = max(v.tallest, style.Wrap(other.Text, width).Size.Y)
		}
	}
	n := root.Add(&ui.Node{Box: board.CutBottom(min(heading+v.tallest+16, board.H*mostOfBoard)), Solid: true, Rank: promptRank})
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
	line.CutLeft(n.Label(line, ui.Left, ui.Title.At(16, ui.Ink), lesson.Title) + 10)
	n.Label(line, ui.Left, ui.Regular.At(12, ui.FadedInk), fmt.Sprint(number, " of ", of))
	text := style.Wrap(lesson.Text, width)
	area.W, area.H = area.W+padding, area.H+2
	contents, _ := v.scroll.View(n, area, text.Size.Y)
	contents.Text(0, 0, text)
	n.Button(corner, leave)
}
