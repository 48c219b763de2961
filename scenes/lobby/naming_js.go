package lobby

import (
	"fmt"
	"syscall/js"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
)

// naming is a dialog of the page's own, since only a real field gets a phone's keyboard, pasting and dictation.
type naming struct {
	app           App
	dialog, field js.Value
	done          func(name string)
}

// askName asks for a game's name, and calls done unless the player cancels.
func askName(app App, name string, done func(name string)) {
	css := func(c ui.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
	add := func(parent js.Value, tag, style string, face, ink ui.Color, properties map[string]any) js.Value {
		child := js.Global().Get("document").Call("createElement", tag)
		js.Global().Get("Object").Call("assign", child, properties)
		child.Get("style").Set("cssText", "box-sizing:border-box;border:0;font:16px system-ui,sans-serif;background:"+css(face)+";color:"+css(ink)+";"+style)
		parent.Call("append", child)
		return child
	}
	const control = "height:44px;border-radius:6px;padding:0 12px;"
	n := &naming{app: app, done: done}
	n.dialog = add(js.Global().Get("document").Get("body"), "dialog", "width:520px;padding:24px;border-radius:12px", ui.Shelf, ui.Bright,
		map[string]any{"ariaLabel": "Name this game"})
	// Enter presses a form's first button, which is drawn last.
	form := add(n.dialog, "form", "display:flex;flex-flow:row-reverse wrap;gap:16px 8px", ui.Shelf, ui.Bright, map[string]any{"method": "dialog"})
	add(form, "label", "width:100%;font:bold 24px Georgia,serif", ui.Shelf, ui.Bright, map[string]any{"textContent": "Name this game", "htmlFor": "game-name"})
	n.field = add(form, "input", control+"width:100%", ui.Paper, ui.Ink,
		map[string]any{"id": "game-name", "value": name, "maxLength": rules.LongestName, "autocomplete": "off"})
	add(form, "button", control+"flex:1;font-weight:600", ui.Accent, ui.Ink, map[string]any{"textContent": "Rename", "value": "accept"})
	add(form, "button", control+"flex:1;font-weight:600", ui.Raised, ui.Bright, map[string]any{"textContent": "Cancel"})
	n.dialog.Call("showModal")
	n.field.Call("select")
	app.OpenDialog(n)
}

func (n *naming) Name() string { return "rename" }
func (n *naming) Press(key ui.Key) {
	if key == ui.Escape {
		n.dialog.Call("close")
	}
}

func (n *naming) Build(root *ui.Node, _ *ui.Frame) { root.Dialog(ui.Pt(1, 1), nil) }

func (n *naming) Update(time.Time) ui.Activity {
	if n.dialog.Get("open").Bool() {
		return ui.Activity{}
	}
	n.dialog.Call("remove")
	// Otherwise the keyboard goes to the first of the page's own buttons, which then shows.
	js.Global().Get("document").Call("querySelector", "canvas").Call("focus")
	n.app.CloseDialog()
	if n.dialog.Get("returnValue").String() == "accept" {
		n.done(n.field.Get("value").String())
	}
	return ui.Activity{Changed: true}
}
