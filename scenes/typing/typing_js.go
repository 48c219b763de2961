package typing

import (
	"fmt"
	"syscall/js"
	"time"

	"brinkmanship/engine/ui"
	"brinkmanship/scenes/screen"
)

// dialog is one of the page's own, since only a real field gets a phone's keyboard, pasting and dictation.
type dialog struct {
	Field
	host           screen.Host
	element, input js.Value
	// accept and cancel are its buttons, and listener is any that the first has.
	accept, cancel js.Value
	listener       js.Func
}

// Ask opens a dialog with one field.
func Ask(host screen.Host, f Field) { open(host, f) }

// Offer opens a dialog with a line to copy.
func Offer(host screen.Host, f Field) {
	f.Accept, f.Longest = "Copy", len(f.Text)
	d := open(host, f)
	d.input.Set("readOnly", true)
	d.cancel.Set("textContent", "Close")
	// Some browsers let a page copy only within the click itself, and a page without a certificate has only this old call.
	d.listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Call("preventDefault")
		d.input.Call("focus")
		d.input.Call("select")
		label := "Copy it by hand"
		if js.Global().Get("document").Call("execCommand", "copy").Truthy() {
			label = "Copied"
		}
		d.accept.Set("textContent", label)
		return nil
	})
	d.accept.Set("onclick", d.listener)
}

func open(host screen.Host, f Field) *dialog {
	css := func(c ui.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
	add := func(parent js.Value, tag, style string, face, ink ui.Color, properties map[string]any) js.Value {
		child := js.Global().Get("document").Call("createElement", tag)
		js.Global().Get("Object").Call("assign", child, properties)
		child.Get("style").Set("cssText", "box-sizing:border-box;border:0;font:16px system-ui,sans-serif;background:"+css(face)+";color:"+css(ink)+";"+style)
		parent.Call("append", child)
		return child
	}
	const control = "height:44px;border-radius:6px;padding:0 12px;"
	d := &dialog{Field: f, host: host}
	d.element = add(js.Global().Get("document").Get("body"), "dialog", "width:520px;padding:24px;border-radius:12px", ui.Shelf, ui.Bright,
		map[string]any{"ariaLabel": f.Title})
	// Enter presses a form's first button, which is drawn last.
	form := add(d.element, "form", "display:flex;flex-flow:row-reverse wrap;gap:16px 8px", ui.Shelf, ui.Bright, map[string]any{"method": "dialog"})
	add(form, "label", "width:100%;font:bold 24px Georgia,serif", ui.Shelf, ui.Bright, map[string]any{"textContent": f.Title, "htmlFor": f.Element})
	if f.Help != "" {
		add(form, "p", "width:100%;margin:0;font-size:14px", ui.Shelf, ui.Muted, map[string]any{"textContent": f.Help})
	}
	tag, style := "input", control+"width:100%"
	if f.Pad {
		tag, style = "textarea", style+";height:40vh;padding:12px;resize:none"
	}
	d.input = add(form, tag, style, ui.Paper, ui.Ink, map[string]any{"id": f.Element, "value": f.Text, "maxLength": f.Longest, "autocomplete": "off"})
	d.accept = add(form, "button", control+"flex:1;font-weight:600", ui.Accent, ui.Ink, map[string]any{"textContent": f.Accept, "value": "accept"})
	if !f.keeps() {
		d.cancel = add(form, "button", control+"flex:1;font-weight:600", ui.Raised, ui.Bright, map[string]any{"textContent": "Cancel"})
	}
	if d.element.Call("showModal"); !f.Pad {
		d.input.Call("select")
	}
	host.OpenDialog(d)
	return d
}

func (d *dialog) Name() string { return d.Field.Name }

func (d *dialog) Press(key ui.Key) {
	if key == ui.Escape {
		d.element.Call("close")
	}
}

func (d *dialog) Build(root *ui.Node, f *ui.Frame) {
	d.buildBack(root, f)
	root.Dialog(ui.Pt(1, 1), nil)
}

func (d *dialog) Update(time.Time) ui.Activity {
	if d.element.Get("open").Bool() {
		if text := d.input.Get("value").String(); d.Typed != nil && text != d.Text {
			d.Text = text
			d.Typed(text)
		}
		return ui.Activity{}
	}
	d.element.Call("remove")
	d.listener.Release()
	// Otherwise the keyboard goes to the first of the page's own buttons, which then shows.
	js.Global().Get("document").Call("querySelector", "canvas").Call("focus")
	d.finish(d.host, d.input.Get("value").String(), d.element.Get("returnValue").String() == "accept")
	return ui.Activity{Changed: true}
}

// Share shows a line of text, and offers it for copying. If there is a query, the address of this site with that query follows the text.
func Share(host screen.Host, title, text, query string) {
	f := Field{Name: "share", Element: "shared-text", Title: title, Help: text, Text: text}
	if location := js.Global().Get("location"); query != "" {
		f.Text += " " + location.Get("origin").String() + location.Get("pathname").String() + query
	}
	Offer(host, f)
}
