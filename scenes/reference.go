package scenes

import (
	"time"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/learn"
)

// reference is the dialog that explains a game's rules, a topic at a time.
type reference struct {
	app  *App
	game string
	*learn.Reference
	topic int
	// listing is set while a screen too narrow for both shows the contents instead of the topic.
	listing        bool
	contents, page ui.Scroll
}

// openReference opens a game's rules at the topic that choose returns, or at the contents for "".
func (a *App) openReference(entry game.Entry, choose func(*learn.Reference) learn.TopicID) {
	topics, err := learn.ReferenceFor(entry.Info().ID)
	if a.report(err); err == nil {
		at := topics.Index(choose(topics))
		a.overlay = &reference{app: a, game: entry.Info().Title, Reference: topics, topic: max(0, at), listing: at < 0}
		a.stage.Invalidate()
		a.stage.Show(topicKey(topics.Topics[max(0, at)]))
	}
}

func topicKey(t learn.Topic) string { return "topic " + string(t.ID) }

func (a *App) rulesButton(listing game.Listing) ui.Button {
	return ui.Button{Key: "rules " + listing.ID, Label: "Rules", Of: listing.Title, OnClick: func() {
		a.openReference(listing.Open(), func(*learn.Reference) learn.TopicID { return "" })
	}}
}

// openHelp opens the rules at the question being asked.
func (t *table) openHelp() {
	t.app.openReference(t.session.Entry, func(r *learn.Reference) learn.TopicID {
		if lesson, _, _ := t.session.Lesson(); lesson != nil {
			return lesson.Topic
		}
		if t.decision == nil {
			return ""
		}
		return r.Explaining(t.decision.Kind)
	})
}

// buildHelpButton sets the prompt's link to the rules in the middle of a box.
func (t *table) buildHelpButton(n *ui.Node, box ui.Rect) {
	b := ui.Button{Key: "help", Label: "The rules for this question", Icon: assets.Help, Size: 20, Tone: ui.Quiet, OnClick: t.openHelp}
	b.Tip = ui.NewTip("Rules", "Explains what is being asked. The key is ? or /.")
	n.Button(ui.Around(box.Centre(), box.W, box.W), b)
}

func (r *reference) close()                       { r.app.overlay = nil }
func (r *reference) name() string                 { return "rules" }
func (r *reference) update(time.Time) ui.Activity { return ui.Activity{} }

func (r *reference) press(key ui.Key) {
	if key == ui.Escape || key == ui.Enter || key == "?" || key == "/" {
		r.close()
	}
}

func (r *reference) turnTo(topic int) {
	r.topic, r.listing = topic, false
	r.page.Reset()
}

// readingRoom adds a dialog of at most a size, with a title and a button to close it. It returns the room under those.
func readingRoom(root *ui.Node, most ui.Point, title, id string, dismiss func(), more ...ui.Button) (n *ui.Node, area ui.Rect) {
	room := root.DialogRoom()
	n = root.Dialog(ui.Pt(min(most.X, room.X), min(most.Y, room.Y)), dismiss)
	margin, size := 24.0, 24.0
	if n.Box.W < narrowWidth || n.Box.H < 480 {
		margin, size = 12, 18
	}
	area = n.Bounds().Inset(margin, margin*0.6)
	line := area.CutTop(controlHeight)
	closer := line.CutRight(controlHeight)
	for _, b := range more {
		line.CutRight(ui.ButtonGap)
		n.Button(line.CutRight(b.Width()), b)
	}
	heading := ui.Flow([]ui.Run{{Words: title, Style: ui.Title.At(size, ui.Bright)}}, line.W-8, size+3)
	n.Text(line.X, line.Centre().Y-heading.Size.Y/2, heading)
	n.Button(closer, ui.Button{Key: "close " + id, Label: "Close", Icon: assets.Close, OnClick: dismiss})
	n.Fill(area.CutTop(margin*0.7).Inset(0, margin*0.35-0.5), 0, ui.Raised)
	return n, area
}

func (r *reference) build(root *ui.Node, _ *ui.Frame) {
	const contentsWidth, gutter = 236, 26
	both := root.DialogRoom().X >= narrowWidth
	var more []ui.Button
	if !both && !r.listing {
		more = append(more, ui.Button{Key: "contents", Label: "Contents", Size: 13, OnClick: func() { r.listing = true }})
	}
	n, area := readingRoom(root, ui.Pt(960, 780), "Rules of "+r.game, r.name(), r.close, more...)
	switch {
	case both:
		r.buildContents(n, area.CutLeft(contentsWidth))
		area.CutLeft(gutter)
		r.buildTopic(n, area)
	case r.listing:
		r.buildContents(n, area)
	default:
		r.buildTopic(n, area)
	}
}

func (r *reference) buildContents(n *ui.Node, view ui.Rect) {
	height := ui.Reach(27)
	width := view.W
	view.W += 12
	list, _ := r.contents.View(n, view, height*float64(len(r.Topics)))
	for i, topic := range r.Topics {
		row := list.Add(&ui.Node{Key: topicKey(topic), Box: ui.Box(0, float64(i)*height, width, height), Glow: 6, OnClick: func() { r.turnTo(i) }})
		style := ui.Regular.At(14, ui.Bright)
		if row.Selected = i == r.topic; row.Selected {
			row.Fill(row.Bounds(), 6, ui.Paper)
			style = ui.Bold.At(14, ui.Ink)
		}
		row.Label(row.Bounds().Inset(10, 0), ui.Left, style, topic.Title)
	}
}

func (r *reference) buildTopic(n *ui.Node, view ui.Rect) {
	const indent = 16
	topic, prose := r.Topics[r.topic], ui.Regular.At(15, ui.Bright)
	page, area := &ui.Node{}, ui.Box(0, 0, view.W, 0)
	page.Paragraph(&area, ui.Title.At(22, ui.Accent), topic.Title)
	listed := false
	for _, p := range topic.Paragraphs() {
		if area.CutTop(5); !listed || p.Lead == "" {
			area.CutTop(6)
		}
		runs, x := []ui.Run{{Words: p.Text, Style: prose}}, 0.0
		if listed = p.Lead != ""; listed {
			runs, x = []ui.Run{{Words: p.Lead + ": ", Style: ui.Bold.At(prose.Size, linkColor)}, runs[0]}, indent
			page.Fill(ui.Box(3, area.Y+8.5, 5, 5), 2.5, linkColor)
		}
		area.CutTop(page.Text(x, area.Y, ui.Flow(runs, area.W-x, 21)))
	}
	area.CutTop(12)
	page.Paragraph(&area, helpStyle, topic.Citation())
	area.CutTop(8)
	section(page, &area, "See also")
	var links []ui.Button
	for _, id := range topic.See {
		at := r.Index(id)
		links = append(links, ui.Button{Key: "see " + string(id), Label: r.Topics[at].Title, Size: 13, OnClick: func() { r.turnTo(at) }})
	}
	page.Row(&area, 30, links...)
	view.W += 12
	contents, _ := r.page.View(n, view, area.Y+4)
	contents.Add(page)
}
