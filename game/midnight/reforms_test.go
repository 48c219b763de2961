package midnight

import "testing"

func TestReformCubesAtTheEndOfATurn(t *testing.T) {
	for clauses, cubes := range map[string]string{
		"leader stalin": "0", "leader old-guard": "1", "leader reformer": "2", "leader progressive": "3",
		"ussr: markers 2":            "1",
		"usa: markers 2":             "0",
		"iran: democratic, usa 1":    "1",
		"iran: authoritarian, usa 1": "0",
	} {
		g := quietYear(t, "turn 2")
		g.country(g.place("iran")).objective = USSR
		g.board.Reform[1].Cost = 9
		g.set(clauses)
		g.finishTurn()
		g.want("reforms 1, reform-cubes " + cubes)
	}
}

func TestTheFirstReformAddsDiplomacyAndCalmsOneUnrest(t *testing.T) {
	g := quietYear(t, "reform-cubes 9", "iran: unrest 1", "ussr: unrest 1")
	g.finishTurn()
	g.OffersOnly("pick iran", "pick ussr", "pass")
	g.play("pick iran")
	g.rollTwos()
	g.want("reforms 2, reform-cubes 0", "iran: empty")
	g.inDeck("soviet-diplomacy", 1)
}

func TestALaterReformGivesAHammerAndUnrestForTheUSAToPlace(t *testing.T) {
	g := quietYear(t, "reform-cubes 3", "hungary: ussr 1, unrest 1")
	g.board.Reform[1] = reformBox{Name: "Reform", Cost: 3, Award: true, Progressive: true, Unrest: 3}
	g.finishTurn()
	g.asks(USA, "reform-unrest")
	g.want("ussr: markers 2", "progressive-allowed")
	g.Refuses("add-unrest turkey", "add-unrest ukraine", "add-unrest north-korea")
	g.play("add-unrest hungary", "add-unrest hungary")
	g.Refuses("add-unrest hungary")
	g.play("add-unrest ussr")
	g.Equal("the roll", g.Prompt().Text, "Rolling for the coup in Hungary.")
	g.want("ussr: unrest 1")
}

func TestSpiesInTheUSSRCanPreventAReform(t *testing.T) {
	g := quietYear(t, "reform-cubes 3", "ussr: ussr-spies 3")
	g.finishTurn()
	g.asks(USSR, "censorship")
	g.play("censor", "censor")
	g.want("reforms 1, reform-cubes 1", "ussr: unrest 2, ussr-spies 1, ussr-spent 2")
	g.Equal("the roll", g.Prompt().Text, "Rolling for the president.")
}

func TestSpiesRemoveReformCubesDuringTheTurnBeyondTheLimitOfTwo(t *testing.T) {
	g := setUp(t, "reform-cubes 4", "ussr: ussr-spies 3", "georgia: ussr-spies 1")
	g.spend(USSR, "censor", "censor", "censor")
	g.Refuses("censor")
	g.Offers("use-spy georgia")
	g.want("reform-cubes 1", "ussr: unrest 3")
}

func TestTheReformTrackHoldsAtMostFourHammers(t *testing.T) {
	g := setUp(t)
	var hammers int8
	for _, box := range g.board.Reform {
		hammers += oneIf(box.Award)
	}
	g.Equal("having one to four hammers", 1 <= hammers && hammers <= 4, true)
}
