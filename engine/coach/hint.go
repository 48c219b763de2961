package coach

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

const (
	// longestReason is the most letters that a reason takes, unless one fact needs more.
	longestReason = 110
	// guesses is how many redeals must agree on what follows a move before it is told.
	guesses = 6
)

// reason says in a line what a legal move does for the seat to act, whether or not it is the best.
// Where the move itself shows little, it tells what the coach would make of it.
func (a advisor) reason(s rules.State, m rules.Move, best bool, rng rules.Rand) string {
	seen := a.foresee(s, m, &rng)
	choice, facts := seen.choice, seen.details
	slight, onward := len(strings.Join(facts, "")) < longestReason/4, choice.Role == rules.Pass || choice.Role == rules.Done
	if !onward && (choice.Target.Kind == "" || slight) {
		facts = slices.Concat(wordsOf(beyondLabel(choice, seen.news)), facts)
	}
	var lead string
	switch {
	case seen.motive != "" && choice.Percent > 0:
		return fmt.Sprintf("%s %d%% to succeed.", seen.motive, choice.Percent)
	case seen.motive != "":
		return seen.motive
	case choice.Percent > 0:
		lead = fmt.Sprintf("%d%% to succeed", choice.Percent)
	case onward || len(seen.news) > 1 && !seen.secret:
	case seen.next != nil:
		move := bot.Decide(a.Play, seen.next, &rng, bot.FirstSight)
		next := seen.next.Describe(move)
		if lead = "Next: " + next.Label; next.Percent > 0 {
			lead += fmt.Sprintf(" (%d%%)", next.Percent)
		}
		if motive := a.motive(seen.next, move); motive != "" {
			return lead + ". " + motive
		}
	case choice.Target.Kind != "" && (seen.secret || slight):
		lead = a.sequel(s, m, choice.Target, seen.secret, &rng)
	}
	if line := oneLine(append([]string{lead}, facts...)); line != "" {
		return line
	}
	if !best {
		return cmp.Or(seen.about, "The coach rates it below the first move.")
	}
	return seen.contrast(onward)
}

func (c Coach) motive(guess rules.State, m rules.Move) string {
	if c.Motive == nil {
		return ""
	}
	return c.Motive(guess, m)
}

// beyondLabel leaves out the events that only say that a move was made, as its label does already.
func beyondLabel(choice rules.Choice, news []rules.Entry) []rules.Entry {
	if len(news) > 0 && choice.Target.Kind != "" {
		news = news[1:]
	}
	return slices.DeleteFunc(slices.Clone(news), func(e rules.Entry) bool { return e.Kind == rules.Chosen })
}

func wordsOf(entries []rules.Entry) (lines []string) {
	for _, e := range entries {
		lines = append(lines, e.Text.Plain())
	}
	return lines
}

// oneLine joins facts as sentences, as far as they fit. It leaves out repeats, and scraps such as "Free".
func oneLine(facts []string) (line string) {
	const longestScrap = 11
	told := map[string]bool{}
	for _, fact := range facts {
		fact = strings.TrimSuffix(fact, ".")
		if !told[fact] && len(fact) > longestScrap && (line == "" || len(line)+len(fact) < longestReason) {
			line, told[fact] = line+fact+". ", true
		}
	}
	return strings.TrimSpace(line)
}

// foresight is what a seat can tell of a move before making it.
type foresight struct {
	choice rules.Choice
	// rivals are the other legal moves, and about is what the prompt says of the choice.
	rivals []rules.Choice
	about  string
	// motive is the game's own account of the move, if it has one.
	motive string
	// details are the choice's, from the most telling.
	details []string
	// news is what the move is sure to write in the seat's log.
	news []rules.Entry
	// secret is set if others are not told all of that.
	secret bool
	// next is set if the move is sure to leave the same seat with a question that completes it.
	next rules.State
}

func (a advisor) foresee(s rules.State, m rules.Move, rng *rules.Rand) (seen foresight) {
	seat := s.Actor()
	var answers []rules.Move
	for i := range guesses {
		guess := s.Clone()
		guess.Redeal(seat, rng)
		if i == 0 {
			seen.choice, seen.about = guess.Describe(m), guess.Prompt().Hint
			seen.secret, seen.motive = isSecret(guess, m), a.motive(guess, m)
			for _, other := range guess.Moves(nil) {
				if other != m {
					seen.rivals = append(seen.rivals, guess.Describe(other))
				}
			}
			seen.details = mostTelling(seen.choice.Details, seen.rivals)
		}
		kind, log := guess.Prompt().Kind, rules.Log{}
		guess.Apply(m, &log)
		news := linesFor(seat, log.Entries)
		if i == 0 {
			seen.news, seen.next, answers = news, guess, guess.Moves(nil)
		}
		seen.news = slices.DeleteFunc(seen.news, func(e rules.Entry) bool { return !slices.ContainsFunc(news, e.Equal) })
		if guess.Actor() != seat || log.Revealed || guess.Prompt().Kind == kind || !slices.Equal(guess.Moves(nil), answers) ||
			len(news) > 0 && mayDecline(guess) {
			seen.next = nil
		}
	}
	return seen
}

func mayDecline(s rules.State) bool {
	return slices.ContainsFunc(s.Moves(nil), func(m rules.Move) bool { role := s.Describe(m).Role; return role == rules.Pass || role == rules.Done })
}

// linesFor is what a seat may read of some entries, up to the next heading.
func linesFor(seat rules.Seat, entries []rules.Entry) (lines []rules.Entry) {
	for _, e := range entries {
		if e.Level != rules.Line {
			break
		}
		if e.Audience.Includes(seat) {
			lines = append(lines, e)
		}
	}
	return lines
}

// mostTelling sorts a move's details. Consequences take more words than costs and
// modifiers do, and what few other moves share is why this one was chosen.
func mostTelling(details []string, rivals []rules.Choice) []string {
	shared := map[string]int{}
	for _, rival := range rivals {
		for _, detail := range rival.Details {
			shared[detail]++
		}
	}
	weight := func(detail string) int { return len(detail) * (1 + 3*len(rivals) - 2*shared[detail]) }
	return slices.SortedStableFunc(slices.Values(details), func(a, b string) int { return cmp.Compare(weight(b), weight(a)) })
}
