package game

import (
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
