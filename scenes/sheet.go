package scenes

import (
	"cmp"
	"slices"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/session"
)

// sheet is what a compact table shows in place of the board.
type sheet uint8

const (
	noSheet sheet = iota
	// notesSheet has all that a roomy table keeps in its sidebar.
	notesSheet
	// listSheet has a button for each lit move.
	listSheet
)

const (
	peekHeight       = 48
	peekKey, listKey = "sheet", "list"
	menuIcon         = assets.Menu
)

func (t *table) openSheet() sheet {
	if s := t.small; s.on && (s.sheet != notesSheet || !s.notesShown) {
		return s.sheet
	}
	return noSheet
}

func (t *table) toggleSheet(s sheet) {
	if t.small.sheet == s {
		s = noSheet
	}
	t.small.sheet, t.picker.open = s, rules.Target{}
	t.small.list.Reset()
}

// placeSheet shows whichever of the board and the notes a new question is about.
func (t *table) placeSheet() {
	p := &t.picker
	_, resolving := t.board.Card()
	inHand := len(p.litIDs(rules.Card))
	onBoard := !p.incidental && len(p.lit) > inHand
	t.small.sheet = noSheet
	if !onBoard && (resolving || p.onBoard || inHand > 0 && !p.incidental) {
		t.small.sheet = notesSheet
	}
	t.small.notes.Reset()
}

// sheetClick returns the key of a click that opens or closes a sheet on the way to a move.
func (t *table) sheetClick(name string) (key string, ok bool) {
	if !t.small.on || t.decision == nil {
		return "", false
	}
	i := slices.IndexFunc(t.decision.Options, func(o session.Option) bool { return o.Name == name })
	if i < 0 {
		return "", false
	}
	o, open := t.decision.Options[i], t.openSheet()
	switch {
	case t.inHand(o.Target) || t.boardOffers(o):
		return peekKey, !t.small.notesShown && open != notesSheet
	case tabFor(t.tabs, o.Target.Kind) >= 0:
		return peekKey, open == notesSheet
	}
	return "", false
}

// buildPeek is the handle of the notes. It names the card or the hand, and says what happened last.
func (t *table) buildPeek(n *ui.Node) {
	open := t.openSheet() == notesSheet
	n.Key, n.Glow, n.Selected, n.Name = peekKey, 4, open, "Card and log"
	n.OnClick = func() { t.toggleSheet(notesSheet) }
	n.Fill(n.Bounds(), 0, ui.Panel)
	n.Fill(ui.Box(0, 0, n.Box.W, 1), 0, ui.Raised)
	area, icon := n.Bounds().Inset(compactMargin, 7), assets.Up
	heading, line := t.latest()
	switch face, resolving := t.board.Card(); {
	case open:
		icon, heading, line = assets.Down, "Back to the board", ""
	case resolving:
		n.Fill(area.CutLeft(6), 2, ui.Lighten(face.Ink))
		area.CutLeft(8)
		heading = face.Name
	case t.secretive():
		heading = "Hand and log"
	}
	n.Icon(area.CutRight(28).Centre(), 22, icon, ui.Bright)
	if len(t.picker.litIDs(rules.Card)) > 0 && !open {
		n.Fill(ui.Around(area.CutRight(14).Centre(), 8, 8), 4, ui.Accent)
	}
	small, large := ui.Regular.At(12, ui.Muted), ui.Bold.At(13.5, ui.Bright)
	if t.decision != nil && t.recap.fresh && !open && len(t.recap.changes) > 0 {
		line = t.recapGist(small, area.W)
	}
	if line != "" {
		n.Label(area.CutBottom(16), ui.Left, small, small.Opening(line, area.W))
	}
	n.Label(area, ui.Left, large, large.Opening(heading, area.W))
}

func (t *table) buildSheet(n *ui.Node, f *ui.Frame) {
	n.Fill(n.Bounds(), 0, ui.Panel)
	if t.small.sheet == notesSheet {
		t.buildNotes(n, f)
		return
	}
	var options []session.Option
	for _, o := range t.picker.aimed {
		if slices.ContainsFunc(t.picker.lit[o.Target], func(lit session.Option) bool { return lit.Name == o.Name }) {
			options = append(options, o)
		}
	}
	slices.SortStableFunc(options, func(a, b session.Option) int { return cmp.Compare(a.Label, b.Label) })
	area, buttons := n.Bounds().Inset(compactMargin, 4), t.moveButtons(options, ui.Offered)
	grid := buttonGrid(buttons, area.W, gridColumns(buttons, area.W))
	area.W += compactMargin
	contents, _ := t.small.list.View(n, area, grid.Box.H)
	contents.Add(grid)
}

// buildNotes sets the board's panel, the card, the dice and the hand above the log, or beside it where there is room.
func (t *table) buildNotes(n *ui.Node, f *ui.Frame) {
	const twoColumns, logShare = 500, 0.25
	area := n.Bounds().Inset(compactMargin, 4)
	box, room := area, area.H*(1-logShare)
	if area.W >= twoColumns {
		box.W, room = min(340, area.W*0.55), area.H
	}
	most := area.H
	if area.W < twoColumns {
		most -= leastLog
	}
	stack := t.stack(f, ui.Pt(box.W, room), most)
	switch {
	case stack.Box.H == 0:
	case area.W >= twoColumns:
		area.CutLeft(box.W + 12)
	default:
		box = area.CutTop(min(stack.Box.H, most))
	}
	if box.W += compactMargin; stack.Box.H > 0 {
		contents, _ := t.small.notes.View(n, box, stack.Box.H)
		contents.Add(stack)
	}
	t.buildHistory(n, area)
}

// stack is what lies above the log. It aims to fit a size, and is taller rather than leave out a rule.
// Beyond the most that can be seen at once, it scrolls.
func (t *table) stack(f *ui.Frame, size ui.Point, most float64) *ui.Node {
	const leastForPanel, leastForHand, roomForRules = 420, 330, 2000
	n, area, surface := &ui.Node{}, ui.Box(0, 0, size.X, max(size.Y, leastForPanel)), &Surface{f, t}
	if board, ok := t.board.(Paneller); ok {
		board.Panel(n, &area, surface)
	}
	roll := t.roll()
	if face, resolving := t.board.Card(); resolving {
		room := size.Y - area.Y - 6 - float64(min(1, len(roll.Faces))*diceTrayHeight)
		card := face.Fitted(ui.Pt(area.W, room), roomForRules)
		t.deal(n, f, card, area.CutTop(card.Box.H+6))
	}
	if len(roll.Faces) > 0 {
		t.drawDiceTray(n.Child(area.CutTop(diceTrayHeight)), f, roll)
	}
	// The hand is cut from the bottom of its room, and then moved up.
	hand, room := n.Child(ui.Rect{}), ui.Box(0, 0, size.X, 0)
	height := most - area.Y
	if height < leastForHand && (len(t.picker.litIDs(rules.Card)) > 0 || !t.small.notesShown) {
		height = roomForRules
	}
	t.buildHand(hand, &room, surface, height)
	hand.Box.Y = area.CutTop(-room.H).Bottom()
	n.Box = ui.Box(0, 0, size.X, area.Y)
	return n
}
