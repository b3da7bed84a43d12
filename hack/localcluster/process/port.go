package process

import (
	"fmt"
	"math/rand/v2"
	"net"
	"sync"
)

// These ports lie below the range that kernels give to outgoing connections, so that no client
// takes a server's port while the server restarts.
const firstPort, portCount = 20000, 12000

var handedOut sync.Map

// FreeAddress returns a loopback host:port that nothing listens on, and never the same one twice.
func FreeAddress() (string, error) {
	var lastErr error
	for range 100 {
		address := fmt.Sprintf("127.0.0.1:%d", firstPort+rand.IntN(portCount))
		if _, taken := handedOut.LoadOrStore(address, true); taken {
			continue
		}
		listener, err := net.Listen("tcp", address)
		if err == nil {
			return address, listener.Close()
		}
		lastErr = err
	}
	return "", fmt.Errorf("found no free loopback port: %w", lastErr)
}
