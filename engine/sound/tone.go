// Package sound makes short sounds by arithmetic, and plays them if there is anything to play them on.
package sound

import (
	"encoding/binary"
	"math"
	"time"

	"brinkmanship/engine/rules"
)

// rate is the number of samples in a second.
const rate = 44100

// attack is how long a tone takes to swell, which keeps it from clicking.
const attack = 4 * time.Millisecond

// Tone is one struck note, or a rustle, that dies away.
type Tone struct {
	At, Length time.Duration
	// Pitch is in hertz. For a rustle it is where the hiss is cut off.
	Pitch  float64
	Rustle bool
	// Level is the loudest that it gets, from 0 to 1.
	Level float64
}

// Sound is tones heard together.
type Sound []Tone

func samplesIn(d time.Duration) int { return int(d.Seconds() * rate) }

func (s Sound) samples() []float32 {
	var all []float32
	noise := rules.Rand(1)
	for _, tone := range s {
		start, length := samplesIn(tone.At), samplesIn(tone.Length)
		all = append(all, make([]float32, max(0, start+length-len(all)))...)
		step, smoothed := 2*math.Pi*tone.Pitch/rate, 0.0
		for i := range length {
			wave := 0.8*math.Sin(step*float64(i)) + 0.2*math.Sin(2*step*float64(i))
			if tone.Rustle {
				smoothed += (1 - math.Exp(-step)) * (float64(noise.IntN(2001))/1000 - 1 - smoothed)
				wave = smoothed
			}
			left := 1 - float64(i)/float64(length)
			all[start+i] += float32(wave * tone.Level * min(1, float64(i)/float64(samplesIn(attack))) * left * left * left)
		}
	}
	return all
}

// encode returns the samples as little-endian floats.
func (s Sound) encode() []byte {
	var data []byte
	for _, sample := range s.samples() {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(sample))
	}
	return data
}
