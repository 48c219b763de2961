package scenes

import (
	"encoding/json"
	"fmt"
	"strings"
	"syscall/js"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/session"
)

// page keeps the document around the canvas in step with the game, through wasm/page.js.
type page struct {
	prompt   string
	decision *session.Decision
	// awaited is the label of the hand-over's button, while #moves holds that.
	awaited string
	log     []rules.Entry
	// table and version are those that the log was taken from.
	table   *table
	version int
	// revision is that of the stage when its screen was last put into words.
	revision int
	// behind is set from a click on one of the page's own buttons until the page shows what came of it.
	behind bool
}

func document() js.Value { return js.Global().Get("brinkmanshipPage") }

func (p *page) setAddress(id session.SaveID) { document().Call("setAddress", string(id)) }

// connect gives the page its way to play a move, and its read-only questions.
func (p *page) connect(a *App) {
	taking := func(f func(argument string) any) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args[0].String()) })
	}
	document().Call("connect", map[string]any{
		"play": taking(func(move string) any {
			defer a.stage.Rescue()
			if t, ok := a.screen.(*table); ok {
				t.menuOpen, a.overlay = false, nil
				t.play(move)
				// Pauses are for watching the canvas. Whoever uses these buttons reads the log instead.
				t.session.Hurry()
				a.stage.Invalidate()
			}
			// The page has emptied its list, so the next update fills it again whatever happened.
			p.decision, p.awaited, p.behind = nil, "", true
			return nil
		}),
		"click": taking(func(key string) any {
			defer a.stage.Rescue()
			p.behind = true
			return a.stage.Click(key)
		}),
		"extent": taking(func(key string) any { return extent(a.stage, key) }),
		"next": taking(func(move string) any {
			if t, ok := a.screen.(*table); ok {
				key, plays := t.clickOnScreen(move)
				return map[string]any{"key": key, "plays": plays}
			}
			return nil
		}),
		"status": js.FuncOf(func(js.Value, []js.Value) any {
			if p.behind {
				return nil
			}
			return status(a)
		}),
		"locate": taking(func(key string) any { return spot(a.stage, key, false) }),
		"aim": taking(func(move string) any {
			t, ok := a.screen.(*table)
			if !ok {
				return nil
			}
			key, plays := t.clickOnScreen(move)
			return spot(a.stage, key, plays)
		}),
	})
}

func status(a *App) any {
	s := map[string]any{"screen": a.screen.name(), "kind": "", "seat": "", "played": 0, "running": false, "focus": a.stage.Focus()}
	if t, ok := a.screen.(*table); ok {
		m := t.session.Match
		s["played"], s["running"] = len(m.Record()), t.session.Running()
		if t.decision != nil {
			s["kind"], s["seat"] = t.decision.Kind, m.Scenario().SeatID(t.decision.Seat)
		} else if t.handingOver() {
			s["kind"], s["seat"] = takeSeatMove, m.Scenario().SeatID(t.session.Awaited)
		}
	}
	return s
}

func spot(stage *ui.Stage, key string, plays bool) any {
	at, ok := stage.Locate(key)
	if !ok {
		return nil
	}
	return map[string]any{"x": at.X, "y": at.Y, "plays": plays}
}

func extent(stage *ui.Stage, key string) any {
	box, window, ok := stage.Extent(key)
	if !ok {
		return nil
	}
	plain := func(r ui.Rect) any { return map[string]any{"x": r.X, "y": r.Y, "w": r.W, "h": r.H} }
	return map[string]any{"box": plain(box), "window": plain(window)}
}

// mirrorScreen gives the page the screen in words. It waits for a table that is moving by itself to stop.
func (p *page) mirrorScreen(a *App, activity ui.Activity) {
	if activity.Changed || p.revision == a.stage.Revision() || activity.Busy && p.table != nil && len(p.table.session.People()) > 0 {
		return
	}
	p.revision = a.stage.Revision()
	// Passages are plain values, which always encode.
	text, _ := json.Marshal(a.reading())
	document().Call("setScreen", string(text))
}

func (p *page) mirror(a *App, activity ui.Activity) {
	defer p.mirrorScreen(a, activity)
	p.behind = false
	var decision *session.Decision
	prompt, awaited := "Choose a game to start or continue.", ""
	t, playing := a.shownTable()
	switch {
	case playing:
		text, hint := t.prompt()
		prompt, decision = t.lessonAloud()+text, t.decision
		if t.picker.refusal != "" {
			hint = t.picker.refusal
		}
		if hint != "" && !t.session.Running() {
			prompt += " " + hint
		}
		if t.handingOver() {
			awaited = t.takeSeatButton().Label
		}
		if p.table != t || p.version != t.version {
			p.mirrorLog(t.session.Log)
			p.version = t.version
		}
	case p.table != nil:
		p.mirrorLog(nil)
	case a.screen.name() == "setup":
		prompt = "Choose a scenario, the players and the options."
	}
	switch s := a.screen.(type) {
	case *replay:
		prompt = s.where() + ". " + prompt
	case *crash:
		prompt = "Something went wrong. " + s.summary()
	}
	p.table = t
	if warning := a.warning(); warning != "" {
		prompt = warning + " " + prompt
	}
	if prompt != p.prompt {
		p.prompt = prompt
		document().Call("setPrompt", prompt)
	}
	if decision != p.decision || awaited != p.awaited {
		p.decision, p.awaited = decision, awaited
		moves := movesOf(decision)
		if awaited != "" {
			moves = append(moves, map[string]any{"move": takeSeatMove, "label": awaited, "odds": ""})
		}
		document().Call("setMoves", moves)
	}
}

func movesOf(d *session.Decision) (moves []any) {
	if d != nil {
		for _, o := range d.Options {
			moves = append(moves, map[string]any{"move": o.Name, "label": o.Label, "odds": percent(o.Percent)})
		}
	}
	return moves
}

func (p *page) mirrorLog(log []rules.Entry) {
	kept := 0
	for kept < len(log) && kept < len(p.log) && log[kept] == p.log[kept] {
		kept++
	}
	var added []any
	for _, e := range log[kept:] {
		added = append(added, e.Text.Plain())
	}
	p.log = log
	document().Call("setLog", kept, added)
}

// lessonAloud is the lesson as the page's prompt gives it, or "".
func (t *table) lessonAloud() string {
	if lesson, number, of := t.session.Lesson(); lesson != nil {
		return fmt.Sprintf("Lesson %d of %d: %s. %s ", number, of, lesson.Title, lesson.Text)
	}
	return ""
}

// warning is the notices in words.
func (a *App) warning() string {
	var texts []string
	for _, n := range a.notices() {
		texts = append(texts, n.text)
	}
	return strings.Join(texts, " ")
}
