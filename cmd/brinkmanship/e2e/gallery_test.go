//go:build !js

package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

var galleryFolder = flag.String("gallery", "", "write a picture of every screen into this `folder`")

// lateGame is saves from the second half of one long game, in which the first seat is a person's.
type lateGame struct {
	// board has the most places to choose from, and buttons the most other answers.
	board, buttons, end []byte
	// shared is the first of those, with people in every seat.
	shared []byte
}

// galleryBot plays the games that are photographed. Random play leaves some boards nearly empty.
const galleryBot = "normal"

// playThrough plays a game to its end, and calls asked at each of the first seat's questions.
func playThrough(t *testing.T, entry game.Entry, seed uint64, others string, choose func(*match.Match) string, asked func(*match.Match)) *match.Match {
	players := slices.Repeat([]string{others}, entry.Info().Scenarios[0].Players())
	players[0] = rules.Human
	m, err := match.New(entry.Game, rules.Config{Seed: seed, Players: players})
	check(t, err)
	for m.Settle(); !m.Over(); m.Settle() {
		if m.Routine(rules.Orders{}) {
			continue
		}
		if m.State().Actor() == 0 {
			asked(m)
		}
		check(t, m.Play(choose(m)))
	}
	return m
}

func findLateGame(t *testing.T, entry game.Entry) (late lateGame) {
	const tries = 2
	profile, err := entry.Bot(galleryBot)
	check(t, err)
	think := func(m *match.Match) string {
		return m.State().Name(bot.Decide(profile.Play, m.State(), new(m.BotRand()), 0))
	}
	var seed uint64
	var record []rules.Played
	for try := range uint64(tries) {
		if moves := playThrough(t, entry, try, galleryBot, think, func(*match.Match) {}).Record(); len(moves) > len(record) {
			seed, record = try, moves
		}
	}
	length, repeat := len(record), func(m *match.Match) string { return record[len(m.Record())].Move }
	for _, others := range []string{rules.Human, galleryBot} {
		mostPlaces, mostButtons := 0, 0
		late.shared = late.board
		late.end = playThrough(t, entry, seed, others, repeat, func(m *match.Match) {
			if played := len(m.Record()); played < length/2 || played > length*19/20 {
				return
			}
			places, buttons := 0, 0
			for _, move := range m.State().Moves(nil) {
				if c := m.State().Describe(move); c.Role == rules.Main && c.Target.Kind == rules.Place {
					places++
				} else if c.Role == rules.Main && (c.Target.Kind == "" || c.Target.Kind == rules.Card) {
					buttons++
				}
			}
			if places >= mostPlaces {
				mostPlaces, late.board = places, m.Save()
			}
			if buttons >= mostButtons {
				mostButtons, late.buttons = buttons, m.Save()
			}
		}).Save()
	}
	return late
}

// photographer takes the pictures of one device.
type photographer struct {
	player
	prefix string
	taken  int
}

func (p *photographer) shoot(name string) {
	p.t.Helper()
	p.settle()
	p.frames()
	p.snap(name)
}

// snap is shoot for a screen that will not wait.
func (p *photographer) snap(name string) {
	p.t.Helper()
	p.taken++
	file := fmt.Sprintf("%s-%02d-%s.png", p.prefix, p.taken, strings.ToLower(strings.ReplaceAll(name, " ", "-")))
	check(p.t, os.WriteFile(filepath.Join(*galleryFolder, file), Run(p.Tab, chromedp.CaptureScreenshot()), 0o644))
}

// open photographs what a control leads to, if the screen has it.
func (p *photographer) open(key string) bool {
	p.t.Helper()
	present := slices.Contains(p.controls(key), key)
	if present {
		p.activate(key)
		p.shoot(key)
	}
	return present
}

// glance is open for something that Escape then closes.
func (p *photographer) glance(key string) {
	p.t.Helper()
	if p.open(key) {
		p.Do(chromedp.KeyEvent("\x1b"))
		// Closing it steps back in the browser's history, which would overtake a load.
		p.frames()
	}
}

// scrollOn photographs up to so many more screenfuls of what lies in the middle of the window.
func (p *photographer) scrollOn(name string, most int) {
	p.t.Helper()
	middle := Eval[spot](p.Tab, `({x: innerWidth / 2, y: innerHeight / 2})`)
	// Chromium scales a wheel's turn by an emulated density.
	turn := Eval[float64](p.Tab, `0.7 * innerHeight * devicePixelRatio`)
	// The pointer must not be left where it would bring up tips.
	defer p.Do(chromedp.MouseEvent("mouseMoved", 200, 4))
	for range most {
		before := Run(p.Tab, chromedp.CaptureScreenshot())
		_, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: input.DispatchMouseEventTypeMouseWheel, X: middle.X, Y: middle.Y, DeltaX: 0.001, DeltaY: turn,
		})
		check(p.t, err)
		if p.frames(); bytes.Equal(before, Run(p.Tab, chromedp.CaptureScreenshot())) {
			return
		}
		p.snap(name + " further")
	}
}

func (p *photographer) resume(save []byte) {
	p.t.Helper()
	p.store("gallery", save)
	p.visit("?save=gallery&speed=instant")
	p.settle()
}

func (p *photographer) table(late lateGame, touch bool) {
	p.resume(late.board)
	p.shoot("choice on the map")
	p.showTip(touch)
	p.showPlaceMenu(touch)
	p.showHint("hint on the map")
	for _, key := range []string{"list", "sheet"} {
		if p.open(key) {
			p.activate(key)
		}
	}
	for _, key := range p.controls("tab ")[1:] {
		p.open(key)
	}
	p.Do(chromedp.KeyEvent("1"))
	if touch {
		p.tap("zoom fit")
		p.shoot("whole map")
	}
	if p.open("overlay") {
		p.open(p.controls("overlay ")[2])
	}
	p.Do(chromedp.KeyEvent("n"))
	p.shoot("where things stand")
	p.open("earlier page")
	p.scrollOn("earlier page", 1)
	p.activate("read on")
	p.activate("menu")
	for _, key := range p.controls("page ") {
		p.open(key)
	}

	p.resume(late.buttons)
	p.shoot("choice of buttons")
	p.showHint("hint among buttons")
	for tries := 0; tries < 30 && len(p.moves()) > 0; tries++ {
		Eval[bool](p.Tab, `[...document.querySelectorAll("#moves button")].at(-1).click(), true`)
		p.settle()
		if len(p.controls("recap")) > 0 {
			p.shoot("after the others")
			p.glance("recap")
			break
		}
	}
	if p.resume(late.shared); p.settle().Screen == "hand-over" {
		p.shoot("hand-over")
	}
	p.resume(late.end)
	p.shoot("result")
	p.scrollOn("result", 2)
	p.showReview()
	p.activate("look")
	p.activate("menu")
	p.open("replay")
}

// showSpotlight watches bots until an event takes the centre of the table.
func (p *photographer) showSpotlight(entry game.Entry) {
	seats := slices.Repeat([]string{"random"}, entry.Info().Scenarios[0].Players())
	p.visit("?seed=3&speed=fast&game=" + entry.Info().ID + "&seats=" + strings.Join(seats, ","))
	p.Wait(`brinkmanship.status() && brinkmanship.locate("spotlight")`)
	p.snap("spotlight")
}

// showPlaceMenu photographs the list of moves on a place in view, if one has a list.
func (p *photographer) showPlaceMenu(touch bool) {
	key := Eval[string](p.Tab, `[...document.querySelectorAll("#moves button")].map(b => brinkmanship.next(b.dataset.move))
		.find(step => !step.plays && step.key.startsWith("target|place|") && brinkmanship.locate(step.key))?.key ?? ""`)
	if key == "" {
		return
	}
	if touch {
		p.rest(Eval[spot](p.Tab, fmt.Sprintf(`brinkmanship.locate(%q)`, key)), 20*time.Millisecond)
	} else {
		p.press(key)
		p.Do(chromedp.MouseEvent("mouseMoved", 200, 4))
	}
	p.shoot("menu on a place")
	p.Do(chromedp.KeyEvent("\x1b"))
}

func (p *photographer) showHint(name string) {
	p.activate("hint")
	p.Wait(`document.querySelector("#prompt").textContent.includes("Hint:")`)
	p.shoot(name)
	p.activate("hint")
}

// showReview photographs the coach at work, its review, and the replay of the costliest decision.
func (p *photographer) showReview() {
	if !p.open("review") {
		return
	}
	for working := true; working; time.Sleep(time.Second) {
		working = Eval[bool](p.Tab, `/going through|Weighing/.test(document.body.textContent)`)
	}
	p.shoot("review done")
	p.glance("mistake A")
	p.activate("close review")
}

// learning photographs a game's rules, its library, and the start of each lesson of its guide.
func (p *photographer) learning(id string) {
	p.visit("")
	p.glance("rules " + id)
	p.open("library " + id)
	p.open("filter Kind")
	p.activate(p.controls("only ")[2])
	p.open(p.controls("read ")[1])

	p.visit("?speed=instant&learn=" + id)
	for last := ""; ; {
		p.settle()
		lesson, _, _ := strings.Cut(Eval[string](p.Tab, `document.querySelector("#prompt").textContent`), " of ")
		if !strings.HasPrefix(lesson, "Lesson ") {
			break
		}
		if lesson != last {
			p.shoot(lesson)
		}
		if last = lesson; lesson == "Lesson 4" {
			p.glance("help")
			p.settle()
		}
		Eval[bool](p.Tab, `document.querySelector("#moves button").click(), true`)
	}
	p.shoot("after the guide")
}

// front photographs the title screen and what it opens, and a daily game from its start to its result.
func (p *photographer) front() {
	p.shoot("title")
	for _, key := range []string{"settings", "saves", "record", "about"} {
		p.glance(key)
	}
	p.visit("?speed=instant&daily=2026-12-29")
	p.shoot("daily game")
	address := Eval[string](p.Tab, `location.search`)
	p.activate("menu")
	p.open("notepad")
	p.visit("")
	p.shoot("title with a game")
	p.open("saves")
	p.visit(address)
	p.choose("menu", "resign")
	p.activate(p.controls("resign ")[0])
	p.shoot("daily result")
	p.open("share")
	p.visit("")
	p.open("record")
}

// showTip photographs the explanation of a lit place: by a long press, or by the keyboard's focus.
func (p *photographer) showTip(touch bool) {
	for _, move := range p.moves() {
		key := p.next(move).Key
		at := Eval[spot](p.Tab, fmt.Sprintf(`brinkmanship.locate(%q) ?? {}`, key))
		if !strings.HasPrefix(key, "target|place|") || at == (spot{}) {
			continue
		}
		if touch {
			p.hold(at)
		} else {
			p.tabTo(key)
		}
		p.shoot("tip")
		if touch {
			p.touch(input.DispatchTouchEventTypeTouchStart, 0, at)
			p.touch(input.DispatchTouchEventTypeTouchCancel, 0)
		} else {
			p.Do(chromedp.MouseEvent("mouseMoved", 200, 4))
		}
		return
	}
}

// TestGallery is `make gallery`. It checks only that every screen opens without an error.
func TestGallery(t *testing.T) {
	if *galleryFolder == "" {
		return
	}
	check(t, os.MkdirAll(*galleryFolder, 0o755))
	lateGames := map[string]lateGame{}
	for _, d := range devices {
		t.Run(d.name, func(t *testing.T) {
			// Each part has a browser of its own, so that it shows the same whether or not the others are taken.
			part := func(name string, take func(*photographer)) {
				t.Run(name, func(t *testing.T) { take(&photographer{player: sitDownAt(t, d, ""), prefix: d.name + "-" + name}) })
			}
			for _, entry := range game.All() {
				id := entry.Info().ID
				part(id, func(p *photographer) {
					if _, found := lateGames[id]; !found {
						lateGames[id] = findLateGame(p.t, entry)
					}
					p.open("new " + id)
					p.table(lateGames[id], d.touch)
					p.showSpotlight(entry)
				})
				part("learn-"+id, func(p *photographer) { p.learning(id) })
			}
			part("cardboard", (*photographer).cardboard)
			part("challenges", (*photographer).challenges)
			part("editor", (*photographer).editor)
			part("front", (*photographer).front)
			t.Run("friends", func(t *testing.T) {
				(&photographer{player: player{t: t}, prefix: d.name + "-friends"}).friends(d)
			})
		})
	}
	writeGalleryIndex(t)
}

func writeGalleryIndex(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(*galleryFolder, "*.png"))
	check(t, err)
	page := `<!doctype html><meta charset="utf-8"><title>Gallery</title><style>body{background:#333;color:#eee;font:14px sans-serif}` +
		`figure{display:inline-block;margin:8px}img{height:420px;display:block}</style>`
	for _, file := range files {
		page += fmt.Sprintf(`<figure><a href="%[1]s"><img src="%[1]s" alt="" loading="lazy"></a><figcaption>%[1]s</figcaption></figure>`, filepath.Base(file))
	}
	check(t, os.WriteFile(filepath.Join(*galleryFolder, "index.html"), []byte(page), 0o644))
}
