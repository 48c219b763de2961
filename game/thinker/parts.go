package thinker

import (
	"encoding/json"
	"slices"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// divide shares a task among some cores, and settles the job when all have answered. Only the expert's moves can be
// shared. begin starts one share, and must see that done is called once.
func (j *Job) divide(t task, profile bot.Profile, s rules.State, cores int, begin func(share task, done func(outcome))) {
	if profile.Expert == nil || t.Explain || cores < 2 {
		begin(t, func(o outcome) { j.pending <- o })
		return
	}
	parts := make([]int, profile.Expert.Parts(0))
	for i := range parts {
		parts[i] = i
	}
	shares := slices.Collect(slices.Chunk(parts, (len(parts)+cores-1)/cores))
	answers, waiting := make([]outcome, len(shares)), len(shares)
	var lock sync.Mutex
	for i := range shares {
		t.Parts = shares[i]
		begin(t, func(o outcome) {
			lock.Lock()
			defer lock.Unlock()
			if answers[i], waiting = o, waiting-1; waiting == 0 {
				j.pending <- conclude(profile, s, answers)
			}
		})
	}
}

// consider does some parts of the expert's thought.
func consider(expert *bot.Expert, s rules.State, t task) outcome {
	var opinions []bot.Opinion
	for _, part := range t.Parts {
		if opinions = append(opinions, expert.Consider(s, t.Rand, part)); opinions[0].Obvious() {
			break
		}
	}
	text, err := json.Marshal(opinions)
	return outcome{note: string(text), err: err}
}

// conclude turns the answers for all the parts into a move.
func conclude(profile bot.Profile, s rules.State, answers []outcome) outcome {
	var all []bot.Opinion
	for _, answer := range answers {
		var opinions []bot.Opinion
		if answer.err == nil {
			answer.err = json.Unmarshal([]byte(answer.note), &opinions)
		}
		if answer.err != nil {
			return outcome{err: answer.err}
		}
		all = append(all, opinions...)
	}
	return named(profile, s, bot.Verdict(all))
}
