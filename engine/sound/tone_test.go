package sound

import (
	"math"
	"testing"
	"time"
)

func TestAToneHasItsPitchAndStartsAndEndsInSilence(t *testing.T) {
	samples := Sound{{At: time.Second / 2, Length: time.Second, Pitch: 440, Level: 0.1}}.samples()
	if len(samples) != rate*3/2 {
		t.Fatalf("%d samples in a second and a half", len(samples))
	}
	cycles, loudest := 0, 0.0
	for i := 1; i < len(samples); i++ {
		if samples[i-1] <= 0 && samples[i] > 0 {
			cycles++
		}
		loudest = max(loudest, math.Abs(float64(samples[i])))
	}
	if cycles != 440 || loudest > 0.1 || loudest < 0.07 {
		t.Errorf("%d cycles, as loud as %.3f; want 440, and just under 0.1", cycles, loudest)
	}
	if first, last := samples[rate/2], samples[len(samples)-1]; first != 0 || math.Abs(float64(last)) > 1e-6 {
		t.Errorf("the tone starts at %g and ends at %g, which would click", first, last)
	}
}
