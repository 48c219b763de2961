//go:build !js

package store

import (
	"bytes"
	"errors"
	"slices"
	"testing"
)

func mustOpen(t *testing.T) Store {
	t.Helper()
	s, err := Open()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func put(t *testing.T, s Store, key string, value []byte) {
	t.Helper()
	if err := s.Put(key, value); err != nil {
		t.Fatal(err)
	}
}

func wantValue(t *testing.T, s Store, key string, want []byte) {
	t.Helper()
	if got, err := s.Get(key); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s holds %.40q, %v; want %.40q", key, got, err, want)
	}
}

func TestValuesOutliveTheStore(t *testing.T) {
	s := empty(t)
	for _, value := range []string{`{"text":"1946–50"}`, "\xff\x00\xfe", "gzip:not really", ""} {
		put(t, s, "save-1.json", []byte(value))
		wantValue(t, mustOpen(t), "save-1.json", []byte(value))
	}
}

func TestKeysAreSortedAndDeleteRemovesOne(t *testing.T) {
	s := empty(t)
	for _, key := range []string{"c", "a", "b"} {
		put(t, s, key, []byte(key))
	}
	if err := errors.Join(s.Delete("b"), s.Delete("never-there")); err != nil {
		t.Fatal(err)
	}
	if keys, err := s.Keys(); err != nil || !slices.Equal(keys, []string{"a", "c"}) {
		t.Errorf("the keys are %q, %v", keys, err)
	}
	if _, err := s.Get("b"); !errors.Is(err, ErrNotFound) {
		t.Errorf("reading a deleted value gave %v", err)
	}
}

func TestKeysThatAreNotPlainNamesAreRefused(t *testing.T) {
	s := empty(t)
	for _, key := range []string{"", "..", "a/b", `a\b`, ".hidden", "Upper", "a b"} {
		_, err := s.Get(key)
		if err == nil || errors.Is(err, ErrNotFound) || s.Put(key, nil) == nil || s.Delete(key) == nil {
			t.Errorf("%q was accepted", key)
		}
	}
}
