package midnight

import "testing"

func TestEverySecondUSDiscoveryMayLeak(t *testing.T) {
	g := setUp(t)
	g.run("advance ussr atomic-research 1", "advance usa atomic-research 1")
	g.want("theft-box 1")
	g.run("advance usa missile-research 1")
	g.roll(6)
	g.want("theft-box 0", "usa: secrets 1")
}

func TestTheUSSRChoosesWhereASecretLeaks(t *testing.T) {
	for die, moves := range map[int][]string{
		3: {"pick japan", "pick south-korea", "pick saudi-arabia"},
		4: {"pick canada", "pick uk", "pick west-germany"},
		5: {"pick italy", "pick france", "pick australia"},
	} {
		g := setUp(t)
		g.run("leak")
		g.roll(die)
		g.asks(USSR, "pick")
		g.OffersOnly(moves...)
	}
	g := setUp(t)
	g.run("leak", "leak")
	g.roll(1, 2)
	g.asks(Neither, "draw")
}

func TestOnlyTheUSAHoldsMoreThanTwoSecrets(t *testing.T) {
	g := setUp(t, "canada: secrets 2; uk: secrets 2; west-germany: secrets 1; usa: secrets 2")
	g.run("leak", "leak", "leak")
	g.roll(4, 4, 6)
	g.want("canada: secrets 2; uk: secrets 2; west-germany: secrets 2; usa: secrets 3")
}
