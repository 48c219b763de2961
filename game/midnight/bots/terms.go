package bots

import (
	"brinkmanship/engine/bot"
	"brinkmanship/game/midnight"
)

// terms are the numbers of the evaluation. Most are scores, of which a victory marker
// has [markerScore]; shares are percentages. Those that start at 0 count only for the hard bot and the expert.
var terms bot.Terms

// Time and victory.
var (
	wHope     = terms.Add("hope", 100)
	wProgress = terms.AddStep("progress", 200, 40)
	wDecisive = terms.Add("decisive-lead", markerScore)
)

// Means.
var (
	wMoney     = terms.Add("money", 170)
	wOwed      = terms.Add("money-owed", 170)
	wReroll    = terms.Add("reroll", 35)
	wDebt      = terms.Add("debt-box", 60)
	wDebtStar  = terms.Add("debt-star-share", 100)
	wPresident = [midnight.Policies]bot.TermID{
		terms.AddStep("civil-rights", 25, 15), terms.AddStep("economy", 10, 15), terms.AddStep("containment", 30, 15),
		terms.AddStep("trade-policy", 20, 15), terms.AddStep("intervention", 30, 15),
	}
	wOil          = terms.Add("oil-production", 170)
	wOilEquipment = terms.Add("oil-equipment", 100)
	wTradeItem    = terms.Add("trade-item", 45)
	wEmbargo      = terms.Add("embargo", 45)
	wReform       = terms.Add("reform-share", 50)
	wReformUnrest = terms.Add("reform-unrest", 130)
	wReformBox    = terms.AddStep("reform-box", 0, 100)
)

// Arms.
var (
	wNuclear      = terms.Add("nuclear-balance", 55)
	wNuclearEnd   = terms.Add("nuclear-end-at-risk", 700)
	wThreat       = terms.Add("first-strike", 70)
	wBunker       = terms.Add("bunker", 60)
	wWeapon       = terms.AddStep("weapon", 15, 20)
	wStrength     = terms.AddStep("weapon-strength", 15, 15)
	wUSLead       = terms.Add("us-conventional-lead", 25)
	wSovietLead   = [3]bot.TermID{terms.Add("soviet-lead-1", 40), terms.Add("soviet-lead-2", 115), terms.Add("soviet-lead-3", 155)}
	wNaval        = terms.AddStep("naval-balance", 22, 12)
	wIntelligence = terms.AddStep("intelligence", 25, 12)
)

// Technology.
var (
	wCube          = terms.Add("research-cube", 130)
	wCubeCost      = terms.Add("cube-cost-of-successor", 97)
	wOpening       = terms.Add("successor-share", 100)
	wTech          = terms.AddStep("technology", 0, 30)
	wMainframe     = terms.Add("mainframe", 130)
	wComputer      = terms.Add("later-computer", 97)
	wDeterrent     = terms.AddStep("deterrent", 120, 80)
	wFarming       = terms.AddStep("farming", 25, 15)
	wSecondStrike  = terms.AddStep("second-strike", 40, 30)
	wScrap         = terms.Add("weapon-scrapped", 120)
	wAward         = terms.Add("technology-marker", markerScore)
	wPlan          = terms.Add("five-year-plan", 150)
	wOutgunned     = terms.Add("weapon-when-outgunned", 500)
	wCubeShare     = terms.AddStep("cube-share", 65, 15)
	wLastCubeShare = terms.AddStep("last-cube-share", 20, 10)
)

// The map.
var (
	wUnrest      = terms.Add("unrest", 70)
	wDiscontent  = [3]bot.TermID{terms.AddStep("home-unrest-1", 40, 20), terms.Add("home-unrest-2", 115), terms.Add("home-crisis", 150)}
	wSecret      = terms.AddStep("secret", 30, 20)
	wHomeFunds   = terms.AddStep("investment-at-home", 8, 10)
	wCovered     = terms.Add("covered-factory-share", 100)
	wNeighbours  = terms.AddStep("neighbour-of-full-alignment", 12, 6)
	wOilCountry  = terms.AddStep("us-oil", 20, 15)
	wSuccessCost = terms.Add("successful-roll-cost", 430)
	wCampaign    = terms.Add("campaign-share", 30)
	wClaim       = [3]bot.TermID{terms.AddStep("one-roll-short-share", 42, 9), terms.Add("two-rolls-short-share", 16), terms.Add("three-rolls-short-share", 6)}
	wGrowth      = terms.Add("investment-toward-factory", 650)
	wGrowthCap   = terms.Add("most-investment-share", 50)
	wCoupChance  = [3]bot.TermID{terms.Add("coup-one-short", 26), terms.AddStep("coup-two-short", 8, 4), terms.AddStep("coup-three-short", 2, 2)}
	wCoup        = terms.Add("coup-share", 80)
	wEmptyCoup   = terms.Add("unaligned-coup-share", 100)
	wWar         = terms.AddStep("civil-war-share", 85, 15)
	wDepth       = terms.AddStep("spare-cube-by-worth", 0, 12)
	wExposure    = terms.AddStep("lone-cube-risk-share", 80, 15)
	wFunds       = terms.AddStep("investment-abroad", 0, 8)
	wOccupation  = terms.AddStep("occupation", 0, 40)
	wFoothold    = terms.AddStep("loyal-country", 0, 40)
	wFollowUp    = terms.AddStep("follow-up-share", 70, 15)
	wSpy         = terms.AddStep("spy", 10, 8)
	wSpyYield    = terms.Add("spy-yield-share", 50)
	wSpyCap      = terms.Add("most-spy-yield", 60)
	wSpyReady    = terms.AddStep("spy-ready", 4, 6)
)

// What only the hard bot sees.
var (
	wNearlyDecisive = terms.AddStep("lead-one-short-of-decisive", 150, 120)
	wDecisiveLate   = terms.AddStep("decisive-lead-as-the-deck-ends", 600, 300)
	wDebtWait       = terms.AddStep("debt-box-beyond-the-first", 150, 60)
	wStarReturns    = terms.AddStep("debt-star-returns", 180, 70)
	wStarAway       = terms.AddStep("debt-star-away-for-a-deck", 400, 120)
	wReformDue      = terms.AddStep("reform-due-share", 50, 20)
	wOilHope        = terms.Add("oil-equipment-by-turn", 40)
	wRelief         = terms.Add("second-strike-relief-share", 150)
	wInstalment     = terms.AddStep("instalment", 240, 40)
	wNuclearEarly   = terms.AddStep("nuclear-end-with-turns-to-go", 900, 150)
	wRebuilding     = terms.AddStep("unrest-from-rebuilding", 40, 50)
)
