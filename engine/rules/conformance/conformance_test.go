package conformance

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
)

// fault replaces some of the toy's methods with faulty ones.
type fault struct {
	moves    func(s *toy.State, legal []rules.Move) []rules.Move
	apply    func(s *toy.State, m rules.Move, log *rules.Log)
	name     func(s *toy.State, m rules.Move) string
	label    func(s *toy.State, m rules.Move) string
	prompt   func(s *toy.State) string
	view     func(s *toy.State, seat rules.Seat) any
	redeal   func(s *toy.State, seat rules.Seat, rng *rules.Rand)
	restored func(s *toy.State)

	illegalRoutine, sharedClone, sharedCopy, noWinner bool
}

type faultyGame struct {
	toy.Game
	fault
}

func (g faultyGame) New(setup rules.Setup, log *rules.Log) (rules.State, error) {
	s, err := g.Game.New(setup, log)
	return &faultyState{s.(*toy.State), g.fault}, err
}

func (g faultyGame) Restore(setup rules.Setup, snapshot json.RawMessage) (rules.State, error) {
	s, err := g.Game.Restore(setup, snapshot)
	if err != nil {
		return nil, err
	}
	if g.restored != nil {
		g.restored(s.(*toy.State))
	}
	return &faultyState{s.(*toy.State), g.fault}, nil
}

type faultyState struct {
	*toy.State
	fault
}

func (s *faultyState) Moves(buf []rules.Move) []rules.Move {
	if s.moves != nil {
		return s.moves(s.State, s.State.Moves(buf))
	}
	return s.State.Moves(buf)
}

func (s *faultyState) Apply(m rules.Move, log *rules.Log) {
	if s.apply != nil {
		s.apply(s.State, m, log)
		return
	}
	s.State.Apply(m, log)
}

func (s *faultyState) Name(m rules.Move) string {
	if s.name != nil {
		return s.name(s.State, m)
	}
	return s.State.Name(m)
}

func (s *faultyState) Describe(m rules.Move) rules.Choice {
	if s.label != nil {
		return rules.Choice{Label: s.label(s.State, m)}
	}
	return s.State.Describe(m)
}

func (s *faultyState) Prompt() rules.Prompt {
	if s.prompt != nil {
		return rules.Prompt{Kind: "any", Text: s.prompt(s.State)}
	}
	return s.State.Prompt()
}

func (s *faultyState) View(seat rules.Seat) any {
	if s.view != nil {
		return s.view(s.State, seat)
	}
	return s.State.View(seat)
}

func (s *faultyState) Redeal(seat rules.Seat, rng *rules.Rand) {
	if s.redeal != nil {
		s.redeal(s.State, seat, rng)
		return
	}
	s.State.Redeal(seat, rng)
}

func (s *faultyState) Routine(orders rules.Orders) (rules.Move, bool) {
	if s.illegalRoutine && orders.Choices["seal"] == "highest" {
		return toy.Done, true
	}
	return s.State.Routine(orders)
}

func (s *faultyState) Result() rules.Result {
	result := s.State.Result()
	if s.noWinner {
		result.Winners = nil
	}
	return result
}

func (s *faultyState) Clone() rules.State {
	if s.sharedClone && s.Phase == toy.Roll {
		return s
	}
	return &faultyState{s.State.Clone().(*toy.State), s.fault}
}

func (s *faultyState) CopyFrom(other rules.State) {
	if s.sharedCopy {
		s.State = other.(*faultyState).State
		return
	}
	s.State.CopyFrom(other.(*faultyState).State)
}

// then makes the true move and then does something wrong.
func then(wrong func(s *toy.State, m rules.Move, log *rules.Log)) fault {
	return fault{apply: func(s *toy.State, m rules.Move, log *rules.Log) {
		s.Apply(m, log)
		wrong(s, m, log)
	}}
}

// announce makes the log entries that contain the words public.
func announce(words string) fault {
	return then(func(_ *toy.State, _ rules.Move, log *rules.Log) {
		if log == nil {
			return
		}
		for i, e := range log.Entries {
			if strings.Contains(string(e.Text), words) {
				log.Entries[i].Audience = 0
			}
		}
	})
}

var faults = []struct {
	name  string
	fault fault
	want  Property
}{
	{"endless", then(func(s *toy.State, _ rules.Move, _ *rules.Log) { s.Round, s.Shown = 1, [21]bool{} }), Ends},
	{"no winner", fault{noWinner: true}, Ends},
	{"panic", then(func(s *toy.State, _ rules.Move, _ *rules.Log) { _ = 1 / (2 - s.Round) }), NoPanic},
	{"dead end", fault{moves: func(s *toy.State, legal []rules.Move) []rules.Move {
		if s.Round == 3 && s.Phase == toy.Roll {
			return nil
		}
		return legal
	}}, NoDeadEnd},
	{"twin names", fault{name: func(s *toy.State, m rules.Move) string { return s.Name(m)[:4] }}, Words},
	{"capital names", fault{name: func(s *toy.State, m rules.Move) string { return strings.ToUpper(s.Name(m)) }}, Words},
	{"no label", fault{label: func(*toy.State, rules.Move) string { return "" }}, Words},
	{"no prompt", fault{prompt: func(*toy.State) string { return "" }}, Words},
	{"illegal standing order", fault{illegalRoutine: true}, Routines},
	{"shared clone", fault{sharedClone: true}, Copies},
	{"shared copy", fault{sharedCopy: true}, Copies},
	{"view shares memory", fault{view: func(s *toy.State, seat rules.Seat) any { return []any{s.View(seat), s.Chips[:]} }}, Copies},
	{"rules depend on the log", then(func(s *toy.State, m rules.Move, log *rules.Log) {
		if log == nil && m == toy.Stake {
			s.Rounds++
		}
	}), Copies},
	{"forgetful save", fault{restored: func(s *toy.State) { s.Staked = [4]int{} }}, Saves},
	{"lost chip", then(func(s *toy.State, m rules.Move, _ *rules.Log) {
		if m == toy.Stake {
			s.Chips[s.Seat]--
		}
	}), Conserved},
	{"view shows a sealed card", fault{view: func(s *toy.State, seat rules.Seat) any { return []any{s.View(seat), s.Sealed[2]} }}, SecretViews},
	{"prompt shows a hand", fault{prompt: func(s *toy.State) string { return fmt.Sprint("Beat ", s.Hands[3]) }}, SecretViews},
	{"label shows a sealed card", fault{label: func(s *toy.State, m rules.Move) string { return fmt.Sprint(m, s.Sealed[0]) }}, SecretViews},
	{"redeal peeks", fault{redeal: func(s *toy.State, seat rules.Seat, rng *rules.Rand) {
		*rng += rules.Rand(s.Hands[1][0])
		s.Redeal(seat, rng)
	}}, Redeals},
	{"log shows a draw", announce("is dealt"), SecretLogs},
	{"log shows a sealed move", announce("chose"), SecretLogs},
	{"log shows a hand", then(func(s *toy.State, m rules.Move, log *rules.Log) {
		if m == toy.Stake {
			log.Add(rules.Entry{Text: rules.Text(fmt.Sprint("It holds ", s.Hands[s.Seat]))})
		}
	}), SecretLogs},
	{"undo crosses a reveal", then(func(_ *toy.State, _ rules.Move, log *rules.Log) {
		if log != nil {
			log.Revealed = false
		}
	}), Undo},
}

func TestASoundGamePasses(t *testing.T) {
	for _, scenario := range (toy.Game{}).Info().Scenarios {
		for _, setup := range Setups(scenario) {
			for seed := range uint64(5) {
				Trial{Game: faultyGame{}, Setup: setup, Seed: seed}.Test(t)
			}
		}
	}
}

func TestEveryFaultIsCaught(t *testing.T) {
	for _, f := range faults {
		t.Run(f.name, func(t *testing.T) {
			trial := Trial{Game: faultyGame{fault: f.fault}, Seed: 1}
			if f.want == Ends {
				trial.Stride = rules.MoveLimit
			}
			failure := trial.Check()
			if failure == nil || failure.Property != f.want {
				t.Fatalf("got %v; want a failure of %q", failure, f.want)
			}
			if _, err := match.Open(failure.Save, toy.Find); err != nil {
				t.Errorf("its save does not open: %v", err)
			}
		})
	}
}

func TestAFailuresSaveStandsJustBeforeTheFault(t *testing.T) {
	game := faultyGame{fault: then(func(s *toy.State, _ rules.Move, _ *rules.Log) {
		if s.Round == 2 {
			panic("round two")
		}
	})}
	m, err := match.Open(Trial{Game: game, Seed: 3}.Check().Save, func(string, int, rules.Content) (rules.Game, error) { return game, nil })
	if err != nil {
		t.Fatal(err)
	}
	defer func() {
		if cause := recover(); cause != "round two" {
			t.Errorf("the next roll gave %v, not the fault", cause)
		}
	}()
	m.Chance()
}

// transcript stands in for a test that is expected to fail.
type transcript struct {
	testing.TB
	lines []string
}

func (t *transcript) Errorf(format string, args ...any) { t.Logf(format, args...) }
func (t *transcript) Logf(format string, args ...any) {
	t.lines = append(t.lines, fmt.Sprintf(format, args...))
}

func TestAFailurePrintsASaveAndWritesTheWholeOne(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	out := &transcript{TB: t}
	Trial{Game: faultyGame{fault: fault{noWinner: true}}}.Test(out)
	if len(out.lines) != 3 {
		t.Fatalf("it printed %q", out.lines)
	}
	_, printed, _ := strings.Cut(out.lines[1], ": ")
	_, path, _ := strings.Cut(out.lines[2], ": ")
	written, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, save := range [][]byte{[]byte(printed), written} {
		if m, err := match.Open(save, toy.Find); err != nil || !m.Over() {
			t.Errorf("%s does not open at the fault: %v", save, err)
		}
	}
}

func TestSetupsUseEveryValue(t *testing.T) {
	got := Setups(rules.Scenario{ID: "s", Options: []rules.Option{
		{ID: "two", Values: []rules.Value{{ID: "a"}, {ID: "b"}}},
		{ID: "three", Values: []rules.Value{{ID: "x"}, {ID: "y"}, {ID: "z"}}},
	}})
	want := []rules.Setup{
		{Scenario: "s"},
		{Scenario: "s", Options: map[string]string{"two": "b", "three": "y"}},
		{Scenario: "s", Options: map[string]string{"two": "b", "three": "z"}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
