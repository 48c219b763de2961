package rules

// Human fills a seat that no bot plays.
const Human = "human"

// MoveLimit is far beyond the length of any real game. One that reaches it has a fault.
const MoveLimit = 50_000

// Dice is the stream from which a match of this seed rolls and draws.
func Dice(seed uint64) Rand { return Stream(seed, 0) }

// Config is everything chosen before a game starts.
type Config struct {
	Setup
	Seed uint64
	// Players holds [Human] or a bot's id for each seat. Empty means all human.
	Players []string
	// ManualChance leaves dice and draws to the caller, as moves of [Chance].
	ManualChance bool
	// DealsToBots has the people at a table enter the bots' secret cards too, which otherwise stay with the program.
	DealsToBots bool
	// Solo says that one person plays every [Human] seat, and so may see all their secrets.
	Solo bool
	// Guided says that the table is playing a script that teaches the game.
	Guided bool
	// Daily is the date, as 2026-12-29, of which this is the daily game.
	Daily string
	// Challenge is the id of the one that this game is an attempt at.
	Challenge string
}

// Played is one move of the record.
type Played struct {
	Seat Seat
	Move string
}

// People lists the seats of some players that are [Human].
func People(players []string) (seats []Seat) {
	for seat, player := range players {
		if player == Human {
			seats = append(seats, Seat(seat))
		}
	}
	return seats
}

// ResigningEnds reports whether a game of so many seats would end if a person resigned.
// It goes on if it has more than two, and someone else is still playing.
func (c Config) ResigningEnds(seats int) bool {
	return seats == 2 || len(People(c.Players)) == 1 || c.Solo
}

// LongestName is the most letters in the name that players give a game.
const LongestName = 60

// LongestNotes is the most letters in a seat's notepad.
const LongestNotes = 2000
