package steps

import (
	"slices"
	"testing"
)

func TestStepsAreDoneInTheOrderGivenAndBeforeOlderOnes(t *testing.T) {
	var room [8]string
	var depth int
	stack := In(room[:], &depth)
	stack.Push("end turn")
	stack.Push("roll", "read dice")
	stack.Push(stack.Pending()[:2]...)
	if want := []string{"roll", "read dice", "roll", "read dice", "end turn"}; !slices.Equal(stack.Pending(), want) {
		t.Fatalf("pending: %q, want %q", stack.Pending(), want)
	}
	first := stack.Pop()
	stack.Drop(2)
	if first != "roll" || *stack.Next() != "read dice" || *stack.Last() != "end turn" || depth != 2 {
		t.Errorf("popped %q, leaving %q", first, stack.Pending())
	}
	if stack.Clear(); len(stack.Pending()) != 0 {
		t.Errorf("%q are left after clearing", stack.Pending())
	}
}

func TestKindsKeepTheirRules(t *testing.T) {
	var kinds Registry[uint8, string]
	coup := kinds.Reserve()
	kinds.Add("unrest")
	kinds.Define(coup, "coup")
	var listed []string
	for _, rule := range kinds.All() {
		listed = append(listed, *rule)
	}
	if *kinds.Rule(coup) != "coup" || !slices.Equal(listed, []string{"coup", "unrest"}) {
		t.Errorf("the rules are %q", listed)
	}
}
