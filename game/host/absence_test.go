//go:build !js

package host

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/game"
)

func TestOrdersAndADeputyAnswerForSomeoneWhoIsAway(t *testing.T) {
	s, plan := serve(t, Options{}), twoPeople
	plan.Pace = remote.FewestWaits
	screens := s.gather(plan)
	id, present, absent := screens[0].room.ID, screens[0], screens[1]
	if orders := absent.told.Orders[0]; orders.Choices["away-rerolls"] != "matters" || orders.Away {
		t.Errorf("a player over days starts with %+v", orders)
	}
	leave := func() {
		for absent.catchUp(); absent.told.Question != nil; absent.catchUp() {
			absent.request(absent.lastMove())
		}
		absent.socket.CloseNow()
		for present.catchUp(); present.room.Chairs[1].Present; {
			present.catchUp()
		}
	}
	leave()
	for deputised := false; !deputised; {
		if present.catchUp(); present.told.Result != nil {
			t.Fatal("the deputy chose nothing in a whole game")
		} else if present.told.Question != nil {
			present.request(present.lastMove())
		} else if present.room.Waiting == 1 {
			m, err := match.Open([]byte(s.stored(id)), game.Rules)
			must(t, err)
			if kind := m.State().Prompt().Kind; slices.Contains(m.Game().Info().Absence.MinorPrompts, kind) || kind == "reroll" || kind == "before-card" {
				t.Fatalf("the game waits for the absent player at %q", m.State().Prompt().Text)
			}
			absent = s.join(id, absent.room.Token)
			deputised = slices.ContainsFunc(absent.log, func(e rules.Entry) bool { return e.ByOrder() && strings.Contains(e.Text.Plain(), "Choose ") })
			leave()
		}
	}
}

func TestAGameIsMadeWithThePackThatFollowsItsPlan(t *testing.T) {
	s := serve(t, Options{})
	create := func(gameID, pack string) *screen {
		plan := planFor(gameID, human, human)
		plan.PackBytes = len(pack)
		c := s.call(remote.Message{Kind: remote.Create, Plan: &plan, Token: remote.NewToken(), Text: "Maker"})
		c.write(pack)
		return c
	}
	pack := "pack.format = 1\npack.game = \"midnight\"\npack.title = \"House rules\"\n" + strings.Repeat("# A pack may be larger than a message.\n", 1000)
	create("coldwar", pack).wantFarewell("the pack is for 2 Minutes to Midnight")
	create("midnight", "[pack").wantFarewell("the pack cannot be used")
	maker := create("midnight", pack).seated()
	friend := s.accept(maker.room.ID, maker.room.Chairs[1].Invitation, "Bo")
	if friend.room.Pack != "House rules" || !strings.Contains(strings.Join(friend.heard, ""), "larger than a message") {
		t.Errorf("the friend is told of the pack %q", friend.room.Pack)
	}
	friend.request(seat.Request{Kind: seat.Resign, Seat: 1})
	wantWords(t, friend.ask(remote.Message{Kind: remote.Rematch}), "")
	if next := s.join(friend.room.Rematch, friend.room.Token); next.room.Pack != "House rules" {
		t.Errorf("the rematch has the pack %q", next.room.Pack)
	}
}
