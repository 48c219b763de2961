//go:build !js

package friends_test

import (
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/direct"
	"brinkmanship/engine/direct/directtest"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/game/local"
	"brinkmanship/scenes/page"
)

// browser is the store of one person's browser, and the network that its tabs are on.
type browser struct {
	t       *testing.T
	name    string
	saves   *storetest.Shared
	network *directtest.Network
}

func browsers(t *testing.T) (ann, bo browser) {
	network := &directtest.Network{}
	ann, bo = browser{t, "Ann", storetest.NewShared(), network}, browser{t, "Bo", storetest.NewShared(), network}
	// A tab that is given up here never closes, and so would keep its locks.
	ann.saves.Memory.Lockless = true
	return ann, bo
}

func (b browser) newTab() program {
	p := startWith(b.t, b.saves, remote.Habits{Name: b.name, Direct: true, Host: remote.UsualAddress})
	p.Direct().Network = b.network
	return p
}

// replyTo has a guest answer the invitation to the second seat.
func (p program) replyTo(inviter program) (reply string) {
	p.t.Helper()
	inviter.press("link 1")
	must(p.t, p.Open(local.Request{Link: inviter.copied("copy invitation")}))
	p.read("holds every hand")
	p.press("make reply")
	return p.copied("copy reply")
}

func joinDirectly(ann, bo program, id, scenario string) {
	ann.t.Helper()
	ann.makeGame(id, scenario)
	must(ann.t, ann.Direct().TakeReply(bo.replyTo(ann)))
	bo.press("accept invitation")
	ann.press("close players")
	bo.until("the table", func() bool { return bo.Table() != nil })
}

// toMove waits until one of two is asked.
func toMove(ann, bo program) (mover program) {
	ann.t.Helper()
	ann.until("a question", func() bool {
		bo.Update(time.Now())
		for _, p := range []program{ann, bo} {
			if state := p.State(); len(state.Moves) > 0 && !state.Running {
				mover = p
			}
		}
		return mover.App != nil
	})
	return mover
}

func (p program) moveLast() {
	state := p.State()
	p.Command(page.Play, moveCommand(state, len(state.Moves)-1))
}

func TestAFreshInvitationResumesADirectGameAfterBothTabsHaveClosed(t *testing.T) {
	annsBrowser, bosBrowser := browsers(t)
	ann, bo := annsBrowser.newTab(), bosBrowser.newTab()
	joinDirectly(ann, bo, "midnight", "cuba")
	for range 12 {
		toMove(ann, bo).moveLast()
	}
	prompt := toMove(ann, bo).State().Prompt
	annsBrowser.network.Cut()
	bo.read("Ask for a fresh invitation")
	ann.Leave()
	bo.Leave()

	ann, bo = annsBrowser.newTab(), bosBrowser.newTab()
	must(t, ann.Open(local.Request{Friends: string(ann.Friends().All()[0].ID)}))
	ann.press("link 1")
	invitation := ann.copied("copy invitation")
	if read, err := direct.ParseInvitation(invitation); err != nil || read.Token != "" {
		t.Errorf("an invitation back to a seat would show its hand to anyone: %+v, %v", read, err)
	}
	stranger := browser{t, "Cy", storetest.NewShared(), annsBrowser.network}.newTab()
	if err := stranger.Open(local.Request{Link: invitation}); err == nil || !strings.Contains(err.Error(), "New link") {
		t.Errorf("another device is told %v", err)
	}
	ann.press("close inviting")
	reply := bo.replyTo(ann)
	// The reply is opened as a link, and so in a tab of its own.
	other := annsBrowser.newTab()
	must(t, other.Open(local.Request{Link: reply}))
	other.read("has the reply")
	ann.press("close players")
	if got := toMove(ann, bo).State().Prompt; got != prompt || len(bo.Friends().All()) != 1 {
		t.Errorf("the game goes on at %q, want %q; the guest has the bookmarks %+v", got, prompt, bo.Friends().All())
	}
	if err := ann.Direct().TakeReply(reply); err != direct.ErrNotInvited {
		t.Errorf("a reply that is used again gives %v", err)
	}
}

func TestADirectRematchNeedsNoNewInvitation(t *testing.T) {
	annsBrowser, bosBrowser := browsers(t)
	ann, bo := annsBrowser.newTab(), bosBrowser.newTab()
	joinDirectly(ann, bo, "midnight", "cuba")
	toMove(ann, bo)
	bo.Table().Send(seat.Request{Kind: seat.Resign, Seat: 1})
	for _, p := range []program{ann, bo} {
		p.until("the saved game", func() bool { saves, _ := p.Shelf().Labels(); return len(saves) == 1 && saves[0].Over })
		p.press("rematch")
		p.until("the rematch", func() bool { return p.Table() != nil && p.Table().Told().Result == nil })
	}
	if seats := [2]rules.Seat{ann.Table().Told().Seat, bo.Table().Told().Seat}; seats != [2]rules.Seat{1, 0} {
		t.Errorf("the seats are %v", seats)
	}

	rematch := ann.Friends().All()[0]
	ann.Leave()
	ann.press("forget " + string(rematch.ID))
	ann.read("deleted for your friends too")
	ann.press("confirm")
	bo.read("no longer has this game")
	keys, _ := annsBrowser.saves.Keys()
	if strings.Contains(strings.Join(keys, " "), string(rematch.Game)) {
		t.Errorf("the store still has %q", keys)
	}
}

func TestServersAreNamedBeforeTheyAreUsedAndAFailureSaysWhy(t *testing.T) {
	annsBrowser, bosBrowser := browsers(t)
	ann, bo, network := annsBrowser.newTab(), bosBrowser.newTab(), annsBrowser.network
	ann.Direct().Patience, bo.Direct().Patience = 0, 0
	network.KeepApart(true)
	must(t, ann.Direct().KeepServers(direct.Servers{STUN: "stun:one.invalid", TURN: "turn:two.invalid", User: "ann", Password: "sesame"}))
	ann.makeGame("midnight", "cuba")
	ann.press("link 1")
	ann.read("ask stun:one.invalid for its public address and pass the game, encrypted, through turn:two.invalid")
	if len(network.Asked()) > 0 {
		t.Error("the inviter's browser was started before the player had agreed")
	}
	ann.press("make invitation")
	must(t, bo.Open(local.Request{Link: ann.copied("copy invitation")}))
	bo.read("ask stun:one.invalid")
	if bo.read("has chosen turn:two.invalid"); len(network.Asked()) > 1 {
		t.Error("the guest's browser was started before the player had agreed")
	}
	bo.press("make reply")
	must(t, ann.Direct().TakeReply(bo.copied("copy reply")))
	if used := network.Asked()[1]; used != (direct.Servers{STUN: "stun:one.invalid"}) {
		t.Errorf("the guest used %+v", used)
	}
	ann.read("The TURN server turn:two.invalid did not answer")
	ann.read(direct.OtherWay)
	bo.read(direct.OtherWay)
}

func TestOneTabIsTheRefereeOfAGame(t *testing.T) {
	annsBrowser, _ := browsers(t)
	annsBrowser.saves.Memory.Lockless = false
	first := annsBrowser.newTab()
	first.makeGame("midnight", "cuba")
	first.press("close players")
	second := annsBrowser.newTab()
	second.press("visit " + string(second.Friends().All()[0].ID))
	second.read("nother tab of this browser is the referee")
}
