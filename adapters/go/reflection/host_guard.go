// Names and refuses each connection that is not to the recorder, as far as Go lets a program do so.
package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptrace"
	"os"
	"regexp"
	"strings"
)

var hostRecorder = os.Getenv("URLCONFORM_RECORDER")

// In a private network the recorder is the name server too. Elsewhere a name reaches it only as the proxy.
var hostHasPrivateNetwork = os.Getenv("URLCONFORM_PRIVATE_NETWORK") != ""

func hostIsRecorder(address string) bool {
	if strings.Contains(" "+hostRecorder+" ", " "+address+" ") {
		return true
	}
	isWebName, _ := regexp.MatchString(`^([\w.-]*\.)?[A-Za-z][\w-]*\.?:(80|443)$`, address)
	return hostHasPrivateNetwork && isWebName && !strings.HasPrefix(address, "localhost:")
}

func hostRefuse(name string) error {
	refusal := fmt.Errorf("urlconform refused %s", name)
	notes, err := os.OpenFile(os.Getenv("URLCONFORM_NOTES"), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err == nil {
		defer notes.Close()
		fmt.Fprintln(notes, refusal)
	}
	return refusal
}

// hostContext stops a request before it dials, even through a transport of the client's own.
// A panic is the only way out of a trace hook.
func hostContext() context.Context {
	return httptrace.WithClientTrace(context.Background(), &httptrace.ClientTrace{GetConn: func(address string) {
		if !hostIsRecorder(address) {
			panic(hostRefuse(address))
		}
	}})
}

func init() {
	if hostRecorder == "" {
		return
	}
	net.DefaultResolver.PreferGo = true
	if !hostHasPrivateNetwork {
		net.DefaultResolver.Dial = func(context.Context, string, string) (net.Conn, error) {
			return nil, hostRefuse("a name server")
		}
	}
	if transport, ok := http.DefaultTransport.(*http.Transport); ok {
		transport.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
			if !hostIsRecorder(address) {
				return nil, hostRefuse(address)
			}
			return new(net.Dialer).DialContext(ctx, network, address)
		}
	}
}
