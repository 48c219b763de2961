//go:build !js

package friends_test

import (
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/direct"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/store"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/host"
	"brinkmanship/game/local"
	"brinkmanship/scenes"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/coldwar"
	"brinkmanship/scenes/midnight"
	"brinkmanship/scenes/newcoldwar"
	"brinkmanship/scenes/page"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startHost(t *testing.T) remote.Address {
	limits := host.UsualLimits
	limits.MessagesASecond, limits.BotBeat = 1e6, 0
	h, err := host.Open(host.Options{Database: filepath.Join(t.TempDir(), "games.db"), Limits: limits})
	must(t, err)
	server := httptest.NewServer(h)
	t.Cleanup(func() {
		h.Close()
		server.Close()
	})
	return remote.Address(server.URL + "/")
}

// program is the desktop program of one person, without its window.
type program struct {
	*scenes.App
	t *testing.T
}

func start(t *testing.T, name string, address remote.Address) program {
	return startWith(t, storetest.New(), remote.Habits{Name: name, Host: address})
}

func startWith(t *testing.T, saves store.Store, habits remote.Habits) program {
	device := local.NewDevice(saves)
	device.DirectLimits.MessagesASecond, device.DirectLimits.BotBeat = 1e6, 0
	p := program{t: t, App: scenes.NewApp(device, map[string]board.Box{
		"midnight": midnight.Box(), "newcoldwar": newcoldwar.Box(), "coldwar": coldwar.Box(),
	})}
	must(t, p.Friends().KeepHabits(habits))
	must(t, p.Open(local.Request{Speed: "instant"}))
	t.Cleanup(p.Leave)
	return p
}

func (p program) words() string {
	p.Stage().Invalidate()
	var all []string
	for _, passage := range p.Reading().Controls {
		all = append(all, passage.Words)
	}
	return p.State().Prompt + " " + strings.Join(all, " ")
}

func (p program) until(what string, done func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(time.Millisecond) {
		if p.Update(time.Now()); done() {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("still waiting for %s, at: %.1500s", what, p.words())
		}
	}
}

func (p program) read(words string) {
	p.t.Helper()
	p.until(words, func() bool { return strings.Contains(p.words(), words) })
}

func (p program) press(key string) {
	p.t.Helper()
	var click func()
	p.until(key, func() bool {
		p.Stage().Invalidate()
		p.Stage().Tree().Walk(func(n *ui.Shown) bool {
			if n.Key == key {
				click = n.OnClick
			}
			return true
		})
		return click != nil
	})
	click()
}

// copied presses a button that offers a link, and returns the link.
func (p program) copied(key string) (link string) {
	p.t.Helper()
	p.press(key)
	// It is shown in several lines, and is whole once it can be read.
	for word := range strings.FieldsSeq(p.words()) {
		if link == "" && !strings.HasPrefix(word, "http") {
			continue
		}
		link += word
		_, hosted := remote.ParseLink(link)
		_, invitation := direct.ParseInvitation(link)
		if _, reply := direct.ParseReply(link); hosted == nil || invitation == nil || reply == nil {
			p.Press(ui.Escape)
			return link
		}
	}
	p.t.Fatalf("there is no link in: %s", p.words())
	return ""
}

func moveCommand(state page.State, move int) string {
	return fmt.Sprint(state.Question, " ", state.Moves[move].Name)
}

// makeGame makes one for two people, with random bots in any other seats.
func (p program) makeGame(id, scenarioID string) {
	entry, err := game.Find(id)
	must(p.t, err)
	scenario, err := entry.Info().Scenario(scenarioID)
	must(p.t, err)
	config := entry.DefaultConfig(scenario)
	copy(config.Players, []string{rules.Human, rules.Human, "random", "random"})
	p.Invite(entry, config)
	p.press("make")
}

// seatTwo has Ann make a game at a host, and Bo join it by its invitation.
func seatTwo(t *testing.T, id, scenarioID string) (ann, bo program, invitation string) {
	address := startHost(t)
	ann, bo = start(t, "Ann", address), start(t, "Bo", address)
	ann.makeGame(id, scenarioID)
	invitation = ann.copied("link 1")
	ann.CloseDialog()
	must(t, bo.Open(local.Request{Link: invitation}))
	bo.press("accept invitation")
	bo.until("the table", func() bool { return bo.Table() != nil })
	return ann, bo, invitation
}

func TestTwoTablesFinishEachGameAndKeepItsReplay(t *testing.T) {
	for id, scenario := range map[string]string{"midnight": "cuba", "newcoldwar": "", "coldwar": ""} {
		t.Run(id, func(t *testing.T) {
			// The referee is the same by either way, and the longer games cost less without a host.
			var ann, bo program
			if id == "midnight" {
				ann, bo, _ = seatTwo(t, id, scenario)
			} else {
				annsBrowser, bosBrowser := browsers(t)
				ann, bo = annsBrowser.newTab(), bosBrowser.newTab()
				joinDirectly(ann, bo, id, scenario)
			}
			both, rng, moves := []program{ann, bo}, rules.Rand(1), 0
			for ann.Table().Told().Result == nil || bo.Table().Told().Result == nil {
				ann.until("a move or the end", func() (moved bool) {
					bo.Update(time.Now())
					for _, p := range both {
						if state := p.State(); len(state.Moves) > 0 && !state.Running {
							if moves++; moves%50 == 0 && strings.Contains(p.words(), " Hint") {
								t.Fatal("a hint is offered in a game without them")
							}
							p.Command(page.Play, moveCommand(state, rng.IntN(len(state.Moves))))
							moved = true
						}
					}
					return moved || ann.Table().Told().Result != nil && bo.Table().Told().Result != nil
				})
			}
			if a, b := ann.Table().Told().Result, bo.Table().Told().Result; a.Headline != b.Headline || moves < 20 {
				t.Fatalf("after %d moves Ann reads %q, and Bo %q", moves, a.Headline, b.Headline)
			}
			if here := bo.Table().PeopleHere(); !slices.Equal(here, []rules.Seat{1}) {
				t.Errorf("the verdict and the review at Bo's table are for %v", here)
			}
			bo.press("replay")
			if replay := bo.Table().Told().Replay; replay == nil || replay.Last < moves {
				t.Fatalf("the replay of %d moves is %+v", moves, replay)
			}
			must(t, bo.Open(local.Request{Friends: string(bo.Friends().All()[0].ID)}))
			bo.press("look")
			if saves, _ := bo.Shelf().Labels(); len(saves) != 1 || !saves[0].Over {
				t.Errorf("after two visits the saved games are %+v", saves)
			}
		})
	}
}

func TestTheTitleScreenSaysWhoseMoveItIsAndALinkLeadsBack(t *testing.T) {
	ann, bo, invitation := seatTwo(t, "midnight", "cuba")
	ann.until("a question", func() bool { bo.Update(time.Now()); return len(ann.State().Moves)+len(bo.State().Moves) > 0 })
	mover, other := ann, bo
	if len(bo.State().Moves) > 0 {
		mover, other = bo, ann
	}
	mover.Leave()
	mover.read("Your move")
	other.read("who is away")

	must(t, bo.Open(local.Request{Link: invitation}))
	bo.until("the table", func() bool { return bo.Table() != nil })
	if query := bo.State().Query; len(bo.Friends().All()) != 1 || strings.Contains(query, string(bo.Friends().All()[0].Token)) {
		t.Errorf("the invitation, opened again, led to %q and the bookmarks %+v", query, bo.Friends().All())
	}
	must(t, ann.Open(local.Request{Link: invitation}))
	ann.read("no longer opens a seat")
	if ann.Leave(); len(ann.Friends().All()) != 1 {
		t.Error("a link that opened nothing is listed")
	}
}

func TestTheGameLinksNeitherTheHostNorGosNetwork(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "brinkmanship/cmd/brinkmanship")
	list.Env, list.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := list.Output()
	must(t, err)
	packages := strings.Fields(string(out))
	if !slices.Contains(packages, "brinkmanship/engine/remote") {
		t.Fatalf("the client is not among %q", packages)
	}
	for _, path := range packages {
		if path == "net/http" || path == "brinkmanship/game/host" || strings.HasPrefix(path, "modernc.org") {
			t.Errorf("the game in the browser links %s", path)
		}
	}
}
