package table

import (
	"math"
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
	*seating
	tabs *tabs

	// targets are what the latest entries name, and the places whose pieces changed.
	targets map[rules.Target]bool
	// arrival animates them, and shown is how long they stay marked.
	arrival, shown ui.Tween
	// dealt animates a new card, and rolled new dice.
	dealt, rolled ui.Tween
	card          string
	flights       []flight
	tickers       ui.Tickers
	// pieces is the last census, if counted is set.
	pieces  census
	counted bool
}

// settle ends every animation at once.
func (n *news) settle() {
	n.arrival, n.dealt, n.rolled, n.flights, n.tickers = ui.Tween{}, ui.Tween{}, ui.Tween{}, nil, ui.Tickers{}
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

// pointAt rings a target, at any speed.
func (n *news) pointAt(target rules.Target) {
	now := time.Now()
	n.targets, n.arrival, n.shown = map[rules.Target]bool{target: true}, ui.Tween{Start: now, Length: n.motion(pulseTime)}, ui.Tween{Start: now, Length: ringTime}
}

// take notes what the latest update has changed. now is zero for the first, which makes no sound.
func (n *news) take(now time.Time, changedHands bool) {
	tween := func(d time.Duration) ui.Tween { return ui.Tween{Start: now, Length: n.motion(d)} }
	face, resolving := n.board.Card()
	dealt := face.ID != n.card && !changedHands
	if n.card = face.ID; dealt {
		n.dealt = tween(dealTime)
		n.tabs.giveBack()
	}
	changes, fresh := n.movedPieces(changedHands), n.latestNews()
	if len(changes)+len(fresh) == 0 {
		return
	}
	n.targets = map[rules.Target]bool{}
	n.arrival, n.shown = tween(pulseTime), ui.Tween{Start: now, Length: n.app.Settings().Speed.Scale(ringTime)}
	ended, _ := n.endedDigest(len(fresh))
	for _, e := range slices.Concat(ended.Lines, fresh) {
		for _, target := range e.About {
			n.targets[target] = true
		}
	}
	for _, c := range changes {
		n.targets[rules.Target{Kind: rules.Place, ID: c.place}] = true
	}
	switch {
	case now.IsZero():
	case n.over():
		n.app.Play(endSound)
	case slices.ContainsFunc(fresh, showsDice):
		n.rolled = tween(rollTime)
		n.soundMove(diceSound)
	case dealt && resolving:
		n.soundMove(cardSound)
	case len(changes) > 0:
		n.soundMove(pieceSound)
	}
	if flying := tween(flightTime); flying.Length > 0 {
		n.flights = append(n.flights, flightsOf(changes, flying)...)
	}
	if ids := n.ids(n.tabs.current().Holds); n.shape.compact && n.running() && n.shown.Length > 0 && len(ids) > 0 {
		n.tabs.reveal(ids)
	}
}

// drawDice sets dice as tall as the box from its left, and returns the width taken. New ones tumble first.
func (news *news) drawDice(n *ui.Node, f *ui.Frame, box ui.Rect, faces []int) float64 {
	const turns = 7
	dice, step, left := n.Add(&ui.Node{Part: ui.Unread}), box.H*1.16, 1-news.rolled.Progress(f)
	for i, face := range faces {
		if turn := int(left * turns); turn > 0 {
			face = (face+turn*5+i)%6 + 1
		}
		hop := left * math.Abs(math.Sin(left*3*math.Pi+float64(i))) * box.H / 2
		dice.Die(ui.Box(box.X+float64(i)*step, box.Y-hop, box.H, box.H), face)
	}
	return step * float64(len(faces))
}
