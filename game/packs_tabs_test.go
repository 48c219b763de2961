package game

import (
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

func TestAPackThatMixesTabsAndSpacesOpensAndSoDoesItsSave(t *testing.T) {
	const pack = "pack.game = 'newcoldwar'\n[[card]]\nid = 'new-silk-road'\namend = true\neffects = '''\nchoose\n\toption\n    vp 1\n\toption\n    prestige 1\n'''"
	m := must(match.New(must(loadPack("tabs.toml", []byte(pack)))(t).Game, rules.Config{Seed: 1}))(t)
	playOn(t, m, bot.Random, 10)
	lastLoaded.Store(nil)
	must(match.Open(m.Save(), Rules))(t)
}
