package table

import (
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

func (t *targets) menuVerbs(target rules.Target) []string {
	if lifter, ok := t.board.(board.Lifter); ok && len(t.lit[target]) == 1 && lifter.Lifts(t.lit[target][0]) {
		return nil
	}
	if lister, ok := t.board.(board.Lister); ok && t.question != nil {
		return lister.Verbs(t.question.Kind, target)
	}
	return nil
}

// sharedReason is one reason, with every verb that it closes.
type sharedReason struct {
	verbs []string
	why   string
}

func (t *targets) refusals(target rules.Target) []sharedReason {
	var all []sharedReason
	for _, reason := range t.reasons {
		verb, why := reason.Verb, reason.Why
		if slices.ContainsFunc(t.question.Options, func(o seat.Option) bool { return o.Target == target && o.Verb == verb }) {
			continue
		}
		if why == "" && t.guide != nil {
			why = notTaught
		}
		if i := slices.IndexFunc(all, func(r sharedReason) bool { return r.why == why }); i >= 0 {
			all[i].verbs = append(all[i].verbs, verb)
		} else if why != "" {
			all = append(all, sharedReason{[]string{verb}, why})
		}
	}
	return all
}

// menuItems are the rows of the open menu: the moves, and then why there are no others.
func (t *targets) menuItems(width float64) []*ui.Node {
	var items []*ui.Node
	item := func(height float64) *ui.Node {
		items = append(items, ui.NewNode(ui.Box(0, 0, width, height)))
		return items[len(items)-1]
	}
	target := t.open
	options := t.lit[target]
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

// buildMenu lists the moves on the target that was clicked, in as many columns as they need.
func (t *targets) buildMenu(root *ui.Node, area ui.Rect) {
	const width, padding, gap = 290, 6, 4
	anchor, found := root.Where(board.TargetKey(t.open))
	if !found {
		return
	}
	items, room := t.menuItems(width), area.Inset(4, 4)
	if len(items) == 0 {
		return
	}
	if t.shape.compact {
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
	contents, _ := t.menu.View(n, n.Bounds(), height)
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
