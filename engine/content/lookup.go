package content

import "brinkmanship/engine/rules"

// Check keeps the first error of a series of look-ups.
type Check struct{ Err error }

// Note records an error, unless there has been one already.
func (c *Check) Note(err error) {
	if c.Err == nil {
		c.Err = err
	}
}

// Into stores the result of a look-up and notes its error: Into(&check, &id)(find(name)).
func Into[T any](c *Check, dst *T) func(T, error) {
	return func(v T, err error) {
		*dst = v
		c.Note(err)
	}
}

// Source checks that an entry says where it comes from.
func Source(source string) error {
	_, err := rules.Lookup("source", source, []string{"printed", "derived", "designed"}, func(s string) string { return s })
	return err
}
