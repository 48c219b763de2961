package store

// Unavailable stands in for a store that would not open, so that play can go on
// without one. It is empty, and refuses every write with the cause.
func Unavailable(cause error) Store { return unavailable{cause} }

type unavailable struct{ cause error }

func (unavailable) Get(string) ([]byte, error) { return nil, ErrNotFound }
func (u unavailable) Put(string, []byte) error { return u.cause }
func (unavailable) Delete(string) error        { return nil }
func (unavailable) Keys() ([]string, error)    { return nil, nil }

func (unavailable) GetMany([]string) map[string][]byte { return nil }
func (unavailable) Lock(string) (func(), bool)         { return func() {}, true }
