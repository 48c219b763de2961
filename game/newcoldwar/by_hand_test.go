package newcoldwar

import "testing"

func TestABotValuesACardPlayedByHandByItsSideAlone(t *testing.T) {
	b := *builtIn().board
	b.cards = append([]card(nil), b.cards...)
	for _, c := range []struct {
		kind       cardKind
		owner      Power
		gainer     Power
		ops, worth int8
	}{
		{ordinary, US, US, 3, 3}, {ordinary, Russia, Russia, 2, 2}, {ordinary, Nobody, US, 2, 2},
		{negative, Russia, Russia, 2, -2}, {crisis, China, China, 0, -MaxOps},
	} {
		b.cards[0] = card{ID: "own", Name: "Own", ByHand: true, Decade: 1, Ops: c.ops, kind: c.kind, owner: c.owner}
		s := &state{fixedState: fixedState{board: &b, scenario: &b.scenarios[0]}}
		s.prepareBoard()
		Try(s).Resolve(US, Play{Card: 0, Mode: ForEvent}, US)
		for _, p := range Powers {
			if want := openingVP + int16(c.worth*oneIf(p == c.gainer)); s.powers[p].vp != want || Read(s).Question() != AtReveal {
				t.Errorf("%+v: the trial gives %s %d VP, not %d, or has not ended", c, p.ID(), s.powers[p].vp, want)
			}
		}
	}
}
