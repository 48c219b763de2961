package page

import (
	"encoding/json"
	"slices"
	"syscall/js"

	"brinkmanship/engine/ui"
)

// Page is the document. The zero value does nothing until it is connected.
type Page struct {
	program Program
	// shown is what the document holds, and stale is set when it may have changed that by itself.
	shown State
	stale bool
	// mirrored and read are the stage's revisions when the state and the reading were last taken.
	mirrored, read int
}

func document() js.Value { return js.Global().Get("brinkmanshipPage") }

// Connect gives the page its read-only questions.
func (p *Page) Connect(program Program) {
	p.program, p.stale = program, true
	stage := program.Stage()
	// A script that asks where to click means that click, however soon it follows the last.
	asking := func(answer func(argument string) any) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			stage.Deliberate()
			return answer(args[0].String())
		})
	}
	document().Call("connect", map[string]any{
		"status": js.FuncOf(func(js.Value, []js.Value) any {
			s := p.shown
			// A script that has a status may read the whole page, unless play is moving on by itself.
			if p.stale || p.read != p.mirrored && !s.Running {
				return nil
			}
			return map[string]any{"screen": s.Screen, "kind": s.Kind, "seat": s.Seat, "played": s.Played, "running": s.Running, "focus": stage.Focus()}
		}),
		"extent": asking(func(key string) any { return extent(stage, key) }),
		"locate": asking(func(key string) any { return spot(stage, key, false) }),
		"next": asking(func(move string) any {
			if key, plays := program.NextClick(move); key != "" {
				return map[string]any{"key": key, "plays": plays}
			}
			return nil
		}),
		"aim": asking(func(move string) any {
			if key, plays := program.NextClick(move); key != "" {
				return spot(stage, key, plays)
			}
			return nil
		}),
	})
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

// Refresh has the next [Page.Mirror] write everything, after a command with which the page has emptied its list or changed its address.
func (p *Page) Refresh() { p.stale = true }

// Mirror brings the document up to date after a frame's work.
func (p *Page) Mirror(activity ui.Activity) {
	if p.program == nil {
		return
	}
	revision, viewer := p.program.Stage().Revision(), p.shown.Viewer
	if activity.Changed || p.stale || revision != p.mirrored {
		p.mirrored = revision
		p.show(p.program.State())
	}
	// The whole screen takes longer to put into words, so it waits for the first picture. It waits for a table to
	// stop moving too, unless that has changed hands.
	moving := activity.Changed || activity.Busy && p.shown.Running && p.shown.Attended
	if !p.program.Stage().Opening() && (p.shown.Viewer != viewer || !moving && revision != p.read) {
		if p.read = revision; activity.Changed {
			p.program.Stage().Invalidate()
		}
		// Passages are plain values, which always encode.
		text, _ := json.Marshal(p.program.Reading())
		document().Call("setScreen", string(text))
	}
}

func (p *Page) show(now State) {
	was := p.shown
	if p.stale || now.Query != was.Query || now.Depth != was.Depth {
		js.Global().Get("brinkmanshipHistory").Call("go", now.Query, now.Depth)
	}
	if now.Prompt != was.Prompt {
		document().Call("setPrompt", now.Prompt)
	}
	if p.stale || now.Question != was.Question || !slices.Equal(now.Moves, was.Moves) {
		var moves []any
		for _, m := range now.Moves {
			moves = append(moves, map[string]any{"move": m.Name, "label": m.Label, "means": m.Means, "question": int(now.Question)})
		}
		document().Call("setMoves", moves)
	}
	kept := 0
	for kept < len(now.Log) && kept < len(was.Log) && now.Log[kept].Text == was.Log[kept].Text {
		kept++
	}
	if kept < len(now.Log) || kept < len(was.Log) {
		var added []any
		for _, e := range now.Log[kept:] {
			added = append(added, e.Text.Plain())
		}
		document().Call("setLog", kept, added)
	}
	p.shown, p.stale = now, false
}
