package shelf

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"
)

const resultPrefix = "result-"

func (id ID) resultKey() string { return resultPrefix + string(id) + extension }

// Result is how a finished game went for the one person who played it. It outlives the game's save.
type Result struct {
	// Game, Scenario and Side are ids, and Opponents holds the ids of the bots in the other seats.
	Game      string   `json:"game"`
	Scenario  string   `json:"scenario"`
	Side      string   `json:"side"`
	Opponents []string `json:"opponents"`
	// Challenge is the id of the one that the game was an attempt at.
	Challenge string `json:"challenge,omitempty"`
	// Points is 1 for a win and 0 for a loss. A shared win splits its point.
	Points float64 `json:"points"`
	// Marks says what sets the game apart from one played straight through, such as "hints".
	Marks []string  `json:"marks,omitempty"`
	Ended time.Time `json:"ended"`
}

func readResult(data []byte) (r Result, ok bool) {
	const largest = 4096
	ok = len(data) <= largest && json.Unmarshal(data, &r) == nil && r.Game != "" && r.Points >= 0 && r.Points <= 1
	return r, ok
}

// PutResult adds a game to the service record.
func (s *Shelf) PutResult(id ID, r Result) error {
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return s.put(id.resultKey(), data)
}

// storedResults returns the text of each result, by its key.
func (s *Shelf) storedResults() (map[string][]byte, error) {
	keys, err := s.store.Keys()
	return s.store.GetMany(slices.DeleteFunc(keys, func(key string) bool { _, isResult := idIn(key, resultPrefix); return !isResult })), err
}

// Results is the service record, from the earliest game. It leaves out any result that is damaged.
func (s *Shelf) Results() (results []Result, err error) {
	stored, err := s.storedResults()
	for _, data := range stored {
		if r, ok := readResult(data); ok {
			results = append(results, r)
		}
	}
	slices.SortFunc(results, func(a, b Result) int { return cmp.Or(a.Ended.Compare(b.Ended), cmp.Compare(a.Game, b.Game)) })
	return results, err
}
