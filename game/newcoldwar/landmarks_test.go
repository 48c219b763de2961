package newcoldwar

import (
	"testing"
)

func TestAGamePartsFromHistoryWhereTheOtherBlocHoldsALandmark(t *testing.T) {
	for _, l := range landmarks {
		if _, err := builtIn().board.place(l.country); err != nil {
			t.Error(err)
		}
	}
	v := &View{Turn: 3, Round: 3, Countries: []CountryView{{ID: "poland", Holder: "russia"}, {ID: "cuba", Holder: "china"}, {ID: "belarus"}}}
	if got := v.departures(); got != nil {
		t.Errorf("before the decade has ended: %v", got)
	}
	v.Turn, v.Round = 4, 0
	if got := v.departures(); len(got) != 1 || got[0].Turn != 3 || got[0].Here != "Russia holds Poland in 1999." {
		t.Errorf("after it: %v", got)
	}
}
