package content

import "fmt"

// Within checks a number's range.
func Within[N, L int | int8 | int16 | uint8](what string, n N, least, most L) error {
	switch {
	case int(n) >= int(least) && int(n) <= int(most):
		return nil
	case least == most:
		return fmt.Errorf("%s is %d, but must be %d", what, n, least)
	}
	return fmt.Errorf("%s is %d, but must be from %d to %d", what, n, least, most)
}

// AtMost checks how many entries there are of a kind, which is given in the plural.
func AtMost(kind string, n, limit int) error {
	if n > limit {
		return fmt.Errorf("%d %s are more than the limit of %d", n, kind, limit)
	}
	return nil
}
