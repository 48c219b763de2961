package rooms

import (
	"errors"
	"slices"
	"sort"
	"time"

	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
)

// keptLines is how much of a game's chat is kept.
const keptLines = 500

func (r *room) say(g *guest, to rules.Seat, text string) error {
	members := r.record.Members
	if to != rules.Nobody && (to < 0 || int(to) >= len(members) || to == g.seat || members[to].Planned != rules.Human) {
		return errors.New("no friend has that seat")
	}
	r.addLine(remote.Line{From: g.seat, To: to, Name: members[g.seat].Person, Text: text})
	return nil
}

func (r *room) addLine(line remote.Line) {
	line.At = max(time.Now().UnixMilli(), r.latestChat()+1)
	for _, e := range r.match.FullLog() {
		if remote.IsDeal(e) {
			line.Deals++
		}
	}
	r.chat = append(r.chat, line)
	r.chat = r.chat[max(0, len(r.chat)-keptLines):]
}

func (r *room) latestChat() int64 {
	if len(r.chat) == 0 {
		return 0
	}
	return r.chat[len(r.chat)-1].At
}

func (r *room) chatAfter(at int64) []remote.Line {
	return r.chat[sort.Search(len(r.chat), func(i int) bool { return r.chat[i].At > at }):]
}

// chatFor returns the lines that a guest may read and has not been sent.
func (r *room) chatFor(g *guest) []remote.Line {
	return slices.DeleteFunc(slices.Clone(r.chatAfter(g.toldChat)), func(line remote.Line) bool {
		party := g.seat != rules.Nobody && (line.From == g.seat || line.To == g.seat) && line.At > r.record.Members[g.seat].ChatAfter
		return line.To != rules.Nobody && !party
	})
}
