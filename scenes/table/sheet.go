package table

import (
	"cmp"
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
)

// sheetKind is what a compact table can show in place of the board.
type sheetKind uint8

const (
	noSheet sheetKind = iota
	// notesSheet has all that a roomy table keeps in its sidebar.
	notesSheet
	// listSheet has a button for each lit move.
	listSheet
)

const (
	peekHeight       = 48
	peekKey, listKey = "sheet", "list"
)

// sheet is which of them is wanted, and how far each has scrolled.
type sheet struct {
	*seating
	chosen      sheetKind
	notes, list ui.Scroll
}

// showing is the one that covers the board now.
func (s *sheet) showing() sheetKind {
	if s.shape.compact && (s.chosen != notesSheet || !s.shape.notesShown) {
		return s.chosen
	}
	return noSheet
}

func (s *sheet) toggle(kind sheetKind) {
	if s.chosen == kind {
		kind = noSheet
	}
	s.chosen = kind
	s.list.Reset()
}

// place shows whichever of the board and the notes a new question is about.
func (s *sheet) place(p *picker) {
	_, resolving := s.board.Card()
	inHand := len(p.litIDs(rules.Card))
	onBoard := !p.incidental && len(p.lit) > inHand
	needsNotes := p.onBoard || inHand > 0 && !p.incidental
	aboutPlace := s.question != nil && s.question.About.ID != ""
	if s.chosen = noSheet; !onBoard && (needsNotes || resolving && !aboutPlace) {
		s.chosen = notesSheet
	}
	s.notes.Reset()
}

// clickFor returns the key of a click that opens or closes a sheet on the way to a move.
func (s *sheet) clickFor(o seat.Option, tabs *tabs) (key string, needed bool) {
	switch {
	case !s.shape.compact:
	case s.inHand(o.Target) || s.boardOffers(o):
		return peekKey, !s.shape.notesShown && s.showing() != notesSheet
	case tabs.holding(o.Target.Kind) >= 0:
		return peekKey, s.showing() == notesSheet
	}
	return "", false
}

// drawList sets a button for each lit move.
func (s *sheet) drawList(n *ui.Node, targets *targets) {
	var options []seat.Option
	for _, o := range targets.aimed {
		if slices.ContainsFunc(targets.lit[o.Target], func(lit seat.Option) bool { return lit.Name == o.Name }) {
			options = append(options, o)
		}
	}
	slices.SortStableFunc(options, func(a, b seat.Option) int { return cmp.Compare(a.Label, b.Label) })
	area, buttons := n.Bounds().Inset(compactMargin, 4), targets.moveButtons(options, ui.Offered)
	grid := buttonGrid(buttons, area.W, gridColumns(buttons, area.W), 0)
	area.W += compactMargin
	contents, _ := s.list.View(n, area, grid.Box.H)
	contents.Add(grid)
}
