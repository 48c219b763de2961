package table

import (
	"math"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/story"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/press"
)

// How long the dice tumble and the result stays, at normal speed.
const (
	suspenseTime = 1400 * time.Millisecond
	landingTime  = 220 * time.Millisecond
	outcomeTime  = 2600 * time.Millisecond
	// glanceTime takes the place of outcomeTime for what is neither momentous nor the viewer's concern.
	glanceTime = 1500 * time.Millisecond
)

const spotlightKey = "spotlight"

// spotlight gives the centre of the table to an event that matters. If dice decide it, the update that
// tells of it is held back while they tumble, so that neither the map nor the log gives the result away.
type spotlight struct {
	*seating
	tabs *tabs
	desk *press.Desk

	story story.Story
	dice  []int
	// stays is how long its result is shown, at normal speed.
	stays time.Duration
	// stakes is the move that the person made, with its odds, if that is what the dice are for.
	stakes string
	// held is the update that waits for the dice to land.
	held              *seat.Update
	suspense, outcome ui.Tween
	landing           ui.Tween
	// wasOn is whether it had the centre in the last frame.
	wasOn bool
}

func ended(t ui.Tween, now time.Time) bool { return now.Sub(t.Start) >= t.Length }

// isOn reports whether the spotlight has the centre of the table.
func (s *spotlight) isOn(now time.Time) bool { return s.held != nil || !ended(s.outcome, now) }

// noteMove is told of each move that the person makes.
func (s *spotlight) noteMove(o seat.Option) {
	if s.outcome = (ui.Tween{}); o.Percent > 0 {
		s.stakes = o.Label + " · " + percent(o.Percent) + " to succeed"
	} else if o.Role != rules.Pass && o.Role != rules.Done {
		s.stakes = ""
	}
}

// offer shows it an update that has just come, and reports whether it keeps that back.
func (s *spotlight) offer(u seat.Update, now time.Time) (held bool) {
	speed := s.app.Settings().Speed
	if now.IsZero() || u.News == 0 || u.Seat != s.told.Seat || u.Kept != len(s.log) || u.Replay != nil || u.Lesson != 0 || speed == settings.Instant {
		return false
	}
	log := slices.Concat(s.log, u.Events)
	from := len(log) - min(u.News, len(log))
	viewer := story.Viewer{Seat: u.Seat}
	if s.told.Standing != nil {
		viewer.Holders = s.told.Standing.Holders
	}
	centrepiece, found := story.Centrepiece(log, from, viewer)
	if slices.ContainsFunc(log[from:], func(e rules.Entry) bool { return e.Level != rules.Line }) && !found {
		s.stakes = ""
	}
	if !found {
		return false
	}
	s.story, s.dice = centrepiece, decidingDice(log[from:], centrepiece.Entry)
	if s.stays = glanceTime; centrepiece.Weight == rules.Momentous || viewer.Touches(centrepiece) {
		s.stays = outcomeTime
	}
	s.stays += letterPause * time.Duration(len(press.Sequel(centrepiece)))
	if places := centrepiece.IDs(rules.Place); len(places) > 0 && s.tabs.current().Map != nil {
		s.tabs.reveal(places)
	}
	if len(s.dice) == 0 || u.Chance != "" || s.motion(suspenseTime) == 0 {
		s.land(now)
		return false
	}
	s.held, s.suspense, s.outcome = &u, ui.Tween{Start: now, Length: s.motion(suspenseTime)}, ui.Tween{}
	s.app.Play(suspenseSound)
	return true
}

// decidingDice are the last that were rolled in some news, up to one of its events.
func decidingDice(news []rules.Entry, event rules.Entry) (dice []int) {
	for _, e := range news {
		if len(e.Dice) > 0 || e.Level != rules.Line {
			dice = e.Dice
		}
		if e.Equal(event) {
			break
		}
	}
	return dice
}

// release returns the update that was held back, once the dice have landed or if it is wanted at once.
func (s *spotlight) release(now time.Time, atOnce bool) (u seat.Update, released bool) {
	if s.held == nil || !atOnce && !ended(s.suspense, now) {
		return seat.Update{}, false
	}
	u, s.held = *s.held, nil
	s.land(now)
	return u, true
}

func (s *spotlight) land(now time.Time) {
	s.outcome = ui.Tween{Start: now, Length: s.app.Settings().Speed.Scale(s.stays)}
	s.landing = ui.Tween{Start: now, Length: s.motion(landingTime)}
}

// skip lands the dice, or else clears the centre.
func (s *spotlight) skip() { s.suspense, s.outcome = ui.Tween{}, ui.Tween{} }

// subject names what the story is about without saying how it ends.
func (s *spotlight) subject() string {
	if places := s.story.IDs(rules.Place); len(places) > 0 && s.story.Kind != rules.Headline {
		if tip := s.board.Explain(rules.Target{Kind: rules.Place, ID: places[0]}); tip != nil {
			return tip.Title
		}
	}
	return s.story.Setting.Text.Plain()
}

// draw sets the story at the foot of the board, or at its head if the place concerned lies there.
func (s *spotlight) draw(root *ui.Node, f *ui.Frame, boardBox ui.Rect, skip func()) {
	const padding, widest = 12, 640
	rolling := s.held != nil
	if !rolling && !s.outcome.Running(f) {
		return
	}
	width := min(widest, boardBox.W-16)
	picture := ui.Box(padding, padding, math.Round(width/4.5), math.Round(width/6))
	body, area := &ui.Node{}, ui.Box(picture.Right()+padding, padding-2, width-picture.Right()-2*padding, 0)
	topic, words, size, pictured := s.story.Topic(), press.Headline(s.story), min(25, width/21), s.story
	if rolling {
		// Only a card is pictured, since an emblem or a side's colour could give the result away.
		topic, words, pictured = "In the balance", s.subject(), story.Story{Entry: rules.Entry{Seat: rules.Nobody}}
		if s.story.Kind == rules.Headline {
			pictured.Kind, pictured.Setting = rules.Headline, s.story.Setting
		}
	}
	s.desk.Illustrate(body, picture, pictured)
	body.Paragraph(&area, ui.Bold.At(11.5, ui.Rust), strings.ToUpper(topic))
	area.CutTop(body.Text(area.X, area.Y+3, ui.Flow([]ui.Run{{Words: words, Style: ui.Title.At(size, ui.Ink)}}, area.W, size*1.2)) + 6)
	if sequel := press.Sequel(s.story); sequel != "" && !rolling {
		body.Paragraph(&area, ui.Regular.At(13, ui.Ink), sequel)
	}
	if s.stakes != "" && len(s.dice) > 0 && s.story.Seat == s.told.Seat {
		body.Paragraph(&area, ui.Regular.At(13, ui.FadedInk), s.stakes)
	}
	if len(s.dice) > 0 {
		s.drawDice(body, f, area.CutTop(52).Inset(0, 6), rolling)
	}
	box := ui.Box(boardBox.Centre().X-width/2, 0, width, max(area.Y-4, picture.Bottom())+padding)
	box.Y = max(boardBox.Y, boardBox.Bottom()-box.H-44)
	if s.covers(root, box) {
		box.Y = boardBox.Y + 12
	}
	if !rolling {
		box.Y += 14 * (1 - s.landing.Progress(f))
	}
	n := root.Add(&ui.Node{Key: spotlightKey, Box: box, Solid: true, Glow: 8, Minor: true, OnClick: skip, Part: ui.Unread})
	n.Shadow(n.Bounds().Inset(-8, -8).Moved(0, 4), 16, ui.Fade(ui.Black, 0.8))
	n.Fill(n.Bounds(), 8, ui.Paper)
	n.Outline(n.Bounds(), 8, 2, s.desk.Ink(pictured))
	n.Add(body)
}

// covers reports whether a box would hide a place that the story is about.
func (s *spotlight) covers(root *ui.Node, box ui.Rect) bool {
	return slices.ContainsFunc(s.story.IDs(rules.Place), func(id string) bool {
		plate, shown := root.Where(board.TargetKey(rules.Target{Kind: rules.Place, ID: id}))
		return shown && plate.Overlaps(box)
	})
}

func (s *spotlight) drawDice(n *ui.Node, f *ui.Frame, box ui.Rect, rolling bool) {
	const turns = 16
	tray := n.Child(box)
	side := min(box.H, box.W/float64(len(s.dice))/1.2)
	progress := 1.0
	if rolling {
		progress = s.suspense.Progress(f)
	}
	for i, face := range s.dice {
		hop := 0.0
		if rolling {
			// What shows while they tumble has nothing to do with how they land.
			face, hop = (int(progress*turns)*(5+6*i)+2*i)%6+1, (1-progress)*math.Abs(math.Sin(progress*4*math.Pi+float64(i)))*10
		}
		die := ui.Box(float64(i)*side*1.2, -hop, side, side)
		tray.Fill(die.Inset(-1.5, -1.5), side/5, ui.Ink)
		tray.Die(die, face)
	}
}
