package table

import (
	"time"

	"brinkmanship/engine/sound"
)

const ms = time.Millisecond

// The table's sounds. None says anything that the screen does not.
var (
	cardSound = sound.Sound{{Length: 150 * ms, Pitch: 2600, Rustle: true, Level: 0.16}}
	diceSound = sound.Sound{
		{Length: 35 * ms, Pitch: 1250, Level: 0.06}, {At: 90 * ms, Length: 35 * ms, Pitch: 1480, Level: 0.05},
		{At: 160 * ms, Length: 30 * ms, Pitch: 1130, Level: 0.04}, {At: 210 * ms, Length: 30 * ms, Pitch: 1370, Level: 0.03},
	}
	pieceSound    = sound.Sound{{Length: 70 * ms, Pitch: 310, Level: 0.11}, {Length: 25 * ms, Pitch: 1800, Rustle: true, Level: 0.08}}
	refusalSound  = sound.Sound{{Length: 130 * ms, Pitch: 147, Level: 0.1}}
	turnSound     = sound.Sound{{Length: 320 * ms, Pitch: 523, Level: 0.05}, {At: 110 * ms, Length: 480 * ms, Pitch: 698, Level: 0.05}}
	suspenseSound = sound.Sound{
		{Length: 1300 * ms, Pitch: 73, Level: 0.09}, {At: 60 * ms, Length: 35 * ms, Pitch: 1250, Level: 0.05}, {At: 220 * ms, Length: 35 * ms, Pitch: 1480, Level: 0.05},
		{At: 430 * ms, Length: 35 * ms, Pitch: 1130, Level: 0.04}, {At: 700 * ms, Length: 30 * ms, Pitch: 1370, Level: 0.04}, {At: 1030 * ms, Length: 30 * ms, Pitch: 1190, Level: 0.03},
	}
	blowSound  = sound.Sound{{Length: 600 * ms, Pitch: 98, Level: 0.14}, {Length: 700 * ms, Pitch: 147, Level: 0.07}, {Length: 90 * ms, Pitch: 900, Rustle: true, Level: 0.14}}
	pressSound = sound.Sound{{Length: 180 * ms, Pitch: 2100, Rustle: true, Level: 0.13}, {At: 170 * ms, Length: 240 * ms, Pitch: 3000, Rustle: true, Level: 0.1}}
	endSound   = sound.Sound{
		{Length: 1400 * ms, Pitch: 196, Level: 0.06}, {At: 180 * ms, Length: 1400 * ms, Pitch: 294, Level: 0.05},
		{At: 360 * ms, Length: 1600 * ms, Pitch: 440, Level: 0.05},
	}
)
