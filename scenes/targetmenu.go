package scenes

import (
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/session"
)

// Lister is a [Board] on which a click lists what can and cannot be done, instead of playing a move.
type Lister interface {
	// Verbs are all that a player might look for on the target, at a question of this kind.
	// With none, a click acts as on any other board.
	Verbs(promptKind string, target rules.Target) []string
}

// lifter is a [Lister] with moves that only pick a piece up, which need no list if they are a target's only one.
type lifter interface {
	Lifts(o session.Option) bool
}

// Offerer is a [Board] that draws the buttons for some moves itself.
type Offerer interface {
	Offers(o session.Option) bool
	// Uncover returns the key of what must be clicked before a move's button shows, if anything must.
	Uncover(o session.Option) (key string, ok bool)
}

func (t *table) menuVerbs(target rules.Target) []string {
	if board, ok := t.board.(lifter); ok && len(t.picker.lit[target]) == 1 && board.Lifts(t.picker.lit[target][0]) {
		return nil
	}
	if lister, ok := t.board.(Lister); ok && t.decision != nil {
		return lister.Verbs(t.decision.Kind, target)
	}
	return nil
}

func (t *table) boardOffers(o session.Option) bool {
	offerer, ok := t.board.(Offerer)
	return ok && offerer.Offers(o)
}

// boardClick returns the key of a click that brings up the board's own button for a move.
func (t *table) boardClick(name string) (key string, ok bool) {
	if t.decision != nil {
		for _, o := range t.decision.Options {
			if o.Name == name && t.boardOffers(o) {
				return t.board.(Offerer).Uncover(o)
			}
		}
	}
	return "", false
}

// Options are the moves open to the person who is being asked, if anyone is.
func (s *Surface) Options() []session.Option {
	if s.table.decision == nil {
		return nil
	}
	return s.table.decision.Options
}

// MoveButton is the button that plays one of the [Surface.Options].
func (s *Surface) MoveButton(o session.Option, tone ui.Tone) ui.Button {
	return s.table.moveButton(o, tone)
}

// refusal is one reason, with every verb that it closes.
type refusal struct {
	verbs []string
	why   string
}

func (t *table) refusals(target rules.Target) []refusal {
	var all []refusal
	for _, verb := range t.menuVerbs(target) {
		if slices.ContainsFunc(t.decision.Options, func(o session.Option) bool { return o.Target == target && o.Verb == verb }) {
			continue
		}
		why := t.session.Match.State().WhyNot(verb, target)
		if why == "" && t.session.Guide() != nil {
			why = notTaught
		}
		if i := slices.IndexFunc(all, func(r refusal) bool { return r.why == why }); i >= 0 {
			all[i].verbs = append(all[i].verbs, verb)
		} else if why != "" {
			all = append(all, refusal{[]string{verb}, why})
		}
	}
	return all
}

// menuItems are the rows of the open menu: the moves, and then why there are no others.
func (t *table) menuItems(width float64) []*ui.Node {
	var items []*ui.Node
	item := func(height float64) *ui.Node {
		items = append(items, ui.NewNode(ui.Box(0, 0, width, height)))
		return items[len(items)-1]
	}
	target := t.picker.open
	options := t.picker.lit[target]
	if tip := t.board.Explain(target); tip != nil && len(t.menuVerbs(target)) > 0 {
		n := item(26)
		n.Label(n.Bounds().Inset(6, 0), ui.Left, ui.Title.At(15, ui.Bright), tip.Title)
		n.Label(n.Bounds().Inset(6, 0), ui.Right, ui.Regular.At(12, ui.Muted), tip.Aside)
	}
	for _, o := range options {
		b := t.moveButton(o, ui.Offered)
		if b.Size = 13; o.Role == rules.Side {
			b.Tone = ui.Plain
		}
		if len(o.Details) > 0 && len(t.menuVerbs(target)) > 0 {
			items = append(items, detailedButton(b, o.Details, width))
			continue
		}
		n := item(b.Height(width) + 2)
		n.Button(n.Bounds(), b)
	}
	for i, r := range t.refusals(target) {
		if i == 0 {
			n := item(16)
			n.Label(n.Bounds().Inset(6, 0).Moved(0, 2), ui.Left, ui.Bold.At(10, ui.Faint), "NOT NOW")
		}
		lead := ui.Run{Words: strings.Join(r.verbs, ", ") + ": ", Style: ui.Bold.At(11.5, ui.Muted)}
		text := ui.Flow([]ui.Run{lead, {Words: r.why, Style: ui.Regular.At(11.5, ui.Faint)}}, width-12, 14)
		item(text.Size.Y).Text(6, 0, text)
	}
	return items
}

// detailedButton sets the first of a move's details, which start with its cost, under its label.
func detailedButton(b ui.Button, details []string, width float64) *ui.Node {
	const padding, shown = 8, 2
	words, area := &ui.Node{Part: ui.Unread}, ui.Box(padding, 5, width-2*padding, 0)
	label := strings.TrimSpace(b.Label + "  " + b.Aside)
	words.Paragraph(&area, ui.Bold.At(b.Size, ui.Bright), label)
	runs := []ui.Run{{Words: details[0], Style: ui.Bold.At(11.5, ui.Accent)}}
	for _, detail := range details[1:min(shown, len(details))] {
		runs = append(runs, ui.Run{Words: " · " + detail, Style: ui.Regular.At(11.5, ui.Muted)})
	}
	area.CutTop(words.Text(area.X, area.Y, ui.Flow(runs, area.W, 14)))
	if len(details) <= shown {
		b.Tip = nil
	}
	n := ui.NewNode(ui.Box(0, 0, width, ui.Reach(area.Y+7)))
	b.Label, b.Aside = "", ""
	button := n.Button(n.Bounds(), b)
	button.Name = label + ". " + strings.Join(details, ". ")
	button.Add(words)
	return n
}

// buildTargetMenu lists the moves on the target that was clicked, in as many columns as they need.
func (t *table) buildTargetMenu(root *ui.Node, board ui.Rect) {
	const width, padding, gap = 290, 6, 4
	anchor, found := root.Where(targetKey(t.picker.open))
	if !found {
		return
	}
	items, room := t.menuItems(width), board.Inset(4, 4)
	if len(items) == 0 {
		return
	}
	if t.small.on {
		cancel := ui.NewNode(ui.Box(0, 0, width, ui.Reach(32)))
		cancel.Button(cancel.Bounds(), ui.Button{Key: "cancel", Label: "Cancel", Size: 13, Tone: ui.Quiet, OnClick: t.skip})
		items, room = append(items, cancel), root.Bounds().Inset(4, 4)
	}
	columns, at, height := &ui.Node{}, ui.Pt(padding, padding), 0.0
	for _, item := range items {
		if at.Y+item.Box.H+padding > room.H && at.X+2*(width+padding) <= room.W {
			at = ui.Pt(at.X+width+padding, padding)
		}
		columns.Place(item, at.X, at.Y)
		height = max(height, at.Y+item.Box.H+padding)
		at.Y += item.Box.H + gap
	}
	n := popup(root, anchor.Beside(ui.Pt(at.X+width+padding, min(height, room.H)), room))
	contents, _ := t.picker.menu.View(n, n.Bounds(), height)
	contents.Add(columns)
}

// popup adds the ground of a menu that lies over the table, and has the keyboard until it closes.
func popup(root *ui.Node, box ui.Rect) *ui.Node {
	n := root.Add(&ui.Node{Box: box, Solid: true, Modal: true})
	n.Shadow(n.Bounds().Moved(0, 4), 12, ui.Fade(ui.Black, 0.7))
	n.Fill(n.Bounds(), 9, ui.Panel)
	n.Outline(n.Bounds(), 9, 1.5, ui.Accent)
	return n
}
