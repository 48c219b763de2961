package table

import (
	"fmt"
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/forms"
)

const (
	logIndent  = 10
	logLeading = 17
	logDie     = 15
	// logBatch is how many more entries are laid out at a time. They are taller than any screen.
	logBatch = 150
)

// unitsKept keeps a unit on the line of its figure.
var unitsKept = strings.NewReplacer(" SP", "\u00a0SP", " VP", "\u00a0VP", " OP", "\u00a0OP")

// logView keeps the log's entries broken into lines.
type logView struct {
	scroll ui.Scroll
	rows   []logRow
	width  float64
}

type logRow struct {
	entry rules.Entry
	spans []rules.Span
	text  ui.Block
	// top is where the text starts, from the top of the whole log.
	top float64
}

func newLogView() logView { return logView{scroll: ui.Scroll{FromEnd: true}} }

func (r logRow) bottom() float64 { return r.top + r.text.Size.Y }

// layOut brings the rows up to date, and returns their height.
func (v *logView) layOut(entries []rules.Entry, width float64) float64 {
	if width != v.width {
		v.rows, v.width = nil, width
	}
	same := 0
	for same < len(v.rows) && same < len(entries) && v.rows[same].entry.Equal(entries[same]) {
		same++
	}
	v.rows = v.rows[:same]
	y := 0.0
	if same > 0 {
		y = v.rows[same-1].bottom()
	}
	for _, e := range entries[same:] {
		row := newLogRow(e, y, width)
		v.rows, y = append(v.rows, row), row.bottom()
	}
	return y + 6
}

func newLogRow(e rules.Entry, y, width float64) logRow {
	style, above := ui.Regular.At(12.5, ui.RGB(0xc9d2d8)), 3.0
	switch {
	case e.Level == rules.Chapter:
		style, above = ui.Title.At(14, ui.Bright), 20
	case e.Level == rules.Heading:
		style, above = ui.Bold.At(13, ui.Bright), 10
	case e.ByOrder():
		style = ui.Regular.At(11, ui.Faint)
	}
	row := logRow{entry: e, spans: e.Text.Spans(), top: y + above}
	runs := make([]ui.Run, len(row.spans))
	for i, span := range row.spans {
		runs[i] = ui.Run{Words: unitsKept.Replace(span.Words), Style: style}
		if span.Target.Kind == rules.Die {
			runs[i].Space = logDie + 1
		} else if span.Target.Kind != "" && e.Level == rules.Line {
			runs[i].Style.Color = forms.LinkColor
		}
	}
	row.text = ui.Flow(runs, width, logLeading)
	return row
}

// history is the seat's log.
type history struct {
	*seating
	targets    *targets
	openOrders func()
	view       logView
	// first is the earliest entry that has been laid out. Earlier ones wait until the log is scrolled back to them.
	first   int
	nearTop bool
}

func (h *history) draw(n *ui.Node, box ui.Rect) {
	if box.H < logLeading {
		return
	}
	// The rows just out of sight are built too, so that the keyboard can reach their links.
	const beyond = 120
	if len(h.view.rows) == 0 || h.first >= len(h.log) {
		h.first = max(0, len(h.log)-logBatch)
	} else if h.nearTop {
		h.first = max(0, h.first-logBatch)
	}
	contents, visible := h.view.scroll.View(n, box, h.view.layOut(h.log[h.first:], box.W-logIndent-16))
	h.nearTop = visible.Y < 2*box.H
	contents.Part = ui.Unread
	for i, row := range h.view.rows {
		if row.bottom() > visible.Y-beyond && row.top < visible.Bottom()+beyond {
			h.drawRow(contents, fmt.Sprint(h.first+i), row, h.first+i >= h.unseen)
		}
	}
	if visible.Y > 0 {
		const fade = 20.0
		veil := n.Child(ui.Box(box.X, box.Y, box.W-12, fade))
		for y := 0.0; y < fade; y++ {
			veil.Fill(ui.Box(0, y, veil.Box.W, 1), 0, ui.Fade(ui.Panel, 1-y*y/fade/fade))
		}
	}
}

func (h *history) drawRow(n *ui.Node, id string, row logRow, unseen bool) {
	margin := ui.Box(1, row.top, 3, row.text.Size.Y)
	switch {
	case row.entry.Level == rules.Chapter:
		n.Fill(ui.Box(0, row.top-8, n.Box.W-16, 1), 0, ui.Raised)
	case row.entry.Level == rules.Heading:
		n.Fill(margin, 1, h.SeatColor(row.entry.Seat))
	case unseen:
		n.Fill(margin.Inset(1, -1.5), 0, ui.Fade(ui.Accent, 0.55))
	}
	n.Text(logIndent, row.top, row.text)
	if row.entry.ByOrder() {
		n.Add(&ui.Node{
			Key: "order " + id, Box: ui.Box(logIndent, row.top, row.text.Size.X, row.text.Size.Y), Glow: 3, Minor: true,
			OnClick: h.openOrders,
			Tip:     ui.NewTip("A standing order answered for you", "Press to change when the game stops to ask.").Node,
		})
	}
	for i, piece := range row.text.Pieces {
		box := piece.Box.Moved(logIndent, row.top)
		switch target := row.spans[piece.Run].Target; target.Kind {
		case "":
		case rules.Die:
			face, _ := strconv.Atoi(target.ID)
			n.Die(ui.Around(box.Centre(), logDie, logDie), face)
		default:
			if row.entry.Level == rules.Line {
				n.Fill(ui.Box(box.X, box.Bottom()-2, piece.Style.Width(strings.TrimSpace(piece.Words)), 1), 0, ui.Fade(forms.LinkColor, 0.35))
			}
			n.Add(&ui.Node{
				Key: fmt.Sprint("link ", id, " ", i, strings.TrimPrefix(board.TargetKey(target), "target")), Box: box, Glow: 3, Minor: true, Name: row.spans[piece.Run].Words,
				OnClick: func() { h.targets.visit(target) },
				Tip:     func() *ui.Node { return h.targets.explain(target) }, TipGap: box.X + 4,
			})
		}
	}
}
