//go:build !js

package remote

import (
	"context"
	"crypto/rand"
	"io"

	"github.com/coder/websocket"
)

func randomBytes(n int) []byte {
	data := make([]byte, n)
	rand.Read(data)
	return data
}

// Dial calls the host.
func (a Address) Dial(ctx context.Context) (Socket, error) {
	conn, _, err := websocket.Dial(ctx, a.Socket(), &websocket.DialOptions{CompressionMode: websocket.CompressionNoContextTakeover})
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { conn.CloseNow() })
	return OverWebSocket(conn), nil
}

// OverWebSocket makes a socket of either end of a WebSocket.
func OverWebSocket(conn *websocket.Conn) Socket {
	// Each read has a limit of its own.
	conn.SetReadLimit(-1)
	return webSocket{conn}
}

type webSocket struct{ conn *websocket.Conn }

func (s webSocket) Read(ctx context.Context, most int) ([]byte, error) {
	_, message, err := s.conn.Reader(ctx)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(message, int64(most)+1))
}

func (s webSocket) Write(ctx context.Context, data []byte) error {
	return s.conn.Write(ctx, websocket.MessageText, data)
}

func (s webSocket) Close() { s.conn.Close(websocket.StatusNormalClosure, "") }
