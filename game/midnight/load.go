package midnight

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

//go:embed content
var content embed.FS

// document is what any content file may hold.
type document struct {
	tracks
	Region   []region
	Country  []country
	Row      []row
	Tech     []tech
	Card     []card
	Scenario []scenario
}

// loader builds a board, and remembers where each entry came from.
type loader struct {
	board
	files map[string]string
	// homes maps "kind id" to the file that holds the entry.
	homes map[string]string
}

// load reads every TOML file of a folder into a board.
func load(folder fs.FS) (*board, error) {
	l := &loader{files: map[string]string{}, homes: map[string]string{}}
	hash := sha256.New()
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, path)
		if err != nil {
			return err
		}
		hash.Write(data)
		return l.read(strings.TrimPrefix(path, "content/"), string(data))
	})
	if err != nil {
		return nil, err
	}
	l.hash = hex.EncodeToString(hash.Sum(nil)[:8])
	for _, link := range []func() error{l.checkSizes, l.linkMap, l.linkTechs, l.linkCards, l.linkTracks, l.linkScenarios} {
		if err := link(); err != nil {
			return nil, err
		}
	}
	return &l.board, nil
}

func (l *loader) read(file, text string) error {
	doc := document{tracks: l.tracks}
	meta, err := toml.Decode(text, &doc)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	for _, key := range meta.Undecoded() {
		if !strings.HasPrefix(key.String(), "scenario.position") {
			return fmt.Errorf("%s: unknown key %q", file, key.String())
		}
	}
	l.files[file], l.tracks = text, doc.tracks
	return errors.Join(
		gather(l, file, "region", &l.regions, doc.Region, func(r region) string { return r.ID }),
		gather(l, file, "country", &l.countries, doc.Country, func(c country) string { return c.ID }),
		gather(l, file, "row", &l.rows, doc.Row, func(r row) string { return r.ID }),
		gather(l, file, "tech", &l.techs, doc.Tech, func(t tech) string { return t.ID }),
		gather(l, file, "card", &l.cards, doc.Card, func(c card) string { return c.ID }),
		gather(l, file, "scenario", &l.scenarios, doc.Scenario, func(s scenario) string { return s.ID }),
	)
}

func gather[T any](l *loader, file, kind string, all *[]T, entries []T, idOf func(T) string) error {
	for _, entry := range entries {
		id := idOf(entry)
		if id == "" || id != slug(id) {
			return fmt.Errorf("%s: %s id %q must be lower-case words joined by hyphens", file, kind, id)
		}
		if other, taken := l.homes[kind+" "+id]; taken {
			return fmt.Errorf("%s: %s %q is already in %s", file, kind, id, other)
		}
		l.homes[kind+" "+id] = file
		*all = append(*all, entry)
	}
	return nil
}

// fault places an error at its entry or, in a script, at its line.
func (l *loader) fault(kind, id string, err error) error {
	if err == nil {
		return nil
	}
	file := l.homes[kind+" "+id]
	lines := strings.Split(l.files[file], "\n")
	at := max(0, slices.IndexFunc(lines, func(line string) bool {
		return strings.HasPrefix(line, "id ") && strings.HasSuffix(line, `"`+id+`"`)
	}))
	if script, ok := errors.AsType[*scriptError](err); ok {
		at += max(0, slices.IndexFunc(lines[at:], func(line string) bool { return strings.Contains(line, script.text) }))
	}
	return fmt.Errorf("%s:%d: %s %q: %w", file, at+1, kind, id, err)
}

// firstError keeps the first error of a series of look-ups.
type firstError struct{ err error }

func (f *firstError) note(err error) {
	if f.err == nil {
		f.err = err
	}
}

// into stores the result of a look-up and notes its error.
func into[T any](f *firstError, dst *T) func(T, error) {
	return func(v T, err error) {
		*dst = v
		f.note(err)
	}
}

func (l *loader) checkSizes() error {
	for _, size := range []struct {
		what     string
		n, limit int
	}{
		{"countries", len(l.countries), maxPlaces}, {"technologies", len(l.techs), maxTechs},
		{"cards", len(l.cards), maxCards - 1}, {"markers", len(l.Marker), maxMarkers},
	} {
		if size.n > size.limit {
			return fmt.Errorf("%d %s are more than the limit of %d", size.n, size.what, size.limit)
		}
	}
	return nil
}

func checkSource(source string) error {
	_, err := findIn[uint8]("source", source, []string{"printed", "derived", "designed"})
	return err
}

func (l *loader) linkMap() error {
	for i := range l.countries {
		if err := l.linkCountry(place(i)); err != nil {
			return l.fault("country", l.countries[i].ID, err)
		}
	}
	var f firstError
	var ukraine place
	into(&f, &l.france)(l.place("france"))
	into(&f, &ukraine)(l.place("ukraine"))
	l.reformUnrest = l.countries[ukraine].adjacent | just(l.homeland[ussr])
	for _, p := range powers {
		l.firstStrike[p] = l.withinTwo(l.homeland[p])
	}
	return f.err
}

func (l *loader) linkCountry(at place) error {
	c := &l.countries[at]
	var f firstError
	var owner power
	f.note(checkSource(c.Source))
	into(&f, &c.printed)(findIn[regime]("government", c.Government, regimeIDs))
	into(&f, &c.objective)(findPower(c.Objective))
	if into(&f, &owner)(findPower(c.Homeland)); owner != neither {
		l.homeland[owner] = at
	} else if r, err := find[uint8]("region", c.Region, l.regions, func(r region) string { return r.ID }); err == nil {
		l.world |= just(at)
		l.regions[r].members |= just(at)
	} else {
		f.note(err)
	}
	for i, id := range slices.Concat(c.Land, c.Sea) {
		var other place
		into(&f, &other)(l.place(id))
		for _, end := range [][2]place{{at, other}, {other, at}} {
			l.countries[end[0]].adjacent |= just(end[1])
			l.countries[end[0]].bySea.put(end[1], i >= len(c.Land))
		}
	}
	if len(c.Factories) >= maxFactories {
		return fmt.Errorf("%d factories are more than the limit of %d", len(c.Factories), maxFactories-1)
	}
	c.worth = make([]int8, 1<<len(c.Factories))
	for covered := range c.worth {
		for i, worth := range c.Factories {
			c.worth[covered] += worth * oneIf(covered&(1<<i) == 0)
		}
	}
	return f.err
}

func (l *loader) linkTechs() error {
	for i := range l.techs {
		if err := l.linkTech(techID(i)); err != nil {
			return l.fault("tech", l.techs[i].ID, err)
		}
	}
	var f firstError
	into(&f, &l.landAir)(l.row("land-air"))
	into(&f, &l.farming)(l.row("farming"))
	return f.err
}

func (l *loader) optionalTech(id string) (techID, error) {
	if id == "" {
		return noTech, nil
	}
	return l.tech(id)
}

func (l *loader) linkTech(id techID) error {
	t := &l.techs[id]
	var f firstError
	f.note(checkSource(t.Source))
	into(&f, &t.row)(l.row(t.Row))
	into(&f, &t.needs)(l.optionalTech(t.Needs))
	into(&f, &t.unitsAwait)(l.optionalTech(t.UnitsAwait))
	into(&f, &t.only)(findPower(t.Only))
	into(&f, &t.ability)(findIn[ability]("ability", t.Ability, abilityIDs[:]))
	into(&f, &t.reward)(l.parse(t.Reward, scope{side: true}))
	into(&f, &t.first)(l.parse(t.First, scope{side: true}))
	for _, name := range slices.Sorted(maps.Keys(t.Units)) {
		var u unit
		into(&f, &u)(findIn[unit]("unit", name, unitIDs()))
		t.units[u] = t.Units[name]
	}
	if f.err != nil {
		return f.err
	}
	if t.needs != noTech {
		if t.needs >= id {
			return fmt.Errorf("%q must come before it in the file", t.Needs)
		}
		l.techs[t.needs].opens |= just(id)
	}
	l.rows[t.row].techs |= just(id)
	l.abilities[t.ability] = id
	return nil
}

func (l *loader) linkCards() error {
	for i := range l.cards {
		c := &l.cards[i]
		var f firstError
		f.note(checkSource(c.Source))
		into(&f, &c.side)(findPower(c.Side))
		into(&f, &c.money)(findIn[currency]("kind of money", c.Money, currencyIDs))
		into(&f, &c.fate)(findIn[fate]("fate", c.Fate, fateIDs))
		into(&f, &c.effects)(l.parse(c.Effects, scope{}))
		if (len(c.Turns) == 0) == (c.Copies == 0) {
			f.note(errors.New(`it needs either "turns" or "copies"`))
		}
		if c.money != noMoney && c.side == neither {
			f.note(errors.New(`a money card needs a "side"`))
		}
		if c.Copies += uint8(len(c.Turns)); f.err != nil {
			return l.fault("card", c.ID, f.err)
		}
	}
	var f firstError
	into(&f, &l.supply.debt)(l.card("debt-money"))
	into(&f, &l.supply.oil)(l.card("oil-money"))
	into(&f, &l.supply.oilProduction)(l.card("oil-production"))
	into(&f, &l.supply.reparations)(l.card("reparations-money"))
	return f.err
}

func (l *loader) linkTracks() error {
	var f firstError
	for face := range 6 {
		into(&f, &l.plan[face])(l.row(l.Plan[face]))
		into(&f, &l.president[face])(findIn[policy]("president's effect", l.President[face], policyIDs))
		if l.Leaks[face] != "" {
			into(&f, &l.leaks[face])(l.placesNamed(l.Leaks[face]))
		}
	}
	for i := range l.Reform {
		into(&f, &l.Reform[i].effects)(l.parse(l.Reform[i].Effects, scope{}))
	}
	for m, marker := range l.Marker {
		reach := l.world | just(l.homeland[usa]) | just(l.homeland[ussr])
		if marker.Place != "" {
			into(&f, &reach)(l.placesNamed(marker.Place))
		}
		for c := range reach.all() {
			l.countries[c].markers |= just(markerID(m))
		}
	}
	if f.err != nil {
		return fmt.Errorf("tracks.toml: %w", f.err)
	}
	return nil
}

func (l *loader) linkScenarios() error {
	slices.SortStableFunc(l.scenarios, func(a, b scenario) int { return a.Order - b.Order })
	for i := range l.scenarios {
		sc := &l.scenarios[i]
		var f firstError
		model := uint8(i)
		if sc.Like != "" {
			into(&f, &model)(find[uint8]("scenario", sc.Like, l.scenarios, func(s scenario) string { return s.ID }))
		}
		into(&f, &sc.position)(json.Marshal(l.scenarios[model].Position))
		if sc.area = 1<<len(l.countries) - 1; sc.Area != "" {
			into(&f, &sc.area)(l.placesNamed(sc.Area))
		}
		if f.err != nil {
			return l.fault("scenario", sc.ID, f.err)
		}
	}
	return nil
}
