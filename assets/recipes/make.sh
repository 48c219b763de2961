#!/bin/sh
# Remakes the fonts, world.bin, wasm/idb-keyval.js, wasm/zstddec.js, wasm/lean-qr.js and their licences. A build does not need this.
# It needs Node.js with npm, and Debian's fonts-inter, fonts-roboto-unhinted,
# libharfbuzz-bin and python3-fonttools.
set -eu
assets=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
npm install --silent --no-save --prefix . world-atlas@2.0.2 topojson-client@3.1.0 topojson-server@3.0.1 \
	@mdi/font@7.4.47 @fontsource/literata@5.2.8 idb-keyval@6.3.0 zstddec@0.3.4 lean-qr@2.7.4

cp "$assets/recipes/world.mjs" .
node world.mjs "$assets/world.bin"

latin=20-7e,a0-17f,2013,2014,2018,2019,201c,201d,2022,2026,2190,2192,2212,2264,2265,2605
# Greek and Cyrillic, for names in packs and of saves. The other faces borrow them from the first.
alphabets=$latin,218-21b,386-3ce,400-45f,490,491
subset() {
	hb-subset "$1" --unicodes="$3" --no-hinting --desubroutinize --layout-features=kern --output-file="$assets/fonts/$2"
}
unwoff() {
	/usr/bin/python3 -c 'import sys; from fontTools.ttLib import TTFont
font = TTFont(sys.argv[1]); font.flavor = None; font.save(sys.argv[2])' "$@"
}
subset /usr/share/fonts/opentype/inter/Inter-Regular.otf text.otf $alphabets
subset /usr/share/fonts/opentype/inter/Inter-SemiBold.otf bold.otf $alphabets
subset /usr/share/fonts/truetype/roboto/unhinted/RobotoCondensed-Bold.ttf narrow.ttf $alphabets
unwoff node_modules/@fontsource/literata/files/literata-latin-700-normal.woff title.ttf
unwoff node_modules/@fontsource/literata/files/literata-latin-400-italic.woff italic.ttf
subset title.ttf title.ttf $latin
subset italic.ttf italic.ttf $latin
subset node_modules/@mdi/font/fonts/materialdesignicons-webfont.ttf icons.ttf \
	"$(grep -o '0xF[0-9A-F]\{4\}' "$assets/icons.go" | cut -c3- | paste -sd,)"

cp node_modules/idb-keyval/dist/umd.js "$assets/../wasm/idb-keyval.js"
cat node_modules/idb-keyval/LICEN* >"$assets/licences/idb-keyval.txt"
cp node_modules/zstddec/dist/zstddec-stream.mjs "$assets/../wasm/zstddec.js"
cp node_modules/zstddec/LICENSE "$assets/licences/zstddec.txt"
cp node_modules/lean-qr/index.mjs "$assets/../wasm/lean-qr.js"
cp node_modules/lean-qr/LICENSE "$assets/licences/lean-qr.txt"
cp node_modules/world-atlas/LICENSE "$assets/licences/world-atlas.txt"
cp node_modules/@mdi/font/LICENSE "$assets/licences/material-design-icons.txt"
cp node_modules/@fontsource/literata/LICENSE "$assets/licences/literata.txt"
cp /usr/share/doc/fonts-inter/copyright "$assets/licences/inter.txt"
cp /usr/share/doc/fonts-roboto-unhinted/copyright "$assets/licences/roboto.txt"
cp /usr/share/common-licenses/Apache-2.0 "$assets/licences/apache-2.0.txt"
