package scenes

import (
	"slices"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
)

// How long things take at normal speed.
const (
	dealTime   = 260 * time.Millisecond
	rollTime   = 480 * time.Millisecond
	pulseTime  = 350 * time.Millisecond
	flightTime = 650 * time.Millisecond
	tickTime   = 1100 * time.Millisecond
	ringTime   = 2 * time.Second
)

// news is what has just happened.
type news struct {
	// upTo is the length of the log when it came, and viewer whose log that was.
	upTo   int
	viewer rules.Seat
	// targets are what the latest entries name, and the places whose pieces changed.
	targets map[rules.Target]bool
	// arrival animates them, and shown is how long they stay marked.
	arrival, shown ui.Tween
	// dealt animates a new card, and rolled new dice.
	dealt, rolled ui.Tween
	card          string
	pieces        census
	flights       []flight
}

// settle ends every animation at once.
func (n *news) settle() {
	n.arrival, n.dealt, n.rolled, n.flights = ui.Tween{}, ui.Tween{}, ui.Tween{}, nil
}

// ids lists the targets of a kind.
func (n *news) ids(kind rules.TargetKind) (ids []string) {
	for target := range n.targets {
		if kind != "" && target.Kind == kind {
			ids = append(ids, target.ID)
		}
	}
	return ids
}

// motion is how long an animation takes, which is no time for someone who wants none.
func (t *table) motion(normal time.Duration) time.Duration {
	if settings := t.app.shelf.Settings; settings.Moves(t.app.stage.Device().Calm) {
		return settings.Speed.Scale(normal)
	}
	return 0
}

// pointAt rings a target, at any speed.
func (t *table) pointAt(target rules.Target) {
	now, n := time.Now(), &t.news
	n.targets, n.arrival, n.shown = map[rules.Target]bool{target: true}, ui.Tween{Start: now, Length: t.motion(pulseTime)}, ui.Tween{Start: now, Length: ringTime}
}

func (t *table) noteNews(now time.Time) {
	s, n := t.session, &t.news
	tween := func(d time.Duration) ui.Tween { return ui.Tween{Start: now, Length: t.motion(d)} }
	face, resolving := t.board.Card()
	dealt := face.ID != n.card
	if dealt {
		n.card, n.dealt = face.ID, tween(dealTime)
		if t.borrowedTab {
			t.tab, t.borrowedTab = 0, false
		}
	}
	before, upTo, sameViewer := n.pieces, n.upTo, n.viewer == s.Viewer && !now.IsZero()
	n.pieces, n.upTo, n.viewer = t.takeCensus(), len(s.Log), s.Viewer
	if !sameViewer {
		// What differs between two seats' views has not moved.
		before, upTo, t.tickers = n.pieces, min(s.Fresh, len(s.Log)), ui.Tickers{}
	}
	changes, fresh := n.pieces.since(before), s.Log[min(upTo, len(s.Log)):]
	if len(changes)+len(fresh) == 0 {
		return
	}
	n.targets = map[rules.Target]bool{}
	n.arrival, n.shown = tween(pulseTime), ui.Tween{Start: now, Length: t.app.shelf.Settings.Speed.Scale(ringTime)}
	for _, e := range fresh {
		for _, span := range e.Text.Spans() {
			n.targets[span.Target] = true
		}
	}
	for _, c := range changes {
		n.targets[rules.Target{Kind: rules.Place, ID: c.place}] = true
	}
	switch {
	case now.IsZero():
	case s.Match.Over():
		t.app.sound(endSound)
	case slices.ContainsFunc(fresh, showsDice):
		n.rolled = tween(rollTime)
		t.app.soundMove(diceSound)
	case dealt && resolving:
		t.app.soundMove(cardSound)
	case len(changes) > 0:
		t.app.soundMove(pieceSound)
	}
	if flying := tween(flightTime); flying.Length > 0 {
		n.flights = append(n.flights, flightsOf(changes, flying)...)
	}
	if ids := n.ids(t.tabs[t.tab].Holds); t.small.on && s.Running() && n.shown.Length > 0 && len(ids) > 0 {
		t.reveal(ids)
	}
}
