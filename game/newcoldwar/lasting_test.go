package newcoldwar

import "testing"

// The permanent events of Annex III.

// happens has a power play a card for OPs and give them up, so that only its event counts.
func (g *fixture) happens(p Power, id string) {
	g.T.Helper()
	g.reveals(p.ID() + " ops " + id)
	g.play("forfeit")
}

// nextTurn goes on to round 1 of the next turn, with no deal.
func (g *fixture) nextTurn() {
	g.T.Helper()
	g.finishTurn()
	g.round = 1
	g.choosing(0)
}

func TestTheConsensusKeepsRivalsOutOfTaiwanUntilItIsCancelled(t *testing.T) {
	g := setUp(t)
	g.reveals("china event consensus-of-1992")
	g.set("turn 3")
	g.nextTurn()
	g.event(Russia, "take taiwan")
	g.want("empty taiwan")
	g.spend(US, 4)
	g.Refuses("control taiwan", "destabilise taiwan")
	g.Explains("", "taiwan", "Consensus of 1992 keeps the US out")
	g.spend(China, 2)
	g.Offers("control taiwan")

	g.event(US, "cancel consensus-of-1992")
	g.spend(EU, 2)
	g.Offers("control taiwan")
}

func TestChinaIsKeptOutOfJapan(t *testing.T) {
	g := setUp(t)
	g.happens(US, "china-japan-relationship")
	g.spend(China, 4)
	g.Refuses("control japan")
	g.spend(Russia, 4)
	g.Offers("control japan")
}

func TestDissentStopsChinasTracksForTwoTurns(t *testing.T) {
	g := setUp(t, "turn 4; russia: media-reserve 1")
	g.happens(US, "chinese-dissent")
	for range 2 {
		g.spend(China, 4)
		g.Refuses("prestige", "media", "media-reserve")
		g.event(China, "prestige +1\nmedia +1\nmedia-reserve")
		g.want("media 0; china: prestige 0, no media-reserve")
		g.nextTurn()
	}
	g.spend(China, 4)
	g.Offers("prestige", "media", "media-reserve")
}

func TestAStandingConflictDestabilisesForGoodAndItsModifierOutlivesAScoring(t *testing.T) {
	for _, c := range []struct {
		card, country, region string
		cost                  int
	}{{"israeli-palestinian-conflict", "israel", "middle-east", 3}, {"farc", "colombia", "south-america", 2}} {
		g := setUp(t, "turn 3; us: countries "+c.country, "blue-tokens "+c.country)
		g.happens(EU, c.card)
		g.want("no blue-tokens")
		g.nextTurn()
		g.Equal("the US modifier", g.modifier(US, g.regionNamed(c.region)), -1)
		g.spend(US, 1)
		g.Refuses("stabilise "+c.country, "remove-token "+c.country)
		for _, move := range []string{"oust ", "control "} {
			g.spend(Russia, 4, move+c.country)
			g.hasLeft(Russia, 4-c.cost)
		}
	}
}

func TestNetanyahuEndsTheConflictAndBarsOpsForTheTurn(t *testing.T) {
	g := setUp(t, "turn 7")
	g.happens(EU, "israeli-palestinian-conflict")
	g.reveals("us event netanyahu")
	g.Equal("the US modifier", g.modifier(US, g.regionNamed("middle-east")), 0)
	g.spend(Russia, 4)
	g.Refuses("control iran", "control syria")
	g.event(Russia, "ops 2")
	g.Refuses("control iran", "control syria")
	g.event(Russia, "take syria")
	g.want("russia: holds syria")
	g.nextTurn()
	g.spend(Russia, 4)
	g.Offers("control iran")
}

func TestAnEventMayNeedAnEarlierOne(t *testing.T) {
	g := setUp(t, "turn 4")
	g.reveals("china ops afghanistan-and-iraq-wars")
	g.spends(China, 1, "forfeit")
	g.want("us: no countries")
	g.reveals("eu event september-11")
	g.happens(China, "afghanistan-and-iraq-wars")
	g.want("us: countries afghanistan iraq")
}

func TestSanctionsBlockGazpromForTheDecade(t *testing.T) {
	g := setUp(t, "turn 5")
	g.happens(US, "western-sanctions")
	for _, offered := range [][]string{{"ops gazprom"}, {"ops gazprom"}, {"ops gazprom", "event gazprom"}} {
		g.give(Russia, "gazprom")
		g.choosing(Only(Russia))
		g.OffersOnly(offered...)
		g.nextTurn()
	}
}

func TestTheKurdishConflictTakesTurkeyOutOfOrbit(t *testing.T) {
	g := setUp(t, "us: countries turkey")
	g.reveals("russia event kurdish-conflict")
	g.spend(Russia, 4, "coup turkey")
	g.rests()
	g.want("russia: vp 22; us: prestige 0")
	g.Equal("Turkey's VP", g.regionVP(Russia, g.regionNamed("europe")), 2)
}

func TestPeaceTalksCloseARegionToCardsPlayedForOps(t *testing.T) {
	g := setUp(t)
	g.reveals("eu event peace-talks")
	g.play("region africa")
	for _, p := range Powers {
		g.spend(p, 1)
		g.Refuses("control chad")
	}
	g.Explains("", "chad", "Peace Talks keeps Russia out")
	g.reveals("us event war-lords")
	g.play("control niger")
	g.nextTurn()
	g.spend(EU, 1)
	g.Offers("control chad")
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
	g.asks(China, "media-move")
	g.want("media 1, no lasting")
}

// 2.1.2.2
func TestNoEventReachesARegionThatItsPlayerCannotEnter(t *testing.T) {
	const locks = "china: locked middle-east central-america south-america africa; us: countries chad laos; blue-tokens chad"
	g := setUp(t, locks)
	g.reveals("china event peace-talks")
	g.OffersOnly("region asia", "region south-east-asia")

	g = setUp(t, locks)
	g.event(China, "clear chad laos\nremove-token chad\npenalty 1 chad\nus modifier -1 africa\nleave-orbit turkey\nus bar africa asia")
	g.want("us: countries chad, vp 20, no modifiers; blue-tokens chad")
	g.Equal("the effects in force", len(g.inForce()), 1)
	g.Logged("The US cannot act in Asia for the rest")
	g.spend(US, 1)
	g.Offers("control niger")
	g.Refuses("control bangladesh")
}

// 2.2.1.3
func TestANegativeCardStrikesWhereItsPlayerCannotEnter(t *testing.T) {
	g := setUp(t, "china: locked south-america; us: countries argentina")
	g.happens(China, "corralito-in-argentina")
	g.want("empty argentina, penalties argentina 1")
}

// 6.4
func TestTheEarthquakeIsInSouthEastAsia(t *testing.T) {
	g := setUp(t, "turn 4")
	g.reveals("us event sumatra-andaman-earthquake")
	g.Offers("control indonesia")
	g.Refuses("control bangladesh")
	g.play("forfeit")
	g.spend(China, 2)
	g.Offers("control bangladesh")
	g.Refuses("control indonesia")
}
