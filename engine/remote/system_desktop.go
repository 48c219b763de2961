//go:build !js

package remote

import (
	"context"
	"crypto/rand"

	"github.com/coder/websocket"
)

func randomBytes(n int) []byte {
	data := make([]byte, n)
	rand.Read(data)
	return data
}

// largestReply leaves room for the largest save, written as a JSON string.
const largestReply = 32 << 20

// socket is a WebSocket that lasts as long as its context.
type socket struct {
	ctx  context.Context
	conn *websocket.Conn
}

func dial(ctx context.Context, address string) (*socket, error) {
	conn, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{CompressionMode: websocket.CompressionNoContextTakeover})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(largestReply)
	context.AfterFunc(ctx, func() { conn.CloseNow() })
	return &socket{ctx, conn}, nil
}

func (s *socket) read() ([]byte, error) {
	_, data, err := s.conn.Read(s.ctx)
	return data, err
}

func (s *socket) write(data []byte) error { return s.conn.Write(s.ctx, websocket.MessageText, data) }
