package seat

import (
	"encoding/json"
	"fmt"
	"slices"
)

// View is what [rules.State.View] gave a seat: the value itself within one program, and its JSON after a journey.
type View struct {
	value   any
	encoded json.RawMessage
}

// ViewOf wraps a game's own view.
func ViewOf(value any) View { return View{value: value} }

// Open returns the game's own view, whose type the caller knows. A view of another game is a fault in the program.
func Open[T any](v View) *T {
	if v.encoded == nil {
		return v.value.(*T)
	}
	value := new(T)
	if err := json.Unmarshal(v.encoded, value); err != nil {
		panic(fmt.Sprintf("seat: the view is not a %T: %v", value, err))
	}
	return value
}

// MarshalJSON writes the game's own view.
func (v View) MarshalJSON() ([]byte, error) {
	if v.encoded != nil {
		return v.encoded, nil
	}
	return json.Marshal(v.value)
}

// UnmarshalJSON keeps the text until [Open] is told its type.
func (v *View) UnmarshalJSON(data []byte) error {
	*v = View{encoded: slices.Clone(data)}
	return nil
}
