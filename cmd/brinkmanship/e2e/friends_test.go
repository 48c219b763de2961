//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"brinkmanship/game"
)

var wholeGames = flag.Bool("whole-games", false, "play each game with friends to its end, which takes minutes")

// pair is two people, each at a browser of their own. Ann makes the games.
type pair struct {
	ann, bo player
	way     way
}

// chooseAs presses a button that needs the player's name, which is typed unless the page remembers it.
func (p player) chooseAs(name, key string) {
	p.waitToSee("Your name")
	unknown := Eval[bool](p.Tab, `document.body.textContent.includes("Type a name")`)
	if p.choose(key); unknown {
		p.fill("your-name", name)
	}
}

// seat starts a game for the two of them, with bots in any other seats.
func (f *pair) seat(entry game.Entry) {
	if f.ann.choose("new " + entry.Info().ID); *wholeGames && entry.Info().ID == "midnight" {
		// A campaign has several times the moves of any other game.
		f.ann.choose("scenario cuba")
	}
	f.ann.choose("invite")
	for _, seat := range entry.Info().Scenarios[0].Seats[2:] {
		f.ann.choose("seat " + seat.ID + "=bot")
	}
	f.ann.chooseAs("Ann", "make")
	f.way.invite(f.ann, f.bo)
	f.bo.chooseAs("<b>Bo</b>", "accept invitation")
	f.ann.waitToSee("<b>Bo</b>, here now")
	f.ann.choose("close players")
}

// look is what a page offers when it has nothing more to show.
type look struct {
	Screen string
	Played int
	Moves  []string
}

func (p player) look() look {
	return Eval[look](p.Tab, `(status => status?.running === false
		? {...status, moves: [...document.querySelectorAll("#moves button[data-move]")].map(b => b.dataset.move)} : {})(window.brinkmanship?.status())`)
}

// asked waits until the game needs one of them, and returns no moves if it is over.
func (f *pair) asked() (player, look) {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		for _, p := range []player{f.ann, f.bo} {
			if seen := p.look(); len(seen.Moves) > 0 || seen.Screen == "result" {
				return p, seen
			}
		}
	}
	f.ann.t.Fatalf("nobody is asked: %q, %q", f.ann.prompt(), f.bo.prompt())
	return player{}, look{}
}

// play makes so many moves, or fewer if the game ends, and returns how many it made. pick is given the number of legal ones.
func (f *pair) play(most int, pick func(moves int) int) (made int) {
	for ; made < most; made++ {
		p, seen := f.asked()
		if seen.Screen == "result" {
			break
		}
		button := fmt.Sprintf(`#moves [data-move=%q]`, seen.Moves[pick(len(seen.Moves))])
		question := Eval[string](p.Tab, fmt.Sprintf(`(button => (button?.click(), button?.dataset.question ?? ""))(document.querySelector(%q))`, button))
		// A move that was refused would bring its question back.
		p.Wait(fmt.Sprintf(`brinkmanship.status()?.running === false && !document.querySelector('#moves [data-question="%s"]')`, question))
	}
	return made
}

func lastMove(moves int) int { return moves - 1 }

// through checks that the same person has the same question after a mishap, and that play goes on.
func (f *pair) through(name string, withBots bool, mishap func()) {
	mover, before := f.asked()
	prompt, log := mover.prompt(), mover.text("log")
	mishap()
	mover.Wait(`window.brinkmanship?.status()?.running === false && document.querySelector("#moves button")`)
	if after := mover.look(); !slices.Equal(after.Moves, before.Moves) {
		mover.t.Errorf("after %s the moves are %q, want %q", name, after.Moves, before.Moves)
	}
	// A bot may move while a person makes a sealed choice.
	if !withBots && (mover.prompt() != prompt || mover.text("log") != log) {
		mover.t.Errorf("after %s the prompt is %q, want %q with the same log", name, mover.prompt(), prompt)
	}
	f.play(2, lastMove)
}

// dropGuest cuts Bo's connection, and waits until the page has made another by itself.
func (f *pair) dropGuest() {
	calls := Eval[int](f.bo.Tab, `calls.at(-1).close(), calls.length`)
	f.bo.Wait(fmt.Sprintf(`calls.length > %d && calls.at(-1).answered`, calls))
	f.bo.frames()
	f.bo.Wait(`!document.body.textContent.includes("No connection")`)
}

func (f *pair) playThroughMishaps(t *testing.T, entry game.Entry) {
	f.ann.t, f.bo.t, f.ann.Tab.t, f.bo.Tab.t = t, t, t, t
	f.ann.toTitle()
	f.bo.toTitle()
	f.seat(entry)
	f.play(2, lastMove)
	mover, _ := f.asked()
	mover.Wait(`document.title.startsWith("Your move")`)
	withBots := entry.Info().Scenarios[0].Players() > 2
	f.through("a dropped connection", withBots, f.dropGuest)
	// Killing the referee of a direct game is a reload already, so the guest's need not be repeated in each game.
	if _, direct := f.way.(directWay); !direct || !withBots || *wholeGames {
		f.through("a reload", withBots, func() { f.way.reloadGuest(f.ann, f.bo) })
	}
	f.through("the referee was killed", withBots, func() { f.way.killReferee(f.ann, f.bo) })

	switch {
	case *wholeGames:
		turns := 0
		made := f.play(20000, func(moves int) int { turns++; return turns * 7919 % moves })
		t.Logf("the game ended after %d more moves", made)
	case withBots:
		return
	default:
		f.bo.choose("chat", "write")
		f.bo.fill("say", "well played")
		f.ann.choose("chat")
		f.ann.waitToSee("well played")
		f.ann.choose("close chat")
		f.bo.choose("close chat", "menu", "resign", "resign ussr")
	}
	for _, p := range []player{f.ann, f.bo} {
		p.choose("replay")
		p.Wait(`brinkmanship.status()?.screen === "replay"`)
	}
}

// At a host, the maker's site is the host's own, and the friend's is served from elsewhere.
func TestLong_FriendsPlayEachGameByBothWays(t *testing.T) {
	ann, bo, host := openForFriends(t), openForFriends(t), startFriendsHost(t)
	bo.Load("?speed=instant")
	for _, name := range []string{"hosted", "direct"} {
		t.Run(name, func(t *testing.T) {
			ann.Tab.t, bo.Tab.t = t, t
			f := &pair{ann: ann, bo: bo, way: directWay{}}
			if name == "hosted" {
				f.way = hostedWay{host}
				ann.Do(chromedp.Navigate("http://" + host.address + "/?speed=instant"))
			} else {
				ann.Load("?speed=instant")
			}
			for _, p := range []player{ann, bo} {
				p.Wait(`window.brinkmanship?.status()`)
			}
			if calls := Eval[int](ann.Tab, "calls.length"); calls > 0 {
				t.Errorf("%d calls were made before a game was", calls)
			}
			for _, entry := range game.All() {
				t.Run(entry.Info().ID, func(t *testing.T) { f.playThroughMishaps(t, entry) })
			}
		})
	}
}

// untilOffer plays Cold War, where they have the first two seats, until one of them may offer the other a deal.
func (f *pair) untilOffer() (from, to player, offer string) {
	for ; ; f.play(1, lastMove) {
		switch p, seen := f.asked(); {
		case p == f.ann && slices.Contains(seen.Moves, "offer soviet-union"):
			return f.ann, f.bo, "offer soviet-union"
		case p == f.bo && slices.Contains(seen.Moves, "offer north-america"):
			return f.bo, f.ann, "offer north-america"
		}
	}
}

// friends photographs a direct game of Cold War, from its making to a lost connection.
func (p *photographer) friends(d device) {
	ann, bo := openForFriends(p.t), openForFriends(p.t)
	shoot := func(who player, name string) {
		p.player = who
		p.shoot(name)
	}
	for _, who := range []player{ann, bo} {
		who.emulate(d)
		who.visit("?speed=instant")
	}
	ann.choose("new coldwar", "invite", "seat china=bot", "seat western-europe=bot")
	shoot(ann, "making")
	ann.choose("servers")
	shoot(ann, "servers")
	ann.choose("close servers", "make")
	ann.fill("your-name", "Ann")
	ann.waitToSee("Invite each friend")
	shoot(ann, "players")
	ann.choose("link 1")
	invitation := ann.copied("copy invitation")
	shoot(ann, "invitation")
	bo.choose("join")
	bo.fill("link", invitation)
	shoot(bo, "invited")
	bo.choose("make reply")
	reply := bo.copied("copy reply")
	shoot(bo, "reply")
	ann.choose("paste reply")
	ann.fill("reply", reply)
	bo.waitToSee("Take the seat")
	shoot(bo, "seat")
	bo.choose("accept invitation")
	bo.fill("your-name", "Bo")
	ann.choose("close players", "chat", "write")
	ann.fill("say", "Leave Africa to me, and I will leave you alone.")
	shoot(ann, "chat")
	ann.choose("close chat")
	from, to, offer := (&pair{ann: ann, bo: bo}).untilOffer()
	if len(from.controls("deal offer")) == 0 {
		from.choose("sheet")
	}
	from.choose("deal offer")
	shoot(from, "deal buttons")
	from.choose("chat")
	shoot(from, "chat with offers")
	from.choose("chat " + offer)
	for _, term := range []string{"want", "pledge"} {
		from.Wait(fmt.Sprintf(`brinkmanship.status()?.kind === %q && document.querySelector("#moves button")`, term))
		shoot(from, term)
		Eval[bool](from.Tab, `document.querySelector('#moves [data-move^="term entry"]').click(), true`)
	}
	to.choose("chat")
	to.Wait(`document.querySelector('#reader [data-key="chat accept"]')`)
	shoot(to, "chat with an offer to answer")
	to.choose("chat accept")
	ann.choose("menu")
	ann.choose(slices.DeleteFunc(ann.controls("page "), func(key string) bool { return !strings.Contains(strings.ToLower(key), "orders") })...)
	shoot(ann, "orders")
	ann.visit("")
	shoot(ann, "title")
	bo.waitToSee("Ask for a fresh invitation")
	shoot(bo, "disconnected")
}
