package newcoldwar

import "testing"

// 2.1.2.1: a fourth country gives Russia Central America, and the loss of one takes it away.
func TestAMotiveNamesTheRegionAtStake(t *testing.T) {
	g := setUp(t, "russia: countries cuba haiti honduras")
	g.Equal("Russia's motive", g.handoverMotive(Russia, g.placeNamed("nicaragua"), Russia), "Gives you control of Central America, worth 5 VP at a global scoring.")
	g = setUp(t, "russia: countries cuba haiti honduras nicaragua")
	g.Equal("the US's motive", g.handoverMotive(US, g.placeNamed("haiti"), Nobody), "Takes control of Central America from Russia, and with it 5 VP at a global scoring.")
}
