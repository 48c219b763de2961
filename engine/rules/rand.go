package rules

import "math/bits"

// Rand is a SplitMix64 stream. Its whole state is this number, so a save can
// hold it and every platform draws the same values.
type Rand uint64

// Uint64 returns the next 64 bits.
func (r *Rand) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Stream returns the nth of a seed's independent streams.
func Stream(seed uint64, n int) Rand {
	r := Rand(seed)
	r = Rand(r.Uint64() + uint64(n))
	return Rand(r.Uint64())
}
