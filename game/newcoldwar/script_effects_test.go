package newcoldwar

import "testing"

// The vocabulary of docs/newcoldwar-content.md, as the US performs it.
func TestWhatEachEffectDoes(t *testing.T) {
	const board = "us: countries egypt peru; eu: countries chad kenya, vp 25; russia: countries iran cuba, vp 15; red-tokens cuba peru"
	for effects, want := range map[string]string{
		"take iran chad yemen":                  "us: holds iran chad yemen, vp 20",
		"advance iran yemen egypt":              "empty iran; us: holds yemen egypt",
		"oust iran kenya egypt yemen":           "empty iran kenya yemen; us: holds egypt",
		"lose egypt iran":                       "empty egypt; russia: holds iran",
		"clear egypt iran":                      "empty egypt iran",
		"stabilise egypt kenya peru iran chile": "blue-tokens egypt kenya, red-tokens cuba",
		"destabilise iran cuba chile egypt":     "blue-tokens iran chile, red-tokens peru",
		"undermine egypt iran chile":            "red-tokens cuba peru egypt chile",
		"remove-token world":                    "no red-tokens",
		"take middle-east except iran only geo": "us: countries egypt peru israel iraq",
		"clear world only rival not geo":        "empty chad kenya; russia: holds iran cuba",

		"ally vp +1\nother-bloc vp +2":                  "us: vp 20; eu: vp 26; china: vp 22; russia: vp 17",
		"leader vp -1\nlast vp +1":                      "eu: vp 24; russia: vp 16",
		"each world only enemy\n  holder vp -1":         "russia: vp 13",
		"each 1 world only allied\n  vp +1":             "us: vp 21",
		"if russia holds iran\n  vp +1\nelse\n  vp +2":  "us: vp 21",
		"unless holds 2 world\n  vp +1\nelse\n  vp +2":  "us: vp 22",
		"if first\n  vp +1\nif china trailing\n  vp +2": "us: vp 22",
		"if count 3 world only enemy\n  vp +1":          "us: vp 20",
		"if decade 2\n  vp +1\nif is player\n  vp +2":   "us: vp 22",
		"pick 1 egypt peru\n  take it\nvp +1":           "us: vp 21",
	} {
		t.Run(effects, func(t *testing.T) {
			g := setUp(t, board)
			g.event(US, effects)
			g.rests()
			g.want(want)
		})
	}
}

func TestAPickOffersOnlyCountriesWhereItWouldAct(t *testing.T) {
	g := setUp(t, "eu: countries chad, locked middle-east")
	g.event(EU, "pick up-to 2 chad niger mali yemen\n  take it")
	g.OffersOnly("pick niger", "pick mali", "pass")
	g.play("pick niger")
	g.OffersOnly("pick mali", "pass")
	g.play("pass")
	g.rests()
}

func TestAPickMayOpenItsOwnRegion(t *testing.T) {
	g := setUp(t, "china: locked africa middle-east")
	g.event(China, "pick 1 kenya iran\n  open there\n  advance it", "pick kenya")
	g.want("china: countries kenya, locked middle-east")
}

func TestSeveralPowersChooseInTieBreakOrder(t *testing.T) {
	g := setUp(t, "russia: vp 30, countries cuba iran; eu: countries chad mali")
	g.event(US, "rivals pick 1 world only own\n  lose it")
	g.asks(Russia, "pick")
	g.play("pick cuba")
	g.asks(EU, "pick")
	g.play("pick mali")
	g.rests()
	g.want("russia: countries iran; eu: countries chad")
}

func TestTheLastingEffectsOfOurOwnCards(t *testing.T) {
	g := setUp(t, "china: vetoes 2; us: countries yemen egypt")
	g.event(US, "china no-veto until turn\nrivals no-coups yemen until next-turn\nrivals ops-bonus -1\nops-bonus +2\ndividend 2 egypt\njoin-orbit chad", "pass")
	g.event(US, "vp +1")
	g.rests()
	g.spend(US, 3)
	g.hasLeft(US, 4)
	g.spend(Russia, 1)
	g.hasLeft(Russia, 1)
	g.Refuses("control chad")
	g.nextTurn()
	g.want("us: vp 23")
	g.spend(Russia, 4)
	g.Refuses("coup yemen")
	g.nextTurn()
	g.spend(Russia, 4)
	g.Offers("coup yemen")
}

func TestTheLogSaysWhatAChosenOptionDoes(t *testing.T) {
	g := setUp(t, "")
	g.event(EU, "choose\n  option\n    vp +3\n  option\n    prestige +1", "option 2")
	g.Logged("The EU chooses: ", "1 prestige")
}
