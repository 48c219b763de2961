package content

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/words"
)

// mostFaults is as many as are looked for in one file.
const mostFaults = 100

// report is several faults, one to a line of its message.
type report []error

func (r report) Error() string   { return errors.Join(r...).Error() }
func (r report) Unwrap() []error { return r }

// add takes an error, or each of several that have been joined.
func (r *report) add(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range joined.Unwrap() {
			r.add(one)
		}
	} else if err != nil && !r.full() {
		*r = append(*r, err)
	}
}

func (r report) full() bool { return len(r) >= mostFaults }

func (r report) orNil() error {
	if len(r) == 0 {
		return nil
	}
	return r
}

// Problem is one fault of a pack, for those who show it beside its entry.
type Problem struct {
	// Kind and ID name the entry. Without an ID, Kind is a top-level key, and without either the fault is the whole file's.
	Kind, ID string
	// Script is set if the fault is in a line of a script.
	Script *LineError
	// Cause leaves out the file, the line and the entry, which Message has.
	Cause, Message string
}

// Problems lists the faults in an error from loading a pack.
func Problems(err error) (all []Problem) {
	var each report
	each.add(err)
	for _, err := range each {
		p := Problem{Cause: err.Error(), Message: err.Error()}
		if f, ok := errors.AsType[*fault](err); ok {
			p.Kind, p.ID = f.about.kind, f.about.id
			p.Cause = strings.TrimPrefix(words.Plain(f.err.Error()), f.about.String()+": ")
			p.Script, _ = errors.AsType[*LineError](err)
		}
		all = append(all, p)
	}
	return all
}

// passage is where a pack writes one entry, or one top-level key.
type passage struct {
	name
	line int
	// only is the line of the one key that it amends, if it amends but one.
	only    int
	removes bool
}

// passageAt returns the one that a line of the pack belongs to.
func (p *Pack) passageAt(line int) (found passage) {
	for _, other := range p.passages {
		if other.line <= line && other.line >= found.line {
			found = other
		}
	}
	return found
}

// Blame puts each fault of an error from loading the pack at a line of the pack, in the order of its lines.
// It leaves out those that only follow from another.
func (p *Pack) Blame(err error) error {
	var all report
	all.add(err)
	var own, foreign []*fault
	for _, err := range all {
		f, placed := errors.AsType[*fault](err)
		if !placed {
			f = &fault{err: err}
		}
		if f.file != p.file {
			foreign = append(foreign, f)
		} else if !slices.ContainsFunc(own, p.explains(f)) {
			own = append(own, f)
		}
	}
	for _, f := range foreign {
		blamed, sure := p.adopt(f)
		atFault := func(other *fault) bool { return other.about == blamed.about }
		if (sure || len(own) == 0) && !slices.ContainsFunc(own, atFault) {
			own = append(own, blamed)
		}
	}
	slices.SortStableFunc(own, func(a, b *fault) int { return a.line - b.line })
	var sorted report
	for _, f := range own {
		sorted = append(sorted, f)
	}
	return sorted.orNil()
}

// explains returns a test of whether an earlier fault accounts for this one. A value that could not be
// read is left empty, and the rules then find fault with it, or with its entry, a second time.
func (p *Pack) explains(f *fault) func(earlier *fault) bool {
	linking, at := f.linking, p.passageAt(f.line)
	if f.about == (name{}) {
		f.about = at.name
	}
	return func(earlier *fault) bool {
		if earlier.line == f.line && earlier.err.Error() == f.err.Error() {
			return true
		}
		return linking && !earlier.linking && earlier.about == f.about && (earlier.line == f.line || f.line == at.line)
	}
}

// adopt moves a fault that shows outside the pack to the passage that is likeliest to have caused it.
// It is sure of one that the fault names.
func (p *Pack) adopt(f *fault) (blamed *fault, sure bool) {
	message := "-" + Slug(f.err.Error()) + "-"
	likelihood := func(at passage) int {
		named := strings.Contains(message, "-"+cmp.Or(at.id, at.kind)+"-")
		switch {
		case named && at.removes:
			return 5
		case at.name == f.about:
			return 4
		case named:
			return 3
		case at.removes:
			return 2
		case strings.Contains(message, "-"+at.kind):
			return 1
		}
		return 0
	}
	if len(p.passages) == 0 {
		return &fault{file: p.file, err: f.err}, false
	}
	at := slices.MaxFunc(p.passages, func(a, b passage) int { return likelihood(a) - likelihood(b) })
	blamed = &fault{file: p.file, line: cmp.Or(at.only, at.line), about: at.name, err: f.err}
	switch {
	case at.name == f.about:
	case f.file == nil && likelihood(at) < 3:
		blamed.about = name{}
	case f.file == nil:
		blamed.err = fmt.Errorf("%s: %w", at.name, f.err)
	case at.removes:
		// The name that is missing is no slip, so advice on its spelling would mislead.
		cause, _, _ := strings.Cut(f.err.Error(), "; did you mean")
		blamed.err = fmt.Errorf("%s: it cannot be removed without a change to the built-in %s", at.name, cause)
	default:
		blamed.err = fmt.Errorf("%s: it does not fit the built-in %w", at.name, f.err)
	}
	return blamed, likelihood(at) >= 3 || f.file == nil && !f.follows
}
