package library

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/game/learn"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// reference is the dialog that explains a game's rules, a topic at a time.
type reference struct {
	screen.Still
	app  screen.Host
	game string
	*learn.Reference
	topic int
	// listing is set while a screen too narrow for both shows the contents instead of the topic.
	listing        bool
	contents, page ui.Scroll
}

// OpenRules opens a game's rules at the topic that choose returns, or at the contents for "".
func OpenRules(host screen.Host, info *rules.Info, choose func(*learn.Reference) learn.TopicID) {
	topics, err := learn.ReferenceFor(info.ID)
	if host.Report(err); err == nil {
		at := topics.Index(choose(topics))
		host.OpenDialog(&reference{app: host, game: info.Title, Reference: topics, topic: max(0, at), listing: at < 0})
		host.Stage().Invalidate()
		host.Stage().Show(topicKey(topics.Topics[max(0, at)]))
	}
}

func topicKey(t learn.Topic) string { return "topic " + string(t.ID) }

func (r *reference) close() { r.app.CloseDialog() }

func (r *reference) Name() string { return "rules" }

func (r *reference) Press(key ui.Key) {
	if key == ui.Escape || key == ui.Enter || key == "?" || key == "/" {
		r.close()
	}
}

func (r *reference) turnTo(topic int) {
	r.topic, r.listing = topic, false
	r.page.Reset()
}

func (r *reference) Build(root *ui.Node, _ *ui.Frame) {
	const contentsWidth, gutter = 236, 26
	both := root.DialogRoom().X >= forms.NarrowWidth
	var more []ui.Button
	if !both && !r.listing {
		more = append(more, ui.Button{Key: "contents", Label: "Contents", Size: 13, OnClick: func() { r.listing = true }})
	}
	n, area := forms.ReadingRoom(root, ui.Pt(960, 780), "Rules of "+r.game, r.Name(), r.close, more...)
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
			runs, x = []ui.Run{{Words: p.Lead + ": ", Style: ui.Bold.At(prose.Size, forms.LinkColor)}, runs[0]}, indent
			page.Fill(ui.Box(3, area.Y+8.5, 5, 5), 2.5, forms.LinkColor)
		}
		area.CutTop(page.Text(x, area.Y, ui.Flow(runs, area.W-x, 21)))
	}
	area.CutTop(12)
	page.Paragraph(&area, forms.Help, topic.Citation())
	area.CutTop(8)
	forms.Section(page, &area, "See also")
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

// Contents chooses no topic, for [OpenRules].
func Contents(*learn.Reference) learn.TopicID { return "" }
