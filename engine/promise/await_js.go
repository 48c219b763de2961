// Package promise lets Go wait for the browser.
package promise

import (
	"errors"
	"syscall/js"
)

// Rejection is the error of a broken promise.
type Rejection struct {
	// Name is that of what was thrown, such as "QuotaExceededError", if it has one.
	Name string
	error
}

// Await returns what a promise gives, or a [Rejection]. It must not be called from a JavaScript callback.
func Await(promise js.Value) (result js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result = args[0]
		close(settled)
		return nil
	})
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		thrown := args[0]
		rejection := Rejection{error: errors.New(js.Global().Call("String", thrown).String())}
		if thrown.Type() == js.TypeObject {
			rejection.Name = thrown.Get("name").String()
		}
		err = rejection
		close(settled)
		return nil
	})
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return result, err
}
