package content

import (
	"errors"

	"brinkmanship/engine/rules"
)

// Check keeps the errors of a series of look-ups. Err is the first.
type Check struct {
	Err error
	all []error
}

// Note records an error, if there is one.
func (c *Check) Note(err error) {
	if c.Err == nil {
		c.Err = err
	}
	if err != nil {
		c.all = append(c.all, err)
	}
}

// All joins the errors, for look-ups that do not depend on one another.
func (c *Check) All() error { return errors.Join(c.all...) }

// Into stores the result of a look-up and notes its error: Into(&check, &id)(find(name)).
func Into[T any](c *Check, dst *T) func(T, error) {
	return func(v T, err error) {
		*dst = v
		c.Note(err)
	}
}

// The sources of a pack's entries: one that gives no other, and one that its owner has checked against the box.
const (
	FromPack = "pack"
	FromBox  = "box"
)

// Source checks that an entry says where it comes from.
func Source(source string) error {
	_, err := rules.Lookup("source", source, []string{"printed", "derived", "designed", FromPack, FromBox}, func(s string) string { return s })
	return err
}
