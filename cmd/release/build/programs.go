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
	Packed []byte
	// GameSize and BotsSize are in bytes, unpacked.
	GameSize, BotsSize int
}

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
	game, gameErr := c.compile(Browser, "cmd/brinkmanship", flags, nil)
	bots, botsErr := c.compile(Browser, "cmd/botworker", flags, nil)
	if err := errors.Join(gameErr, botsErr); err != nil {
		return Programs{}, err
	}
	return pack(game, bots)
}

func pack(game, bots []byte) (Programs, error) {
	// The bots' program must be able to refer back to the start of the game.
	const window = 64 << 20
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithWindowSize(window), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return Programs{}, err
	}
	return Programs{packer.EncodeAll(slices.Concat(game, bots), nil), len(game), len(bots)}, nil
}
