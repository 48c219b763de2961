package content

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/textfile"
)

// MaxPack is the most bytes that a pack's file may have.
const MaxPack = 2 << 20

// packFormat is the newest version of a pack that can be read.
const packFormat = 1

// Pack is a player's file laid over a game's built-in content. It is a folder that
// [Read] accepts, so a game loads it as it loads its own.
type Pack struct {
	fs.FS
	Game, Title string
	// Text is the file as clean UTF-8, which is what a save carries.
	Text   string
	Plates []Plate
	// Names holds, by id, the name of each entry that the pack adds or renames.
	Names map[string]string

	file    *source
	roots   []*node
	changes []change
	plates  *node
	// whole lists the kinds of which the pack has every entry.
	whole            []string
	removed, checked map[name]bool
	// sources holds each entry's as it was written.
	sources  map[name]string
	passages []passage
	// faults are those found in reading it, which a game reports with its own.
	faults report
}

// Plate says how the map shows a space. Whatever it leaves out is kept or worked out.
type Plate struct {
	ID, Name    string
	Latitude    *float64 `range:"-90..90"`
	Longitude   *float64 `range:"-180..180"`
	Territories []string
}

// change counts a pack's entries of one kind. A value replaced whole has no counts.
type change struct {
	kind                     string
	added, replaced, removed int
}

// preface is what a pack holds besides a game's content.
type preface struct {
	Pack struct {
		Format      int `range:"1..1000000"`
		Game, Title string
		Replace     []string
		// Checked lists top-level keys, which have no entry to say so in.
		Checked []string
	}
	Plate []Plate
}

// OpenPack reads a pack. folderOf returns the built-in content of the game that it names.
// The error is for a file that cannot be read at all. Other faults are reported when a game loads the pack.
func OpenPack(fileName string, data []byte, folderOf func(game string) (fs.FS, error)) (*Pack, error) {
	p := &Pack{file: &source{name: fileName}, Names: map[string]string{}, removed: map[name]bool{}, checked: map[name]bool{}, sources: map[name]string{}}
	if err := p.open(data, folderOf); err != nil {
		if len(p.faults) == 0 || errors.Is(err, errSyntax) {
			p.faults.add(err)
		}
		return nil, p.Blame(p.faults)
	}
	return p, nil
}

func (p *Pack) open(data []byte, folderOf func(game string) (fs.FS, error)) error {
	root, err := p.parse(data)
	if err != nil {
		return err
	}
	var front preface
	own := root.take("pack", "plate")
	if err := p.readPreface(own, &front); err != nil {
		return err
	}
	p.Game, p.Plates = Fold(front.Pack.Game), front.Plate
	p.Title = cmp.Or(front.Pack.Title, "Untitled pack")
	if p.FS, err = folderOf(p.Game); err != nil {
		return own.find(func(key string, _ *node) bool { return Fold(key) == "game" }).fault(err)
	}
	if p.roots, err = parseFolder(p.FS); err != nil {
		return err
	}
	spelling := learnSpelling(p.roots)
	spelling.correct(root, &p.faults)
	newDirectory(p.roots, root).resolve(root, spelling)
	p.whole = front.Pack.Replace
	p.merge(root, p.whole, own)
	for _, key := range front.Pack.Checked {
		p.checked[name{kind: Fold(key)}] = true
	}
	p.checkPlates(own.keys["plate"])
	return nil
}

// IsPack reports whether a file reads as a pack, sound or not. That is clear unless the file is neither JSON nor names a pack's game.
func IsPack(data []byte) (isPack, clear bool) {
	start, _ := io.ReadAll(io.LimitReader(textfile.Reader(bytes.NewReader(data)), MaxPack))
	start = bytes.TrimLeft(bytes.ReplaceAll(start, []byte{0}, nil), "\ufeff \t\r\n")
	if bytes.HasPrefix(start, []byte("{")) && !bytes.HasPrefix(start, []byte(`{\rtf`)) || saveMark.Match(start) {
		return false, true
	}
	isPack = packMark.Match(start)
	return isPack, isPack
}

// saveMark matches the start of a save, which may hold a pack, where something has been put before it.
var saveMark = regexp.MustCompile(`(?m)^\{\s*"format"\s*:`)

// packMark matches the line that every pack has, in either of TOML's ways of writing it.
var packMark = regexp.MustCompile(`(?i)pack\s*\.\s*game|\[\s*pack\s*]`)

// fence matches a whole text within the marks that a forum sets around code.
var fence = regexp.MustCompile("(?s)^```\\w*(\n.*\n)```\\s*$")

func (p *Pack) parse(data []byte) (*node, error) {
	if len(data) > MaxPack {
		return nil, fmt.Errorf("it is larger than the limit of %d MB for a pack", MaxPack>>20)
	}
	text, err := textfile.Decode(data)
	switch start := bytes.TrimSpace(text); {
	case err != nil:
		return nil, err
	case len(text) > MaxPack:
		return nil, fmt.Errorf("as UTF-8 it is larger than the limit of %d MB for a pack", MaxPack>>20)
	case len(start) == 0:
		return nil, errors.New("not a pack: it is empty")
	case bytes.HasPrefix(start, []byte(`{\rtf`)):
		return nil, errors.New("not a pack: it is rich text; save it as plain text")
	case start[0] == '{':
		return nil, errors.New("not a pack: it is JSON, as a save is, and a pack is TOML")
	}
	// Text pasted from a page brings unbreakable spaces, and joined files bring byte-order marks.
	p.Text = strings.NewReplacer("\u00a0", " ", "\ufeff", "").Replace(string(text))
	p.Text = fence.ReplaceAllString(p.Text, "$1")
	p.file.text = p.Text
	return parseLeniently(p.file, &p.faults)
}

// take moves some keys, however they are spelled, to a table of their own.
func (n *node) take(keys ...string) *node {
	taken := n.blank()
	taken.keys = map[string]*node{}
	for _, written := range n.order() {
		for _, key := range keys {
			if Fold(written) == key && taken.keys[key] == nil {
				taken.keys[key] = n.keys[written]
				delete(n.keys, written)
			}
		}
	}
	return taken
}

func (p *Pack) readPreface(own *node, front *preface) error {
	head := own.keys["pack"]
	if head == nil {
		return errors.New(`not a pack: it does not name its game, in a line such as pack.game = "midnight"`)
	}
	// A newer format may have other keys, so the version is judged first.
	version := head.find(func(key string, _ *node) bool { return Fold(key) == "format" })
	if format, _ := strconv.Atoi(fmt.Sprint(version.value)); format > packFormat {
		return version.faultf("this pack is in format %d, and this version of Brinkmanship reads up to format %d; open it with a newer one", format, packFormat)
	}
	asTyped := learnSpelling(nil)
	for _, key := range []string{"id", "name", "title", "territories"} {
		asTyped.names[key], asTyped.prose[key] = key, true
	}
	asTyped.correct(own, &p.faults)
	p.faults.add(own.decode(front))
	return nil
}

func (p *Pack) checkPlates(written *node) {
	placed, spaces := map[string]bool{}, newDirectory(nil, &node{})
	for _, root := range p.roots {
		for _, key := range root.order() {
			for _, entry := range root.keys[key].items {
				placed[entry.text("id")] = false
				spaces.entries[""] = append(spaces.entries[""], entry)
			}
		}
	}
	delete(placed, "")
	for i := range p.Plates {
		at, plate := written.items[i], &p.Plates[i]
		if _, known := placed[plate.ID]; !known && !p.faults.full() {
			plate.ID = cmp.Or(spaces.idOf(plate.ID, ""), plate.ID)
		}
		switch twice, known := placed[plate.ID]; {
		case p.faults.full():
		case !known:
			p.faults.add(at.faultf("plate: %w", unknown("space", plate.ID, placed)))
		case twice:
			p.faults.add(at.faultf("plate %q is given twice", plate.ID))
		case (plate.Latitude == nil) != (plate.Longitude == nil):
			p.faults.add(at.faultf(`plate %q needs both "latitude" and "longitude", or neither`, plate.ID))
		}
		placed[plate.ID] = true
		p.passages = append(p.passages, passage{name: name{"plate", plate.ID}, line: at.line})
	}
	p.plates = written
}

// NotePlate records a fault at what it names in one of the pack's plates.
func (p *Pack) NotePlate(i int, err error) {
	p.faults.add(p.plates.items[i].culprit(err).faultf("plate %q: %w", p.Plates[i].ID, err))
}

// Compatriots lists the other entries that name the same region as this one does.
func (p *Pack) Compatriots(id string) (ids []string) {
	for _, root := range p.roots {
		for _, list := range root.keys {
			at := slices.IndexFunc(list.items, func(entry *node) bool { return entry.text("id") == id && entry.text("region") != "" })
			for i, other := range list.items {
				if at >= 0 && i != at && other.text("region") == list.items[at].text("region") {
					ids = append(ids, other.text("id"))
				}
			}
		}
	}
	return ids
}

// Removes reports whether the pack takes out a built-in entry with this id, of any kind.
func (p *Pack) Removes(id string) bool {
	for gone := range p.removed {
		if gone.id == id {
			return true
		}
	}
	return false
}

// Summary says what differs from the built-in content: "card (2 added, 1 replaced), debt (replaced)".
func (p *Pack) Summary() string {
	var kinds []string
	for _, c := range p.changes {
		var parts []string
		for i, n := range []int{c.added, c.replaced, c.removed} {
			if n > 0 {
				parts = append(parts, fmt.Sprint(n, []string{" added", " replaced", " removed"}[i]))
			}
		}
		kinds = append(kinds, c.kind+" ("+cmp.Or(strings.Join(parts, ", "), "replaced")+")")
	}
	if len(p.Plates) > 0 {
		kinds = append(kinds, fmt.Sprintf("plate (%d)", len(p.Plates)))
	}
	return cmp.Or(strings.Join(kinds, ", "), "no changes")
}
