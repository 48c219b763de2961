package midnight

import (
	"strings"
	"testing"
)

func TestAnICBMKeptAgainstTwoBombers(t *testing.T) {
	g := setUp(t, "usa: techs atomic-bomb, box bomber 2, markers 2", "ussr: techs icbm, pool icbm 1")
	g.Equal("the nuclear balance", g.ledger.nuclear, 4)
	g.spend(USSR, "action build", "build icbm")
	g.OffersOnly("cancel bomber", "keep-weapon")
	g.play("keep-weapon")
	g.Equal("the nuclear balance", g.ledger.nuclear, 3)
	g.want("usa: markers 1, unrest 0", "ussr: box icbm 1, no pool, unrest 0")
}

func TestWhatEachWeaponCancels(t *testing.T) {
	for built, cancels := range map[string]string{
		"bomber": "bomber uk-nukes",
		"icbm":   "icbm bomber uk-nukes",
		"slbm":   "slbm icbm bomber uk-nukes",
		"mirv":   "mirv",
		"mobile": "mobile",
		"bunker": "bomber icbm slbm mirv mobile uk-nukes guidance",
	} {
		g := setUp(t, "usa: techs mirv, box bomber 1 icbm 1 slbm 1 mirv 1 mobile 1 uk-nukes 1 guidance 1", "ussr: techs mirv, pool "+built+" 1")
		g.spend(USSR, "action build", "build "+built)
		moves := []string{"keep-weapon"}
		for enemy := range strings.FieldsSeq(cancels) {
			moves = append(moves, "cancel "+enemy)
		}
		g.OffersOnly(moves...)
	}
}

func TestCancellingRemovesBothUnitsFromTheGame(t *testing.T) {
	g := setUp(t, "usa: techs atomic-bomb, box bomber 1 uk-nukes 1", "ussr: techs icbm, pool icbm 1")
	g.Equal("the nuclear balance", g.ledger.nuclear, 3)
	g.spend(USSR, "action build", "build icbm", "cancel bomber")
	g.want("usa: box uk-nukes 1, no pool", "ussr: no box, no pool")
	g.Equal("the nuclear balance", g.ledger.nuclear, 1)
}

func TestTheEndOfTheNuclearTrackGivesAMarkerAndUnrestOnTheWay(t *testing.T) {
	for _, p := range Powers {
		g := setUp(t, p.ID()+": techs atomic-bomb, pool bomber 2, box bomber 1")
		for range 2 {
			g.spend(p, "action build", "build bomber")
			g.want(p.ID()+": markers 2", p.Enemy().ID()+": unrest 2")
		}
	}
}

func TestABunkerIsResearchedBuiltAndResearchedAgain(t *testing.T) {
	g := setUp(t, "usa: unrest 2", "ussr: techs slbm, box slbm 2")
	for _, left := range []string{"usa: unrest 1; ussr: box slbm 1", "usa: unrest 0; ussr: no box"} {
		g.spend(USA, "action research", "research bunker")
		g.want("usa: pool bunker 1", "theft-box 0")
		g.spend(USA, "action build", "build bunker", "cancel slbm")
		g.want(left, "usa: no pool, no box")
	}
}
