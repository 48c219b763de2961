package build

import (
	"errors"
	"slices"

	"github.com/klauspost/compress/zstd"
)

// programsPath is the file that holds both of the site's programs. Its name does not say
// that it is compressed, because some hosts would then have the browser unpack it.
const programsPath = "programs.bin"

// Programs is the game and then the bots' program, as one Zstandard frame. Both contain Go's
// runtime and the rules, so together they pack to about the size of the game alone in gzip.
// wasm/unpack.js reads it.
type Programs struct {
	Packed     []byte
	Game, Bots Sizes
}

// Sizes are the bytes of a [program]'s code and of its memory, which are packed in that order.
type Sizes struct {
	Code   int `json:"code"`
	Memory int `json:"memory"`
}

func (p program) sizes() Sizes { return Sizes{len(p.code), len(p.memory)} }

// inlined is the packages in which a bot's search or a frame spends its time. All others
// are compiled without inlining, which makes the download about a tenth smaller.
var inlined = []string{
	"runtime/...", "internal/...", "sync/...", "math", "math/bits", "math/rand/...", "slices", "cmp",
	"strings", "bytes", "unicode/...", "strconv", "image", "image/color", "image/draw", "syscall/js",
	"brinkmanship/game/midnight/...", "brinkmanship/game/newcoldwar/...", "brinkmanship/game/coldwar/...",
	"brinkmanship/engine/bot/...", "brinkmanship/engine/bitset", "brinkmanship/engine/steps", "brinkmanship/engine/rules",
	"brinkmanship/engine/ui", "brinkmanship/scenes/parts/atlas", "golang.org/x/image/vector", "golang.org/x/image/math/...",
}

// programs compiles and packs the site's programs.
func (c Checkout) programs() (Programs, error) {
	flags := []string{"-gcflags=all=-l"}
	for _, pattern := range inlined {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	compile := func(folder string) (program, error) {
		module, err := c.compile(Browser, folder, flags, nil)
		if err != nil {
			return program{}, err
		}
		return separate(module)
	}
	game, gameErr := compile("cmd/brinkmanship")
	bots, botsErr := compile("cmd/botworker")
	if err := errors.Join(gameErr, botsErr); err != nil {
		return Programs{}, err
	}
	return pack(game, bots)
}

func pack(game, bots program) (Programs, error) {
	// The bots' program must be able to refer back to the start of the game.
	const window = 64 << 20
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithWindowSize(window), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return Programs{}, err
	}
	return Programs{packer.EncodeAll(slices.Concat(game.code, game.memory, bots.code, bots.memory), nil), game.sizes(), bots.sizes()}, nil
}
