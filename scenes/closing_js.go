package scenes

import "syscall/js"

// closing has the browser ask before it closes a page that holds the only copy of a game.
type closing struct{ listening bool }

func (c *closing) guard(a *App) (warned bool) {
	if !c.listening && a.device.Shelf.AtRisk() {
		c.listening = true
		js.Global().Call("addEventListener", "beforeunload", js.FuncOf(func(_ js.Value, args []js.Value) any {
			if a.device.Shelf.AtRisk() {
				args[0].Call("preventDefault")
			}
			return nil
		}))
	}
	return false
}
