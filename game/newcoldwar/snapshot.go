package newcoldwar

import (
	"encoding/json"
	"slices"
)

// snapshot is a position by names, as saves and scenarios hold it. A key left out
// is zero or empty. The deck is every card up to this decade that is nowhere else.
type snapshot struct {
	Turn    int8     `json:"turn"`
	Round   int8     `json:"round,omitempty"`
	Media   int8     `json:"media,omitempty"`
	Ending  string   `json:"ending,omitempty"`
	Winners []string `json:"winners,omitempty"`

	US     powerSnapshot `json:"us"`
	EU     powerSnapshot `json:"eu"`
	China  powerSnapshot `json:"china"`
	Russia powerSnapshot `json:"russia"`

	BlueTokens []string          `json:"blueTokens,omitempty"`
	RedTokens  []string          `json:"redTokens,omitempty"`
	Penalties  map[string]int8   `json:"penalties,omitempty"`
	Claimed    map[string]string `json:"claimed,omitempty"`

	Played   []string `json:"played,omitempty"`
	Buried   []string `json:"buried,omitempty"`
	Leftover []string `json:"leftover,omitempty"`
	Removed  []string `json:"removed,omitempty"`

	Spent       *spentSnapshot   `json:"spent,omitempty"`
	Scoring     *scoringSnapshot `json:"scoring,omitempty"`
	Unconfirmed string           `json:"unconfirmed,omitempty"`
	// Lasting are the effects in force and Steps all the unfinished business, as scripts.
	Lasting []string `json:"lasting,omitempty"`
	Steps   []string `json:"steps,omitempty"`
	// Shown has no bearing on play: see [rules.ShownKey].
	Shown restOfTurn `json:"shown,omitzero"`
}

func (snap *snapshot) powers() [4]*powerSnapshot {
	return [4]*powerSnapshot{&snap.US, &snap.EU, &snap.China, &snap.Russia}
}

type powerSnapshot struct {
	VP           int16           `json:"vp"`
	Prestige     int8            `json:"prestige"`
	MediaReserve int8            `json:"mediaReserve,omitempty"`
	Reserve      int8            `json:"reserve,omitempty"`
	Coups        int8            `json:"coups,omitempty"`
	Vetoes       []string        `json:"vetoes,omitempty"`
	Vetoed       bool            `json:"vetoed,omitempty"`
	Countries    []string        `json:"countries,omitempty"`
	Locked       []string        `json:"locked,omitempty"`
	Attacked     []string        `json:"attacked,omitempty"`
	Modifiers    map[string]int8 `json:"modifiers,omitempty"`

	Hand       []string      `json:"hand,omitempty"`
	Giving     string        `json:"giving,omitempty"`
	Known      []string      `json:"known,omitempty"`
	Play       *playSnapshot `json:"play,omitempty"`
	LastPlay   *playSnapshot `json:"lastPlay,omitempty"`
	Objectives []string      `json:"objectives,omitempty"`
	Declared   []string      `json:"declared,omitempty"`
	Dropped    []string      `json:"dropped,omitempty"`
}

type playSnapshot struct {
	Status   string `json:"status"`
	Card     string `json:"card,omitempty"`
	Mode     string `json:"mode"`
	Reserve  bool   `json:"reserve,omitempty"`
	Event    bool   `json:"event,omitempty"`
	Place    int8   `json:"place,omitempty"`
	VetoedBy string `json:"vetoedBy,omitempty"`
}

type spentSnapshot struct {
	By     string   `json:"by"`
	Taken  []string `json:"taken,omitempty"`
	Ousted []string `json:"ousted,omitempty"`
	Used   []string `json:"used,omitempty"`
}

// scoringSnapshot lists its numbers in the order US, EU, China, Russia.
type scoringSnapshot struct {
	Kind     string                    `json:"kind"`
	Turn     int8                      `json:"turn"`
	Before   [4]int16                  `json:"before"`
	Finished bool                      `json:"finished,omitempty"`
	Boxes    map[string]int8           `json:"boxes,omitempty"`
	Leader   string                    `json:"leader,omitempty"`
	Regions  map[string]regionSnapshot `json:"regions,omitempty"`
}

type regionSnapshot struct {
	Countries [4]int16 `json:"countries"`
	Modifiers [4]int16 `json:"modifiers,omitzero"`
	Holder    string   `json:"holder,omitempty"`
	Reward    int8     `json:"reward,omitempty"`
}

func (s *state) Snapshot() json.RawMessage {
	data, err := json.Marshal(s.snapshot())
	if err != nil {
		panic("newcoldwar: " + err.Error())
	}
	return data
}

func (s *state) snapshot() *snapshot {
	b := s.board
	snap := &snapshot{
		Turn: s.turn, Round: s.round, Media: s.media, Ending: endingIDs[s.ending], Winners: powerIDList(s.winners),
		BlueTokens: b.placeIDList(s.tokens[Blue]), RedTokens: b.placeIDList(s.tokens[Red]),
		Penalties: map[string]int8{}, Claimed: map[string]string{},
		Played: b.cardIDList(s.played), Buried: b.cardIDList(s.buried), Leftover: b.cardIDList(s.leftover), Removed: b.cardIDList(s.removed),
		Scoring: s.scoringSnapshot(), Shown: s.scoring.rest, Unconfirmed: s.unconfirmed.ID(),
		Lasting: b.format(s.inForce()), Steps: b.format(s.stack().Pending()),
	}
	for p, into := range snap.powers() {
		*into = s.powerSnapshot(Power(p))
	}
	for i := range b.countries {
		if s.penalties[i] != 0 {
			snap.Penalties[b.countries[i].ID] = s.penalties[i]
		}
	}
	for i := range b.subregions {
		if s.claimed[i] != Nobody {
			snap.Claimed[b.subregions[i].ID] = s.claimed[i].ID()
		}
	}
	if s.spent.by != Nobody {
		snap.Spent = &spentSnapshot{By: s.spent.by.ID(), Taken: b.placeIDList(s.spent.taken), Ousted: b.placeIDList(s.spent.ousted)}
		for i := range indexSet(s.spent.used).All() {
			snap.Spent.Used = append(snap.Spent.Used, onceActionIDs[i])
		}
	}
	return snap
}

func (s *state) vetoList(p Power) []string {
	list := []string{}
	for k, held := range s.powers[p].vetoes {
		list = append(list, slices.Repeat(vetoIDs[k:k+1], int(held))...)
	}
	return list
}

func (b *board) idOf(c CardID) string {
	if c == NoCard {
		return ""
	}
	return b.cards[c].ID
}

func (s *state) powerSnapshot(p Power) powerSnapshot {
	b, me := s.board, &s.powers[p]
	snap := powerSnapshot{
		VP: me.vp, Prestige: me.prestige, MediaReserve: me.mediaReserve, Reserve: me.reserve, Coups: me.coups,
		Vetoes: s.vetoList(p), Vetoed: me.vetoed, Countries: b.placeIDList(me.held),
		Locked: b.regionIDList(me.locked), Attacked: b.regionIDList(me.attacked), Modifiers: map[string]int8{},
		Hand: b.cardIDList(me.hand), Giving: b.idOf(me.giving), Known: b.cardIDList(me.known),
		Play: b.playSnapshot(s.table[p]), LastPlay: b.playSnapshot(s.lastRound[p]),
		Objectives: b.objectiveIDList(me.secret), Declared: b.objectiveIDList(me.declared), Dropped: b.objectiveIDList(me.dropped),
	}
	for r := range b.regions {
		if me.modifiers[r] != 0 {
			snap.Modifiers[b.regions[r].ID] = me.modifiers[r]
		}
	}
	return snap
}

func (b *board) playSnapshot(pl Play) *playSnapshot {
	if pl.status == absent {
		return nil
	}
	return &playSnapshot{progressIDs[pl.status], b.idOf(pl.Card), modeIDs[pl.Mode], pl.Reserve, pl.event, pl.turn, pl.vetoedBy.ID()}
}

func (s *state) scoringSnapshot() *scoringSnapshot {
	sc := &s.scoring
	if sc.kind == noScoring {
		return nil
	}
	snap := &scoringSnapshot{scoringIDs[sc.kind], sc.turn, sc.before, sc.finished, map[string]int8{}, sc.leader.ID(), map[string]regionSnapshot{}}
	for p := range sc.checked.All() {
		snap.Boxes[p.ID()] = sc.boxes[p]
	}
	for i := 0; sc.kind == globalScoring && sc.finished && i < len(s.board.regions); i++ {
		r := &sc.regions[i]
		snap.Regions[s.board.regions[i].ID] = regionSnapshot{r.countries, r.modifier, r.holder.ID(), r.reward}
	}
	return snap
}
