package typing

import "brinkmanship/scenes/parts/look"

func init() { look.Use() }
