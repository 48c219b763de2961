//go:build !js

package host

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/game"
)

// playOut answers every question at random until the game is over.
func (c *screen) playOut(rng rules.Rand) error {
	for answered := seat.Number(0); c.told.Result == nil; {
		if q := c.told.Question; q != nil && q.Number != answered {
			answered = q.Number
			c.post(remote.Message{Kind: remote.Play, Request: &seat.Request{Kind: seat.Move, Question: q.Number, Move: q.Options[rng.IntN(len(q.Options))].Name}})
		}
		reply, err := c.tryNext()
		if err != nil {
			return err
		}
		if fault := reply.Refused + reply.Farewell + c.told.Refused + c.told.Stalled; fault != "" {
			return fmt.Errorf("seat %d: %s", c.room.Seat, fault)
		}
	}
	return nil
}

func playOut(t testing.TB, screens []*screen) {
	var playing sync.WaitGroup
	for i, c := range screens {
		playing.Go(func() {
			if err := c.playOut(rules.Rand(i)); err != nil {
				t.Error(err)
			}
		})
	}
	if playing.Wait(); t.Failed() {
		t.FailNow()
	}
}

// knowable holds hashes of all that a seat could be shown in a game if every secret from it had been dealt otherwise.
type knowable map[uint64]bool

func hashOf(value any) uint64 {
	if view, sent := value.(seat.View); sent {
		// It has kept the text that it came as.
		text, _ := view.MarshalJSON()
		return maphash.Bytes(pageSeed, text)
	}
	return maphash.Bytes(pageSeed, encode(value))
}

func knowableTo(t *testing.T, m *match.Match, who rules.Seat) knowable {
	position, err := m.Game().New(m.Config().Setup, nil)
	must(t, err)
	known, rng := knowable{}, rules.Rand(7)
	for point := 0; ; point++ {
		twin := position.Clone()
		twin.Redeal(who, &rng)
		view := twin.View(who)
		known[hashOf(view)] = true
		if scorer, ok := view.(rules.Scorer); ok {
			known[hashOf(scorer.Standing())] = true
		}
		if slices.ContainsFunc(m.WrittenBy(point), func(e rules.Entry) bool { return e.Kind == rules.TurnBegun }) {
			known[hashOf(rules.StandingOf(twin))] = true
		}
		if twin.Actor() == who && who != rules.Nobody {
			q := seat.Question{Prompt: twin.Prompt()}
			for _, move := range twin.Moves(nil) {
				q.Options = append(q.Options, seat.Option{Name: twin.Name(move), Choice: twin.Describe(move)})
			}
			known[hashOf(q)] = true
		}
		if point == len(m.Record()) {
			return known
		}
		move, _ := rules.Find(position, m.Record()[point].Move)
		position.Apply(move, nil)
	}
}

func TestAllThatASeatIsSentInAWholeGameHoldsNoSecret(t *testing.T) {
	for _, plan := range []remote.Plan{
		{Game: "midnight", Setup: rules.Setup{Scenario: "cuba"}, Players: []string{human, human}},
		planFor("newcoldwar", human, "random", human, "random"), planFor("coldwar", human, human, "random", "random"),
	} {
		t.Run(plan.Game, func(t *testing.T) {
			t.Parallel()
			s := serve(t, Options{})
			screens := s.gather(plan)
			screens = append(screens, s.join(screens[0].room.ID, screens[0].room.WatchToken))
			const whisper = "meet me in Vienna"
			wantWords(t, screens[0].ask(remote.Message{Kind: remote.Say, Seat: screens[1].room.Seat, Text: whisper}), "")
			const note = "bluff in Berlin"
			if screens[0].request(seat.Request{Kind: seat.Note, Value: note}); screens[0].told.Notes != note {
				t.Errorf("the notepad holds %q", screens[0].told.Notes)
			}
			playOut(t, screens)
			if strings.Contains(strings.Join(slices.Concat(screens[1].heard, screens[2].heard), ""), note) {
				t.Error("a notepad was sent to others")
			}

			m, err := match.Open([]byte(screens[0].save), game.Rules)
			must(t, err)
			if !m.Over() || s.stored(screens[0].room.ID) != screens[0].save {
				t.Fatal("the save that was sent is not the finished game that is stored")
			}
			var known []knowable
			for i, c := range screens {
				who := c.room.Seat
				secrets := []string{strconv.FormatUint(m.Config().Seed, 10), `"snapshot`}
				for _, other := range screens[:2] {
					if other != c {
						secrets = append(secrets, string(other.room.Token))
					}
				}
				if who == rules.Nobody {
					secrets = append(secrets, whisper)
				}
				known = append(known, knowableTo(t, m, who))
				checkHeard(t, c, known[i], secrets)
				if !slices.EqualFunc(c.log, m.Log(who), func(a, b rules.Entry) bool { return a.Text == b.Text }) {
					t.Errorf("seat %d was told %d entries, which are not the %d of its log", who, len(c.log), len(m.Log(who)))
				}
			}
			// The check must be able to fail: a hand is not among what a spectator may know.
			if m.Game().Info().SecretHands && known[2][hashOf(m.Timeline().At(len(m.Record())/2).State().View(0))] {
				t.Error("a player's view passes for a spectator's")
			}
			if logged := s.logged.String(); logged != "" {
				t.Error("the host logged", logged)
			}
		})
	}
}

// checkHeard reads all that a screen was sent before the game was over.
func checkHeard(t *testing.T, c *screen, known knowable, secrets []string) {
	who, over, updates := c.room.Seat, false, 0
	for i, text := range c.heard {
		reply := c.replies[i]
		if over = over || reply.Room != nil && reply.Room.Result != ""; over && reply.Save != "" {
			continue
		}
		for _, secret := range secrets {
			if strings.Contains(text, secret) {
				t.Fatalf("seat %d was sent %q in %.200s", who, secret, text)
			}
		}
		u := reply.Update
		if u == nil || u.Result != nil {
			continue
		}
		shown := []any{u.View, u.Standing}
		for _, standing := range u.Chronicle {
			shown = append(shown, standing)
		}
		if u.Recap != nil && u.Recap.Before != nil {
			shown = append(shown, *u.Recap.Before, *u.Recap.After)
		}
		if q := u.Question; q != nil {
			shown = append(shown, seat.Question{Prompt: q.Prompt, Options: q.Options})
		}
		for _, part := range shown {
			if !known[hashOf(part)] {
				t.Fatalf("seat %d was sent what depends on a secret: %.2000s", who, encode(part))
			}
		}
		entries := u.Events
		if u.Recap != nil {
			entries = slices.Concat(entries, u.Recap.Entries)
		}
		if i := slices.IndexFunc(entries, func(e rules.Entry) bool { return !e.Audience.Includes(who) }); i >= 0 {
			t.Fatalf("seat %d was sent another's entry %q", who, entries[i].Text)
		}
		if updates++; u.Played > updates || u.Hint != nil || slices.ContainsFunc(u.Orders, func(o seat.Orders) bool { return o.Seat != who }) {
			t.Fatalf("seat %d was sent a count of unseen moves, a hint or another's orders: %.300s", who, text)
		}
	}
	if updates < 20 {
		t.Errorf("seat %d was sent only %d updates", who, updates)
	}
}
