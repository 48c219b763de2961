package assets

import (
	"embed"
	"strings"
)

//go:embed licences
var licences embed.FS

// Disclaimer says how the program stands to the board games.
const Disclaimer = "Brinkmanship is unofficial. It is not affiliated with the designers or publishers of these board games, " +
	"and none of them has endorsed it. The games and their names belong to their owners. The words and pictures here " +
	"are ours, and much of each board and deck is our own reconstruction."

// Credit names a board game and those who made it.
type Credit struct{ Title, Makers string }

// Credits lists the board games.
var Credits = []Credit{
	{"2 Minutes to Midnight", "Designed by Stuart Tonge. Published by Plague Island Games."},
	{"New Cold War", "Designed by Andoni Orive and Igor Plaza. Published by VUCA Simulations."},
	{"Cold War", "Published by Victory Games in 1984."},
}

// Notice is a work that the programs contain, with its terms.
type Notice struct {
	Name, Role, Licence string
	// files are in licences/, and modules are the Go modules that they cover.
	files, modules []string
}

// Notices lists our own work, and then all that we took from others.
var Notices = []Notice{
	{"Brinkmanship", "Our code, words and pictures", "MIT", []string{"brinkmanship"}, []string{"brinkmanship"}},
	{"Inter", "Typeface by the Inter Project Authors, as a subset", "OFL 1.1", []string{"inter"}, nil},
	{"Literata", "Typeface by the Literata Project Authors, as a subset", "OFL 1.1", []string{"literata"}, nil},
	{"Roboto Condensed", "Typeface by Google, as a subset", "Apache 2.0", []string{"roboto", "apache-2.0"}, nil},
	{"Material Design Icons", "Icons by Pictogrammers, as a subset", "Apache 2.0", []string{"material-design-icons", "apache-2.0"}, nil},
	{"World Atlas", "Natural Earth's public-domain map, packed by Michael Bostock, with some borders redrawn by us", "ISC", []string{"world-atlas"}, nil},
	{"Go", "The runtime, its libraries and x/image, x/sync, x/sys, x/text and x/time, by the Go Authors", "BSD 3-clause", []string{"go"},
		[]string{"golang.org/x/image", "golang.org/x/sync", "golang.org/x/sys", "golang.org/x/text", "golang.org/x/time"}},
	{"Ebitengine", "The game engine by Hajime Hoshi and its other authors, with Oto, purego and hideconsole", "Apache 2.0", []string{"apache-2.0"},
		[]string{"github.com/hajimehoshi/ebiten/v2", "github.com/ebitengine/oto/v3", "github.com/ebitengine/purego", "github.com/ebitengine/hideconsole"}},
	{"Within Ebitengine", "What it bundles, such as GLFW and go-gl", "zlib, MIT, BSD", []string{"ebitengine-bundled"}, nil},
	{"go-text/typesetting", "Part of Ebitengine's text drawing, with its port of HarfBuzz", "BSD 3-clause, MIT", []string{"typesetting", "harfbuzz"}, []string{"github.com/go-text/typesetting"}},
	{"srwiley/rasterx", "Part of Ebitengine's text drawing", "BSD 3-clause", []string{"rasterx"}, []string{"github.com/srwiley/rasterx"}},
	{"jfreymuth/pulse", "Plays sound on Linux", "MIT", []string{"pulse"}, []string{"github.com/jfreymuth/pulse"}},
	{"idb-keyval", "Keeps saves in the browser, by Jake Archibald", "Apache 2.0", []string{"idb-keyval", "apache-2.0"}, nil},
	{"zstddec", "Unpacks the programs in the browser, by Don McCurdy, with the Zstandard decoder", "MIT, BSD 3-clause", []string{"zstddec"}, nil},
	{"lean-qr", "Makes the QR codes of direct games, by David Evans", "MIT", []string{"lean-qr"}, nil},
	{"gofrs/flock", "Gives a game one writer on the desktop", "BSD 3-clause", []string{"flock"}, []string{"github.com/gofrs/flock"}},
	{"rogpeppe/go-internal", "Retries what Windows refuses for a moment", "BSD 3-clause", []string{"go-internal"}, []string{"github.com/rogpeppe/go-internal"}},
	{"coder/websocket", "Connects a host and the desktop program", "ISC", []string{"websocket"}, []string{"github.com/coder/websocket"}},
	{"atotto/clipboard", "Copies and pastes on the desktop", "BSD 3-clause", []string{"clipboard"}, []string{"github.com/atotto/clipboard"}},
	{"SQLite", "Keeps a host's games, in the modernc.org translation with what that uses", "Public domain, BSD, MIT", []string{"modernc-sqlite", "modernc-libc", "modernc-dependencies"},
		[]string{"modernc.org/sqlite", "modernc.org/libc", "modernc.org/mathutil", "modernc.org/memory", "github.com/dustin/go-humanize",
			"github.com/google/uuid", "github.com/mattn/go-isatty", "github.com/ncruces/go-strftime", "github.com/remyoudompheng/bigfft"}},
	{"BurntSushi/toml", "Reads the games' content", "MIT", []string{"toml"}, []string{"github.com/BurntSushi/toml"}},
}

// Terms returns the full text of the work's licence.
func (n Notice) Terms() string {
	var texts []string
	for _, file := range n.files {
		text, err := licences.ReadFile("licences/" + file + ".txt")
		if err != nil {
			panic(err)
		}
		texts = append(texts, strings.Trim(strings.ReplaceAll(string(text), "\r", ""), "\n"))
	}
	return strings.Join(texts, "\n\n")
}
