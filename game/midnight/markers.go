package midnight

import (
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// markerText words what an event marker does.
func (b *board) markerText(id markerID) string {
	m := &b.Marker[id]
	var effects []string
	modifiers := func(by [2]int8, rolls string) {
		if by[USA] == by[USSR] && by[USA] != 0 {
			effects = append(effects, b.phrase("% to %", signed(by[USA]), rolls))
			return
		}
		for _, p := range Powers {
			if by[p] != 0 {
				effects = append(effects, b.phrase("% to % %", signed(by[p]), p.whose(), rolls))
			}
		}
	}
	modifiers(m.Influence, "influence rolls")
	modifiers(m.Trade, "trade rolls")
	modifiers(m.Guard, "rolls to secure secrets or catch spies")
	modifiers([2]int8{-m.Defence, -m.Defence}, "attacks")
	if m.Stability != 0 {
		effects = append(effects, b.phrase("% to the coup limit", signed(m.Stability)))
	}
	if m.Nuclear {
		effects = append(effects, "two MAD dice")
	}
	if reach, err := b.placesNamed(content.Fold(m.Place)); err == nil {
		return b.phrase("in %: %", list(b.placeNames(reach), "and"), strings.Join(effects, ", "))
	}
	return strings.Join(effects, ", ") + " everywhere"
}

func init() {
	markerEffect := func(name string, in bool, text func(*board, markerID) string) stepRule {
		return stepRule{
			name: name, fields: []field{markerField},
			text: func(b *board, st step) string { return text(b, st.marker()) },
			run: func(s *state, st step) {
				m := st.marker()
				reach := where(s.scenario.area, func(c Place) bool { return s.country(c).markers.Has(m) })
				if reach == 0 || s.markers.Has(m) == in {
					return
				}
				s.markers.Put(m, in)
				if s.ledger.dirty |= reach; in {
					s.say(rules.PiecesChanged, rules.Notable, "The % marker enters play.", m)
				} else {
					s.say(rules.PiecesChanged, rules.Notable, "The % marker leaves play.", m)
				}
			},
		}
	}
	defineEffect(markerEffect("marker", true, func(b *board, m markerID) string {
		return b.phrase("place the % marker (%)", m, b.markerText(m))
	}))
	defineEffect(markerEffect("remove-marker", false, func(b *board, m markerID) string {
		return b.phrase("remove the % marker", m)
	}))
}
