package remote

import (
	"context"
	"errors"
)

// Socket carries whole messages, in order. A read or a write whose context ends may close it.
type Socket interface {
	// Read returns the next message. Of one that is longer than most bytes, it may return only the first most+1.
	Read(ctx context.Context, most int) ([]byte, error)
	Write(ctx context.Context, data []byte) error
	// Close ends the connection once what has been written has gone out.
	Close()
}

// Route leads to a referee.
type Route interface {
	// Dial returns a socket that lasts no longer than its context.
	Dial(ctx context.Context) (Socket, error)
	// Name fits the sentence "cannot reach …".
	Name() string
}

// Final is why a [Route] will not work again, so that it is no use to keep calling.
type Final struct{ error }

// Finally marks an error as [Final].
func Finally(err error) error { return Final{err} }

// ErrClosed is what a [Socket] returns once either end has closed it.
var ErrClosed = errors.New("the connection is closed")

// Pipe returns the two ends of a connection within this program. It lasts no longer than its context.
func Pipe(ctx context.Context) (near, far Socket) {
	open, hangUp := context.WithCancel(ctx)
	there, back := make(chan []byte), make(chan []byte)
	return pipeEnd{open, hangUp, back, there}, pipeEnd{open, hangUp, there, back}
}

type pipeEnd struct {
	open    context.Context
	hangUp  func()
	in, out chan []byte
}

func (p pipeEnd) Read(ctx context.Context, _ int) ([]byte, error) {
	select {
	case data := <-p.in:
		return data, nil
	case <-p.open.Done():
	case <-ctx.Done():
	}
	return nil, ErrClosed
}

func (p pipeEnd) Write(ctx context.Context, data []byte) error {
	select {
	case p.out <- data:
		return nil
	case <-p.open.Done():
	case <-ctx.Done():
	}
	return ErrClosed
}

func (p pipeEnd) Close() { p.hangUp() }
