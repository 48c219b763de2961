package newcoldwar

import (
	"io/fs"
	"strings"
	"testing"

	"brinkmanship/engine/content"
)

func loadPack(text string) (*board, error) {
	pack, err := content.OpenPack("my.toml", []byte("pack.game = 'newcoldwar'\n"+text), func(string) (fs.FS, error) { return embedded, nil })
	if err != nil {
		return nil, err
	}
	b, err := load(pack)
	if err != nil {
		return nil, pack.Blame(err)
	}
	return b, nil
}

func amended(kind, id, keys string) string {
	return "[[" + kind + "]]\nid = '" + id + "'\namend = true\n" + keys + "\n"
}

func TestFaultsInAPackNameTheirEntryAndCause(t *testing.T) {
	for pack, want := range map[string]string{
		amended("country", "egypt", "red = 3"):                         `country "egypt": only an orbit country has two different ratings`,
		amended("country", "cuba", "orbit = 'us'"):                     `country "cuba": an orbit country must cost the other bloc exactly 1 more`,
		amended("card", "cis", "kind = 'crisis'"):                      `card "cis": a crisis has an owner and 0 OPs`,
		amended("card", "cis", "lower = 1"):                            `card "cis": "lower" is below "ops", and only for`,
		amended("card", "cis", "effects = 'take belorus'"):             `no country or region "belorus"; did you mean "belarus"?`,
		amended("objective", "two-canals", "needs = 'owns egypt'"):     `no condition "owns"`,
		amended("scenario", "standard", "deploy.china = [['poland']]"): `scenario "standard": china can never enter europe`,
		amended("scenario", "standard", "withdrawn = [40]"):            "no objective has the number 40",
	} {
		if _, err := loadPack(pack); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "my.toml:") {
			t.Errorf("%s gave %v, want %s", pack, err, want)
		}
	}
}

func TestFaultsInAScriptNameTheirCause(t *testing.T) {
	for effects, want := range map[string]string{
		"vp":                              "a number is needed",
		"vp 1 2":                          `"2" is one word too many`,
		"take":                            "it does not say where",
		"take it":                         `nothing has been picked for "it"`,
		"holder vp 1":                     `"holder" has a meaning only under`,
		"open egypt":                      "it takes only regions",
		"vp 1\n  vp 1":                    "it takes no indented lines",
		"pick 1 world":                    "it needs indented lines",
		"choose\n  vp 1":                  `only an "option" can stand`,
		"else\n  vp 1":                    `it must follow an "if"`,
		"bar world only geo":              "a lasting effect takes no filters",
		"leader no-veto":                  "can change",
		"next-turn":                       `no effect "next-turn"`,
		strings.Repeat("vp 1\n", 57):      "57 steps are more than the limit of 56",
		"if rivals holds egypt\n  vp 1\n": "a condition is about one power",
	} {
		if _, err := builtIn().board.parse(effects, scope{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", effects, err, want)
		}
	}
}
