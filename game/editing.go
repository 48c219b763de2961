package game

import (
	"brinkmanship/engine/content"
	"brinkmanship/engine/draft"
	"brinkmanship/engine/rules"
)

// editable is what each game offers the editor.
type editable interface {
	Forms() []draft.Form
	// Showcase returns a position in which a card is played, and writes its log.
	Showcase(card string, log *rules.Log) (rules.Setup, rules.State, error)
}

// Draft opens a pack's text for editing. Without text it starts from the built-in content.
func (e Entry) Draft(text string) (*draft.Draft, error) {
	return draft.Open(e.Info().ID, e.folder, text)
}

// Forms describes the game's content for the editor. Its menus hold what this entry has.
func (e Entry) Forms() []draft.Form { return e.Game.(editable).Forms() }

// showcase is a game that always starts from one position.
type showcase struct {
	rules.Game
	opening rules.State
	log     rules.Log
}

func (s *showcase) New(_ rules.Setup, log *rules.Log) (rules.State, error) {
	if log != nil {
		log.Entries = append(log.Entries, s.log.Entries...)
	}
	return s.opening.Clone(), nil
}

// Showcase returns the game as one that starts with a card being played, and the setup to start it with.
func (e Entry) Showcase(card string) (_ rules.Game, setup rules.Setup, err error) {
	defer blameContent(&err)
	s := &showcase{Game: e.Game}
	setup, s.opening, err = e.Game.(editable).Showcase(card, &s.log)
	return s, setup, err
}

// KeptPack is a pack as a device keeps it, under a key.
type KeptPack struct {
	Key   string `json:"-"`
	Title string `json:"title"`
	Text  string `json:"text"`
}

// WithSoundPart returns the game under a draft, and the draft's faults. The entries that have those are left as they are without it.
func (e Entry) WithSoundPart(d *draft.Draft) (Entry, []content.Problem) {
	// Leaving an entry out can break one that names it, and so on.
	const rounds = 5
	var faults []content.Problem
	d = d.Branch()
	for round := range rounds {
		entry, err := e.WithPack(d.Text())
		if err == nil {
			return entry, faults
		}
		problems := content.Problems(err)
		if round == 0 {
			faults = problems
		}
		for _, p := range problems {
			if at := (draft.Ref{Kind: p.Kind, ID: p.ID}); d.Has(at) || d.BuiltIn(at) {
				d.Restore(at)
			}
		}
	}
	return e, faults
}
