package content

import "slices"

// Loop looks among n things for a chain in which each sets off the next and the last
// sets off the first. It returns the chain, with its first again at the end, or nil.
func Loop(n int, setsOff func(i int) []int) []int {
	cleared := make([]bool, n)
	var follow func(chain []int, i int) []int
	follow = func(chain []int, i int) []int {
		if at := slices.Index(chain, i); at >= 0 {
			return append(chain[at:], i)
		}
		if cleared[i] {
			return nil
		}
		for _, next := range setsOff(i) {
			if loop := follow(append(chain, i), next); loop != nil {
				return loop
			}
		}
		cleared[i] = true
		return nil
	}
	for i := range n {
		if loop := follow(nil, i); loop != nil {
			return loop
		}
	}
	return nil
}
