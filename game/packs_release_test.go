package game

import (
	"io/fs"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/content"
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

// A pack made from that release's export holds every line of script that it had.
func TestTheExportOfTheReleaseWithFormat1StillOpens(t *testing.T) {
	eachGame(t, func(t *testing.T, entry Entry) {
		id := entry.Info().ID
		text := must(content.Export(must(fs.Sub(format1, "format1/"+id))(t), id, entry.Info().Title))(t)
		must(loadPack("export.toml", []byte(text)))(t)
	})
}
