package remote

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// IsDeal reports whether an entry of the log is an offer, a gift or a promise that everyone may read. The chat shows those among its lines.
func IsDeal(e rules.Entry) bool {
	return (e.Kind == rules.Deal || e.Kind == rules.Betrayal) && e.Audience == 0
}

// followDeals keeps the status up with the log, which the table may be slower to show.
func (c *Client) followDeals(u *seat.Update) {
	kept, _ := slices.BinarySearch(c.dealsAt, u.Kept)
	if kept < len(c.dealsAt) {
		c.dealsAt, c.status.Deals = c.dealsAt[:kept], slices.Clip(c.status.Deals[:kept])
	}
	for i, e := range u.Events {
		if IsDeal(e) {
			c.dealsAt, c.status.Deals = append(c.dealsAt, u.Kept+i), append(c.status.Deals, e)
		}
	}
}
