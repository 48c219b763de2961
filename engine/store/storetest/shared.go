package storetest

import "sync"

// Shared is a [Memory] that several goroutines may use at once.
type Shared struct {
	mu     sync.Mutex
	Memory *Memory
}

// NewShared returns an empty store.
func NewShared() *Shared { return &Shared{Memory: New()} }

// Get returns a value.
func (s *Shared) Get(key string) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Memory.Get(key)
}

// GetMany returns some values.
func (s *Shared) GetMany(keys []string) map[string][]byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Memory.GetMany(keys)
}

// Put replaces a value.
func (s *Shared) Put(key string, value []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Memory.Put(key, value)
}

// Delete removes a value.
func (s *Shared) Delete(key string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Memory.Delete(key)
}

// Keys lists the keys in order.
func (s *Shared) Keys() ([]string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Memory.Keys()
}

// Lock takes a key, if it is free.
func (s *Shared) Lock(key string) (unlock func(), free bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	release, free := s.Memory.Lock(key)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		release()
	}, free
}
