package newcoldwar

import "testing"

// The permanent events of Annex III.

// happens has a power play a card for OPs and give them up, so that only its event counts.
func (g *fixture) happens(p power, id string) {
	g.t.Helper()
	g.reveals(p.id() + " ops " + id)
	g.play("forfeit")
}

// nextTurn goes on to round 1 of the next turn, with no deal.
func (g *fixture) nextTurn() {
	g.t.Helper()
	g.finishTurn()
	g.round = 1
	g.choosing(0)
}

func TestTheConsensusKeepsRivalsOutOfTaiwanUntilItIsCancelled(t *testing.T) {
	g := setUp(t)
	g.reveals("china event consensus-of-1992")
	g.set("turn 3")
	g.nextTurn()
	g.event(russia, "take taiwan")
	g.want("empty taiwan")
	g.spend(us, 4)
	g.refuses("control taiwan", "destabilise taiwan")
	g.explains("", "taiwan", "Consensus of 1992 keeps the US out")
	g.spend(china, 2)
	g.offers("control taiwan")

	g.event(us, "cancel consensus-of-1992")
	g.spend(eu, 2)
	g.offers("control taiwan")
}

func TestChinaIsKeptOutOfJapan(t *testing.T) {
	g := setUp(t)
	g.happens(us, "china-japan-relationship")
	g.spend(china, 4)
	g.refuses("control japan")
	g.spend(russia, 4)
	g.offers("control japan")
}

func TestDissentStopsChinasTracksForTwoTurns(t *testing.T) {
	g := setUp(t, "turn 4; russia: media-reserve 1")
	g.happens(us, "chinese-dissent")
	for range 2 {
		g.spend(china, 4)
		g.refuses("prestige", "media", "media-reserve")
		g.event(china, "prestige +1\nmedia +1\nmedia-reserve")
		g.want("media 0; china: prestige 0, no media-reserve")
		g.nextTurn()
	}
	g.spend(china, 4)
	g.offers("prestige", "media", "media-reserve")
}

func TestAStandingConflictDestabilisesForGoodAndItsModifierOutlivesAScoring(t *testing.T) {
	for _, c := range []struct {
		card, country, region string
		cost                  int
	}{{"israeli-palestinian-conflict", "israel", "middle-east", 3}, {"farc", "colombia", "south-america", 2}} {
		g := setUp(t, "turn 3; us: countries "+c.country, "blue-tokens "+c.country)
		g.happens(eu, c.card)
		g.want("no blue-tokens")
		g.nextTurn()
		g.equal("the US modifier", g.modifier(us, g.regionNamed(c.region)), -1)
		g.spend(us, 1)
		g.refuses("stabilise "+c.country, "remove-token "+c.country)
		for _, move := range []string{"oust ", "control "} {
			g.spend(russia, 4, move+c.country)
			g.hasLeft(russia, 4-c.cost)
		}
	}
}

func TestNetanyahuEndsTheConflictAndBarsOpsForTheTurn(t *testing.T) {
	g := setUp(t, "turn 7")
	g.happens(eu, "israeli-palestinian-conflict")
	g.reveals("us event netanyahu")
	g.equal("the US modifier", g.modifier(us, g.regionNamed("middle-east")), 0)
	g.spend(russia, 4)
	g.refuses("control iran", "control syria")
	g.event(russia, "ops 2")
	g.refuses("control iran", "control syria")
	g.event(russia, "take syria")
	g.want("russia: holds syria")
	g.nextTurn()
	g.spend(russia, 4)
	g.offers("control iran")
}

func TestAnEventMayNeedAnEarlierOne(t *testing.T) {
	g := setUp(t, "turn 4")
	g.reveals("china ops afghanistan-and-iraq-wars")
	g.spends(china, 1, "forfeit")
	g.want("us: no countries")
	g.reveals("eu event september-11")
	g.happens(china, "afghanistan-and-iraq-wars")
	g.want("us: countries afghanistan iraq")
}

func TestSanctionsBlockGazpromForTheDecade(t *testing.T) {
	g := setUp(t, "turn 5")
	g.happens(us, "western-sanctions")
	for _, offered := range [][]string{{"ops gazprom"}, {"ops gazprom"}, {"ops gazprom", "event gazprom"}} {
		g.give(russia, "gazprom")
		g.choosing(only(russia))
		g.offersOnly(offered...)
		g.nextTurn()
	}
}

func TestTheKurdishConflictTakesTurkeyOutOfOrbit(t *testing.T) {
	g := setUp(t, "us: countries turkey")
	g.reveals("russia event kurdish-conflict")
	g.spend(russia, 4, "coup turkey")
	g.rests()
	g.want("russia: vp 22; us: prestige 0")
	g.equal("Turkey's VP", g.regionVP(russia, g.regionNamed("europe")), 2)
}

func TestPeaceTalksCloseARegionToCardsPlayedForOps(t *testing.T) {
	g := setUp(t)
	g.reveals("eu event peace-talks")
	g.play("region africa")
	for _, p := range powers {
		g.spend(p, 1)
		g.refuses("control chad")
	}
	g.explains("", "chad", "Peace Talks keeps Russia out")
	g.reveals("us event war-lords")
	g.play("control niger")
	g.nextTurn()
	g.spend(eu, 1)
	g.offers("control chad")
}

func TestFakeNewsBendsOneCheckOrOneScoringAndMovesNoMarker(t *testing.T) {
	g := setUp(t, "turn 8; us: prestige 2; eu: prestige 2; china: prestige 4")
	g.reveals("us event fake-news")
	g.play("option 1")
	g.finishTurn()
	g.want("us: vp 24; eu: vp 20, prestige 2, reserve 1; china: vp 27, prestige 4; no lasting")

	g = setUp(t, "turn 9, media 1")
	g.reveals("china event fake-news")
	g.play("option 2")
	g.finishTurn()
	g.asks(china, "media-move")
	g.want("media 1, no lasting")
}
