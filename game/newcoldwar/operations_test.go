package newcoldwar

import "testing"

// 4.3.2.1
func TestAPositionCostsTheCountrysStability(t *testing.T) {
	g := setUp(t)
	g.spend(China, 3, "control thailand", "control cambodia")
	g.rests()
	g.want("china: countries thailand cambodia, vp 20")

	g = setUp(t, "us: countries thailand")
	g.spend(China, 3)
	g.Refuses("control thailand")
	g.play("oust thailand", "control cambodia")
	g.rests()
	g.want("china: countries cambodia; us: no countries")
}

func TestAPositionIsPaidInFull(t *testing.T) {
	g := setUp(t)
	g.spend(China, 2)
	g.Refuses("control india")
	g.Explains("Take control", "india", "It costs 3 OPs, and you can spend 2")
	g.play("forfeit")
	g.rests()
}

func TestAnOrbitOfTheOtherBlocCostsMoreAndScoresMore(t *testing.T) {
	for p, n := range map[Power]int{US: 2, China: 1} {
		g := setUp(t)
		g.spend(p, 3, "control nicaragua")
		g.hasLeft(p, 3-n)
		g.Equal("Nicaragua's VP", g.regionVP(p, g.regionNamed("central-america")), n)
	}
}

// 3.1
func TestAnAllyIsARivalToo(t *testing.T) {
	g := setUp(t, "eu: countries iraq yemen")
	g.spend(US, 3, "coup iraq", "oust yemen")
	g.want("us: countries iraq, vp 21; eu: no countries")
}

// 4.3.2.2
func TestACoupPaysTheHigherRatingOnce(t *testing.T) {
	g := setUp(t, "russia: countries libya")
	g.spend(EU, 3)
	g.Shows("coup libya", "3 OPs", "+2 VP now")
	g.play("coup libya")
	g.rests()
	g.want("eu: countries libya, vp 22, coups 1; russia: prestige 0")

	g = setUp(t, "russia: countries libya")
	g.spend(EU, 2, "oust libya")
	g.rests()
	g.spend(EU, 2, "control libya")
	g.rests()
	g.want("eu: countries libya, vp 20, coups 0")
}

func TestCoupRewards(t *testing.T) {
	for country, vp := range map[string]string{"yemen": "21", "syria": "22", "egypt": "22", "panama": "22"} {
		g := setUp(t, "china: countries "+country)
		g.spend(EU, 4, "coup "+country)
		g.want("eu: vp " + vp + ", no media-reserve; china: prestige 0; us: prestige 0")
	}
}

func TestPanamaIsLostAndRecovered(t *testing.T) {
	g := setUp(t, "us: countries panama")
	g.spend(Russia, 4)
	g.Refuses("coup panama")
	g.Explains("Coup", "panama", "must be destabilised first")

	g.set("red-tokens panama")
	g.spend(Russia, 4, "coup panama")
	g.rests()
	g.want("russia: countries panama, vp 22; us: prestige -1; no red-tokens")

	g.spend(US, 4, "coup panama")
	g.rests()
	g.want("us: countries panama, vp 22, media-reserve 1, prestige -1; russia: prestige 0")
}

func TestOnlyACoupAgainstItsOwnerCostsAnOrbitsPrestige(t *testing.T) {
	g := setUp(t, "eu: countries panama; us: countries colombia turkey; red-tokens panama")
	g.spend(Russia, 4, "coup panama")
	g.spend(Russia, 3, "oust colombia")
	g.event(Russia, "take turkey")
	g.want("russia: vp 22; us: prestige 0, no countries; eu: prestige 0")
}

func TestStabilityThreeIsSafeFromCoups(t *testing.T) {
	g := setUp(t, "china: countries india; russia: countries poland; blue-tokens india poland")
	g.event(US, "ops 8")
	g.Offers("oust india", "oust poland")
	g.Refuses("coup india", "coup poland")
	g.play("oust india")
	g.Refuses("control india")
}

func TestThreeCoupsATurnAndTheThirdHasAPrice(t *testing.T) {
	g := setUp(t, "russia: countries yemen iraq lebanon haiti")
	g.spend(US, 4, "coup yemen", "coup iraq")
	g.want("us: no media-reserve")
	g.spend(US, 4, "coup lebanon")
	g.want("us: media-reserve -1, vp 23")
	g.Refuses("coup haiti")
	g.play("oust haiti")
	g.Refuses("control haiti")

	g.finishTurn()
	g.want("us: coups 0")
}

func TestACoupByEventHasNoRewardAndNoLimit(t *testing.T) {
	g := setUp(t, "eu: countries argentina; us: coups 3")
	g.reveals("us event coup-attempt")
	g.play("pick argentina")
	g.want("us: countries argentina, vp 20, coups 3, no media-reserve")
}

func TestACoupWithAnEventsOpsCountsAsAnyOther(t *testing.T) {
	g := setUp(t, "eu: countries congo")
	g.reveals("russia event war-lords")
	g.Refuses("prestige", "media", "reserve", "control haiti")
	g.play("coup congo")
	g.want("russia: vp 21, coups 1")
}

// 4.3.2.3
func TestATokenChangesTheCostOnceAndGoes(t *testing.T) {
	g := setUp(t, "eu: countries kenya; blue-tokens kenya romania")
	g.spend(Russia, 4, "oust kenya")
	g.hasLeft(Russia, 1)
	g.spend(US, 4, "control romania")
	g.hasLeft(US, 3)
	g.want("no blue-tokens")
}

func TestATokenStaysOnlyWhileItKeepsItsPurpose(t *testing.T) {
	g := setUp(t, "eu: countries cameroon; blue-tokens cameroon")
	g.spend(US, 2, "oust cameroon")
	g.rests()
	g.want("empty cameroon, no blue-tokens")

	g = setUp(t, "russia: countries venezuela; red-tokens venezuela")
	g.spend(China, 2, "coup venezuela")
	g.rests()
	g.want("china: holds venezuela; red-tokens venezuela")

	g = setUp(t, "turn 4; us: countries argentina; red-tokens argentina")
	g.reveals("eu ops corralito-in-argentina")
	g.play("forfeit")
	g.want("empty argentina, red-tokens argentina")
}

func TestStabilising(t *testing.T) {
	g := setUp(t, "us: countries argentina uruguay; eu: countries peru; red-tokens uruguay chile")
	g.spend(US, 3)
	g.Offers("stabilise peru")
	g.Refuses("stabilise uruguay", "stabilise brazil", "destabilise peru", "destabilise chile")
	g.play("stabilise argentina")
	g.Refuses("stabilise argentina", "remove-token argentina")
	g.play("remove-token uruguay", "remove-token chile")
	g.rests()
	g.want("blue-tokens argentina, no red-tokens")
}

func TestDestabilising(t *testing.T) {
	g := setUp(t, "russia: countries mozambique zimbabwe; red-tokens zimbabwe")
	g.spend(US, 3, "destabilise mozambique", "destabilise botswana", "remove-token zimbabwe")
	g.rests()
	g.want("blue-tokens mozambique botswana, no red-tokens")
}

func TestATokenLeavesThePrintedStabilityAlone(t *testing.T) {
	g := setUp(t, "eu: countries cameroon chile; blue-tokens cameroon; red-tokens chile")
	g.event(China, "pick 1 world only rival stability-2\n  oust it")
	g.OffersOnly("pick cameroon")
}

func TestNothingIsDestabilisedBelowOneOp(t *testing.T) {
	g := setUp(t, "us: countries yemen; russia: countries libya sudan; blue-tokens yemen")
	g.spend(Russia, 1)
	g.Offers("stabilise sudan", "remove-token yemen", "destabilise mali")
	g.Refuses("destabilise chad", "destabilise syria")
	g.spend(US, 1)
	g.Offers("destabilise libya")
	g.Refuses("destabilise sudan")

	g.event(Russia, "destabilise yemen chad mali")
	g.want("no blue-tokens, red-tokens mali")
}

func TestOneCardCannotTakeACountryAndStabiliseIt(t *testing.T) {
	g := setUp(t, "russia: countries yemen; red-tokens kenya")
	g.spend(US, 4, "control peru")
	g.Refuses("stabilise peru")
	g.spend(US, 4, "coup yemen")
	g.Refuses("stabilise yemen")
	g.spend(US, 4, "control kenya")
	g.Refuses("remove-token kenya")
	g.spend(US, 1)
	g.Offers("stabilise peru", "stabilise yemen", "remove-token kenya")
}

func TestATargetShowsItsCostAndRewardBeforehand(t *testing.T) {
	g := setUp(t, "us: countries panama; china: countries ethiopia somalia, coups 2; red-tokens panama; penalties kenya 1")
	g.spend(China, 4)
	g.Shows("coup panama", "(4 OPs)", "Stability 2", "+1 in the orbit of the US", "−1 destabilised", "+2 VP now", "The US loses 1 prestige",
		"Third coup this turn", "Worth 3 VP to you")
	g.Shows("control kenya", "(2 OPs)", "Its penalty costs you 1 VP", "Completes the Horn of Africa: 2 VP")
	g.Shows("prestige", "(2 OPs)", "Prestige goes to +1", "an OP reserve")
	g.Shows("media", "(2 OPs)", "goes to 1 red")
}

func TestACoupsPriceStaysOutOfItsHeadline(t *testing.T) {
	g := setUp(t, "russia: countries libya")
	g.spend(EU, 4, "coup libya", "control chad")
	g.Logged("The EU spends 3 OPs.", "The EU stages a coup against Russia in Libya.", "The EU takes control of Chad, for 1 OP.")
}
