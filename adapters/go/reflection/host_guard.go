// Refuses every connection but one to the recorder, as far as Go lets a program do so.
package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptrace"
	"os"
	"strings"
	"sync"
)

var (
	hostRecorder    = os.Getenv("URLCONFORM_RECORDER")
	hostRefused     []string
	hostRefusedLock sync.Mutex
)

func hostRefuse(name string) error {
	hostRefusedLock.Lock()
	defer hostRefusedLock.Unlock()
	hostRefused = append(hostRefused, name)
	return fmt.Errorf("urlconform refused %s", name)
}

func hostTakeRefused() string {
	hostRefusedLock.Lock()
	defer hostRefusedLock.Unlock()
	names := strings.Join(hostRefused, "\t")
	hostRefused = nil
	return names
}

// hostContext stops a request before it dials, even through a transport of the client's own.
// A panic is the only way out of a trace hook.
func hostContext() context.Context {
	return httptrace.WithClientTrace(context.Background(), &httptrace.ClientTrace{GetConn: func(address string) {
		if address != hostRecorder {
			panic(hostRefuse(address))
		}
	}})
}

func init() {
	if hostRecorder == "" {
		return
	}
	net.DefaultResolver.PreferGo = true
	net.DefaultResolver.Dial = func(context.Context, string, string) (net.Conn, error) {
		return nil, hostRefuse("a name server")
	}
	if transport, ok := http.DefaultTransport.(*http.Transport); ok {
		transport.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
			if address != hostRecorder {
				return nil, hostRefuse(address)
			}
			return new(net.Dialer).DialContext(ctx, network, address)
		}
	}
}
