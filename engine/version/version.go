// Package version says which release of the programs this is.
package version

// Number is the release.
const Number = "1.0.0"

// commit is set by the linker when a release is built from a git checkout.
var commit string

// String is the release, followed by its commit if that is known.
func String() string {
	if commit == "" {
		return Number
	}
	return Number + " (" + commit + ")"
}
