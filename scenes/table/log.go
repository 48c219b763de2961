package table

import (
	"fmt"
	"strconv"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/story"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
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

const logKey = "log"

// unitsKept keeps a unit on the line of its figure.
var unitsKept = strings.NewReplacer(" SP", "\u00a0SP", " VP", "\u00a0VP", " OP", "\u00a0OP")

// logView keeps the log's entries broken into lines.
type logView struct {
	scroll ui.Scroll
	rows   []logRow
	width  float64
}

// logLine is an entry of the log, a paragraph made of several, or the handle that shows and hides a section's steps.
type logLine struct {
	rules.Entry
	// id is the same whenever the line is laid out, and unseen is set if it is news since the person's last move.
	id     string
	unseen bool
	// section is where the lines start that a handle folds, and is 0 for any other line.
	section int
	open    bool
}

// plainLines has a line for each entry.
func plainLines(entries []rules.Entry, prefix string) []logLine {
	lines := make([]logLine, len(entries))
	for i, e := range entries {
		lines[i] = logLine{Entry: e, id: fmt.Sprint(prefix, i)}
	}
	return lines
}

type logRow struct {
	entry logLine
	spans []rules.Span
	text  ui.Block
	// top is where the text starts, from the top of the whole log.
	top float64
}

func newLogView() logView { return logView{scroll: ui.Scroll{FromEnd: true}} }

func (r logRow) bottom() float64 { return r.top + r.text.Size.Y }

// layOut brings the rows up to date, and returns their height.
func (v *logView) layOut(entries []logLine, width float64) float64 {
	if width != v.width {
		v.rows, v.width = nil, width
	}
	same := 0
	for same < len(v.rows) && same < len(entries) && v.rows[same].entry.Equal(entries[same].Entry) {
		v.rows[same].entry = entries[same]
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

func newLogRow(e logLine, y, width float64) logRow {
	style, above := ui.Regular.At(12.5, ui.RGB(0xc9d2d8)), 3.0
	switch {
	case e.Level == rules.Chapter:
		style, above = ui.Title.At(14, ui.Bright), 20
	case e.Level == rules.Heading:
		style, above = ui.Bold.At(13, ui.Bright), 10
	case e.Kind == rules.Headline:
		style = ui.Title.At(14, ui.Paper)
	case e.ByOrder() || e.section != 0:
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
	// lines are what is shown of the log from there on, or nil if they must be made again.
	lines []logLine
	// unfolded holds the sections whose steps have been asked for, by their starts.
	unfolded map[int]bool
}

// take is told that the log has changed.
func (h *history) take() { h.lines = nil }

// fold tells each section by its headlines and its changes, with a handle for its steps.
func (h *history) fold() (lines []logLine) {
	sections := story.Sections(h.log, h.first)
	for i, s := range sections {
		if s.Heading.Level != rules.Line {
			lines = append(lines, logLine{Entry: s.Heading, id: fmt.Sprint(s.Start - 1)})
		}
		// A person follows their own card or turn step by step, for as long as it lasts.
		underWay := i == len(sections)-1 && (s.Heading.Seat == h.told.Seat || h.question != nil || h.guide != nil)
		if underWay || h.unfolded[s.Start] || s.Start == 0 {
			for j, e := range s.Lines {
				lines = append(lines, logLine{Entry: e, id: fmt.Sprint(s.Start + j), unseen: s.Start+j >= h.unseen})
			}
		} else {
			for j, e := range s.Summary() {
				lines = append(lines, logLine{Entry: e, id: fmt.Sprint(s.Start, ".", j), unseen: s.Start+len(s.Lines) > h.unseen})
			}
		}
		if steps := s.Steps(); len(steps) > 0 && !underWay && s.Start > 0 {
			lines = append(lines, handle(s.Start, steps, h.unfolded[s.Start]))
		}
	}
	return lines
}

// handle counts the steps of a section, and shows the first of its dice.
func handle(section int, steps []rules.Entry, open bool) logLine {
	const mostDice = 6
	line := logLine{id: fmt.Sprint(section), section: section, open: open}
	if line.Text = "Hide the steps"; open {
		return line
	}
	var dice []int
	for _, e := range steps {
		dice = append(dice, e.Dice...)
	}
	line.Text = rules.Text(words.Count(len(steps), "step"))
	for _, face := range dice[:min(len(dice), mostDice)] {
		line.Text += " " + rules.Face(face)
	}
	return line
}

func (h *history) draw(n *ui.Node, box ui.Rect) {
	if box.H < logLeading {
		return
	}
	// The rows just out of sight are built too, so that the keyboard can reach their links.
	const beyond = 120
	first := h.first
	if len(h.view.rows) == 0 || first >= len(h.log) {
		first = story.SectionStart(h.log, len(h.log)-logBatch)
	} else if h.nearTop {
		first = story.SectionStart(h.log, first-logBatch)
	}
	if h.lines == nil || first != h.first {
		h.first = first
		h.lines = h.fold()
	}
	contents, visible := h.view.scroll.View(n, box, h.view.layOut(h.lines, box.W-logIndent-16))
	h.nearTop = visible.Y < 2*box.H
	contents.Part = ui.Unread
	n.Add(&ui.Node{Key: logKey, Box: box, Part: ui.Unread})
	for _, row := range h.view.rows {
		if row.bottom() > visible.Y-beyond && row.top < visible.Bottom()+beyond {
			h.drawRow(contents, row)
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

func (h *history) drawHandle(n *ui.Node, row logRow) {
	const iconWidth = 18
	line, icon, name := row.entry, ui.Icon(assets.Down), "Show the dice and the steps"
	if line.open {
		icon, name = assets.Up, "Hide the dice and the steps"
	}
	box := ui.Box(logIndent, row.top, row.text.Size.X+iconWidth, row.text.Size.Y)
	n.Icon(ui.Pt(box.Right()-iconWidth/2, box.Centre().Y), 14, icon, ui.Faint)
	n.Add(&ui.Node{Key: "steps " + line.id, Box: box, Glow: 3, Minor: true, Name: name, OnClick: func() {
		h.unfolded[line.section] = !line.open
		h.take()
	}})
}

func (h *history) drawRow(n *ui.Node, row logRow) {
	id, margin := row.entry.id, ui.Box(1, row.top, 3, row.text.Size.Y)
	switch {
	case row.entry.section != 0:
		h.drawHandle(n, row)
	case row.entry.Level == rules.Chapter:
		n.Fill(ui.Box(0, row.top-8, n.Box.W-16, 1), 0, ui.Raised)
	case row.entry.Level == rules.Heading:
		n.Fill(margin, 1, h.SeatColor(row.entry.Seat))
	case row.entry.unseen:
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
