//go:build !js

package page

import "brinkmanship/engine/ui"

// Page does nothing here.
type Page struct{}

// Connect does nothing.
func (*Page) Connect(Program) {}

// Mirror does nothing.
func (*Page) Mirror(ui.Activity) {}

// Refresh does nothing.
func (*Page) Refresh() {}
