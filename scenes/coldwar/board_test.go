package coldwar

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/coldwar"
	"brinkmanship/scenes/board/boardtest"
	"brinkmanship/scenes/parts/cards"
)

var plateRoom = ui.Box(0, 0, 104, 53)

func opening(t *testing.T, seed uint64) (*Board, *match.Match) {
	t.Helper()
	b, err := NewBoard()
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.Find("coldwar")
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.New(g, rules.Config{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	b.Show(seat.ViewOf(m.State().View(0)))
	return b, m
}

func TestTheTopBarRanksByScoreAndNotByCash(t *testing.T) {
	b, _ := opening(t, 1)
	read := func(who rules.Seat) string {
		n := ui.NewNode(ui.Box(0, 0, 56, 32))
		b.Score(n, who)
		return strings.Join(slices.Sorted(slices.Values(n.Words())), " ")
	}
	for i := range b.view.Powers {
		b.view.Powers[i].Points, b.view.Powers[i].Score.Total = 40-i, 60
	}
	if got, want := read(0), "40 60 SP"; got != want {
		t.Errorf("with all level it reads %q, want %q", got, want)
	}
	b.view.Powers[3].Score.Total, b.view.Powers[0].Score.Total = 75, 52
	for who, want := range []string{"40 4th 52 SP", "2nd 39 60 SP", "2nd 38 60 SP", "1st 37 75 SP"} {
		if got := read(rules.Seat(who)); got != want {
			t.Errorf("seat %d reads %q, want %q", who, got, want)
		}
	}
}

func TestNoPlatesOverlap(t *testing.T) {
	b, _ := opening(t, 1)
	for _, size := range boardtest.Sizes {
		size.Y -= deskHeight
		plates, _, _ := b.world.Plates(size)
		if len(plates) != len(b.guide.Places) {
			t.Fatalf("%d plates for %d places", len(plates), len(b.guide.Places))
		}
		boardtest.Apart(t, append(plates, phasesBox), ui.Sized(size), 4)
	}
}

func TestEveryPieceShowsOnACrowdedPlate(t *testing.T) {
	heavy := coldwar.PiecesView{Diplomats: 2, Agents: 1, Military: 2, Politics: "alliance", Industry: "factory"}
	light := coldwar.PiecesView{Diplomats: 1, Politics: "faction"}
	for _, c := range []struct {
		pieces   [4]coldwar.PiecesView
		smallest float64
	}{
		{[4]coldwar.PiecesView{light, light, light, light}, 16},
		{[4]coldwar.PiecesView{heavy, light, {}, light}, 13},
		{[4]coldwar.PiecesView{heavy, heavy, heavy, heavy}, 7},
	} {
		b, _ := opening(t, 1)
		i := b.places["congo"]
		b.view.Places[i].Pieces = c.pieces
		pills, room := b.pillsOf(i), plateRoom
		room.CutTop(plateHeader)
		boxes, _ := arrangePills(pills, room.Inset(plateMargin, plateMargin), tallestPill)
		boardtest.Apart(t, boxes, room, 1)
		if boxes[0].H < c.smallest {
			t.Errorf("%d pills are drawn %.1f high, want at least %.0f", len(pills), boxes[0].H, c.smallest)
		}
	}
}

func TestAPlateNamesEachPowerByItsInitial(t *testing.T) {
	b, _ := opening(t, 1)
	i := b.places["congo"]
	place := &b.view.Places[i]
	place.Value, place.Vital, place.NoIncome = 4, "soviet-union", true
	place.Pieces[0].Agents, place.Pieces[3].Diplomats = 2, 1
	plate, held := b.drawPlate(plateRoom, i, false)
	plate.Add(held)
	if got, want := strings.Join(plate.Words(), " "), "4 Congo N 2 S W NO INCOME"; got != want {
		t.Errorf("the plate reads %q, want %q", got, want)
	}
}

func TestEveryCardFits(t *testing.T) {
	const window = 638
	b, _ := opening(t, 1)
	if want := len(b.guide.Cards) + len(b.guide.Events); len(b.faces) != want {
		t.Fatalf("%d faces for %d cards", len(b.faces), want)
	}
	for _, face := range b.faces {
		whole := face.Whole()
		if boardtest.Legible(t, whole); whole.Box.H > window {
			t.Errorf("%s is %.0f high", face.Name, whole.Box.H)
		}
	}
	for _, card := range b.guide.Cards {
		boardtest.Legible(t, b.drawPile(pile{cards: []coldwar.PlayedCard{{Card: card.ID, Power: "western-europe"}}}, 131, 1))
	}
}

func TestEveryPieceHasAnIconAndAName(t *testing.T) {
	b, _ := opening(t, 1)
	for kind := range icons {
		if kind != "link" && !slices.ContainsFunc(b.guide.Pieces, func(p coldwar.PieceGuide) bool { return p.ID == kind }) {
			t.Errorf("the guide has no %s", kind)
		}
	}
	for _, piece := range b.guide.Pieces {
		if icons[piece.ID] == 0 {
			t.Errorf("%s has no icon", piece.ID)
		}
	}
}

// TestPanelsAndTipsFitThroughAGame looks at every chain, auction and offer of random games, and at each place every turn.
func TestPanelsAndTipsFitThroughAGame(t *testing.T) {
	const deepestPanel = 290
	chains, auctions, offers := 0, 0, 0
	for seed := range uint64(2) {
		b, m := opening(t, seed)
		rng, turn := rules.Rand(seed), 0
		for m.Settle(); !m.Over(); m.Settle() {
			s := m.State()
			b.Show(seat.ViewOf(s.View(s.Actor())))
			n, area := &ui.Node{}, ui.Box(0, 0, cards.Width, 0)
			if v := b.view; v.Offer != nil {
				b.buildOffer(n, &area, v.Offer)
				offers++
			} else if v.Chain != nil {
				b.buildChain(n, &area, v.Chain)
				chains++
			} else if v.Auction != nil {
				b.buildAuction(n, &area, v.Auction)
				auctions++
			}
			if boardtest.Legible(t, n); area.Y > deepestPanel {
				t.Fatalf("a panel is %.0f high: %q", area.Y, n.Words())
			}
			if s.Turn() > turn {
				turn = s.Turn()
				for i, place := range b.guide.Places {
					boardtest.Legible(t, b.Explain(rules.Target{Kind: rules.Place, ID: place.ID}).Node())
					plate, held := b.drawPlate(plateRoom, i, false)
					boardtest.Legible(t, plate)
					boardtest.Legible(t, held)
				}
			}
			moves := s.Moves(nil)
			if err := m.Play(s.Name(moves[rng.IntN(len(moves))])); err != nil {
				t.Fatal(err)
			}
		}
	}
	if chains == 0 || auctions == 0 || offers == 0 {
		t.Errorf("saw %d chains, %d auctions and %d offers", chains, auctions, offers)
	}
}

func TestTheDialTakesOnlySums(t *testing.T) {
	b, _ := opening(t, 1)
	for name, want := range map[string]bool{"bid 13": true, "bid-up-to 20": true, "amount 7": true, "amount 0": false, "draw 2": false, "pass": false} {
		if got := b.Offers(seat.Option{Name: name}); got != want {
			t.Errorf("%q is on the dial: %t, want %t", name, got, want)
		}
	}
}
