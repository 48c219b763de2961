package quicken_test

import (
	"iter"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// These tests make the runtime leave a function and come back in every way that it can.
// They matter when TestQuickenedCodeBehaves runs them as quickened WebAssembly.

func TestGoResumesInsideNestedLoops(t *testing.T) {
	numbers := make(chan int)
	go func() {
		defer close(numbers)
		for i := range 4 {
			for j := range 4 {
				if j > i {
					break
				}
				for k := j; k < 2; k++ {
					numbers <- 100*i + 10*j + k
				}
				runtime.GC()
			}
		}
	}()
	var got []int
	for n := range numbers {
		got = append(got, n)
	}
	if want := []int{0, 1, 100, 101, 111, 200, 201, 211, 300, 301, 311}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// tangle's loops overlap, and are entered at the side.
func tangle(n int) (path string) {
	if n%2 == 1 {
		goto b
	}
a:
	path += "a"
	runtime.Gosched()
b:
	if path, n = path+"b", n-1; n%3 == 0 && n > 0 {
		goto a
	}
	runtime.Gosched()
	if path += "c"; n > 0 {
		goto b
	}
	return path
}

func TestGoJumpsIntoLoops(t *testing.T) {
	for n, want := range map[int]string{1: "bc", 2: "abcbc", 4: "ababcbcbc", 5: "bcbabcbcbc"} {
		if got := tangle(n); got != want {
			t.Errorf("tangle(%d) = %q, want %q", n, got, want)
		}
	}
}

func triangle(n int) (sum int) {
	for range min(n, 1) {
		sum = n + triangle(n-1)
	}
	return sum
}

func TestGoGrowsItsStackInALoop(t *testing.T) {
	next, stop := iter.Pull(func(yield func(int) bool) { _ = yield(triangle(1000)) && yield(triangle(4000)) })
	defer stop()
	for _, want := range []int{500500, 8002000} {
		if got, _ := next(); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}

func TestGoRecovers(t *testing.T) {
	var trace []string
	once := func(fail func()) {
		defer func() { trace = append(trace, recover().(error).Error()) }()
		fail()
	}
	looped := func(fail func()) {
		for i := 0; ; i++ {
			//lint:ignore SA5003 a panic ends the loop, and the function has no return of its own
			defer func() {
				if err, ok := recover().(error); ok {
					trace = append(trace, err.Error())
				}
			}()
			if i == 2 {
				fail()
			}
		}
	}
	var missing *[4]int
	for _, guard := range []func(func()){once, looped} {
		trace = nil
		guard(func() { missing[1]++ })
		guard(func() { trace[5] = "" })
		if len(trace) != 2 || !strings.Contains(trace[0], "nil pointer") || !strings.Contains(trace[1], "out of range") {
			t.Errorf("recovered %q", trace)
		}
	}
}

func TestGoRecoversInAFunctionThatNeverReturns(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "second" {
			t.Errorf("recovered %v", cause)
		}
	}()
	defer func() { panic("second") }()
	panic("first")
}

//go:noinline
func assign[T any](to, from *T) { *to = *from }

//go:noinline
func zero[T any](to *T) { *to = *new(T) }

func TestGoMovesExactlyTheBytesOfAValue(t *testing.T) {
	type odd = [37]byte
	var bytes, want [120]byte
	for i := range bytes {
		bytes[i], want[i] = byte(i+1), byte(i+1)
	}
	assign((*odd)(bytes[3:]), (*odd)(bytes[50:]))
	zero((*odd)(bytes[70:]))
	for i := range len(odd{}) {
		want[3+i], want[70+i] = byte(50+i+1), 0
	}
	if bytes != want {
		t.Errorf("got %v, want %v", bytes, want)
	}
}
